//! The analysis switch: the value of every legal move, on the board.

mod view;

use bevy::prelude::*;
use engine::MoveValue;

use crate::base::{Frames, Notice, Screen, Stage};
use crate::features::in_play::Stakes;
use crate::features::new_game::Start;
use crate::game::ai_turn::Thinker;
use crate::game::validation::{Mode, Mover, Revision, Session, SessionRequest, SessionStarted};
use crate::platform::{Answer, Job, Question};
use crate::services::locale::{Locale, t};
use crate::widgets::input::{AddShortcut, Shortcut};

pub(crate) use view::analysis_switch;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().add_observer(toggle_analysis).add_observer(switch_on_from_the_editor);
    app.add_shortcut(Shortcut::letter('a', "analysis", ToggleAnalysis).on_the_board());
    let switch_off = switch_off_for_a_real_game.run_if(on_message::<SessionStarted>);
    app.add_systems(Update, (switch_off, analyse).chain().in_set(Stage::AiTurn));
}

#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct ToggleAnalysis;

#[derive(Resource, Default)]
pub(crate) struct Analysis {
    on: bool,
    /// The board that `job` and `values` belong to.
    of: Option<Revision>,
    job: Option<Job<Answer>>,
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

pub(super) fn analyse(
    session: Res<Session>,
    screen: Res<State<Screen>>,
    thinker: Thinker,
    stakes: Stakes,
    mut analysis: ResMut<Analysis>,
    mut frames: ResMut<Frames>,
    mut commands: Commands,
) {
    let suits = match session.mode() {
        Mode::Play => session.mover() == Some(Mover::Person),
        mode => mode == Mode::Replay && session.turn().is_some(),
    };
    // It may have been left on from another game.
    analysis.on &= !stakes.are_some() && !stakes.bar_advice();
    let wanted = (analysis.on && suits && *screen == Screen::Board).then_some(session.revision());
    let wanted = wanted.filter(|_| analysis.of == wanted || stakes.are_none());
    if analysis.of != wanted {
        let job = wanted.map(|_| thinker.ask(Question::Values(*session.position())));
        *analysis = Analysis { on: analysis.on, of: wanted, job, values: Vec::new() };
        if wanted.is_some() && session.mode() == Mode::Play && !session.referee().state().help.advice {
            commands.trigger(SessionRequest::TakeAdvice);
            frames.want();
        }
    }
    while let Some(Answer::Values(values)) = analysis.job.as_mut().and_then(Job::take) {
        analysis.values = values;
    }
    analysis.job.take_if(|job| job.is_finished());
}
