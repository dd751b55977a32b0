//! Discs on squares, and which of them a move would turn. Knows nothing of turns or variants.

use crate::packed::Packed;
use crate::{BoardSize, BySide, Direction, Side, Square, SquareSet};

/// Any arrangement of discs on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: BoardSize,
    discs: BySide<SquareSet>,
}

impl Board {
    /// A board with no discs, not even the four at the centre.
    pub fn empty(size: BoardSize) -> Self {
        Self { size, discs: BySide::default() }
    }

    /// The usual four discs: white on the centre's falling diagonal, black on the rising one.
    pub fn start(size: BoardSize) -> Self {
        let [top_left, top_right, bottom_left, bottom_right] = size.centre();
        let black = SquareSet::from_iter([top_right, bottom_left]);
        Self { size, discs: BySide { black, white: SquareSet::from_iter([top_left, bottom_right]) } }
    }

    /// The length of its side.
    pub fn size(&self) -> BoardSize {
        self.size
    }

    /// The squares that hold this side's discs.
    pub fn discs(&self, side: Side) -> SquareSet {
        self.discs[side]
    }

    /// How many discs this side has on the board.
    pub fn count(&self, side: Side) -> u16 {
        self.discs[side].len()
    }

    /// The squares within the edge that hold no disc.
    pub fn empties(&self) -> SquareSet {
        self.size.all() - self.discs.black - self.discs.white
    }

    /// Whose disc is on a square; `None` if it is empty or beyond the edge.
    pub fn get(&self, square: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.discs[side].contains(square))
    }

    /// Places or removes a disc, turning nothing. A square beyond the edge stays empty.
    pub fn set(&mut self, square: Square, disc: Option<Side>) {
        self.discs.black.remove(square);
        self.discs.white.remove(square);
        if let Some(side) = disc.filter(|_| self.size.contains(square)) {
            self.discs[side].insert(square);
        }
    }

    /// The empty squares on which a disc of `side` would turn at least one disc.
    pub fn moves(&self, side: Side) -> SquareSet {
        if let Some(packed) = Packed::new(self, side) {
            return packed.moves();
        }
        Direction::ALL.into_iter().fold(SquareSet::EMPTY, |moves, direction| moves | self.moves_along(side, direction))
    }

    pub(crate) fn has_move(&self, side: Side) -> bool {
        if let Some(packed) = Packed::new(self, side) {
            return packed.has_move();
        }
        Direction::ALL.into_iter().any(|direction| !self.moves_along(side, direction).is_empty())
    }

    #[inline]
    fn moves_along(&self, side: Side, direction: Direction) -> SquareSet {
        let mut beyond_runs = SquareSet::EMPTY;
        let mut run_ends = self.discs[side].shifted(direction) & self.discs[!side];
        while !run_ends.is_empty() {
            let next = run_ends.shifted(direction);
            beyond_runs = beyond_runs | next;
            run_ends = next & self.discs[!side];
        }
        beyond_runs & self.empties()
    }

    /// The discs that a disc of `side` on `square` would turn.
    pub fn flips(&self, side: Side, square: Square) -> SquareSet {
        if let Some(packed) = Packed::new(self, side).filter(|_| self.size.contains(square)) {
            return packed.flips(square);
        }
        let mut flips = SquareSet::EMPTY;
        for direction in Direction::ALL {
            if let Some(anchor) = self.anchor(side, square, direction) {
                square.ray(direction).take_while(|&next| next != anchor).for_each(|next| flips.insert(next));
            }
        }
        flips
    }

    /// The own discs that close the lines which a disc of `side` on `square` would turn.
    pub fn anchors(&self, side: Side, square: Square) -> impl Iterator<Item = Square> {
        Direction::ALL.into_iter().filter_map(move |direction| self.anchor(side, square, direction))
    }

    fn anchor(&self, side: Side, square: Square, direction: Direction) -> Option<Square> {
        let (run, end) = square.ray(direction).enumerate().find(|&(_, next)| !self.discs[!side].contains(next))?;
        (run > 0 && self.discs[side].contains(end)).then_some(end)
    }

    #[inline]
    pub(crate) fn capture(&mut self, side: Side, square: Square, flips: SquareSet) {
        self.discs[side] = self.discs[side] | flips | SquareSet::only(square);
        self.discs[!side] = self.discs[!side] - flips;
    }
}
