//! Positions as PNG, games as GIF.

use image::RgbaImage;
use rules::{BoardSize, Game, Position, Rules, Side};
use turncoat_skins::{Skins, game_gif, position_png};

use crate::player::{GREEN, Player, RED, assert_color};

const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";

/// The pixel at a square's centre, in a picture of any scale.
fn centre(picture: &RgbaImage, square: rules::Square, size: BoardSize) -> (u32, u32) {
    let along = |place: u8| 27.0 + 546.0 * (f32::from(place) + 0.5) / f32::from(size.get());
    let scale = picture.width() as f32 / 640.0;
    (((20.0 + along(square.column())) * scale) as u32, ((108.0 + along(square.row())) * scale) as u32)
}

fn assert_shows(picture: &RgbaImage, position: &Position) {
    let size = position.board().size();
    for (side, color) in [(Side::Black, RED), (Side::White, GREEN)] {
        for square in position.board().discs(side).iter() {
            assert_color(picture, centre(picture, square, size), color);
        }
    }
}

#[test]
fn a_png_shows_each_disc_on_its_square_at_every_size() {
    let player = Player::with_manifest("[black]\nname = '</text> & ルフィ'");
    for size in [4, 10, 16].map(|side| BoardSize::new(side).unwrap()) {
        let start = Position::start(Rules { size, ..Rules::default() });
        let square = start.legal_moves().iter().next().unwrap();
        let position = start.after(square).unwrap();
        let png = position_png(&player.mine(), &position, Some(square)).unwrap();
        assert_shows(&image::load_from_memory(&png).unwrap().into_rgba8(), &position);
    }
}

#[test]
fn a_gif_plays_the_game_in_frames_that_hold_only_what_changed() {
    let (player, game) = (Player::with_two_photos(), Game::from_transcript(Rules::default(), WIPEOUT).unwrap());
    let file = game_gif(&player.mine(), &game).unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(&file[..]).unwrap();
    let mut screen = RgbaImage::new(decoder.width().into(), decoder.height().into());
    let frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
    assert_eq!(frames.len(), 1 + 2 * game.moves().len());

    let mut positions = [*game.start()].into_iter().chain(game.steps().map(|step| step.after));
    for (number, frame) in frames.iter().enumerate() {
        let patch = RgbaImage::from_raw(frame.width.into(), frame.height.into(), frame.buffer.to_vec()).unwrap();
        let painted = patch.pixels().filter(|pixel| pixel[3] != 0).count();
        assert!(number == 0 || painted < screen.pixels().len() / 8, "frame {number}");
        image::imageops::overlay(&mut screen, &patch, frame.left.into(), frame.top.into());
        if number % 2 == 0 {
            assert_shows(&screen, &positions.next().unwrap());
        }
    }
}

#[test]
fn a_game_without_moves_is_one_frame() {
    let file = game_gif(Skins::scan(None).fallback(), &Game::new(Rules::default())).unwrap();
    assert_eq!(gif::Decoder::new(&file[..]).unwrap().into_iter().count(), 1);
}
