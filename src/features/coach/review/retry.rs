//! Try again: the position before a mistake comes back, and the player looks for a better move.

use std::time::Duration;

use bevy::prelude::*;
use coach::{Retry, Verdict};
use skins::Mood;

use super::Reviewing;
use crate::base::{Stage, at_the_board};
use crate::features::coach::badges::grade_badge;
use crate::features::coach::exercise::{Sheet, accept, bring};
use crate::features::coach::notes::Pen;
use crate::features::panel::{Seats, add_panel};
use crate::game::ai_turn::{Pace, Thinker};
use crate::game::animation::Cheer;
use crate::game::validation::{Mode, Session, SessionRequest, Subject, in_mode};
use crate::platform::{Answer, Job, Question};
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{Control, View, row};

/// How long a try that fell short stays on the board.
const LINGERS: Duration = Duration::from_millis(1100);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_retry).add_observer(leave_retry);
    app.add_systems(Update, check_the_try.run_if(in_mode(Mode::Retry).and_then(at_the_board)).in_set(Stage::AiTurn));
    app.add_systems(
        Update,
        collect_result.before(check_the_try).run_if(resource_exists::<Retrying>).in_set(Stage::AiTurn),
    );
    add_panel(app, |session| session.mode() == Mode::Retry, panel);
}

/// By the move's number.
#[derive(Event, Clone, Copy, Debug)]
pub(super) struct TryAgain(pub(super) usize);

#[derive(Event, Clone, Copy, Debug)]
enum Leave {
    Back,
    Done,
    Skip,
}

/// The mistake that was last tried again.
#[derive(Resource)]
pub(crate) struct Retrying {
    verdict: Verdict,
    /// The replay to go back to.
    replay: Subject,
    job: Option<Job<Answer>>,
    /// What came of the latest try.
    result: Option<Retry>,
    /// Whether the try that is on the board has been put to the engine.
    asked: bool,
}

impl Retrying {
    pub(crate) fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    pub(in crate::features::coach) fn notes(&self, pen: &Pen, session: &Session) -> Vec<View> {
        match session.game().moves().get(self.verdict.ply - 1) {
            None => vec![pen.grade(self.verdict.played, self.verdict.grade)],
            Some(&tried) if self.result == Some(Retry::Best) => vec![pen.grade(tried, coach::Grade::Best)],
            Some(_) => Vec::new(),
        }
    }

    fn next_mistake(&self, reviewing: &Reviewing, session: &Session) -> Option<usize> {
        reviewing.mistakes(session).into_iter().find(|&ply| ply > self.verdict.ply)
    }
}

fn start_retry(
    again: On<TryAgain>,
    session: Res<Session>,
    reviewing: Res<Reviewing>,
    retrying: Option<Res<Retrying>>,
    mut commands: Commands,
) {
    let Some(verdict) = reviewing.review.verdict(again.0).cloned() else { return };
    let going_on = retrying.filter(|_| session.mode() == Mode::Retry);
    let mut replay = going_on.map_or_else(|| session.to_subject(), |retrying| retrying.replay.clone());
    replay.shown = replay.lines.main_line();
    replay.shown.seek(verdict.ply);
    let mut before = replay.clone();
    before.shown.undo();
    before.shown.forget_undone();
    commands.queue(bring(before, Mode::Retry));
    commands.insert_resource(Retrying { verdict, replay, job: None, result: None, asked: false });
}

fn leave_retry(
    leave: On<Leave>,
    session: Res<Session>,
    (reviewing, retrying): (Res<Reviewing>, Res<Retrying>),
    mut commands: Commands,
) {
    match (*leave, retrying.next_mistake(&reviewing, &session)) {
        (Leave::Done | Leave::Skip, Some(ply)) => commands.trigger(TryAgain(ply)),
        _ => commands.queue(bring(retrying.replay.clone(), Mode::Replay)),
    }
}

fn collect_result(session: Res<Session>, mut retrying: ResMut<Retrying>, mut commands: Commands) {
    retrying.job.take_if(|_| session.mode() != Mode::Retry);
    if let Some(Answer::Retry(result)) = retrying.job.as_mut().and_then(Job::take) {
        (retrying.job, retrying.result) = (None, Some(result));
        if result == Retry::Best {
            commands.trigger(Cheer);
        }
    }
}

fn check_the_try(
    session: Res<Session>,
    thinker: Thinker,
    mut retrying: ResMut<Retrying>,
    mut pace: Pace,
    mut commands: Commands,
) {
    let before = retrying.verdict.ply - 1;
    match session.game().moves().get(before) {
        None => {
            retrying.asked = false;
            accept(session.position().legal_moves(), &session, &mut pace.frames, &mut commands);
        }
        Some(&tried) if !retrying.asked => {
            let job = thinker.ask(Question::Retry(Box::new(retrying.verdict.clone()), tried));
            (retrying.job, retrying.result, retrying.asked) = (Some(job), None, true);
        }
        Some(_) if retrying.result.is_some_and(|result| result != Retry::Best) && pace.has_rested(LINGERS) => {
            commands.trigger(SessionRequest::Seek(before));
        }
        Some(_) => {}
    }
}

fn panel(ui: Ui, seats: Seats, reviewing: Res<Reviewing>, retrying: Res<Retrying>) -> View {
    let (verdict, is_found) = (&retrying.verdict, retrying.result == Some(Retry::Best));
    let has_next = retrying.next_mistake(&reviewing, &seats.session).is_some();
    let words = match retrying.result {
        Some(result) => t!(ui, result.key()),
        None if retrying.asked => t!(ui, "puzzle-defending"),
        None => t!(ui, "retry-task", square = verdict.played.to_string()),
    };
    let (icon, way_on) = if has_next { ("next", "next-mistake") } else { ("review", "back-to-review") };
    let place = ui.small(t!(ui, "move-number", number = verdict.ply, square = verdict.played.to_string())).one_line();
    let sheet = Sheet {
        title: t!(ui, "try-again"),
        place: row(6.0).centre().child(place).child(grade_badge(&ui, verdict.grade, 22.0)),
        person: verdict.side,
        words,
        mood: if is_found { Mood::Celebrating } else { Mood::Calm },
        // The explanation names the better move, and so would give it away.
        help: verdict
            .reason
            .as_ref()
            .filter(|_| !is_found)
            .map(|reason| format!("{}: {}", verdict.played, t!(ui, reason.cause.key()))),
        button: is_found.then(|| ui.button(icon, Control::button(t!(ui, way_on), Leave::Done).preferred(true))),
        tools: [
            ui.tile("back", Control::button(t!(ui, "review"), Leave::Back)),
            ui.tile("next", Control::button(t!(ui, "skip"), Leave::Skip).enabled(has_next && !is_found)),
        ],
    };
    sheet.view(&ui, &seats)
}
