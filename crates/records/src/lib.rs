//! The files that Reversi players exchange, behind one [`read`] and one [`write()`].
//!
//! ```
//! use turncoat_records::{Format, ReadOptions, read, write};
//!
//! let reading = read(b"1. F5 f4 2. F3 g4", &ReadOptions::default())?;
//! assert_eq!(write(&reading.records, Format::Transcript)?, "f5f4f3g4\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod board;
mod claim;
mod date;
mod decode;
mod error;
mod fen;
mod format;
mod ggf;
pub mod limits;
mod link;
mod link_key;
mod moves;
mod obf;
mod path;
mod pgn;
mod phrase;
mod quest;
mod reading;
mod record;
mod replay;
mod result;
mod rules_line;
mod sgf;
mod table;
mod transcript;
mod tree;
mod turn;
mod variations;
mod warning;
mod words;
mod wthor;

pub use board::{board_string, read_board};
pub use date::Date;
pub use error::{Fault, Problem, ReadError, Unwritable, WriteError};
pub use format::{Detail, Format, write};
pub use link::Link;
pub use link_key::{KeyedLink, LinkKey};
pub use path::read_path;
pub use reading::{ReadOptions, Reading, read, read_transcript};
pub use record::{MoveScore, Record};
pub use result::RecordedResult;
pub use variations::{BadLine, Mark, MoveTree, Note};
pub use warning::Warning;
pub use wthor::WthorNames;
