//! The ending fills the window: the characters, and their discs counted out. The final board is one tap away.

mod scene;
mod view;

use bevy::prelude::*;
use rules::{Outcome, Side};

use crate::base::{Frames, Screen, Upkeep};
use crate::game::animation::EndShown;
use crate::game::validation::{Mode, Revision, Session};
use crate::services::audio::Speaker;
use crate::services::saving::Prefs;
use crate::widgets::input::Activity;
use crate::widgets::view::{Anchor, Slot};

const SECONDS: f32 = 1.9;
/// How many times the count ticks.
const TICKS: f32 = 12.0;

/// These two are there for the side whose ending it is, and for the other.
const FIGURE: Anchor = Anchor::new("ending figure");
const STACK: Anchor = Anchor::new("ending stack");
const TABLE: Anchor = Anchor::new("ending table");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ending>().add_plugins((view::plugin, scene::plugin));
    app.add_observer(|_: On<ShowFinalBoard>, mut ending: ResMut<Ending>| ending.0 = None);
    app.add_systems(Update, (count_discs, open_ending, hide_the_board).chain().in_set(Upkeep));
}

/// The board that it is for, and how far it has come.
#[derive(Resource, Default)]
pub(super) struct Ending(Option<(Revision, Timer)>);

#[derive(Event, Clone, Copy, Debug)]
struct ShowFinalBoard;

impl Ending {
    pub(super) fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// From 0 to 1.
    fn progress(&self) -> f32 {
        self.0.as_ref().map_or(1.0, |(_, timer)| timer.fraction())
    }

    /// The share of the larger stack that has been counted.
    fn counted(&self) -> f32 {
        ((self.progress() - 0.15) / 0.8).clamp(0.0, 1.0)
    }
}

/// First the side whose ending it is: the one person at this screen, or else the winner.
fn cast(session: &Session) -> [Side; 2] {
    let winner = if let Some(Outcome::Win(side)) = session.outcome() { side } else { session.game().rules().first };
    let hero = session.own_side().unwrap_or(winner);
    [hero, !hero]
}

fn open_ending(
    mut ended: MessageReader<EndShown>,
    session: Res<Session>,
    prefs: Res<Prefs>,
    mut ending: ResMut<Ending>,
    mut frames: ResMut<Frames>,
) {
    ending.0.take_if(|(revision, _)| *revision != session.revision());
    if ended.read().count() > 0 && session.mode() == Mode::Play {
        let mut timer = Timer::from_seconds(SECONDS, TimerMode::Once);
        if !prefs.allow_flourishes() {
            timer.finish();
        }
        ending.0 = Some((session.revision(), timer));
        frames.want();
    }
}

/// Any press brings the count to its end.
fn count_discs(
    mut activity: MessageReader<Activity>,
    time: Res<Time<Real>>,
    speaker: Speaker,
    mut ending: ResMut<Ending>,
    mut frames: ResMut<Frames>,
) {
    let is_skipped = activity.read().filter(|&&activity| activity == Activity::Press).count() > 0;
    let ticks = (ending.counted() * TICKS).floor();
    let Some((_, timer)) = ending.0.as_mut().filter(|(_, timer)| !timer.is_finished()) else { return };
    if is_skipped {
        return timer.finish();
    }
    timer.tick(time.delta());
    frames.want();
    if (ending.counted() * TICKS).floor() > ticks {
        speaker.play(|sounds| &sounds.flip, 1.0 + ticks / TICKS);
    }
}

/// The board's coordinates and notes are UI, and would lie over the ending's sprites.
fn hide_the_board(ending: Res<Ending>, screen: Res<State<Screen>>, mut slots: Query<(&Slot, &mut Visibility)>) {
    let is_hidden = ending.is_open() && *screen == Screen::Board;
    for (_, mut visibility) in
        slots.iter_mut().filter(|(slot, _)| matches!(slot, Slot::Board | Slot::Notes | Slot::Callout))
    {
        visibility.set_if_neq(if is_hidden { Visibility::Hidden } else { Visibility::Inherited });
    }
}
