//! A position as a PNG and a game as an animated GIF, in a skin.

mod animation;
mod pen;
mod scene;

use rules::{Game, Position, Square};

use self::scene::Scene;
use crate::{Skin, SkinError, maker};

pub(crate) use self::pen::underlay;

const PNG_SCALE: f32 = 1.5;
const GIF_SCALE: f32 = 1.0;

/// The board with its coordinates, under both sides' names and scores.
///
/// # Errors
///
/// If one of the skin's pictures cannot be drawn, or the PNG cannot be encoded.
pub fn position_png(skin: &Skin, position: &Position, last_move: Option<Square>) -> Result<Vec<u8>, SkinError> {
    let scene = Scene::new(skin, position.board().size(), PNG_SCALE)?;
    maker::png(scene.still(position, last_move)).map_err(|fault| fault.at(skin.id(), ""))
}

/// The moves on the board, played out in a loop that rests on the last position.
///
/// # Errors
///
/// If one of the skin's pictures cannot be drawn, or the GIF cannot be encoded.
pub fn game_gif(skin: &Skin, game: &Game) -> Result<Vec<u8>, SkinError> {
    let scene = Scene::new(skin, game.rules().size, GIF_SCALE)?;
    animation::encode(&scene, game).map_err(|error| crate::Fault::writing(error).at(skin.id(), ""))
}
