//! When two positions are the same one, turned or mirrored.

use rules::{BoardSize, Goal, Position, Side, Square, SquareSet};

/// One of the eight ways to turn or mirror a board onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    /// The identity comes first.
    pub(crate) const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    pub(crate) fn apply(self, square: Square, size: BoardSize) -> Square {
        let mirrored = |line: u8, bit: u8| if self.0 & bit == 0 { line } else { size.get() - 1 - line };
        let (column, row) = (mirrored(square.column(), 1), mirrored(square.row(), 2));
        if self.0 & 4 == 0 { Square::new(column, row) } else { Square::new(row, column) }.unwrap_or(square)
    }
}

/// All that matters to the rest of a game, and nothing of how it began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PositionKey {
    discs: [[u16; 16]; 2],
    turn: Option<Side>,
    size: BoardSize,
    goal: Goal,
    stocks: [Option<u16>; 2],
}

impl PositionKey {
    pub(crate) fn of(position: &Position) -> Self {
        Self {
            discs: Side::BOTH.map(|side| position.board().discs(side).rows()),
            turn: position.turn(),
            size: position.rules().size,
            goal: position.rules().goal,
            stocks: Side::BOTH.map(|side| position.stock(side)),
        }
    }

    /// In the order of [`Symmetry::ALL`].
    pub(crate) fn images(position: &Position) -> [Self; 8] {
        let key = Self::of(position);
        Symmetry::ALL.map(|symmetry| {
            let image = |rows| SquareSet::from_rows(rows).iter().map(|square| symmetry.apply(square, key.size));
            Self { discs: key.discs.map(|rows| image(rows).collect::<SquareSet>().rows()), ..key }
        })
    }

    /// The same for all of a position's images.
    pub(crate) fn canonical(position: &Position) -> Self {
        Self::images(position).into_iter().fold(Self::of(position), Self::min)
    }

    /// As it is stored: a letter a square, then the rules that are not standard.
    pub(crate) fn text(&self) -> String {
        let [black, white] = self.discs.map(SquareSet::from_rows);
        let letter = |square| match (black.contains(square), white.contains(square)) {
            (true, _) => 'X',
            (_, true) => 'O',
            _ => '-',
        };
        let mut text: String = self.size.squares().map(letter).collect();
        text.extend(self.turn.map(|side| format!(" {side}")));
        text.extend((self.goal == Goal::Fewest).then_some(" anti"));
        text.extend(self.stocks.iter().flatten().map(|stock| format!(" {stock}")));
        text
    }
}
