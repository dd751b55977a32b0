//! A game in play: its panel with the two characters, its ending, its result, and the menu over the board.

mod ending;
mod panel;
mod pause;
mod result;
mod stage;
mod summary;

use bevy::prelude::*;

use crate::game::animation::Celebration;
use crate::game::validation::{Mode, Session};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((panel::plugin, stage::plugin, ending::plugin, result::plugin, pause::plugin));
}

/// Whether the game on the board has ended, and its last move has been shown.
fn is_over(session: &Session, celebration: &Celebration) -> bool {
    session.mode() == Mode::Play && session.outcome().is_some() && !celebration.is_due()
}
