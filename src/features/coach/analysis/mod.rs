//! The analysis switch: the value of every legal move, on the board, and the best lines in the panel.

mod best_lines;
mod view;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use coach::analysis_efforts;
use engine::MoveValue;
use rules::Position;

use crate::base::{Frames, Notice, Screen, Stage};
use crate::features::in_play::Stakes;
use crate::features::new_game::Start;
use crate::game::ai_turn::{Hint, Thinker};
use crate::game::validation::{Mode, Mover, Session, SessionRequest, SessionStarted};
use crate::platform::{Answer, Job, Question};
use crate::services::locale::{Locale, t};
use crate::widgets::input::{AddShortcut, Shortcut};

pub(crate) use view::{analysis_chip, analysis_tile};

/// A glance, and then as deep as a review looks.
const USUAL_EFFORTS: usize = 2;
const MOST_REMEMBERED: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().add_observer(toggle_analysis).add_observer(switch_on_from_the_editor);
    app.add_shortcut(Shortcut::letter('a', "analysis", ToggleAnalysis).on_the_board());
    let switch_off = switch_off_for_a_real_game.run_if(on_message::<SessionStarted>);
    app.add_systems(Update, (switch_off, analyse).chain().in_set(Analysing).in_set(Stage::AiTurn));
    app.add_observer(|_: On<ToggleDeepening>, mut analysis: ResMut<Analysis>| {
        analysis.goes_deeper = !analysis.goes_deeper
    });
}

#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct ToggleAnalysis;

#[derive(Event, Clone, Copy, Debug)]
struct ToggleDeepening;

/// Asks the engine for values, and takes them in.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Analysing;

#[derive(Resource, Default)]
pub(crate) struct Analysis {
    on: bool,
    goes_deeper: bool,
    is_wanted_elsewhere: bool,
    /// The position on the board, while its values are wanted.
    position: Option<Position>,
    job: Option<Job<Answer>>,
    efforts_asked: usize,
    known: HashMap<Position, Found>,
}

struct Found {
    efforts_made: usize,
    /// Best first.
    values: Vec<MoveValue>,
}

impl Analysis {
    pub(crate) fn is_on(&self) -> bool {
        self.on
    }

    pub(super) fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    /// Has the moves valued even while the switch is off.
    pub(crate) fn want_values(&mut self, is_wanted: bool) {
        self.is_wanted_elsewhere = is_wanted;
    }

    fn found(&self) -> Option<&Found> {
        self.known.get(&self.position?)
    }

    fn values(&self) -> &[MoveValue] {
        self.found().map_or(&[], |found| &found.values)
    }

    /// When there is no more room, what was quick to find goes first.
    fn remember(&mut self, position: Position, found: Found) {
        for kept_from in [USUAL_EFFORTS + 1, usize::MAX] {
            if self.known.len() >= MOST_REMEMBERED {
                self.known.retain(|_, known| known.efforts_made >= kept_from);
            }
        }
        self.known.insert(position, found);
    }
}

fn toggle_analysis(
    _: On<ToggleAnalysis>,
    session: Res<Session>,
    stakes: Stakes,
    locale: Res<Locale>,
    mut analysis: ResMut<Analysis>,
    mut commands: Commands,
) {
    match session.mode() {
        _ if stakes.bar_advice() => commands.trigger(Notice::brief(t!(locale, "advice-is-off"))),
        Mode::Play | Mode::Replay => {
            analysis.on = !analysis.on;
            if analysis.on && stakes.game().is_some() {
                commands.trigger(SessionRequest::TakeAdvice);
            }
        }
        Mode::Editor if session.turn().is_some() => commands.trigger(Start::Replay),
        _ => {}
    }
}

fn switch_on_from_the_editor(
    start: On<Start>,
    session: Res<Session>,
    mut analysis: ResMut<Analysis>,
    mut commands: Commands,
) {
    if matches!(*start, Start::Replay) && session.mode() == Mode::Editor {
        analysis.on = true;
        commands.trigger(SessionRequest::TakeAdvice);
    }
}

/// Left on, it would cost the game its place in the top ten before the player had moved.
fn switch_off_for_a_real_game(session: Res<Session>, mut analysis: ResMut<Analysis>) {
    analysis.on &= session.mode() != Mode::Play || !session.referee().state().counts;
}

fn analyse(
    session: Res<Session>,
    screen: Res<State<Screen>>,
    thinker: Thinker,
    (stakes, hint): (Stakes, Res<Hint>),
    mut analysis: ResMut<Analysis>,
    mut frames: ResMut<Frames>,
    mut commands: Commands,
) {
    // It may have been left on from another game.
    analysis.on &= !stakes.are_some() && !stakes.bar_advice();
    analysis.goes_deeper &= analysis.on && session.mode() == Mode::Replay;
    let suits = matches!(session.mode(), Mode::Play | Mode::Replay) && session.mover() == Some(Mover::Person);
    let is_wanted = (analysis.on || analysis.is_wanted_elsewhere) && suits && *screen == Screen::Board;
    let position = is_wanted.then_some(*session.position());
    let position = position.filter(|_| analysis.position == position || stakes.are_none());
    if analysis.position != position {
        (analysis.position, analysis.job) = (position, None);
        if position.is_some() && session.mode() == Mode::Play && !session.referee().state().help.advice {
            commands.trigger(SessionRequest::TakeAdvice);
            frames.want();
        }
    }
    let Some(position) = position else { return };
    while let Some(Answer::Values(effort, values)) = analysis.job.as_mut().and_then(Job::take) {
        analysis.remember(position, Found { efforts_made: effort + 1, values });
    }
    // The engine serves one question at a time, and this one may never end.
    let (made, ladder) = (analysis.found().map_or(0, |found| found.efforts_made), analysis_efforts(&position).len());
    let due = if analysis.goes_deeper && !hint.is_searching() { ladder } else { ladder.min(USUAL_EFFORTS) };
    if made >= due {
        analysis.job = None;
    } else if analysis.job.is_none() || analysis.efforts_asked != due {
        analysis.job = Some(thinker.ask(Question::Values { position, efforts: made..due, threads: thinker.threads() }));
        analysis.efforts_asked = due;
    }
}
