//! How the two portraits feel about the game.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;
use rules::{BySide, Goal, Outcome, Side};
use skins::Mood;

use super::flips::MoveShown;
use crate::base::Frames;
use crate::game::validation::{BoardRewound, Mode, MovePlayed, Session, SessionStarted};
use crate::services::saving::Prefs;

const FEELING_LASTS: Duration = Duration::from_millis(2200);
const HOP_LASTS: Duration = Duration::from_millis(400);

#[derive(Resource, Default)]
pub(crate) struct Moods {
    /// Who did well last, and when.
    pleased: Option<(Side, Duration)>,
    outcome: Option<Outcome>,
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

    /// How far into its little jump of joy a portrait is: 0 at rest, 1 at the top.
    pub(crate) fn hop(&self, side: Side) -> f32 {
        self.hop[side]
    }
}

pub(super) fn update_moods(
    mut shown: MessageReader<MoveShown>,
    mut started: MessageReader<SessionStarted>,
    mut rewound: MessageReader<BoardRewound>,
    session: Res<Session>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    mut moods: ResMut<Moods>,
    mut frames: ResMut<Frames>,
) {
    moods.outcome = session.outcome().filter(|_| session.mode() != Mode::Editor);
    moods.hop = default();
    if started.read().count() + rewound.read().count() > 0 {
        moods.pleased = None;
    }
    if let Some(side) = shown.read().filter_map(|shown| pleased_by(&shown.0)).last() {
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

/// Who has reason to smile after a corner or a big capture.
fn pleased_by(&MovePlayed { played, after }: &MovePlayed) -> Option<Side> {
    let rules = after.rules();
    let notable = rules.size.corners().contains(&played.square) || played.flips.len() > u16::from(rules.size.get() / 2);
    notable.then_some(if rules.goal == Goal::Most { played.side } else { !played.side })
}
