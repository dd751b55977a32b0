//! The rules of Reversi on every even board from 4×4 to 16×16, with their variants. No I/O.
//!
//! ```
//! use turncoat_rules::{Game, Outcome, Rules, Side};
//!
//! let game = Game::from_transcript(Rules::default(), "e6f4e3f6g5d6e7f5c5")?;
//! assert_eq!(game.position().outcome(), Some(Outcome::Win(Side::Black)));
//! assert_eq!(game.position().board().count(Side::Black), 13);
//! # Ok::<(), turncoat_rules::TranscriptError>(())
//! ```

#![warn(missing_docs)]

mod board;
mod flags;
mod game;
mod packed;
mod position;
mod preset;
mod serial;
mod side;
mod size;
mod square;
mod square_set;
mod variant;

pub use board::Board;
pub use flags::RuleFlags;
pub use game::{Game, Step, TranscriptError};
pub use position::{IllegalMove, Move, Outcome, Position};
pub use preset::Preset;
pub use side::{BySide, Side};
pub use size::{BadSize, BoardSize};
pub use square::{BadSquare, Direction, Square};
pub use square_set::SquareSet;
pub use variant::{Goal, Rules, Stock};
