//! The server's own time.

use std::ops::Add;
use std::time::Duration;

use referee::Moment;

/// How long the server has been up, over all its runs. It stands still while the server is down, so no clock or
/// deadline needs to know of restarts, or of the system's clock being set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Uptime(pub(crate) Duration);

impl Uptime {
    /// Zero if `earlier` is not earlier.
    pub(crate) fn since(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }

    pub(crate) fn less(self, time: Duration) -> Self {
        Self(self.0.saturating_sub(time))
    }
}

impl Add<Duration> for Uptime {
    type Output = Self;

    fn add(self, time: Duration) -> Self {
        Self(self.0.saturating_add(time))
    }
}

impl From<Uptime> for Moment {
    fn from(time: Uptime) -> Self {
        Self::after(time.0)
    }
}
