//! The computer player. No I/O.

mod analysis;
mod chance;
mod engine;
mod instinct;
mod level;
mod openings;
mod options;
mod stop;
mod style;

pub use analysis::{Effort, MoveValue};
pub use engine::Engine;
pub use level::Level;
pub use openings::{balanced_opening, opening_name};
pub use options::Options;
pub use stop::Stop;
pub use style::Style;
