//! The review of the game being replayed. It starts by itself, and fills in while the player browses.

mod annotations;
mod graph;
mod lines;
mod marks;
mod panel;
mod retry;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use coach::{Grade, Puzzle, Review, Verdict};
use rules::{Game, Square};

use super::analysis::{Analysing, Analysis};
use super::progress::update_progress_of;
use crate::base::{Screen, Stage};
use crate::features::in_play::Stakes;
use crate::game::ai_turn::{Hint, Thinker};
use crate::game::validation::{Mode, Session, SessionRequest, Source, in_mode};
use crate::platform::{Answer, Job, Question};

pub(crate) use retry::Retrying;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Reviewing::of(&Game::new(default())));
    app.add_plugins((graph::plugin, retry::plugin, lines::plugin, annotations::plugin)).add_observer(panel::show);
    let begin_review = begin_review.run_if(resource_changed::<Session>).run_if(in_mode(Mode::Replay));
    app.add_systems(
        Update,
        (begin_review, collect_verdicts, search_for_verdicts).chain().after(Analysing).in_set(Stage::AiTurn),
    );
}

/// The review of the game that was last replayed.
#[derive(Resource)]
pub(crate) struct Reviewing {
    review: Review,
    job: Option<Job<Answer>>,
    /// The verdicts on moves of side lines, by their paths.
    tried: HashMap<Vec<Square>, Verdict>,
    trying: Option<(Vec<Square>, Job<Answer>)>,
    /// The path of the move whose lines the player last asked to see.
    explained: Option<Vec<Square>>,
}

impl Reviewing {
    fn of(game: &Game) -> Self {
        Self { review: Review::new(game), job: None, tried: default(), trying: None, explained: None }
    }

    pub(super) fn is_searching(&self) -> bool {
        self.job.is_some() || self.trying.is_some()
    }

    fn verdict_at(&self, path: &[Square]) -> Option<&Verdict> {
        if self.review.game().moves().starts_with(path) {
            self.review.verdict(path.len())
        } else {
            self.tried.get(path)
        }
    }

    /// The request that shows the main line after so many moves.
    fn seek(&self, ply: usize) -> SessionRequest {
        SessionRequest::Visit(self.review.game().moves().to_vec(), ply)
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
    let main_line = session.lines().main_line();
    if *reviewing.review.game() != main_line {
        *reviewing = Reviewing::of(&main_line);
    }
}

fn collect_verdicts(session: Res<Session>, mut reviewing: ResMut<Reviewing>, mut commands: Commands) {
    if let Some((path, job)) = &mut reviewing.trying
        && let Some(Answer::Verdict(verdict)) = job.take()
    {
        let path = std::mem::take(path);
        reviewing.trying = None;
        reviewing.tried.insert(path, *verdict);
    }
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
    let is_own_game = is_own_game && session.is_as_played(review.game().moves());
    let Some((person, _)) = session.against_computer().filter(|_| is_own_game) else { return Vec::new() };
    let given = session.referee().terms().given_moves(review.game());
    review.blunders_after(person, given)
}

/// The review has the engine only while nothing more pressing needs it, and later goes on where it left off.
fn search_for_verdicts(
    session: Res<Session>,
    screen: Res<State<Screen>>,
    (analysis, hint): (Res<Analysis>, Res<Hint>),
    stakes: Stakes,
    thinker: Thinker,
    mut reviewing: ResMut<Reviewing>,
) {
    let Reviewing { review, job, tried, trying, .. } = &mut *reviewing;
    let has_the_engine = session.mode() == Mode::Replay && *screen == Screen::Board && !analysis.is_searching();
    let path = session.game().moves();
    let is_unjudged = has_the_engine && session.is_on_a_side_line() && !tried.contains_key(path) && stakes.are_none();
    trying.take_if(|(asked, _)| !is_unjudged || asked != path);
    if is_unjudged && trying.is_none() {
        let question =
            Question::Verdicts { game: session.game().clone(), plies: vec![path.len()], threads: thinker.threads() };
        *trying = Some((path.to_vec(), thinker.ask(question)));
    }
    if !has_the_engine || is_unjudged || hint.is_searching() || review.is_complete() {
        *job = None;
    } else if job.is_none() && stakes.are_none() {
        // From the end, where a review opens.
        let plies = (1..=review.game().moves().len()).rev().filter(|&ply| review.verdict(ply).is_none()).collect();
        *job = Some(thinker.ask(Question::Verdicts { game: review.game().clone(), plies, threads: thinker.threads() }));
    }
}
