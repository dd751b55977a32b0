//! The computer player: eight levels on every size and variant, analysis, and an endgame solver. No I/O.
//!
//! ```
//! use rules::{Game, Rules};
//! use turncoat_engine::{Effort, Engine, Level, Options, Stop};
//!
//! let game = Game::from_transcript(Rules::default(), "e6f4e3f6g5d6e7f5")?;
//! let (mut engine, stop) = (Engine::new(), Stop::default());
//!
//! let square = engine.best_move(game.position(), Level::Expert, &Options::default().seed(1), &stop);
//! assert_eq!(square, Some("c5".parse()?), "it takes every disc");
//!
//! let values = engine.analyse(game.position(), Effort::depth(4), &stop).unwrap();
//! assert_eq!(values[0].value, 64.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod analysis;
mod board;
mod book;
mod chance;
mod engine;
mod eval;
mod header;
mod heuristics;
mod level;
mod manner;
mod openings;
mod options;
mod perfect_play;
mod perft;
mod query;
mod repeatable;
mod score;
mod search;
mod solver;
mod stocks;
mod stop;
mod strength;
mod style;
mod symmetry;
mod time_budget;
pub mod training;
mod upright;

pub use analysis::{Effort, MoveValue, SearchProgress};
pub use engine::Engine;
pub use level::Level;
pub use openings::{NamedOpening, balanced_opening, fair_opening, opening_name};
pub use options::Options;
pub use perft::perft;
pub use stop::Stop;
pub use strength::{BadStrength, Strength};
pub use style::Style;
pub use time_budget::time_budget;
