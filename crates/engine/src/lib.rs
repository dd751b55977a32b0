//! The computer player. No I/O.

mod level;

pub use level::Level;
