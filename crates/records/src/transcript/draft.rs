//! The game that is being read, and what has been said about it so far.

use rules::{Board, Position, Side};

use super::notes::{Certainty, Note};
use crate::claim::Claim;
use crate::obf::BoardLine;
use crate::phrase::Phrase;
use crate::replay::Replay;
use crate::rules_line::RulesLine;
use crate::{MoveScore, Problem, Record, Warning, board};

pub(super) struct Draft {
    pub(super) replay: Result<Replay, Problem>,
    /// For a game that starts from a board in the file.
    set_up: Option<(RulesLine, Certainty)>,
    pub(super) is_a_diagram: bool,
    /// Names and the like, and results.
    notes: Vec<Note>,
    /// Whether the side to move, or the result, stood above. Then the one below is the next game's.
    turn_was_above: bool,
    result_was_above: bool,
    /// What stood beside the last moves.
    claim: Option<Claim>,
    pub(super) ends_in_a_remark: bool,
    scores: Vec<MoveScore>,
    pub(super) warning: Option<Warning>,
}

impl Draft {
    pub(super) fn new(replay: Result<Replay, Problem>) -> Self {
        Self {
            replay,
            set_up: None,
            is_a_diagram: false,
            notes: Vec::new(),
            turn_was_above: false,
            result_was_above: false,
            claim: None,
            ends_in_a_remark: false,
            scores: Vec::new(),
            warning: None,
        }
    }

    pub(super) fn from_board(line: BoardLine, heading: RulesLine, above: Vec<Note>) -> Self {
        let side = line.side.unwrap_or_else(|| board::side_by_parity(&line.board));
        let mut draft = Self::new(start(&heading, line.board, side));
        draft.set_up = Some((heading, if line.side.is_some() { Certainty::Stated } else { Certainty::Assumed }));
        draft.add_above(above);
        line.also_stated.into_iter().for_each(|side| draft.set_turn(side, Certainty::Stated));
        line.in_comment.into_iter().for_each(|side| draft.set_turn(side, Certainty::Remarked));
        line.moves.iter().for_each(|phrase| draft.play_or_fail(phrase));
        draft.scores = line.scores;
        draft
    }

    pub(super) fn position(&self) -> Option<&Position> {
        self.replay.as_ref().ok().map(|replay| replay.game.position())
    }

    /// Whether this is a board from the file, with no move made on it.
    pub(super) fn is_a_bare_board(&self) -> bool {
        self.set_up.is_some() && self.replay.as_ref().is_ok_and(|replay| replay.game.moves().is_empty())
    }

    pub(super) fn has_a_closing_result(&self) -> bool {
        self.claim.is_some()
    }

    pub(super) fn add_above(&mut self, notes: Vec<Note>) {
        self.turn_was_above |= notes.iter().any(|note| matches!(note, Note::Turn(..)));
        self.result_was_above |= notes.iter().any(|note| matches!(note, Note::Result(_)));
        notes.into_iter().for_each(|note| self.add(note));
    }

    pub(super) fn add(&mut self, note: Note) {
        match note {
            Note::Turn(side, certainty) => self.set_turn(side, certainty),
            _ => self.notes.push(note),
        }
    }

    /// Takes over what was said about a diagram of this game.
    pub(super) fn absorb(&mut self, diagram: Self) {
        self.notes.extend(diagram.notes);
    }

    /// Whether a note that is as near to the next game as to this one is this one's.
    pub(super) fn expects(&self, note: &Note) -> bool {
        match *note {
            Note::Turn(side, certainty) => {
                let agrees = self.position().is_some_and(|position| position.due() == side);
                let has_room = self.set_up.is_some_and(|(_, known)| known < certainty || agrees);
                has_room && !self.turn_was_above
            }
            Note::Result(_) => !self.result_was_above,
            _ => false,
        }
    }

    pub(super) fn set_turn(&mut self, side: Side, certainty: Certainty) {
        let (Some((heading, known)), Some(&now)) = (self.set_up, self.position()) else { return };
        if !self.is_a_bare_board() {
            return;
        }
        let replay = start(&heading, *now.board(), side);
        // Where one side must pass, it is all the same which is named.
        let differs = replay.as_ref().is_ok_and(|replay| replay.game.position().turn() != now.turn());
        if certainty > known {
            (self.replay, self.set_up) = (replay, Some((heading, certainty)));
        } else if certainty == Certainty::Stated && differs {
            self.replay = Err(Problem::TwoSidesToMove);
        }
    }

    /// Plays all of the moves, or none. The error comes with whether the game had ended before them.
    pub(super) fn play(&mut self, phrase: &Phrase) -> Result<(), (Problem, bool)> {
        let replay = self.replay.as_mut().map_err(|problem| (problem.clone(), false))?;
        let ply = replay.game.moves().len();
        if let Err(problem) = phrase.play(replay) {
            let had_ended = replay.game.moves().len() == ply && replay.game.position().turn().is_none();
            replay.rewind(ply);
            return Err((problem, had_ended));
        }
        self.scores.clear();
        self.claim.clone_from(&phrase.claim);
        self.ends_in_a_remark = phrase.has_remark;
        Ok(())
    }

    pub(super) fn play_or_fail(&mut self, phrase: &Phrase) {
        if let Err((problem, _)) = self.play(phrase) {
            self.replay = Err(problem);
            self.ends_in_a_remark = phrase.has_remark;
        }
    }

    pub(super) fn finish(self) -> Result<Record, Problem> {
        let is_bare = self.is_a_bare_board();
        let mut record = Record { move_scores: self.scores, ..Record::new(self.replay?.game) };
        let (position, number) = (*record.game.position(), record.game.moves().len() + 1);
        for &MoveScore { square, .. } in &record.move_scores {
            position.check(square).map_err(|why| Problem::IllegalMove { number, square, why })?;
        }
        for note in self.notes.into_iter().chain(self.claim.map(Note::Result)) {
            match note {
                Note::Name(side, name) => record.names[side] = Some(name),
                Note::Date(date) => record.date = Some(date),
                Note::Event(event) => record.event = Some(event),
                // Beside a puzzle, "White wins" is the task.
                Note::Result(claim) if !is_bare || claim.is_from_a_field() => record.state(&claim),
                Note::Result(_) | Note::Turn(..) => {}
            }
        }
        let is_assumed = matches!(self.set_up, Some((_, Certainty::Assumed))) && record.move_scores.is_empty();
        let is_a_choice = Side::BOTH.iter().all(|&side| !position.board().moves(side).is_empty());
        let assumed = (is_bare && is_assumed && is_a_choice).then_some(Warning::SideAssumed { side: position.due() });
        self.warning.into_iter().chain(assumed).for_each(|warning| record.doubt(warning));
        Ok(record)
    }
}

fn start(heading: &RulesLine, board: Board, side: Side) -> Result<Replay, Problem> {
    heading.spend(&Position::set_up(heading.rules, board, side)).map(Replay::new)
}
