//! The review of the game being replayed. It starts by itself, and fills in while the player browses.

mod graph;
mod marks;
mod panel;
mod retry;

use bevy::prelude::*;
use coach::{Grade, Puzzle, Review, Verdict};
use rules::Game;

use super::analysis::Analysis;
use super::progress::update_progress_of;
use crate::base::{Screen, Stage};
use crate::features::in_play::Stakes;
use crate::game::ai_turn::Thinker;
use crate::game::validation::{Mode, Session, SessionStarted, Source, in_mode};
use crate::platform::{Answer, Job, Question};

pub(crate) use retry::Retrying;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Reviewing { review: Review::new(&Game::new(default())), job: None });
    app.add_plugins((graph::plugin, retry::plugin)).add_observer(panel::show);
    let begin_review = begin_review.run_if(on_message::<SessionStarted>).run_if(in_mode(Mode::Replay));
    app.add_systems(
        Update,
        (begin_review, collect_verdicts, search_for_verdicts)
            .chain()
            .after(super::analysis::analyse)
            .in_set(Stage::AiTurn),
    );
}

/// The review of the game that was last replayed.
#[derive(Resource)]
pub(crate) struct Reviewing {
    review: Review,
    job: Option<Job<Answer>>,
}

impl Reviewing {
    pub(super) fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    /// The verdict on the move that was played last.
    pub(super) fn on_the_board(&self, session: &Session) -> Option<&Verdict> {
        self.review.verdict(session.game().moves().len())
    }

    /// The slips that are worth a second try, in the order played. Against the computer, only the person's.
    fn mistakes(&self, session: &Session) -> Vec<usize> {
        let person = session.against_computer().map(|(person, _)| person);
        let own = self.review.verdicts().filter(|verdict| person.is_none_or(|person| verdict.side == person));
        own.filter(|verdict| verdict.grade >= Grade::Mistake).map(|verdict| verdict.ply).collect()
    }
}

/// Coming back to the same game keeps what was found.
fn begin_review(session: Res<Session>, mut reviewing: ResMut<Reviewing>) {
    let mut whole = session.game().clone();
    whole.seek(usize::MAX);
    if *reviewing.review.game() != whole {
        *reviewing = Reviewing { review: Review::new(&whole), job: None };
    }
}

fn collect_verdicts(session: Res<Session>, mut reviewing: ResMut<Reviewing>, mut commands: Commands) {
    let mut has_new_blunder = false;
    while let Some(Answer::Verdict(verdict)) = reviewing.job.as_mut().and_then(Job::take) {
        has_new_blunder |= verdict.grade == Grade::Blunder;
        reviewing.review.add(*verdict);
    }
    let blunders = if has_new_blunder { own_blunders(&reviewing.review, &session) } else { Vec::new() };
    if !blunders.is_empty() {
        commands
            .queue(update_progress_of(session.stored().owner, move |progress| progress.add_blunders(blunders.clone())));
    }
}

/// Those that the player made here, against the computer. Between two people, nobody knows which side was the player's.
fn own_blunders(review: &Review, session: &Session) -> Vec<Puzzle> {
    let is_own_game = session.mode() == Mode::Replay && matches!(session.source(), Source::Played);
    let Some((person, _)) = session.against_computer().filter(|_| is_own_game) else { return Vec::new() };
    let given = session.referee().terms().given_moves(review.game());
    review.blunders_after(person, given)
}

/// The review has the engine only while nothing more pressing needs it, and later goes on where it left off.
fn search_for_verdicts(
    session: Res<Session>,
    screen: Res<State<Screen>>,
    analysis: Res<Analysis>,
    stakes: Stakes,
    thinker: Thinker,
    mut reviewing: ResMut<Reviewing>,
) {
    let Reviewing { review, job } = &mut *reviewing;
    if session.mode() != Mode::Replay || *screen != Screen::Board || analysis.is_searching() || review.is_complete() {
        *job = None;
    } else if job.is_none() && stakes.are_none() {
        // From the end, so that each search finds the table filled by the one after it.
        let plies = (1..=review.game().moves().len()).rev().filter(|&ply| review.verdict(ply).is_none()).collect();
        *job = Some(thinker.ask(Question::Verdicts { game: review.game().clone(), plies, threads: thinker.threads() }));
    }
}
