//! A game in play: its panel with the two characters, its ending, its result, and the menu over the board.

mod ending;
mod panel;
mod pause;
mod resign;
mod result;
mod stage;
mod summary;

use bevy::prelude::*;
use coach::Island;
use rules::Side;

use crate::features::voyage::island_remark;
use crate::game::animation::{Celebration, Talk};
use crate::game::validation::{Mode, Session};
use crate::widgets::Ui;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((panel::plugin, stage::plugin, ending::plugin, result::plugin, pause::plugin, resign::plugin));
}

/// Whether the game on the board has ended, and its last move has been shown.
fn is_over(session: &Session, celebration: &Celebration) -> bool {
    session.mode() == Mode::Play && session.outcome().is_some() && !celebration.is_due()
}

/// What is in a side's bubble. An island's opponent tells its part of the voyage first.
fn says(ui: &Ui, session: &Session, talk: &Talk, side: Side) -> Option<String> {
    island_remark(ui, session).filter(|_| side != Island::PLAYER).or_else(|| talk.of(side).map(str::to_owned))
}
