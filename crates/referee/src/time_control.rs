//! How much time a side is given.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// One side's clock, as it is set before the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TimeControl {
    /// The time for the whole game.
    #[serde(rename = "time_ms", with = "milliseconds")]
    pub time: Duration,
    /// Added after each of the side's moves.
    #[serde(rename = "increment_ms", with = "milliseconds", default)]
    pub increment: Duration,
}

impl TimeControl {
    /// This much for the game, and `increment` more after each move.
    pub const fn new(time: Duration, increment: Duration) -> Self {
        Self { time, increment }
    }
}

mod milliseconds {
    use std::time::Duration;

    use serde::{Deserialize, Deserializer, Serializer};

    pub(super) fn serialize<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(time.as_millis().try_into().unwrap_or(u32::MAX))
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Duration, D::Error> {
        u32::deserialize(deserializer).map(|count| Duration::from_millis(count.into()))
    }
}
