//! The voyage: a chart of islands, and the opponent on each.

mod chart;
mod gallery;
mod harbour;
mod talk;

use bevy::prelude::*;
use coach::{Island, Progress, voyage};
pub(super) use gallery::Gallery;
use rules::{BySide, Game};
use storage::{Player, SavedGame};

use crate::locale::{Locale, t};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((gallery::plugin, chart::plugin, harbour::plugin));
}

/// A new game against an island's opponent.
pub(crate) fn island_game(island: &Island, skin: &str, locale: &Locale) -> SavedGame {
    let player = |side| if side == Island::PLAYER { Player::Human } else { Player::Computer(island.level) };
    let mut saved = SavedGame::new(Game::new(island.rules), BySide::from_fn(player), skin);
    saved.names[!Island::PLAYER] = Some(t!(locale, island.opponent_key()));
    saved.island = Some(island.id.clone());
    saved
}

/// The stars that the player has, and the most that there are.
pub(super) fn star_count(progress: &Progress) -> (usize, usize) {
    let islands = &voyage().islands;
    (
        islands.iter().map(|island| usize::from(progress.stars(island))).sum(),
        usize::from(Island::MOST_STARS) * islands.len(),
    )
}

fn index_of(island: &Island) -> usize {
    voyage().islands.iter().position(|other| other.id == island.id).unwrap_or(0)
}
