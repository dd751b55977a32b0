//! Text that is read line by line: moves, boards, rules lines and titles, for one game or many.

use rules::{Board, BySide, Game, Position, Rules};

use crate::moves::{self, Line, Token};
use crate::replay::Replay;
use crate::rules_line::RulesLine;
use crate::{MoveScore, Problem, ReadError, Reading, Record, decode, obf};

pub(crate) fn read(text: &str, rules: Rules, reading: &mut Reading) -> Result<(), ReadError> {
    let heading = Ok(RulesLine { rules, used: BySide::default() });
    let mut reader = Reader { reading, heading, is_bare: true, open: Open::Nothing, after_gap: true };
    let mut lines = decode::lines(text).map(|line| moves::plain(decode::trim(line)));
    while let Some(line) = lines.next() {
        match obf::diagram(&line, &mut lines) {
            Some(board) => reader.board(&board)?,
            None => reader.line(&line)?,
        }
    }
    reader.close()
}

struct Reader<'a> {
    reading: &'a mut Reading,
    /// The last rules line, or else the rules that the caller gave.
    heading: Result<RulesLine, Problem>,
    is_bare: bool,
    open: Open,
    /// Whether a blank line or a title came after the last moves.
    after_gap: bool,
}

/// The game that the next line may continue.
enum Open {
    Nothing,
    /// A rules line with nothing under it yet.
    Announced,
    Playing(Replay, Vec<MoveScore>),
    Failed(Problem),
}

impl Reader<'_> {
    fn line(&mut self, text: &str) -> Result<(), ReadError> {
        if let Some(heading) = RulesLine::read(text) {
            self.close()?;
            let rest = heading.as_ref().map_or("", |(_, rest)| rest.trim());
            (self.heading, self.is_bare, self.open) = (heading.map(|(line, _)| line), false, Open::Announced);
            self.content(rest)
        } else if text.starts_with(['#', '%']) || text.starts_with("//") {
            self.after_gap = true;
            Ok(())
        } else {
            self.content(text)
        }
    }

    fn content(&mut self, text: &str) -> Result<(), ReadError> {
        if obf::is_board(text) {
            return self.board(text);
        }
        let line = self.moves_in(text);
        if let Some(line) = &line {
            self.moves(line)?;
        }
        self.after_gap = line.is_none();
        Ok(())
    }

    /// `None` for a blank line or a title. A line of moves with a slip in it is no title, so that it gets reported.
    fn moves_in(&self, text: &str) -> Option<Line> {
        let line = moves::scan(text);
        if line.words().next().is_none() {
            return (!line.tokens.is_empty()).then_some(line);
        }
        let after_label = text.rsplit_once(':').map(|(_, rest)| moves::scan(rest));
        if let Some(labelled) = after_label.filter(|rest| rest.squares().count() >= 2) {
            return Some(labelled);
        }
        (!self.is_title(&line)).then_some(line)
    }

    /// Whether a line with something other than moves on it is prose. Within a game, doubt counts against that.
    fn is_title(&self, line: &Line) -> bool {
        let is_word =
            |word: &&str| !word.is_ascii() || word.len() >= 3 && word.bytes().all(|c| c.is_ascii_alphabetic());
        let (squares, words) = (line.squares().count(), line.words().filter(is_word).count());
        let is_unfinished = matches!(&self.open, Open::Playing(replay, _) if replay.game.position().turn().is_some());
        let in_play = is_unfinished && !self.after_gap;
        match line.tokens[0] {
            Token::Square(_) => words > 0 && squares == 1 && !in_play && !self.opens_a_game(line),
            _ if squares == 0 => words > 0 || !in_play && line.tokens.len() > 1,
            _ => squares <= words.min(2) && !(in_play && words == 1),
        }
    }

    fn moves(&mut self, line: &Line) -> Result<(), ReadError> {
        let (problem, has_ended) = match &mut self.open {
            Open::Nothing | Open::Announced => (None, true),
            Open::Failed(problem) => (Some(problem.clone()), false),
            Open::Playing(replay, scores) => {
                let ply = replay.game.moves().len();
                let Err(problem) = replay.play_all(&line.tokens) else {
                    scores.clear();
                    return Ok(());
                };
                let has_ended = replay.game.moves().len() == ply && replay.game.position().turn().is_none();
                replay.rewind(ply);
                (Some(problem), has_ended)
            }
        };
        match problem {
            Some(problem) if !self.is_next_game(line, has_ended) => self.open = Open::Failed(problem),
            _ => {
                self.make_way()?;
                let begun = self.start(line).and_then(|mut replay| replay.play_all(&line.tokens).map(|()| replay));
                self.open = begun.map_or_else(Open::Failed, |replay| Open::Playing(replay, Vec::new()));
            }
        }
        Ok(())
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

    fn opens_a_game(&self, line: &Line) -> bool {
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

    fn board(&mut self, text: &str) -> Result<(), ReadError> {
        self.make_way()?;
        let read = self.heading.clone().and_then(|heading| obf::read(text, &heading));
        self.open = read.map_or_else(Open::Failed, |(replay, scores)| Open::Playing(replay, scores));
        self.after_gap = false;
        Ok(())
    }

    /// Closes the open game for a new one, which takes the place of one that was only announced.
    fn make_way(&mut self) -> Result<(), ReadError> {
        if matches!(self.open, Open::Announced) { Ok(()) } else { self.close() }
    }

    fn close(&mut self) -> Result<(), ReadError> {
        let game = match std::mem::replace(&mut self.open, Open::Nothing) {
            Open::Nothing => return Ok(()),
            Open::Announced => self.start(&Line::default()).map(|replay| Record::new(replay.game)),
            Open::Playing(replay, move_scores) => Ok(Record { move_scores, ..Record::new(replay.game) }),
            Open::Failed(problem) => Err(problem),
        };
        self.reading.add(game)
    }
}

/// Writes bare moves where they cannot be misread, and otherwise a rules line above them.
pub(crate) fn write(out: &mut String, game: &Game, previous: Option<&Record>) {
    let is_standard = |game: &Game| game.rules() == Rules::default() && game.has_usual_start();
    let follows_an_end = previous.is_none_or(|p| is_standard(&p.game) && p.game.position().turn().is_none());
    let is_plain_start = game.moves().len() >= if previous.is_some() { 2 } else { 1 };
    if !(is_standard(game) && follows_an_end && is_plain_start) {
        *out += &format!("{}\n", RulesLine::of(game.start()));
    }
    let board = game.start().board();
    if *board != Board::start(board.size()) {
        *out += &format!("{}\n", obf::position_string(board, game.start().due()));
    }
    if !game.moves().is_empty() {
        *out += &game.transcript();
        out.push('\n');
    }
}
