//! All that the game ever asks of the engine, as plain data. Nothing here knows of Bevy or of threads.

use std::ops::Range;

use coach::{Advice, Attempt, Retry, Verdict, analysis_efforts, review_effort};
use engine::{Engine, MoveValue, Options, Stop, Strength};
use rules::{Game, Position, Square};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Question {
    /// The computer's move.
    Move { position: Position, strength: Strength, options: Options },
    /// The move that a review would call best.
    BestMove(Position),
    /// The same, and why.
    Advice(Position),
    /// The value of every legal move, answered once for each of these [`analysis_efforts`].
    Values { position: Position, efforts: Range<usize>, threads: usize },
    /// A verdict on each of these moves, counted from 1, in this order.
    Verdicts { game: Game, plies: Vec<usize>, threads: usize },
    /// How another move compares with the one that was judged.
    Retry(Box<Verdict>, Square),
    /// The computer's next step in a puzzle.
    Defence(Box<Attempt>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Answer {
    Move(Square),
    Advice(Advice),
    /// By the effort's place in its list. Best first.
    Values(usize, Vec<MoveValue>),
    Verdict(Box<Verdict>),
    Retry(Retry),
    Defence(Box<Attempt>),
}

/// Delivers each answer as it is found. A question that is stopped may get none.
pub(crate) fn answer(question: Question, engine: &mut Engine, stop: &Stop, deliver: &dyn Fn(Answer)) {
    let offer = |answer: Option<Answer>| {
        if let Some(answer) = answer {
            deliver(answer);
        }
    };
    match question {
        Question::Move { position, strength, options } => {
            offer(engine.move_at(&position, strength, &options, stop).map(Answer::Move));
        }
        Question::BestMove(position) => {
            offer(engine.best(&position, review_effort(position.rules()), stop).map(|best| Answer::Move(best.square)));
        }
        Question::Advice(position) => offer(Advice::find(&position, engine, stop).map(Answer::Advice)),
        Question::Values { position, efforts, threads } => {
            for (index, effort) in
                analysis_efforts(&position).into_iter().enumerate().take(efforts.end).skip(efforts.start)
            {
                offer(
                    engine
                        .analyse(&position, effort.threads(threads), stop)
                        .map(|values| Answer::Values(index, values)),
                );
            }
        }
        Question::Verdicts { game, plies, threads } => {
            let steps: Vec<_> = game.steps().collect();
            for ply in plies.into_iter().take_while(|_| !stop.is_stopped()) {
                let Some(step) = steps.get(ply.wrapping_sub(1)) else { continue };
                let verdict = Verdict::reach(ply, &step.before, step.played.square, threads, engine, stop);
                offer(verdict.map(|verdict| Answer::Verdict(Box::new(verdict))));
            }
        }
        Question::Retry(verdict, square) => offer(verdict.retry(square, engine, stop).map(Answer::Retry)),
        Question::Defence(mut attempt) => {
            attempt.advance(engine, stop);
            deliver(Answer::Defence(attempt));
        }
    }
}
