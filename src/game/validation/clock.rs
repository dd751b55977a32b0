//! The optional game clock. It stands still while a menu or another screen hides the board.

use std::time::Duration;

use bevy::prelude::*;

use super::changes::Changes;
use super::session::{Mode, Session};
use crate::base::{Frames, Menu, Screen, at_the_board};

pub(super) fn run_clock(
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    mut changes: Changes,
    mut frames: ResMut<Frames>,
) {
    let Some(before) = time_left(&changes.session) else { return };
    let (now, is_running) = (changes.now(), at_the_board(screen, menu));
    let referee = &mut changes.session.bypass_change_detection().subject.stored.referee;
    let ended = if is_running {
        referee.start_clock(now);
        referee.check_clock(now)
    } else {
        referee.stop_clock(now)
    };
    if let Some(ended) = ended {
        changes.announce(ended);
    }
    let Some(left) = time_left(&changes.session) else { return };
    // A change is saved, so a crash gives back less than a second.
    if left.as_secs() != before.as_secs() || (!is_running && left != before) {
        changes.session.set_changed();
    }
    if is_running {
        frames.want_in(Duration::from_nanos(left.subsec_nanos().into()) + Duration::from_millis(1));
    }
}

/// Of the side on turn, in a game with clocks.
fn time_left(session: &Session) -> Option<Duration> {
    let side = session.turn().filter(|_| session.mode == Mode::Play)?;
    Some(session.referee().state().time_left?[side])
}
