//! The best wins against the computer.

use std::collections::BTreeMap;

use engine::Level;
use jiff::civil::Date;
use rules::{Goal, Outcome, Position, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::Document;

/// Ten rows for each board size, variant and level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct TopTen(BTreeMap<Table, Vec<Entry>>);

/// Which games compete with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Table {
    /// The size and variant, which must match in every part.
    pub rules: Rules,
    /// The level that was beaten.
    pub level: Level,
}

/// One win: a row of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The winner's name.
    pub name: String,
    /// As [`TopTen::score`] counts it: higher is better.
    pub score: u16,
    /// The day of the win.
    pub date: Date,
}

impl Document for TopTen {
    const FILE: &'static str = "top-ten.toml";
    const VERSION: u32 = 1;
}

impl TopTen {
    /// The most rows that one table keeps.
    pub const ROWS: usize = 10;

    /// What a win is worth: the empty squares, plus the player's discs or, where fewest wins, the opponent's.
    pub fn score(position: &Position, player: Side) -> Option<u16> {
        let counted = match position.rules().goal {
            Goal::Most => player,
            Goal::Fewest => !player,
        };
        let board = position.board();
        (position.outcome() == Some(Outcome::Win(player))).then(|| board.count(counted) + board.empties().len())
    }

    /// Enters a row below those that equal it, and returns its index in [`rows`](Self::rows): 0 is the best.
    pub fn enter(&mut self, table: Table, entry: Entry) -> Option<usize> {
        let rank = self.rows(table).partition_point(|row| row.score >= entry.score);
        if rank == Self::ROWS {
            return None;
        }
        let rows = self.0.entry(table).or_default();
        rows.insert(rank, entry);
        rows.truncate(Self::ROWS);
        Some(rank)
    }

    /// Renames the row that was entered as `entered`, and returns its index. The row is found by its content, since
    /// another copy of the game may have moved it down or out.
    pub fn rename(&mut self, table: Table, entered: &Entry, name: impl Into<String>) -> Option<usize> {
        let rows = self.0.get_mut(&table)?;
        let rank = rows.iter().rposition(|row| row == entered)?;
        rows[rank].name = name.into();
        Some(rank)
    }

    /// Best first.
    pub fn rows(&self, table: Table) -> &[Entry] {
        self.0.get(&table).map_or(&[], Vec::as_slice)
    }

    /// The tables that have a row, by size, then variant, then level.
    pub fn tables(&self) -> impl Iterator<Item = Table> + '_ {
        self.0.keys().copied()
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    tables: Vec<StoredTable>,
}

#[derive(Serialize, Deserialize)]
struct StoredTable {
    level: Level,
    rules: Rules,
    rows: Vec<Entry>,
}

impl From<Stored> for TopTen {
    fn from(stored: Stored) -> Self {
        let mut top_ten = Self::default();
        for StoredTable { level, rules, rows } in stored.tables {
            for row in rows {
                top_ten.enter(Table { rules, level }, row);
            }
        }
        top_ten
    }
}

impl From<TopTen> for Stored {
    fn from(top_ten: TopTen) -> Self {
        let tables = top_ten.0.into_iter().map(|(Table { rules, level }, rows)| StoredTable { level, rules, rows });
        Self { tables: tables.collect() }
    }
}
