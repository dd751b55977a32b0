//! A room's moves: the players' and the computer's.

use std::time::Duration;

use online::{Epoch, MoveMade, Refusal};
use referee::{Command, Event};
use rules::{BySide, Side, Square};

use super::{Change, Room};
use crate::computer::{Answer, Question};
use crate::uptime::Uptime;

/// Other games are waiting for the same thread.
const LONGEST_SEARCH: Duration = Duration::from_secs(1);

impl Room {
    pub(crate) fn play(
        &mut self,
        side: Side,
        (epoch, ply, square): (Epoch, usize, Square),
        thought: Option<Duration>,
        now: Uptime,
    ) -> Result<Change, Refusal> {
        if epoch != self.record.epoch || ply <= self.record.ply() || self.record.result.is_some() {
            return Ok(Change::Stale);
        }
        if !self.record.has_begun() || ply != self.record.ply() + 1 {
            return Err(Refusal::NotNow);
        }
        // The referee would look at the clock first, and end the wait for a move that is on its way.
        if self.record.turn() != Some(side) {
            return Err(Refusal::NotYourTurn);
        }
        let refund = self.refund(side, thought, now);
        let events = self.command(side, Command::Play(square), now.less(refund), now)?;
        let Some(&Event::Played { played, after }) = events.first() else { return Ok(Change::Changed(None)) };
        self.draw_on_quota(side, refund);
        for asker in Side::BOTH {
            self.record.proposals[asker].take_if(|proposal| !proposal.outlasts_move(asker == side));
        }
        let mut made = MoveMade::new(epoch, ply, played, &after);
        made.time_left_ms = self.time_left(now).map(|left| BySide::from_fn(|side| left[side].into()));
        Ok(Change::Moved(made))
    }

    /// The computer's next move to find, unless it has been asked already.
    pub(crate) fn ask_computer(&mut self, now: Uptime) -> Option<Question> {
        let side = self.record.turn().filter(|_| !self.is_computer_thinking && self.rests_until.is_none())?;
        let (level, position) = (self.record.level(side)?, *self.record.referee.game().position());
        let increment = self.record.offer.clocks.map(|clocks| clocks[side].increment).unwrap_or_default();
        let budget = self.time_left(now).map(|left| engine::time_budget(&position, left[side], increment));
        let movetime = budget.map_or(LONGEST_SEARCH, |budget| budget.min(LONGEST_SEARCH));
        self.is_computer_thinking = true;
        let (room, epoch, ply) = (self.record.room, self.record.epoch, self.record.ply() + 1);
        Some(Question { room, epoch, ply, position, level, movetime })
    }

    pub(crate) fn hear_computer(&mut self, answer: &Answer, now: Uptime) -> Change {
        self.is_computer_thinking = false;
        let Answer { question, square, thought } = answer;
        let side = self.record.turn().filter(|&side| self.record.level(side).is_some());
        match side.map(|side| self.play(side, (question.epoch, question.ply, *square), Some(*thought), now)) {
            Some(Ok(change @ (Change::Moved(_) | Change::Changed(_)))) => change,
            _ => Change::Nothing,
        }
    }
}
