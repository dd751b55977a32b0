//! The state machine.

use rules::{Game, IllegalMove, Outcome, Side, Square};

use crate::{Command, Event, Moment, Refusal, Seat, State, Terms};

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

    /// How it ended, on the board or on the clock.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    /// Whether a win earns a place or stars: a person plays the computer, the result counts, and no help was taken.
    pub fn is_ranked(&self) -> bool {
        self.terms.against_computer().is_some() && self.state.counts && !self.state.help.any()
    }

    /// How many moves stay on the board after an undo, if one is allowed. Time that has run out does not come back.
    pub fn ply_after_undo(&self) -> Option<usize> {
        if self.state.lost_on_time.is_some() {
            return None;
        }
        let person = self.terms.against_computer().map(|(person, _)| person);
        let steps = self.game().steps().enumerate();
        steps.filter(|(_, step)| person.is_none_or(|person| step.played.side == person)).last().map(|(ply, _)| ply)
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
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::TakeAdvice => {
                self.state.help.advice |= self.outcome().is_none();
                Ok(Vec::new())
            }
        }
    }

    fn play(&mut self, square: Square) -> Result<Vec<Event>, Refusal> {
        self.state.turn().ok_or(IllegalMove::GameOver)?;
        let played = self.state.game.play(square)?;
        let played = Event::Played { played, after: *self.game().position() };
        Ok([played].into_iter().chain(self.outcome().map(Event::Ended)).collect())
    }

    fn undo(&mut self) -> Result<Vec<Event>, Refusal> {
        let ply = self.ply_after_undo().ok_or(Refusal::NothingToUndo)?;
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
        if !left.is_zero() {
            return None;
        }
        self.state.game.forget_undone();
        self.state.lost_on_time = Some(side);
        self.outcome().map(Event::Ended)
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

    /// Takes on the time that another copy has spent.
    pub fn share_time(&mut self, other: &State) {
        if let (Some(own), Some(other)) = (&mut self.state.time_left, other.time_left) {
            for side in Side::BOTH {
                own[side] = own[side].min(other[side]);
            }
        }
    }

    /// This copy has parted from the other, whose result is the one that counts.
    pub fn branch_off(&mut self) {
        self.state.counts = false;
    }
}
