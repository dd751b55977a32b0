//! OBF and other boards on one line: the squares, the side to move, and perhaps moves or their scores.

use rules::{Board, Side};

use crate::board::{self, board_string};
use crate::error::excerpt;
use crate::moves::{self, Token};
use crate::phrase::Phrase;
use crate::{MoveScore, Problem, Record, fen, turn};

const SMALLEST_BOARD: usize = 16;
const LARGEST_BOARD: usize = 256;
/// How far into a line a board may begin, after a name or a number.
const LONGEST_LABEL: usize = 120;

/// What a mark puts on its square. A board keeps to one spelling.
type Spelling = fn(char) -> Option<Option<Side>>;
const SPELLINGS: [Spelling; 2] = [board::disc, board::initial_disc];

/// `BOARD SIDE; MOVE:SCORE; ...`, of which only the board is needed. Moves may follow the side, or the semicolon.
pub(crate) struct BoardLine {
    pub(crate) board: Board,
    pub(crate) side: Option<Side>,
    /// The sides that words elsewhere in the line give the move.
    pub(crate) also_stated: Vec<Side>,
    /// The side that a comment at the end gives the move.
    pub(crate) in_comment: Option<Side>,
    pub(crate) moves: Vec<Phrase>,
    pub(crate) scores: Vec<MoveScore>,
}

/// Whether a line is meant as a board, be it a good one or not. A line of dashes or stars is decoration.
pub(crate) fn is_board(line: &str) -> bool {
    let marks = || line.chars().filter(|c| !c.is_whitespace()).take(64);
    let is_mostly = |spelling: Spelling| {
        let squares = marks().filter(|&mark| spelling(mark).is_some()).count();
        let leading = marks().take_while(|&mark| spelling(mark).is_some()).count();
        squares >= SMALLEST_BOARD && (squares * 4 >= marks().count() * 3 || leading >= SMALLEST_BOARD)
    };
    let has_discs =
        || line.contains(['X', 'x', 'O', 'o', '●', '○', '⚫', '⚪']) || line.contains('*') && line.contains(['-', '.']);
    let has_initials = || line.contains(['b', 'B']) && line.contains(['w', 'W']);
    // Nearly every line of moves is ruled out here, at little cost.
    let may_be_marks =
        line.bytes().filter(|byte| !byte.is_ascii() || b"XxOo*-._BbWw".contains(byte)).take(SMALLEST_BOARD);
    if may_be_marks.count() < SMALLEST_BOARD {
        return fen::recognises(line);
    }
    is_mostly(board::disc) && has_discs()
        || has_initials() && is_mostly(board::initial_disc)
        || labelled(line).is_some()
}

impl BoardLine {
    pub(crate) fn new(board: Board, side: Option<Side>) -> Self {
        Self { board, side, also_stated: Vec::new(), in_comment: None, moves: Vec::new(), scores: Vec::new() }
    }

    pub(crate) fn read(line: &str) -> Result<Self, Problem> {
        let bad = || Problem::BadBoard { text: excerpt(line) };
        if fen::recognises(line) {
            return fen::read(line).map(|(board, side)| Self::new(board, side)).ok_or_else(bad);
        }
        let leading = || SPELLINGS.into_iter().find_map(|spelling| leading(line, spelling));
        let (label, board, rest) = labelled(line).or_else(leading).ok_or_else(bad)?;
        let (rest, comment) = rest.split_once(['%', '#']).unwrap_or((rest, ""));
        let (head, entries) = rest.split_once(';').unwrap_or((rest, ""));
        let mut read = Self::new(board, None);
        let after_side = read.take_side(head).ok_or_else(bad)?;
        read.also_stated.extend(Some(label).filter(|label| !label.is_empty()).and_then(turn::beside_board));
        read.in_comment = Some(comment).filter(|comment| !comment.is_empty()).and_then(turn::stated);
        let entries = std::iter::once(after_side).chain(entries.split(';')).map(str::trim);
        entries.filter(|entry| !entry.is_empty()).take(moves::MAX_TOKENS).for_each(|entry| read.add(entry));
        Ok(read)
    }

