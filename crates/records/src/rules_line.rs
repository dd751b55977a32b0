//! The line above a transcript that names its rules: `Rules: 16x16, white first, stock 30, fewest wins`.

use std::fmt;

use rules::{BySide, Goal, Position, Rules};

use crate::error::excerpt;
use crate::{Problem, board};

pub(crate) const LABEL: &str = "Rules:";

#[derive(Clone, Copy, Default)]
pub(crate) struct RulesLine {
    pub(crate) rules: Rules,
    /// How much of each stock was gone at the start.
    pub(crate) used: BySide<u16>,
}

/// Quotes, and the marks of mail and Markdown.
fn is_dressing(c: char) -> bool {
    c.is_whitespace() || "\"'>*_`#%/“”".contains(c)
}

impl RulesLine {
    pub(crate) fn of(start: &Position) -> Self {
        let rules = Rules { first: start.due(), ..start.rules() };
        Self { rules, used: if rules.stock.is_some() { start.placed() } else { BySide::default() } }
    }

    /// `None` if the line is of another kind. Moves may follow, where pasting has joined the lines.
    pub(crate) fn read(line: &str) -> Option<Result<(Self, &str), Problem>> {
        let line = line.trim_start_matches(is_dressing);
        let (_, terms) = line.split_at_checked(LABEL.len()).filter(|(label, _)| label.eq_ignore_ascii_case(LABEL))?;
        let (terms, rest) = terms.split_once('.').unwrap_or((terms, ""));
        let mentions_a_rule =
            |term: &str| term.contains(|c: char| c.is_ascii_digit()) || Self::default().apply(term).is_some();
        if !terms.to_lowercase().split([',', ';']).any(mentions_a_rule) {
            return None;
        }
        let mut read = Self::default();
        let bad = terms.split([',', ';']).find(|term| read.apply(&term.to_lowercase()).is_none());
        Some(bad.map_or(Ok((read, rest)), |term| Err(Problem::BadRule { text: excerpt(term) })))
    }

    fn apply(&mut self, term: &str) -> Option<()> {
        match *term.trim_matches(is_dressing).split_whitespace().take(3).collect::<Vec<_>>() {
            [] | ["standard"] => {}
            [side, "first"] => self.rules.first = board::side(side)?,
            ["stock", discs] => self.rules.stock = Some(discs.parse().ok()?),
            ["used", discs] => {
                let (black, white) = discs.split_once('-')?;
                self.used = BySide { black: black.parse().ok()?, white: white.parse().ok()? };
            }
            ["fewest", "wins"] => self.rules.goal = Goal::Fewest,
            ["most", "wins"] => self.rules.goal = Goal::Most,
            [size] => self.rules.size = size.split_once(['x', '×']).filter(|(a, b)| a == b)?.0.parse().ok()?,
            _ => return None,
        }
        Some(())
    }

    /// `start`, with the used discs taken from its stocks.
    pub(crate) fn spend(&self, start: &Position) -> Result<Position, Problem> {
        Position::resume(start.rules(), *start.board(), start.due(), self.used)
            .ok_or_else(|| Problem::BadRule { text: format!("used {}-{}", self.used.black, self.used.white) })
    }
}

impl fmt::Display for RulesLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{LABEL} {0}x{0}, {1} first", self.rules.size.get(), self.rules.first)?;
        if let Some(stock) = self.rules.stock {
            write!(f, ", stock {stock}")?;
        }
        if self.used != BySide::default() {
            write!(f, ", used {}-{}", self.used.black, self.used.white)?;
        }
        if self.rules.goal == Goal::Fewest {
            f.write_str(", fewest wins")?;
        }
        f.write_str(".")
    }
}
