//! The time of day, in a browser too.

use std::sync::atomic::{AtomicI64, Ordering};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use web_time::{SystemTime, UNIX_EPOCH};

/// Later on every call, even where the system's clock is coarse or is set back.
pub(crate) fn now() -> Timestamp {
    static LATEST: AtomicI64 = AtomicI64::new(0);
    let since_epoch = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    LATEST.fetch_max(since_epoch.as_micros().try_into().unwrap_or_default(), Ordering::Relaxed);
    Timestamp::from_microsecond(LATEST.fetch_add(1, Ordering::Relaxed)).unwrap_or(Timestamp::MAX)
}

/// The date in the player's time zone.
pub fn today() -> Date {
    local_date(now())
}

pub(crate) fn local_date(moment: Timestamp) -> Date {
    TimeZone::system().to_datetime(moment).date()
}
