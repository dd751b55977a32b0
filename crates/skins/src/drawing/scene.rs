//! Lays out the picture: two players' cards above a framed board.

use resvg::tiny_skia::{Pixmap, Point};
use rules::{BoardSize, BySide, Move, Outcome, Position, Side, Square, Step};

use super::pen::{self, Anchor, Label};
use crate::artwork::canvas;
use crate::{FRAME_BAND, Mood, Part, Skin, SkinError};

// In points, which a scene's scale turns into pixels.
const MARGIN: f32 = 20.0;
const FRAME: f32 = 600.0;
const CARD_HEIGHT: f32 = 72.0;
const CARD_WIDTH: f32 = (FRAME - GAP) / 2.0;
const GAP: f32 = 16.0;
const PORTRAIT: f32 = 60.0;
const WIDTH: f32 = FRAME + 2.0 * MARGIN;
const FRAME_TOP: f32 = MARGIN + CARD_HEIGHT + GAP;
const HEIGHT: f32 = FRAME_TOP + FRAME + MARGIN;
const BAND: f32 = FRAME * FRAME_BAND;
const SURFACE: f32 = FRAME - 2.0 * BAND;
/// A disc's width, as a share of its square's.
const DISC: f32 = 0.92;

pub(super) struct Scene<'a> {
    skin: &'a Skin,
    size: BoardSize,
    scale: f32,
    /// All that no move changes.
    stage: Pixmap,
    pieces: BySide<Pixmap>,
    turning: BySide<Pixmap>,
    portraits: BySide<Portraits>,
}

struct Portraits {
    calm: Pixmap,
    won: Pixmap,
    lost: Pixmap,
}

impl<'a> Scene<'a> {
    pub(super) fn new(skin: &'a Skin, size: BoardSize, scale: f32) -> Result<Self, SkinError> {
        let pixels = |points: f32| (points * scale).round() as u32;
        let piece = |side| skin.pixmap(Part::Piece(side), pixels(DISC * SURFACE / f32::from(size.get())));
        let portraits = |side| {
            let portrait = |mood| skin.pixmap(Part::Portrait(side, mood), pixels(PORTRAIT));
            let (calm, won, lost) = (portrait(Mood::Calm)?, portrait(Mood::Celebrating)?, portrait(Mood::Dismayed)?);
            Ok(Portraits { calm, won, lost })
        };
        let pieces = BySide { black: piece(Side::Black)?, white: piece(Side::White)? };
        let portraits = BySide { black: portraits(Side::Black)?, white: portraits(Side::White)? };
        let turning = BySide::from_fn(|side| pen::narrowed(&pieces[side], 0.45));
        let mut scene = Self { skin, size, scale, stage: canvas(1, 1), pieces, turning, portraits };

        let mut stage = canvas(pixels(WIDTH), pixels(HEIGHT));
        let background = skin.pixmap(Part::Background, pixels(HEIGHT * 1.61))?;
        pen::stamp(&mut stage, &background, scene.point(WIDTH / 2.0, HEIGHT / 2.0));
        for (part, side) in [(Part::Frame, FRAME), (Part::Board, SURFACE)] {
            pen::stamp(
                &mut stage,
                &skin.pixmap(part, pixels(side))?,
                scene.point(WIDTH / 2.0, FRAME_TOP + FRAME / 2.0),
            );
        }
        pen::underlay(&mut stage, skin.colors().backdrop);
        scene.draw_grid(&mut stage);
        scene.draw_coordinates(&mut stage);
        scene.stage = stage;
        Ok(scene)
    }

    /// A position at rest.
    pub(super) fn still(&self, position: &Position, last_move: Option<Square>) -> Pixmap {
        self.draw(position, last_move, |square| position.board().get(square).map(|side| &self.pieces[side]))
    }

    /// A move under way: its disc is down, and those that it captures are turning.
    pub(super) fn turning(&self, step: &Step) -> Pixmap {
        let Move { side, square, flips } = step.played;
        self.draw(&step.before, Some(square), |at| match flips.contains(at) {
            true => Some(&self.turning[side]),
            false => step.after.board().get(at).map(|side| &self.pieces[side]),
        })
    }

