//! How the two characters feel about the game.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;
use rules::{BySide, Outcome, Side};
use skins::{Mood, Pose};

use super::flips::Playback;
use super::payoff::Payoff;
use crate::base::Frames;
use crate::game::validation::{BoardRewound, Mode, Session, SessionStarted};
use crate::services::saving::Prefs;

const FEELING_LASTS: Duration = Duration::from_millis(2200);
/// A side that moves sooner than this is not seen to think.
const THINKS_AFTER: Duration = Duration::from_millis(2500);
const HOP_LASTS: Duration = Duration::from_millis(400);

#[derive(Resource, Default)]
pub(crate) struct Moods {
    /// Who did well last, and when.
    pleased: Option<(Side, Duration)>,
    outcome: Option<Outcome>,
    thinker: Option<Side>,
    hop: BySide<f32>,
}

impl Moods {
    pub(crate) fn of(&self, side: Side) -> Mood {
        match (self.outcome, self.pleased) {
            (Some(Outcome::Draw), _) => Mood::Pleased,
            (Some(Outcome::Win(winner)), _) if winner == side => Mood::Celebrating,
            (None, Some((pleased, _))) if pleased == side => Mood::Pleased,
            (None, None) => Mood::Calm,
            _ => Mood::Dismayed,
        }
    }

    pub(crate) fn pose(&self, side: Side) -> Pose {
        match self.of(side) {
            Mood::Calm if self.thinker == Some(side) => Pose::Think,
            Mood::Calm => Pose::Idle,
            Mood::Pleased => Pose::Gloat,
            Mood::Celebrating => Pose::Celebrate,
            Mood::Dismayed if self.outcome.is_some() => Pose::Mourn,
            Mood::Dismayed => Pose::Recoil,
        }
    }

    /// How far into its little jump of joy a character is: 0 at rest, 1 at the top.
    pub(crate) fn hop(&self, side: Side) -> f32 {
        self.hop[side]
    }
}

pub(super) fn update_moods(
    mut payoffs: MessageReader<Payoff>,
    mut started: MessageReader<SessionStarted>,
    mut rewound: MessageReader<BoardRewound>,
    session: Res<Session>,
    playback: Res<Playback>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    mut moods: ResMut<Moods>,
    mut frames: ResMut<Frames>,
) {
    moods.outcome = session.outcome().filter(|_| session.mode() != Mode::Editor);
    moods.thinker =
        session.turn().filter(|_| playback.settled_at.is_some_and(|at| time.elapsed() >= at + THINKS_AFTER));
    moods.hop = default();
    if started.read().count() + rewound.read().count() > 0 {
        moods.pleased = None;
    }
    if let Some(side) = payoffs.read().filter(|payoff| payoff.is_notable()).map(Payoff::gainer).last() {
        moods.pleased = Some((side, time.elapsed()));
    }
    moods.pleased.take_if(|(_, since)| time.elapsed() >= *since + FEELING_LASTS);
    let Some((side, since)) = moods.pleased else { return };
    let age = time.elapsed() - since;
    frames.want_in(FEELING_LASTS - age);
    if age < HOP_LASTS && !prefs.reduced_motion {
        moods.hop[side] = (age.div_duration_f32(HOP_LASTS) * PI).sin();
        frames.want();
    }
}
