//! A room's time: the clocks, the network's share of them, and the waits after a restart and before a claim.

use std::time::Duration;

use online::{Presence, Refusal};
use referee::{Command, Event};
use rules::{BySide, Side};

use super::{Change, Room};
use crate::uptime::Uptime;

pub(super) const FIRST_QUOTA: Duration = Duration::from_secs(3);
const QUOTA_GAIN: Duration = Duration::from_secs(1);
const FULL_QUOTA: Duration = Duration::from_secs(7);
/// How long a fallen flag waits for a move that may be on its way.
const LONGEST_FLAG_DELAY: Duration = Duration::from_secs(2);
const REST_AFTER_RESTART: Duration = Duration::from_secs(5);
const CLAIM_WITH_CLOCKS: Duration = Duration::from_secs(30);
const CLAIM_WITHOUT: Duration = Duration::from_mins(2);

impl Room {
    /// For a record that was last known to be in play at `stored_at`. Nobody is charged for the time since.
    pub(crate) fn rest(&mut self, stored_at: Uptime, now: Uptime) {
        if let Some(left) = self.time_left(stored_at).filter(|_| self.record.turn_began.is_some()) {
            // A time of zero would end the game at the next command, whoever gave it.
            self.record.set_time_left(BySide::from_fn(|side| left[side].max(Duration::from_millis(1))));
            self.record.turn_began = Some(now + REST_AFTER_RESTART);
        }
        self.rests_until = self.record.turn().map(|_| now + REST_AFTER_RESTART);
    }

    pub(super) fn time_left(&self, now: Uptime) -> Option<BySide<Duration>> {
        let mut left = self.record.referee.state().time_left?;
        if let (Some(side), Some(began)) = (self.record.turn(), self.record.turn_began) {
            left[side] = left[side].saturating_sub(now.since(began));
        }
        Some(left)
    }

    /// Gives the referee a command, charges the side on turn up to `charged_until`, and begins the next turn `now`.
    pub(super) fn command(
        &mut self,
        side: Side,
        command: Command,
        charged_until: Uptime,
        now: Uptime,
    ) -> Result<Vec<Event>, Refusal> {
        let record = &mut self.record;
        let mut referee = record.referee.clone();
        if let Some(began) = record.turn_began {
            referee.start_clock(began.into());
        }
        let events = referee.apply(side, command, charged_until.into()).map_err(|refusal| match refusal {
            referee::Refusal::Illegal(_) if matches!(command, Command::Play(_)) => Refusal::Illegal,
            _ => Refusal::NotNow,
        })?;
        referee.stop_clock(charged_until.into());
        record.referee = referee;
        if let Some(time) = record.offer.time_a_move().filter(|_| record.turn().is_some()) {
            record.set_time_left(BySide::from_fn(|_| time));
        }
        record.begin_turn(now);
        self.rests_until = None;
        for side in Side::BOTH {
            self.sides[side].declined.clear();
        }
        Ok(events)
    }

    /// The part of this turn that a side will not be charged for, given how long it says that it thought.
    pub(super) fn refund(&self, side: Side, thought: Option<Duration>, now: Uptime) -> Duration {
        let (Some(began), Some(thought)) = (self.record.turn_began, thought) else { return Duration::ZERO };
        let lag = now.since(began).saturating_sub(thought);
        // The computer's lag is its wait for other games' searches.
        if self.record.level(side).is_some() { lag } else { lag.min(self.sides[side].lag_quota) }
    }

    pub(super) fn draw_on_quota(&mut self, side: Side, refund: Duration) {
        let quota = &mut self.sides[side].lag_quota;
        *quota = (quota.saturating_sub(refund) + QUOTA_GAIN).min(FULL_QUOTA);
    }

    fn flag_falls(&self) -> Option<Uptime> {
        let side = self.record.turn().filter(|&side| self.record.level(side).is_none())?;
        let left = self.record.referee.state().time_left?[side];
        Some(self.record.turn_began? + left + self.sides[side].lag_quota.min(LONGEST_FLAG_DELAY))
    }

    /// When [`tick`](Self::tick) next has something to do.
    pub(crate) fn deadline(&self) -> Option<Uptime> {
        self.rests_until.or(self.flag_falls())
    }

    pub(crate) fn tick(&mut self, now: Uptime) -> Change {
        if self.rests_until.take_if(|until| *until <= now).is_some() {
            return Change::Resumed;
        }
        match self.record.turn().filter(|_| self.flag_falls().is_some_and(|falls| falls <= now)) {
            // The referee looks at the clock before any command, and ends the game on time instead.
            Some(side) if self.command(side, Command::Resign, now, now).is_ok() => Change::Changed(None),
            _ => Change::Nothing,
        }
    }

    /// How long until the game can be claimed from a side that is away.
    pub(super) fn claim_in(&self, side: Side, now: Uptime) -> Option<Duration> {
        let offer = &self.record.offer;
        let is_missed = self.record.turn().is_some() && offer.days.is_none() && self.presence(side) == Presence::Away;
        let wait = if offer.clocks.is_some() { CLAIM_WITH_CLOCKS } else { CLAIM_WITHOUT };
        is_missed.then(|| (self.sides[side].away_since + wait).since(now))
    }
}
