//! The game's clocks. The protocol sends only how they began, in GGF's `TI`, and how long each move took.

use std::time::Duration;

use anyhow::Context;
use rules::{BySide, Position, Side};

use crate::lines::quoted;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Clock {
    left: Duration,
    /// Added after each move.
    increment: Duration,
}

impl Clock {
    /// `START/INCREMENT/GRACE`, such as `05:00//02:00`. The grace is never spent, and no time at all means no clock.
    fn parse(text: &str) -> anyhow::Result<Option<Self>> {
        // The Generic Game Server may write a count of moves after a comma.
        let mut times = text.split('/').map(|part| time(part.split(',').next().unwrap_or_default()));
        let left = times.next().transpose()?.unwrap_or_default();
        let increment = times.next().transpose()?.unwrap_or_default();
        Ok((!left.is_zero() || !increment.is_zero()).then_some(Self { left, increment }))
    }
}

#[derive(Debug, Default)]
pub(super) struct Clocks(BySide<Option<Clock>>);

impl Clocks {
    /// As they stand after a game with these GGF properties.
    pub(super) fn after<'a>(properties: impl Iterator<Item = (&'a str, &'a str)>) -> anyhow::Result<Self> {
        let mut clocks = Self::default();
        for (name, value) in properties {
            match name {
                "TI" => {
                    let clock = Clock::parse(value)?;
                    clocks.0 = BySide::from_fn(|_| clock);
                }
                "TB" => clocks.0.black = Clock::parse(value)?,
                "TW" => clocks.0.white = Clock::parse(value)?,
                "B" => clocks.charge(Side::Black, value, Duration::ZERO)?,
                "W" => clocks.charge(Side::White, value, Duration::ZERO)?,
                _ => {}
            }
        }
        Ok(clocks)
    }

    /// Counts a move, written as `SQUARE/VALUE/SECONDS`. One that does not say how long it took, took `measured`.
    pub(super) fn charge(&mut self, side: Side, written: &str, measured: Duration) -> anyhow::Result<()> {
        if let Some(clock) = &mut self.0[side] {
            let stated = written.split('/').nth(2).filter(|seconds| !seconds.trim().is_empty());
            let taken = stated.map_or(Ok(measured), time)?;
            clock.left = clock.left.saturating_sub(taken).saturating_add(clock.increment);
        }
        Ok(())
    }

    /// What the side to move can spare for this move, if it has a clock.
    pub(super) fn share(&self, position: &Position) -> Option<Duration> {
        let Clock { left, increment } = self.0[position.turn()?]?;
        let own_moves = u32::from(position.board().empties().len()) / 2;
        Some((left / (own_moves + 2)).saturating_add(increment).min(left / 2))
    }
}

/// `HOURS:MINUTES:SECONDS`, of which the first parts may be left out. A blank is no time.
fn time(text: &str) -> anyhow::Result<Duration> {
    let text = text.trim();
    if text.is_empty() {
        return Ok(Duration::ZERO);
    }
    let seconds = text.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?));
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.with_context(|| format!("{} is not a time", quoted(text)))
}

#[cfg(test)]
mod tests {
    use rules::Rules;

    use super::*;

    /// Black's share in seconds, with 30 moves to play.
    fn share(properties: &[(&str, &str)]) -> Option<f64> {
        let clocks = Clocks::after(properties.iter().copied()).unwrap();
        clocks.share(&Position::start(Rules::default())).map(|share| share.as_secs_f64())
    }

    #[test]
    fn a_move_gets_a_share_of_what_its_own_side_has_left() {
        assert_eq!(share(&[("TI", "5:20//02:00")]), Some(10.0));
        assert_eq!(share(&[("TI", "1:04:00,N0/2")]), Some(122.0));
        assert_eq!(share(&[("TI", "5:20"), ("B", "f5/1.5/4:00"), ("W", "d6//300"), ("B", "c3//64")]), Some(0.5));
        assert_eq!(share(&[("TB", "32"), ("TW", "64")]), Some(1.0));
        assert_eq!(share(&[("TI", "1/10")]), Some(0.5), "the increment comes only after the move");
        assert_eq!(share(&[("TI", "1/10"), ("B", "f5//1")]), Some(5.0));
        assert_eq!([share(&[]), share(&[("TI", "0:00//02:00")])], [None, None]);
    }

    #[test]
    fn a_move_without_seconds_took_as_long_as_it_was_thought_about() {
        let mut clocks = Clocks::after([("TI", "64")].into_iter()).unwrap();
        clocks.charge(Side::Black, "F5", Duration::from_secs(32)).unwrap();
        assert_eq!(clocks.share(&Position::start(Rules::default())), Some(Duration::from_secs(1)));
    }

    #[test]
    fn what_is_no_time_is_refused() {
        for text in ["soon", "-1", "NaN", "1e400", "1::2"] {
            assert!(time(text).is_err(), "{text}");
        }
    }
}
