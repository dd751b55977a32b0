//! The time, as the caller tells it.

use std::time::Duration;

/// A point in time, counted from any start that stays the same for as long as a clock runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(Duration);

impl Moment {
    /// The moment this long after the start.
    pub const fn after(start: Duration) -> Self {
        Self(start)
    }

    /// Zero if `earlier` is not earlier.
    pub fn since(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}
