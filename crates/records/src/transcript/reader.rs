//! Decides, line by line, where one game ends and the next begins, and which game a note is about.

use std::mem::take;

use rules::{BySide, Position, Rules, Side};

use super::draft::Draft;
use super::notes::{self, Certainty, Note};
use crate::moves::{Line, Token};
use crate::obf::{self, BoardLine};
use crate::phrase::{LeadIn, Phrase};
use crate::replay::Replay;
use crate::rules_line::RulesLine;
use crate::{Link, Problem, ReadError, Reading, Warning, link, turn};

pub(super) struct Reader<'a> {
    reading: &'a mut Reading,
    /// The last rules line, or else the rules that the caller gave.
    heading: Result<RulesLine, Problem>,
    is_bare: bool,
    /// Whether the last rules line has nothing under it yet.
    is_announced: bool,
    /// The game that the next line may continue.
    open: Option<Draft>,
    /// A diagram above the open game, which that game may turn out to reach.
    diagram_above: Option<Draft>,
    /// Whether a blank line or a title came after the last moves.
    after_gap: bool,
    /// Counts the blank lines since the open game's last line.
    blanks: usize,
    /// The notes since the open game's last line, each with the count of blank lines above it.
    notes: Vec<(usize, Note)>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(rules: Rules, reading: &'a mut Reading) -> Self {
        Self {
            reading,
            heading: Ok(RulesLine { rules, used: BySide::default() }),
            is_bare: true,
            is_announced: false,
            open: None,
            diagram_above: None,
            after_gap: true,
            blanks: 0,
            notes: Vec::new(),
        }
    }

    pub(super) fn rules(&self) -> Rules {
        self.heading.as_ref().map_or(Rules::default(), |heading| heading.rules)
    }

    /// `typed` is the line before its letters were made plain.
    pub(super) fn line(&mut self, text: &str, typed: &str) -> Result<(), ReadError> {
        if let Some(heading) = RulesLine::read(text) {
            self.keep_announcement()?;
            let above = self.close()?;
            self.notes = above.into_iter().map(|note| (0, note)).collect();
            let rest = heading.as_ref().map_or("", |(_, rest)| rest.trim());
            (self.heading, self.is_bare, self.is_announced) = (heading.map(|(line, _)| line), false, true);
            return self.content(rest);
        }
        if let Some(link) = link::find(text) {
            return self.whole_game(link.parse().map(|link: Link| Replay::resume(link.game)));
        }
        if text.starts_with(['#', '%']) || text.starts_with("//") {
            self.note(turn::stated(text).map(|side| Note::Turn(side, Certainty::Remarked)));
        } else if let Some(notes) = notes::labelled(if typed.contains('\x1b') { text } else { typed }) {
            self.note(notes);
        } else {
            return self.content(text);
        }
        self.after_gap = true;
        Ok(())
    }

    pub(super) fn note(&mut self, notes: impl IntoIterator<Item = Note>) {
        self.notes.extend(notes.into_iter().map(|note| (self.blanks, note)));
    }

    fn content(&mut self, text: &str) -> Result<(), ReadError> {
        if text.is_empty() {
            self.blanks += 1;
        } else if obf::is_board(text) {
            return self.board(BoardLine::read(text));
        } else if let Some(phrase) = self.moves_in(text) {
            return self.moves(&phrase);
        } else {
            self.note(notes::in_prose(text, self.is_under_a_board()));
        }
        self.after_gap = true;
        Ok(())
    }

    pub(super) fn is_under_a_board(&self) -> bool {
        self.open.as_ref().is_some_and(Draft::is_a_bare_board)
    }

    /// Whether the line before this one was moves of a game that has not ended.
    pub(super) fn is_in_play(&self) -> bool {
        !self.after_gap && self.open.as_ref().and_then(Draft::position).is_some_and(|now| now.turn().is_some())
    }

    fn moves(&mut self, phrase: &Phrase) -> Result<(), ReadError> {
        if self.is_under_a_board() {
            // The side to move must be known before a move is tried.
            let turns = self.notes.extract_if(.., |(_, note)| matches!(note, Note::Turn(..)));
            turns.for_each(|(_, note)| self.open.as_mut().expect("a board is open").add(note));
            if self.retell_diagram(phrase) {
                return Ok(());
            }
        }
        if !self.is_set_apart(phrase) && self.continues(phrase) {
            self.go_on();
            return Ok(());
        }
        let above = self.close()?;
        let mut draft = Draft::new(self.start(&phrase.line));
        draft.add_above(above);
        draft.play_or_fail(phrase);
        self.begin(draft);
        Ok(())
    }

    /// Plays the moves in the open game, or marks it as bad by them. False if they are another game.
    fn continues(&mut self, phrase: &Phrase) -> bool {
        let Some(played) = self.open.as_mut().map(|draft| draft.play(phrase)) else { return false };
        let Err((problem, had_ended)) = played else { return true };
        let is_a_mistake = !self.is_next_game(&phrase.line, had_ended);
        if let Some(draft) = self.open.as_mut().filter(|_| is_a_mistake) {
            draft.replay = Err(problem);
        }
        is_a_mistake
    }

    /// The open game has gone on, so the notes since its last line were within it. A result there was only a remark.
    fn go_on(&mut self) {
        (self.after_gap, self.blanks) = (false, 0);
        let Some(draft) = &mut self.open else { return };
        let is_a_remark = |note: &Note| matches!(note, Note::Result(claim) if !claim.is_from_a_field());
        self.notes.drain(..).filter(|(_, note)| !is_a_remark(note)).for_each(|(_, note)| draft.add(note));
    }

    /// Takes moves that are already on the open diagram as the game that led to it. False if they are not.
    fn retell_diagram(&mut self, phrase: &Phrase) -> bool {
        let shown = self.open.as_ref().filter(|draft| draft.is_a_diagram).and_then(Draft::position);
        let Some(board) = shown.map(|position| *position.board()) else { return false };
        let is_on_it = |square| board.size().contains(square) && board.get(square).is_some();
        let opening = phrase.line.squares().next();
        if opening.is_none() || !phrase.line.squares().all(is_on_it) {
            return false;
        }
        let played = |start| {
            let mut draft = Draft::new(Ok(start));
            draft.play(phrase).is_ok().then_some(draft)
        };
        let starts = Replay::likely_starts(opening, Rules { size: board.size(), ..self.rules() });
        let misses = |draft: &Draft| draft.position().is_none_or(|position| *position.board() != board);
        let game = starts.into_iter().filter_map(played).min_by_key(misses);
        // Without a label, as `show` gives them, moves that fit nowhere are a mistake.
        if game.is_none() && phrase.lead_in != LeadIn::Moves {
            return false;
        }
        self.go_on();
        match (game, &mut self.open) {
            (Some(game), _) => self.diagram_above = self.open.replace(game),
            (None, Some(diagram)) => diagram.warning = Some(Warning::MovesLeftOut),
            (None, None) => {}
        }
        true
    }

    /// Whether the words round a line make it a game of its own, even if it could continue the open one.
    fn is_set_apart(&self, phrase: &Phrase) -> bool {
        let Some(draft) = self.open.as_ref().filter(|draft| !draft.is_a_bare_board()) else { return false };
        let is_new = |(_, note): &(usize, Note)| !matches!(note, Note::Turn(..));
        let are_both_named = draft.ends_in_a_remark && phrase.has_remark;
        let could_begin = phrase.line.number.is_none_or(|number| number == 1)
            && !matches!(phrase.line.tokens.first(), Some(Token::Colour(_)))
            && (are_both_named || phrase.line.squares().count() >= 2);
        let plays = || self.start(&phrase.line).is_ok_and(|mut replay| phrase.play(&mut replay).is_ok());
        let is_parted = are_both_named || draft.has_a_closing_result() || self.notes.iter().any(is_new);
        phrase.lead_in == LeadIn::Heading || is_parted && could_begin && plays()
    }

    /// Whether a line that does not continue the open game is another game, and not a mistake in this one.
    fn is_next_game(&self, line: &Line, has_ended: bool) -> bool {
        let squares = line.squares().count();
        let area = self.heading.as_ref().map_or(0, |heading| usize::from(heading.rules.size.area()));
        match line.number {
            Some(1) => true,
            Some(_) if squares <= 2 => false,
            _ if has_ended && squares > 2 || squares > area * 3 / 4 => true,
            _ => (self.after_gap || squares >= 2) && self.opens_a_game(line),
        }
    }

    pub(super) fn opens_a_game(&self, line: &Line) -> bool {
        let opening: Vec<_> = line.squares().take(2).map(Token::Square).collect();
        self.start(line).is_ok_and(|mut replay| replay.play_all(&opening).is_ok())
    }

    fn start(&self, line: &Line) -> Result<Replay, Problem> {
        let heading = self.heading.clone()?;
        if self.is_bare {
            return Ok(Replay::opening_with(line.squares().next(), heading.rules));
        }
        heading.spend(&Position::start(heading.rules)).map(Replay::new)
    }

    pub(super) fn whole_game(&mut self, game: Result<Replay, Problem>) -> Result<(), ReadError> {
        let mut draft = Draft::new(self.heading.clone().and(game));
        draft.add_above(self.close()?);
        self.begin(draft);
        Ok(())
    }

    /// A diagram of the position that the open game has reached is no new game.
    pub(super) fn diagram(&mut self, line: Result<BoardLine, Problem>) -> Result<(), ReadError> {
        let reached = self.open.as_ref().filter(|draft| !draft.is_a_bare_board()).and_then(Draft::position);
        let has_own_notes = self.notes.last().is_some_and(|(blanks, _)| *blanks > 0);
        let is_reached = reached.zip(line.as_ref().ok()).is_some_and(|(now, line)| *now.board() == line.board);
        if is_reached && !has_own_notes && self.diagram_above.is_none() {
            self.blanks = 0;
            return Ok(());
        }
        self.board(line)?;
        self.open.iter_mut().for_each(|draft| draft.is_a_diagram = true);
        Ok(())
    }

    fn board(&mut self, line: Result<BoardLine, Problem>) -> Result<(), ReadError> {
        let above = self.close()?;
        let mut draft = match self.heading.clone().and_then(|heading| Ok((line?, heading))) {
            Ok((line, heading)) => Draft::from_board(line, heading, above),
            Err(problem) => Draft::new(Err(problem)),
        };
        if self.is_announced && self.rules().first == Side::White {
            draft.set_turn(Side::White, Certainty::Remarked);
        }
        self.begin(draft);
        Ok(())
    }

    fn begin(&mut self, draft: Draft) {
        (self.open, self.is_announced, self.after_gap) = (Some(draft), false, false);
    }

    /// A rules line with nothing under it is a game that has not begun.
    fn keep_announcement(&mut self) -> Result<(), ReadError> {
        if self.is_announced { self.whole_game(self.start(&Line::default())) } else { Ok(()) }
    }

    /// Closes the open game, since another begins here. Returns the notes that are that one's: a note goes with the game
    /// from which no blank line parts it.
    fn close(&mut self) -> Result<Vec<Note>, ReadError> {
        let (notes, blanks) = (take(&mut self.notes), take(&mut self.blanks));
        let mut next = Vec::new();
        for (above, note) in notes {
            let (is_near_open, is_near_next) = (above == 0, above == blanks);
            match &mut self.open {
                Some(draft) if is_near_open && !is_near_next => draft.add(note),
                Some(draft) if is_near_open == is_near_next && draft.expects(&note) => draft.add(note),
                _ => next.push(note),
            }
        }
        let Some(mut draft) = self.open.take() else { return Ok(next) };
        if let Some(diagram) = self.diagram_above.take() {
            let shown = diagram.position().map(Position::board);
            let passes_it = |replay: &Replay| {
                Some(replay.game.position().board()) == shown
                    || replay.game.steps().any(|step| Some(step.before.board()) == shown)
            };
            if draft.replay.as_ref().is_ok_and(passes_it) {
                draft.absorb(diagram);
            } else {
                self.reading.add(diagram.finish())?;
            }
        }
        self.reading.add(draft.finish()).map(|()| next)
    }

    pub(super) fn finish(mut self) -> Result<(), ReadError> {
        self.keep_announcement()?;
        if let Some(draft) = &mut self.open {
            self.notes.drain(..).for_each(|(_, note)| draft.add(note));
        }
        self.close().map(drop)
    }
}
