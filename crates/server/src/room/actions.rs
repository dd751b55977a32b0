//! All that a player can do in a room, other than move.

use std::time::Duration;

use online::{Action, Emote, Epoch, Proposal, Refusal, Reply};
use referee::Command;
use rules::{BySide, Side};

use super::{Change, Room};
use crate::player::Sitter;
use crate::uptime::Uptime;

/// So that a child cannot be pestered.
const BETWEEN_EMOTES: Duration = Duration::from_secs(2);
const BEFORE_ASKING_AGAIN: Duration = Duration::from_secs(30);

impl Room {
    pub(crate) fn act(&mut self, side: Side, epoch: Epoch, action: Action, now: Uptime) -> Result<Change, Refusal> {
        let (has_begun, is_over) = (self.record.has_begun(), self.record.result.is_some());
        let waiting = self.record.proposals[!side];
        match action {
            Action::Emote(emote) => Ok(self.emote(side, emote, now)),
            _ if epoch != self.record.epoch => Ok(Change::Stale),

            Action::Cancel if !has_begun => Ok(Change::Cancelled),
            Action::CallComputer(level) if !has_begun => {
                self.record.offer.rated = false;
                self.seat(!side, Sitter::Computer(level), now);
                Ok(Change::Changed(None))
            }
            Action::CallComputer(_) if self.record.level(!side).is_some() => Ok(Change::Stale),
            _ if !has_begun => Err(Refusal::NotNow),

            Action::Resign | Action::Claim if is_over => Ok(Change::Stale),
            Action::Resign => self.decide(side, Command::Resign, now),
            Action::Claim if self.claim_in(!side, now) == Some(Duration::ZERO) => {
                self.decide(side, Command::ClaimAbandoned, now)
            }

            Action::Accept(proposal) if waiting == Some(proposal) => self.agree(!side, proposal, now),
            Action::Decline(proposal) if waiting == Some(proposal) => Ok(self.decline(!side, proposal, now)),
            Action::Accept(_) | Action::Decline(_) => Ok(Change::Stale),
            Action::Propose(proposal) => self.propose(side, proposal, now),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Whether it would give the server's computer one more game to play.
    pub(crate) fn would_engage_computer(&self, action: Action) -> bool {
        match action {
            Action::CallComputer(_) => !self.record.has_begun(),
            Action::Propose(Proposal::Rematch) => self.record.has_computer() && self.record.result.is_some(),
            _ => false,
        }
    }

    fn emote(&mut self, by: Side, emote: Emote, now: Uptime) -> Change {
        let last = &mut self.sides[by].last_emote;
        if last.is_some_and(|last| now.since(last) < BETWEEN_EMOTES) {
            return Change::Nothing;
        }
        *last = Some(now);
        Change::Said(Reply::Emote { by, emote })
    }

    fn decide(&mut self, side: Side, command: Command, now: Uptime) -> Result<Change, Refusal> {
        self.command(side, command, now, now).map(|_| Change::Changed(None))
    }

    fn propose(&mut self, asker: Side, proposal: Proposal, now: Uptime) -> Result<Change, Refusal> {
        let record = &self.record;
        let is_possible = match proposal {
            Proposal::Takeback => record.result.is_none() && record.referee.ply_before_last_move(asker).is_some(),
            Proposal::Draw => record.result.is_none(),
            Proposal::Rematch => record.result.is_some(),
            _ => false,
        };
        let declined = &mut self.sides[asker].declined;
        declined.retain(|&(_, at)| now.since(at) < BEFORE_ASKING_AGAIN);
        if !is_possible || declined.iter().any(|&(what, _)| what == proposal) {
            return Err(Refusal::NotNow);
        }
        // Two takebacks are of two different moves.
        let is_mutual = record.proposals[!asker] == Some(proposal) && proposal != Proposal::Takeback;
        match record.level(!asker) {
            Some(_) if proposal == Proposal::Draw => Ok(self.decline(asker, proposal, now)),
            Some(_) => self.agree(asker, proposal, now),
            None if is_mutual => self.agree(asker, proposal, now),
            None if record.proposals[asker] == Some(proposal) => Ok(Change::Stale),
            None => {
                self.record.proposals[asker] = Some(proposal);
                Ok(Change::Changed(None))
            }
        }
    }

    fn agree(&mut self, asker: Side, proposal: Proposal, now: Uptime) -> Result<Change, Refusal> {
        match proposal {
            Proposal::Rematch => Ok(Change::Rematch),
            Proposal::Draw => self.decide(!asker, Command::AcceptDraw, now),
            _ => {
                let change = self.decide(asker, Command::TakeBack, now)?;
                self.record.epoch = self.record.epoch.next();
                self.record.proposals = BySide::default();
                Ok(change)
            }
        }
    }

    fn decline(&mut self, asker: Side, proposal: Proposal, now: Uptime) -> Change {
        self.record.proposals[asker] = None;
        self.sides[asker].declined.push((proposal, now));
        Change::Changed(Some(Reply::Declined { by: !asker, proposal }))
    }
}
