//! The state machine.

use rules::{Game, IllegalMove, Outcome, Side, Square};

use crate::{Command, EarlyEnd, Event, Moment, Refusal, Seat, State, Terms};

/// One game, from its terms to its result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Referee {
    terms: Terms,
    state: State,
    /// The moment up to which the side on turn has been charged. `None` while the clock stands still.
    charged_until: Option<Moment>,
}

/// Starting, and what can be asked.
impl Referee {
    /// A new game. Its clock stands still until it is started.
    pub fn new(terms: Terms) -> Self {
        let state = State::new(&terms);
        Self::resume(terms, state)
    }

    /// A game that was stored. Its clock stands still until it is started.
    pub fn resume(terms: Terms, state: State) -> Self {
        Self { terms, state, charged_until: None }
    }

    /// What was settled before the first move.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// How the game stands.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The start and the moves, with those undone.
    pub fn game(&self) -> &Game {
        &self.state.game
    }

    /// How it ended, on the board or early.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    /// Whether a win earns a place or stars: a person plays the computer, the result counts, and no help was taken.
    pub fn is_ranked(&self) -> bool {
        self.terms.against_computer().is_some() && self.state.counts && !self.state.help.any()
    }

    /// How many moves stay on the board after an undo, if one is allowed. An early end is final, and online it takes
    /// the other's consent.
    pub fn ply_after_undo(&self) -> Option<usize> {
        if self.state.early_end.is_some() || self.terms.is_online() {
            return None;
        }
        match self.terms.against_computer() {
            Some((person, _)) => self.ply_before_last_move(person),
            None => self.game().moves().len().checked_sub(1),
        }
    }

    /// How many moves were on the board before this side made its last, if it has made any.
    pub fn ply_before_last_move(&self, side: Side) -> Option<usize> {
        self.game().steps().enumerate().filter(|(_, step)| step.played.side == side).last().map(|(ply, _)| ply)
    }

    /// Whether a hint or an analysis may be shown now.
    pub fn allows_advice(&self) -> bool {
        self.terms.allows_advice || self.outcome().is_some()
    }
}

/// Commands.
impl Referee {
    /// Does what a side asks. If the time of the side on turn has run out by `now`, the game ends instead.
    ///
    /// # Errors
    ///
    /// If the command is not allowed now. Only the clock has changed then.
    pub fn apply(&mut self, side: Side, command: Command, now: Moment) -> Result<Vec<Event>, Refusal> {
        if let Some(ended) = self.check_clock(now) {
            return Ok(vec![ended]);
        }
        match command {
            Command::Play(_) if self.state.turn() == Some(!side) => Err(Refusal::NotYourTurn),
            Command::Play(square) => self.play(square),
            Command::Undo => self.go_back(self.ply_after_undo()),
            Command::TakeBack => {
                let events = self.go_back(self.ply_before_last_move(side).filter(|_| self.outcome().is_none()))?;
                self.state.game.forget_undone();
                Ok(events)
            }
            Command::Redo => self.redo(),
            Command::Resign => self.end_early(EarlyEnd::Resigned(side)),
            Command::AcceptDraw => self.end_early(EarlyEnd::DrawAgreed),
            Command::ClaimAbandoned => self.end_early(EarlyEnd::Abandoned(!side)),
            Command::TakeAdvice if !self.allows_advice() => Err(Refusal::AdviceIsOff),
            Command::TakeAdvice => {
                self.state.help.advice |= self.outcome().is_none();
                Ok(Vec::new())
            }
        }
    }

    fn play(&mut self, square: Square) -> Result<Vec<Event>, Refusal> {
        self.state.turn().ok_or(IllegalMove::GameOver)?;
        let played = self.state.game.play(square)?;
        if let (Some(left), Some(clocks)) = (&mut self.state.time_left, self.terms.clocks) {
            left[played.side] = left[played.side].saturating_add(clocks[played.side].increment);
        }
        let played = Event::Played { played, after: *self.game().position() };
        Ok([played].into_iter().chain(self.outcome().map(Event::Ended)).collect())
    }

