//! Corners that are given before the first move, to even out a game.

use rules::{Board, Goal, Position, Rules, Side, Square};
use serde::{Deserialize, Serialize};

/// One to four corners, in favour of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Handicap {
    side: Side,
    corners: u8,
}

#[derive(Deserialize)]
struct Unchecked {
    side: Side,
    corners: u8,
}

impl Handicap {
    /// `None` unless there are one to four corners.
    pub fn new(side: Side, corners: u8) -> Option<Self> {
        (1..=4).contains(&corners).then_some(Self { side, corners })
    }

    /// The side that is helped.
    pub fn side(self) -> Side {
        self.side
    }

    /// From one to four.
    pub fn corners(self) -> u8 {
        self.corners
    }

    /// The same help for the other side.
    #[must_use]
    pub fn swapped(self) -> Self {
        Self { side: !self.side, ..self }
    }

    /// The usual start with discs in the corners: top left, bottom right, top right, bottom left. Where fewest wins a
    /// corner is a burden, so the other side gets them.
    pub fn start(self, rules: Rules) -> Position {
        let holder = if rules.goal == Goal::Fewest { !self.side } else { self.side };
        let last = rules.size.get() - 1;
        let corners = [(0, 0), (last, last), (last, 0), (0, last)].into_iter().take(self.corners.into());
        let mut board = Board::start(rules.size);
        for corner in corners.filter_map(|(column, row)| Square::new(column, row)) {
            board.set(corner, Some(holder));
        }
        Position::set_up(rules, board, rules.first)
    }
}

impl TryFrom<Unchecked> for Handicap {
    type Error = &'static str;

    fn try_from(Unchecked { side, corners }: Unchecked) -> Result<Self, Self::Error> {
        Self::new(side, corners).ok_or("a handicap is one to four corners")
    }
}
