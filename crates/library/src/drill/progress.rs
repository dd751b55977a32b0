//! The lines that a player has missed, and when each comes back.

use jiff::ToSpan;
use rules::Side;
use serde::{Deserialize, Serialize};
use storage::{Date, Document};

use super::repertoire::Line;
use super::{LineResult, Repertoire};

/// The days to wait after a miss, and after each clean run on a later day. After the last, the line is known.
const WAITS: [i8; 4] = [1, 3, 7, 21];
/// The oldest make room for new ones.
const KEPT_LINES: usize = 1000;

/// Each player has one: change it inside [`Store::update_for`](storage::Store::update_for).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DrillProgress {
    missed: Vec<Missed>,
}

impl Document for DrillProgress {
    const FILE: &'static str = "drills.toml";
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Missed {
    side: Side,
    /// The line's last position.
    end: String,
    due: Date,
    /// Since the last miss.
    #[serde(default)]
    clean_days: usize,
}

impl DrillProgress {
    /// Notes how a line went. A miss brings it back tomorrow. A clean run counts only once the line is due.
    pub fn record(&mut self, result: &LineResult, today: Date) {
        let place = self.missed.iter().position(|missed| missed.side == result.side && missed.end == result.end);
        let clean_days = match place.map(|place| &self.missed[place]) {
            _ if result.misses > 0 => 0,
            Some(missed) if missed.due <= today => missed.clean_days.saturating_add(1),
            _ => return,
        };
        if let Some(place) = place {
            self.missed.remove(place);
        }
        if let Some(wait) = WAITS.get(clean_days) {
            let due = today.saturating_add(wait.days());
            self.missed.push(Missed { side: result.side, end: result.end.clone(), due, clean_days });
            self.missed.drain(..self.missed.len().saturating_sub(KEPT_LINES));
        }
    }

    /// How many of a repertoire's lines have come back for this side.
    pub fn due(&self, repertoire: &Repertoire, side: Side, today: Date) -> usize {
        repertoire.all().iter().filter(|line| self.is_due(line, side, today)).count()
    }

    pub(super) fn is_due(&self, line: &Line, side: Side, today: Date) -> bool {
        let end = line.end();
        self.missed.iter().any(|missed| missed.side == side && missed.due <= today && missed.end == end)
    }
}