    fn draw<'p>(&self, scores: &Position, last: Option<Square>, disc: impl Fn(Square) -> Option<&'p Pixmap>) -> Pixmap {
        let mut picture = self.stage.clone();
        for side in Side::BOTH {
            self.draw_card(&mut picture, side, scores);
        }
        for (square, piece) in self.size.squares().filter_map(|square| Some((square, disc(square)?))) {
            pen::stamp(&mut picture, piece, self.centre(square));
        }
        if let Some(square) = last.filter(|&square| self.size.contains(square)) {
            let cell = self.cell() * self.scale;
            pen::ring(&mut picture, self.centre(square), cell * 0.45, cell * 0.07, self.skin.colors().last_move);
        }
        picture
    }

    fn draw_card(&self, picture: &mut Pixmap, side: Side, position: &Position) {
        let colors = self.skin.colors();
        let left = MARGIN + if side == Side::Black { 0.0 } else { CARD_WIDTH + GAP };
        let middle = MARGIN + CARD_HEIGHT / 2.0;
        let mut card = |grown: f32, color| {
            let bounds = [left - grown, MARGIN - grown, CARD_WIDTH + 2.0 * grown, CARD_HEIGHT + 2.0 * grown];
            pen::card(picture, bounds.map(|points| points * self.scale), (14.0 + grown) * self.scale, color);
        };
        if position.turn() == Some(side) || position.outcome() == Some(Outcome::Win(side)) {
            card(4.0, colors.accent);
            card(1.0, colors.panel);
        }
        card(0.0, colors.card);
        let portrait = match position.outcome() {
            Some(Outcome::Win(winner)) if winner == side => &self.portraits[side].won,
            Some(Outcome::Win(_)) => &self.portraits[side].lost,
            _ => &self.portraits[side].calm,
        };
        pen::stamp(picture, portrait, self.point(left + 8.0 + PORTRAIT / 2.0, middle));
        let mut write = |text: &str, size: f32, anchor, x: f32, widest: f32| {
            let (size, widest) = (size * self.scale, widest * self.scale);
            pen::write(picture, &Label { text, size, color: colors.card_text, anchor, widest }, self.point(x, middle));
        };
        write(self.skin.side_name(side), 25.0, Anchor::Start, left + PORTRAIT + 18.0, 125.0);
        write(&position.board().count(side).to_string(), 40.0, Anchor::End, left + CARD_WIDTH - 14.0, 68.0);
    }

    fn draw_grid(&self, stage: &mut Pixmap) {
        let corner = self.point(MARGIN + BAND, FRAME_TOP + BAND);
        let (length, thickness) = (SURFACE * self.scale, self.scale.round());
        for line in 1..self.size.get() {
            let along = f32::from(line) * self.cell() * self.scale - thickness / 2.0;
            let color = self.skin.colors().grid;
            pen::rectangle(stage, [(corner.x + along).round(), corner.y, thickness, length], color);
            pen::rectangle(stage, [corner.x, (corner.y + along).round(), length, thickness], color);
        }
    }

    fn draw_coordinates(&self, stage: &mut Pixmap) {
        let bands = self.point(MARGIN + BAND * 0.48, FRAME_TOP + BAND * 0.44);
        let (size, color) = (14.0 * self.scale, self.skin.colors().coordinates);
        let mut write = |text: String, x, y| {
            let label = Label { text: &text, size, color, anchor: Anchor::Middle, widest: BAND * self.scale };
            pen::write(stage, &label, Point { x, y });
        };
        for square in self.size.squares().filter(|square| square.row() == square.column()) {
            write(square.column_letter().to_string(), self.centre(square).x, bands.y);
            write((square.row() + 1).to_string(), bands.x, self.centre(square).y);
        }
    }

    fn cell(&self) -> f32 {
        SURFACE / f32::from(self.size.get())
    }

    fn centre(&self, square: Square) -> Point {
        let along = |place: u8| BAND + (f32::from(place) + 0.5) * self.cell();
        self.point(MARGIN + along(square.column()), FRAME_TOP + along(square.row()))
    }

    fn point(&self, x: f32, y: f32) -> Point {
        Point { x: x * self.scale, y: y * self.scale }
    }
}
