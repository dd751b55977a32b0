//! A game with seats and clocks: commands in, events out. It reads no clock and no file, and draws nothing.
//!
//! ```
//! use std::time::Duration;
//!
//! use rules::{BySide, Game, Rules, Side};
//! use turncoat_referee::{Command, Moment, Origin, Referee, Seat, Terms, TimeControl};
//!
//! let mut terms = Terms::new(Game::new(Rules::default()), Origin::Start, BySide::from_fn(|_| Seat::Person));
//! terms.clocks = Some(BySide::from_fn(|_| TimeControl::new(Duration::from_secs(60), Duration::from_secs(5))));
//! let mut referee = Referee::new(terms);
//! let at = |seconds| Moment::after(Duration::from_secs(seconds));
//!
//! referee.start_clock(at(100));
//! referee.apply(Side::Black, Command::Play("f5".parse()?), at(120))?;
//! assert_eq!(referee.state().time_left.map(|left| left.black), Some(Duration::from_secs(45)));
//! assert!(referee.apply(Side::Black, Command::Play("d6".parse()?), at(121)).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod command;
mod handicap;
mod moment;
mod referee;
mod state;
mod terms;
mod time_control;

pub use command::{Command, Event, Refusal};
pub use handicap::Handicap;
pub use moment::Moment;
pub use referee::Referee;
pub use state::{EarlyEnd, Help, State};
pub use terms::{Origin, Seat, Terms};
pub use time_control::TimeControl;
