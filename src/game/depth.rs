//! What lies over what, in the world. Every UI node lies over all of it.

#[derive(Clone, Copy)]
pub(crate) enum Depth {
    Backdrop,
    Surface,
    Discs,
    Marks,
    Effects,
}

impl Depth {
    /// Each has a whole unit to order its own sprites in.
    pub(crate) fn z(self) -> f32 {
        f32::from(self as u8)
    }
}
