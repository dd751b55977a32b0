//! The two characters meet before a new game. The computer waits for that, and a player need not.

use bevy::prelude::*;

use crate::base::{Frames, Screen};
use crate::game::validation::{Mode, Session, SessionStarted};
use crate::services::saving::Prefs;
use crate::services::skin::{SkinCatalog, Theme};
use crate::widgets::input::Activity;

const SECONDS: f32 = 1.6;

#[derive(Resource, Default)]
pub(crate) enum Opening {
    #[default]
    Over,
    /// The game's skin has yet to load.
    Due,
    Showing(Timer),
}

#[derive(Message)]
pub(crate) struct OpeningShown;

impl Opening {
    /// From 0 to 1, while it shows.
    pub(crate) fn progress(&self) -> Option<f32> {
        if let Self::Showing(timer) = self { Some(timer.fraction()) } else { None }
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self, Self::Over)
    }
}

pub(super) fn run_opening(
    (mut started, mut activity): (MessageReader<SessionStarted>, MessageReader<Activity>),
    (session, screen): (Res<Session>, Res<State<Screen>>),
    (theme, catalog, prefs): (Res<Theme>, Res<SkinCatalog>, Res<Prefs>),
    time: Res<Time<Real>>,
    mut opening: ResMut<Opening>,
    mut shown: MessageWriter<OpeningShown>,
    mut frames: ResMut<Frames>,
) {
    if activity.read().filter(|&&activity| activity == Activity::Press).count() > 0 {
        *opening = Opening::Over;
    }
    if started.read().count() > 0 {
        // A clock would run behind it.
        let is_wanted = session.mode() == Mode::Play && session.referee().terms().clocks.is_none();
        *opening = if is_wanted && prefs.allow_flourishes() { Opening::Due } else { Opening::Over };
    }
    if *screen != Screen::Board || !session.game().moves().is_empty() || catalog.chosen().is_quiet() {
        *opening = Opening::Over;
    }
    match &mut *opening {
        Opening::Over => return,
        Opening::Due if theme.skin.id() == catalog.chosen().id() => {
            *opening = Opening::Showing(Timer::from_seconds(SECONDS, TimerMode::Once));
            shown.write(OpeningShown);
        }
        Opening::Due => {}
        Opening::Showing(timer) => {
            if timer.tick(time.delta()).is_finished() {
                *opening = Opening::Over;
            }
        }
    }
    frames.want();
}
