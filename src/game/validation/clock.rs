//! The optional game clock. It stands still while a menu or another screen hides the board.

use std::time::Duration;

use bevy::prelude::*;
use referee::Moment;

use super::changes::Changes;
use super::session::{Mode, Session};
use crate::base::{Frames, Menu, Screen, at_the_board};

/// The real time from which the side on turn is charged no more, while a later stage says so.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct ClockStop(pub(crate) Option<Duration>);

pub(super) fn run_clock(
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    stop: Res<ClockStop>,
    mut changes: Changes,
    mut frames: ResMut<Frames>,
) {
    let Some(before) = time_left(&changes.session) else { return };
    let stopped_at = stop.0.map(Moment::after).filter(|&stop| stop <= changes.now());
    let (now, is_running) = (stopped_at.unwrap_or(changes.now()), stopped_at.is_none() && at_the_board(screen, menu));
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

/// Of the side on turn, in a game with clocks. Online, they are the server's.
fn time_left(session: &Session) -> Option<Duration> {
    let side = session.turn().filter(|_| session.mode == Mode::Play && !session.is_online())?;
    Some(session.referee().state().time_left?[side])
}
