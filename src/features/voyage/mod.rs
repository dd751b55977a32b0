//! The voyage: a chart of islands, the opponent on each, and the rewards that bring a player back.

mod chart;
mod gallery;
mod harbour;
mod medals;
mod rewards;
mod ship;
mod stars;
mod talk;

use bevy::prelude::*;
use coach::{Island, Progress, voyage};
use referee::{Origin, Seat, Terms};
use rules::{BySide, Game};

use crate::game::validation::SessionRequest;
use crate::services::locale::{Locale, t};
use crate::services::saving::Players;
use crate::services::skin::SkinCatalog;

pub(crate) use chart::prize_picture;
pub(crate) use rewards::Rewards;
pub(crate) use talk::{island_remark, island_stars, island_talk, sail_on};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((gallery::plugin, chart::plugin, harbour::plugin, ship::plugin, medals::plugin, rewards::plugin));
    app.add_observer(start_island);
}

/// A new game against an island's opponent, by the island's place in the voyage.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct StartIsland(pub(crate) usize);

fn start_island(
    start: On<StartIsland>,
    players: Res<Players>,
    catalog: Res<SkinCatalog>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let Some(island) = voyage().islands.get(start.0) else { return };
    let seat = |side| if side == Island::PLAYER { Seat::Person } else { Seat::Computer(island.level) };
    let terms = Terms::new(Game::new(island.rules), Origin::Start, BySide::from_fn(seat));
    let mut game = players.new_game(terms, catalog.own().id());
    game.names[!Island::PLAYER] = Some(t!(locale, island.opponent_key()));
    game.island = Some(island.id.clone());
    commands.trigger(SessionRequest::play(game));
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
