//! Tells whether what was loaded from one skin is still good for another.

use crate::Skin;

impl Skin {
    /// Whether both have their [`board`](Self::board), and so their music and sounds, from one reading of one folder.
    pub fn has_same_board(&self, other: &Self) -> bool {
        std::ptr::eq(self.manifest(), other.manifest())
    }
}
