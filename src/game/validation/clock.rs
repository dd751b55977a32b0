//! The optional game clock. It stands still while a menu or another screen hides the board.

use std::time::Duration;

use bevy::prelude::*;

use super::session::{Mode, Session};
use crate::base::{Frames, Menu, Screen, at_the_board};

/// A side has run out of time.
#[derive(Message)]
pub(super) struct FlagFell;

pub(super) fn run_clock(
    mut session: ResMut<Session>,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    time: Res<Time<Real>>,
    mut frames: ResMut<Frames>,
    mut flag_fell: MessageWriter<FlagFell>,
) {
    let running = session.turn().filter(|_| session.mode == Mode::Play && at_the_board(screen, menu));
    // A tick is not worth a save: the next move stores the time with it.
    let (Some(side), Some(clock)) = (running, &mut session.bypass_change_detection().saved.clock) else { return };
    clock[side] = clock[side].saturating_sub(time.delta());
    frames.want_in(Duration::from_nanos(clock[side].subsec_nanos().into()) + Duration::from_millis(1));
    if clock[side].is_zero() {
        session.saved.game.forget_undone();
        session.saved.lost_on_time = Some(side);
        session.revision.raise();
        flag_fell.write(FlagFell);
    }
}
