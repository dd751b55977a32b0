//! Past these, a file is refused.

/// The size of a file.
pub const MAX_BYTES: usize = 256 << 20;

/// The games in a file, good and bad together.
pub const MAX_GAMES: usize = 1_000_000;

/// How deep variations may lie within each other.
pub const MAX_NESTING: usize = 1_000;

/// The moves in one game and all its side lines. Further lines are left out, with a warning.
pub const MAX_TREE_MOVES: usize = 20_000;
