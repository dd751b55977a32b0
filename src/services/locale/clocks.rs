//! Clocks in words, from seconds to days.

use std::time::Duration;

use referee::TimeControl;

use super::{Locale, t};

const MINUTE: u128 = 60;
const HOUR: u128 = 60 * MINUTE;
const DAY: u128 = 24 * HOUR;

impl Locale {
    /// Such as `0:09`, `1:30:00` or `2 d 23 h`. It reads zero only once the time has run out.
    pub(crate) fn time_left(&self, left: Duration) -> String {
        let all = left.as_nanos().div_ceil(1_000_000_000);
        let (hours, minutes, seconds) = (all % DAY / HOUR, all % HOUR / MINUTE, all % MINUTE);
        match all {
            ..HOUR => format!("{minutes}:{seconds:02}"),
            HOUR..DAY => format!("{hours}:{minutes:02}:{seconds:02}"),
            _ => self.length_of_time(Duration::from_secs((all - all % HOUR).try_into().unwrap_or(u64::MAX))),
        }
    }

    /// Such as `30 s`, `1 h 30 min` or `3 d`.
    pub(crate) fn length_of_time(&self, time: Duration) -> String {
        let all = u128::from(time.as_secs());
        let units = [
            ("days", all / DAY),
            ("hours", all % DAY / HOUR),
            ("minutes", all % HOUR / MINUTE),
            ("seconds", all % MINUTE),
        ];
        let parts = units.into_iter().filter(|&(unit, count)| count > 0 || (all == 0 && unit == "seconds"));
        parts.map(|(unit, count)| t!(self, format!("time-{unit}"), count = count)).collect::<Vec<_>>().join(" ")
    }

    /// Such as `5 min + 3 s`.
    pub(crate) fn time_control(&self, clock: TimeControl) -> String {
        let time = self.length_of_time(clock.time);
        if clock.increment.is_zero() { time } else { format!("{time} + {}", self.length_of_time(clock.increment)) }
    }
}
