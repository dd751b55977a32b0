//! Encodes a game as a GIF with one palette, in which each frame holds only the pixels that changed.

use std::collections::HashMap;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use resvg::tiny_skia::Pixmap;
use rules::Game;

use super::scene::Scene;

// In hundredths of a second.
const OPENING: u16 = 100;
const TURNING: u16 = 10;
const AT_REST: u16 = 60;
const CLOSING: u16 = 400;
/// The palette's last entry lets the frame before show through.
const UNCHANGED: u8 = 255;

pub(super) fn encode(scene: &Scene, game: &Game) -> Result<Vec<u8>, EncodingError> {
    let first = scene.still(game.start(), None);
    let last = scene.still(game.position(), game.moves().last().copied());
    let mut film = Film::new(Palette::learn(&[&first, &last]), &first)?;
    film.add(first, OPENING)?;
    for (number, step) in (1..).zip(game.steps()) {
        film.add(scene.turning(&step), TURNING)?;
        let delay = if number == game.moves().len() { CLOSING } else { AT_REST };
        film.add(scene.still(&step.after, Some(step.played.square)), delay)?;
    }
    film.encoder.into_inner()
}

struct Film {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    shown: Option<Pixmap>,
}

impl Film {
    fn new(palette: Palette, first: &Pixmap) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), first.width() as u16, first.height() as u16, &palette.table())?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, palette, shown: None })
    }

    fn add(&mut self, picture: Pixmap, delay: u16) -> Result<(), EncodingError> {
        let (width, now) = (picture.width() as usize, colors(&picture));
        let before = self.shown.as_ref().map(colors);
        let changed = |at: usize| before.is_none_or(|before| before[at] != now[at]);
        let [left, top, right, bottom] = bounds(width, (0..now.len()).filter(|&at| changed(at)));
        let places = (top..=bottom).flat_map(|row| row * width + left..=row * width + right);
        let buffer = places.map(|at| if changed(at) { self.palette.index(now[at]) } else { UNCHANGED }).collect();
        self.encoder.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: left as u16,
            top: top as u16,
            width: (right - left + 1) as u16,
            height: (bottom - top + 1) as u16,
            buffer,
            ..Frame::default()
        })?;
        self.shown = Some(picture);
        Ok(())
    }
}

fn colors(picture: &Pixmap) -> &[[u8; 4]] {
    picture.data().as_chunks().0
}

/// The left, top, right and bottom of the box around these pixels; one pixel if there are none.
fn bounds(width: usize, places: impl Iterator<Item = usize>) -> [usize; 4] {
    let boxes = places.map(|at| [at % width, at / width, at % width, at / width]);
    boxes.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]).unwrap_or_default()
}

struct Palette {
    colors: NeuQuant,
    nearest: HashMap<[u8; 4], u8>,
}

impl Palette {
    fn learn(pictures: &[&Pixmap]) -> Self {
        let samples: Vec<u8> = pictures.iter().flat_map(|picture| picture.data()).copied().collect();
        Self { colors: NeuQuant::new(5, usize::from(UNCHANGED), &samples), nearest: HashMap::new() }
    }

    fn table(&self) -> Vec<u8> {
        [self.colors.color_map_rgb(), vec![0; 3]].concat()
    }

    fn index(&mut self, color: [u8; 4]) -> u8 {
        *self.nearest.entry(color).or_insert_with(|| self.colors.index_of(&color) as u8)
    }
}