    fn end_early(&mut self, how: EarlyEnd) -> Result<Vec<Event>, Refusal> {
        self.state.turn().ok_or(IllegalMove::GameOver)?;
        self.state.game.forget_undone();
        self.state.early_end = Some(how);
        Ok(vec![Event::Ended(how.outcome())])
    }

    fn go_back(&mut self, ply: Option<usize>) -> Result<Vec<Event>, Refusal> {
        let ply = ply.ok_or(Refusal::NothingToUndo)?;
        self.take_increments_back(ply);
        let from = self.game().moves()[ply];
        self.state.counts &= self.outcome().is_none();
        self.state.help.undo = true;
        self.state.game.seek(ply);
        Ok(vec![Event::TakenBack { from }])
    }

    fn redo(&mut self) -> Result<Vec<Event>, Refusal> {
        let mut events = self.play(*self.game().undone().first().ok_or(Refusal::NothingToRedo)?)?;
        while self.terms.against_computer().is_some()
            && self.state.turn().is_some_and(|side| self.terms.seats[side] != Seat::Person)
            && let Some(&answer) = self.game().undone().first()
        {
            events.extend(self.play(answer)?);
        }
        Ok(events)
    }
}

/// The clock.
impl Referee {
    /// Or undo and redo would make time. A side is left with one increment, if it has that much.
    fn take_increments_back(&mut self, ply: usize) {
        let (Some(left), Some(clocks)) = (&mut self.state.time_left, self.terms.clocks) else { return };
        for side in self.state.game.steps().skip(ply).map(|step| step.played.side) {
            let increment = clocks[side].increment;
            left[side] = left[side].saturating_sub(increment).max(left[side].min(increment));
        }
    }

    /// From `now` on, the side on turn is charged. A clock that runs already runs on.
    pub fn start_clock(&mut self, now: Moment) {
        if self.state.time_left.is_some() {
            self.charged_until.get_or_insert(now);
        }
    }

    /// Charges the side on turn up to `now`, and then nobody. Returns the end of the game, if that was all its time.
    pub fn stop_clock(&mut self, now: Moment) -> Option<Event> {
        let ended = self.check_clock(now);
        self.charged_until = None;
        ended
    }

    /// Charges the side on turn up to `now`. Returns the end of the game, if that was all its time.
    pub fn check_clock(&mut self, now: Moment) -> Option<Event> {
        let since = self.charged_until?;
        self.charged_until = Some(now.max(since));
        let side = self.state.turn()?;
        let left = &mut self.state.time_left.as_mut()?[side];
        *left = left.saturating_sub(now.since(since));
        // Online, only the server says that time has run out.
        if !left.is_zero() || self.terms.is_online() {
            return None;
        }
        self.end_early(EarlyEnd::OutOfTime(side)).ok()?.pop()
    }
}

/// Two copies of one game.
impl Referee {
    /// Takes on the help that another copy has noted, and its loss of the right to count.
    pub fn share_help(&mut self, other: &State) {
        self.state.help.undo |= other.help.undo;
        self.state.help.advice |= other.help.advice;
        self.state.counts &= other.counts;
    }

    /// Takes on the time that another copy has spent. Increments for moves that only this copy has made are kept.
    pub fn share_time(&mut self, other: &State) {
        let (Some(own), Some(mut theirs)) = (&mut self.state.time_left, other.time_left) else { return };
        if let Some(clocks) = self.terms.clocks {
            for side in self.state.game.steps().skip(other.game.moves().len()).map(|step| step.played.side) {
                theirs[side] = theirs[side].saturating_add(clocks[side].increment);
            }
        }
        for side in Side::BOTH {
            own[side] = own[side].min(theirs[side]);
        }
    }

    /// This copy has parted from the other, whose result is the one that counts.
    pub fn branch_off(&mut self) {
        self.state.counts = false;
    }
}
