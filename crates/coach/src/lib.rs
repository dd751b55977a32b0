//! The coach: reviews, lessons, puzzles, the voyage, medals and the player's progress, as plain values to draw.
//!
//! Words for the player are never spelled out here. Whatever is called a key names a message in `coach.ftl`, or
//! for a medal in `rewards.ftl`.
//!
//! ```
//! use engine::Stop;
//! use rules::{BoardSize, Game, Rules};
//! use turncoat_coach::{Review, Reviewer};
//!
//! let game = Game::from_transcript(Rules { size: BoardSize::new(4)?, ..Rules::default() }, "b1a1a2")?;
//! let mut review = Review::new(&game);
//! for verdict in Reviewer::new(&game, 1, Stop::default()) {
//!     review.add(verdict);
//! }
//! assert!(review.is_complete());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod lesson;
mod lines;
mod medal;
mod progress;
mod puzzle;
mod review;
mod rival;
mod voyage;

pub use lesson::{Lesson, LessonRun, LessonState, WrongTry, lessons};
pub use medal::{Medal, Medals};
pub use progress::{Progress, Suggestion, Tally};
pub use puzzle::{Aim, Attempt, AttemptState, Puzzle, daily_puzzle, puzzles};
pub use review::{
    Advice, Cause, Explanation, Grade, Reason, Retry, Review, Reviewer, Verdict, analysis_efforts, review_effort,
    stable_discs,
};
pub use rival::{RivalGame, RivalResult, Rivalry};
pub use voyage::{Island, Portraits, Talk, Voyage, voyage};
