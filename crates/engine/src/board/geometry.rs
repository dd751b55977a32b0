//! The regions of a board that matter to play.

use rules::{BoardSize, Square};

use super::Bits;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Geometry<B> {
    pub(crate) area: B,
    pub(crate) corners: B,
    /// The twelve squares that touch a corner.
    pub(crate) by_corners: B,
    pub(crate) edges: B,
    /// The ring just inside the edges.
    pub(crate) by_edges: B,
    pub(crate) quadrants: [B; 4],
}

impl Geometry<u64> {
    /// Spelt out, so that the standard game's search has these as constants.
    pub(super) const STANDARD: Self = Self {
        area: u64::MAX,
        corners: 0x8100_0000_0000_0081,
        by_corners: 0x42c3_0000_0000_c342,
        edges: 0xff81_8181_8181_81ff,
        by_edges: 0x007e_4242_4242_7e00,
        quadrants: [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32],
    };
}

impl<B: Bits> Geometry<B> {
    /// One for each size that fits in `B`, at the size's [`index`].
    pub(super) fn of_every_size() -> Vec<Self> {
        BoardSize::ALL.into_iter().filter(|size| size.get() <= B::SPAN).map(Self::new).collect()
    }

    fn new(size: BoardSize) -> Self {
        let region = |belongs: &dyn Fn(Square) -> bool| B::from_squares(size.squares().filter(|&s| belongs(s)));
        let inward = |line: u8| line.min(size.get() - 1 - line);
        let ring = |square: Square| inward(square.column()).min(inward(square.row()));
        let from_corner = |square: Square| inward(square.column()).max(inward(square.row()));
        Self {
            area: region(&|_| true),
            corners: region(&|square| from_corner(square) == 0),
            by_corners: region(&|square| from_corner(square) == 1),
            edges: region(&|square| ring(square) == 0),
            by_edges: region(&|square| ring(square) == 1),
            quadrants: size.corners().map(|corner| region(&|square| square.distance(corner) < size.get() / 2)),
        }
    }
}

/// A size's place in [`BoardSize::ALL`].
pub(crate) fn index(size: BoardSize) -> usize {
    usize::from(size.get() / 2 - 2)
}