    /// Returns the text after the side. `None` if something else stands in its place.
    fn take_side<'a>(&mut self, head: &'a str) -> Option<&'a str> {
        let is_gap = |c: char| c.is_whitespace() || ",\"|".contains(c);
        let head = head.trim_start_matches(is_gap);
        let (word, after) = head.split_once(is_gap).unwrap_or((head, ""));
        let (mark, run_on) = head.split_at(head.chars().next().map_or(0, char::len_utf8));
        let begins_with_a_move =
            |text| matches!(moves::tokens(text).next(), Some((span, Token::Square(_))) if span.start == 0);
        // In "Black passed, so White is to move", the first word is not the side.
        let is_a_sentence = word.len() > 3 && turn::stated(head).is_some_and(|side| Some(side) != turn::alone(word));
        if let Some(side) = turn::alone(word).filter(|_| !is_a_sentence) {
            self.side = Some(side);
            Some(["to move", "to play"].iter().find_map(|words| after.strip_prefix(words)).unwrap_or(after))
        } else if matches!(word, "" | "-") {
            Some(after)
        } else if begins_with_a_move(head) || turn::stated(head).is_some() {
            Some(head)
        } else {
            self.side = Some(board::side(mark).filter(|_| begins_with_a_move(run_on))?);
            Some(run_on)
        }
    }

    /// A move's score, some moves, the side to move, or else a remark.
    fn add(&mut self, entry: &str) {
        let (label, text) = entry.split_once(':').unwrap_or(("", entry));
        match (moves::single(label), text.trim().parse()) {
            (Token::Square(square), Ok(margin)) => return self.scores.push(MoveScore { square, margin }),
            (Token::Square(_) | Token::Pass, _) => return,
            _ => {}
        }
        if self.moves.is_empty() {
            self.also_stated.extend(if self.side.is_some() { turn::stated(entry) } else { turn::beside_board(entry) });
        }
        let is_a_list = ["", "moves"].iter().any(|known| label.trim().eq_ignore_ascii_case(known));
        let line = moves::scan(text);
        // One square among words is a remark about it. A letter with a number is a move, mistyped or not.
        let is_like_a_square = |word: &str| word.get(1..).is_some_and(|row| moves::digits(row) == row.len().max(1));
        let is_all_moves = !line.tokens.is_empty() && line.words().all(is_like_a_square);
        let has_several = line.squares().count() >= 2;
        if !is_a_list && turn::stated(label).is_none() {
            return;
        }
        if is_all_moves {
            self.moves.push(Phrase::verbatim(line));
        } else if has_several {
            // Squares within a sentence are a remark too.
            self.moves.extend(Some(Phrase::of(text, line)).filter(|phrase| !phrase.begins_with_a_word()));
        }
    }
}

/// A board at the start of the line, perhaps with spaces or slashes in it, and the text after it.
fn leading(line: &str, spelling: Spelling) -> Option<(&str, Board, &str)> {
    let marks = line.char_indices().filter(|&(_, c)| !c.is_whitespace() && c != '/');
    let marks: Vec<_> =
        marks.map_while(|(at, mark)| Some((at + mark.len_utf8(), spelling(mark)?))).take(LARGEST_BOARD + 3).collect();
    // The side to move may be spelled like a square, and so may the first letter after it.
    let area = (0..=2).filter_map(|more| marks.len().checked_sub(more)).find(|&area| board::size_of(area).is_some())?;
    let (squares, rest) = line.split_at(marks[area - 1].0);
    let has_one_short =
        squares.split_whitespace().count() == 2 && squares.split_whitespace().any(|part| part.chars().count() == 1);
    let discs: Vec<_> = marks[..area].iter().map(|&(_, disc)| disc).collect();
    Some(("", board::from_discs(&discs).filter(|_| !has_one_short)?, rest))
}

/// The text before a board that is written without spaces, the board, and the text after it.
fn labelled(line: &str) -> Option<(&str, Board, &str)> {
    let is_gap = |c: char| c.is_whitespace() || ",;:=\"|`".contains(c);
    let is_marks = |word: &str| SPELLINGS.iter().any(|spelling| word.chars().all(|mark| spelling(mark).is_some()));
    let is_long = |word: &&str| word.len() >= 8 && is_marks(word);
    let word = line.split(is_gap).take(LONGEST_LABEL).find(is_long)?;
    let (label, rest) = line.split_once(word).filter(|(label, _)| (1..=LONGEST_LABEL).contains(&label.len()))?;
    let discs: Vec<_> =
        SPELLINGS.iter().find_map(|spelling| word.chars().take(LARGEST_BOARD + 1).map(spelling).collect())?;
    let has_both = Side::BOTH.iter().all(|&side| discs.contains(&Some(side)));
    let board = board::from_discs(&discs).filter(|_| has_both && !rest.split(is_gap).any(|word| is_long(&word)))?;
    Some((label, board, rest))
}

pub(crate) fn write(out: &mut String, record: &Record) {
    let position = record.game.position();
    *out += &position_string(position.board(), position.turn().unwrap_or(position.due()));
    out.push(';');
    for MoveScore { square, margin } in &record.move_scores {
        *out += &format!(" {}:{margin:+};", square.to_string().to_uppercase());
    }
    out.push('\n');
}

pub(crate) fn position_string(board: &Board, side: Side) -> String {
    format!("{} {}", board_string(board), board::letter(side))
}
