//! What lies over what, in the world. Every UI node lies over all of it.

#[derive(Clone, Copy)]
pub(crate) enum Depth {
    Backdrop,
    /// The title, and the stage beside the board.
    Scenery,
    Surface,
    Discs,
    Trails,
    CoinEdges,
    /// The discs that are moving.
    Coins,
    Marks,
    Effects,
    /// What hides the board for a while: the opening and the ending.
    Curtain,
    Confetti,
}

impl Depth {
    /// Each has a whole unit to order its own sprites in.
    pub(crate) fn z(self) -> f32 {
        f32::from(self as u8)
    }
}
