//! A result as it is spelled: `33-31`, `0-1`, `B+R`, `White wins by 4`, `resign`.

use rules::{BySide, Game, Goal, Outcome, Side};

use crate::error::excerpt;
use crate::{RecordedResult, Warning, board, moves, words};

const DASHES: [char; 4] = ['-', '–', '—', '−'];
/// The words, other than sides and numbers, of a line that is about a result and nothing else.
const VOCABULARY: &str = "wins winner loses resigns resignation draw by on time timeout forfeit ran out of has is a the \
                          game over final result score scored discs disks points to + *";

/// What some text says of a result. Which result that is may depend on the game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Claim {
    winner: Option<Side>,
    ending: Option<Ending>,
    score: Option<BySide<u16>>,
    /// The winner's, or else Black's.
    lead: Option<f32>,
    /// The text, if it stood in a place that is meant for a result. Elsewhere two numbers may be anything.
    field: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ending {
    Resignation,
    Time,
}

impl Claim {
    pub(crate) fn resignation(loser: Side) -> Self {
        Self { winner: Some(!loser), ending: Some(Ending::Resignation), ..Self::default() }
    }

    /// From a tag, a property or a column that holds a result.
    pub(crate) fn field(text: &str) -> Self {
        let plain = moves::plain(text);
        let plain = plain.trim();
        let unknown = ["", "?", "*", "-", "0-0", "void", "unknown", "none", "n/a", "unfinished"];
        if unknown.iter().any(|unknown| plain.eq_ignore_ascii_case(unknown)) {
            return Self::default();
        }
        let claim = Self::notation(plain).unwrap_or_else(|| Self::prose(plain, &words::of(plain), true));
        Self { field: Some(excerpt(text)), ..claim }
    }

    /// From the words before or after a game's moves, which may be about anything.
    pub(crate) fn beside_moves(text: &str) -> Option<Self> {
        if !text.contains(|c: char| c.is_alphabetic() || is_joint(c)) || !text.contains(char::is_alphanumeric) {
            return None;
        }
        let words = words::of(text);
        if words.iter().any(|word| word.parse::<rules::Square>().is_ok()) {
            return None;
        }
        let notation = Self::notation(text.trim()).filter(|_| text.contains(['+']) && text.contains(['B', 'W']));
        let claim = notation.unwrap_or_else(|| Self::prose(text, &words, is_all_about_a_result(&words)));
        (claim != Self::default()).then_some(claim)
    }

    /// From a line without moves, if it is about a result and not a title that happens to have such a word.
    pub(crate) fn line(text: &str) -> Option<Self> {
        let claim = Self::beside_moves(text)?;
        let words = words::of(text);
        let is_a_resignation = claim.ending == Some(Ending::Resignation) && words.len() <= 4;
        (is_all_about_a_result(&words) || is_a_resignation).then_some(claim)
    }

    /// With what a second tag or column says of how the game ended.
    pub(crate) fn ended_by(self, text: Option<&str>) -> Self {
        let names_a_winner = self.winner.is_some() || self.score.is_some();
        Self {
            ending: text.filter(|_| names_a_winner).and_then(|text| ending(&words::of(text))).or(self.ending),
            ..self
        }
    }

    /// `33-31`, `0`, `+4`, `W`, `B+`, `B+4`, `W+R` and `B+Time`.
    fn notation(text: &str) -> Option<Self> {
        let number = |text: &str| text.trim().replace(',', ".").parse::<f32>().ok().filter(|lead| lead.is_finite());
        if let Some((Ok(black), Ok(white))) = text.split_once('-').map(|(black, white)| (black.parse(), white.parse()))
        {
            return Some(Self { score: Some(BySide { black, white }), ..Self::default() });
        }
        if text == "0" || text.starts_with(['+', '-']) {
            return Some(Self { lead: Some(number(text)?), ..Self::default() });
        }
        let (winner, how) = text.split_once('+').unwrap_or((text, ""));
        let claim =
            Self { winner: Some(board::side(winner.trim()).or_else(|| words::colour(winner))?), ..Self::default() };
        Some(match how.trim().to_lowercase().as_str() {
            "" | "f" | "forfeit" => claim,
            "r" | "resign" => Self { ending: Some(Ending::Resignation), ..claim },
            "t" | "time" => Self { ending: Some(Ending::Time), ..claim },
            lead => Self { lead: Some(number(lead)?), ..claim },
        })
    }

    fn prose(text: &str, words: &[String], may_be_a_draw: bool) -> Self {
        let halves = ["1/2-1/2", "1⁄2-1⁄2", "0.5-0.5"];
        if halves.iter().any(|half| text.replace(DASHES, "-").contains(half)) {
            return Self { lead: Some(0.0), ..Self::default() };
        }
        let (winner, score) = (winner(words), score(text));
        let by = words.windows(2).find(|pair| pair[0] == "by").and_then(|pair| pair[1].parse::<u16>().ok());
        let is_a_draw = may_be_a_draw && winner.is_none() && words.iter().any(|word| word == "draw");
        let lead = if is_a_draw { Some(0) } else { by.filter(|_| winner.is_some() && score.is_none()) };
        Self { winner, ending: ending(words), score, lead: lead.map(f32::from), field: None }
    }

    pub(crate) fn is_from_a_field(&self) -> bool {
        self.field.is_some()
    }

    /// The result of `game` by this claim. A field that gives none is worth a warning.
    pub(crate) fn result(&self, game: &Game) -> Result<Option<RecordedResult>, Warning> {
        match (self.settle(game), &self.field) {
            (None, Some(text)) => Err(Warning::UnknownResult { text: text.clone() }),
            (result, _) => Ok(result),
        }
    }

    fn settle(&self, game: &Game) -> Option<RecordedResult> {
        let figures = self.scored(game).or_else(|| {
            let sign = if self.winner == Some(Side::White) { -1.0 } else { 1.0 };
            RecordedResult::from_lead(self.lead? * sign, game.rules().size)
        });
        let stated = figures.or(self.winner.map(RecordedResult::Won));
        let loser = match stated.map(|result| result.outcome(game.rules().goal)) {
            Some(Outcome::Win(winner)) => Some(!winner),
            Some(Outcome::Draw) => None,
            None => game.position().turn(),
        };
        match (self.ending, loser) {
            (Some(Ending::Resignation), Some(loser)) => Some(RecordedResult::Resigned(loser)),
            (Some(Ending::Time), Some(loser)) => Some(RecordedResult::LostOnTime(loser)),
            _ => stated,
        }
    }

    fn scored(&self, game: &Game) -> Option<RecordedResult> {
        let (score, end) = (self.score?, game.position());
        let (total, area) = (score.black.checked_add(score.white)?, game.rules().size.area());
        let discs = area - end.board().empties().len();
        let is_likely = self.field.is_some() || total == area || total == discs && end.turn().is_none();
        let result = RecordedResult::Score(score);
        match (score.black, score.white, self.winner) {
            // These name a winner, as in chess, with Black first.
            (1, 0, None) => Some(RecordedResult::Won(Side::Black)),
            (0, 1, None) => Some(RecordedResult::Won(Side::White)),
            (0..=1, 0..=1, _) => None,
            _ if total > area || !is_likely => None,
            (_, _, Some(winner)) if result.is_shown_by(end) => {
                (end.outcome() == Some(Outcome::Win(winner))).then_some(result)
            }
            // "White wins 40-24" has the winner's score first.
            (first, second, Some(winner)) if result.outcome(game.rules().goal) != Outcome::Win(winner) => {
                let is_plain = first != second && game.rules().goal == Goal::Most;
                is_plain.then_some(RecordedResult::Score(BySide { black: second, white: first }))
            }
            _ => Some(result),
        }
    }
}

fn is_all_about_a_result(words: &[String]) -> bool {
    words.iter().all(|word| {
        board::side(word).is_some() || word.parse::<u16>().is_ok() || VOCABULARY.split(' ').any(|known| known == word)
    })
}

fn winner(words: &[String]) -> Option<Side> {
    let words: Vec<&str> =
        words.iter().map(String::as_str).filter(|word| !matches!(*word, "has" | "is" | "the")).collect();
    words.windows(2).find_map(|pair| match *pair {
        [side, "wins" | "winner"] | ["winner" | "result", side] => board::side(side),
        [side, "loses" | "resigns" | "timeout" | "ran" | "forfeits"] => board::side(side).map(|loser| !loser),
        _ => None,
    })
}

fn ending(words: &[String]) -> Option<Ending> {
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    (0..words.len()).find_map(|at| match words[at..] {
        ["resigns" | "resignation", ..] => Some(Ending::Resignation),
        ["timeout" | "timeup", ..] | ["on", "time", ..] | ["out", "of", "time", ..] => Some(Ending::Time),
        ["time", "forfeit" | "out", ..] => Some(Ending::Time),
        _ => None,
    })
}

fn is_joint(c: char) -> bool {
    DASHES.contains(&c) || c == ':'
}

/// The last two numbers that a dash joins, where they are not part of a date or the like. A colon joins them too, if
/// they cannot be a time of day.
fn score(text: &str) -> Option<BySide<u16>> {
    text.rmatch_indices(is_joint).take(16).find_map(|(at, joint)| {
        let (left, right) = (text[..at].trim_end(), text[at + joint.len()..].trim_start());
        let (before, after) = (left.trim_end_matches(|c: char| c.is_ascii_digit()), &right[moves::digits(right)..]);
        let is_longer = before.ends_with(|c: char| DASHES.contains(&c) || c == '/' || c.is_ascii_alphabetic())
            || after.strip_prefix(|c| is_joint(c) || c == '.' || c == '/').is_some_and(|rest| moves::digits(rest) > 0);
        let (black, white) = (left[before.len()..].parse().ok()?, right[..right.len() - after.len()].parse().ok()?);
        let may_be_a_time = joint == ":" && black < 24 && white < 60 && black + white != 64;
        (!is_longer && !may_be_a_time).then_some(BySide { black, white })
    })
}
