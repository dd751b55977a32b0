//! The board as the search sees it: two bitboards, the mover's and the opponent's.
//!
//! The search is written once, over [`Node<V>`]. The [`Variant`] `V` fixes at compile time the bitboard's width, the
//! processor's instructions, and whether there are house rules to ask about; [`dispatch`] picks it at run time.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod bits;
mod cpu;
mod fill;
mod geometry;
mod narrow;
mod node;
#[cfg(test)]
mod tests;
mod variant;
mod wide;

pub(crate) use bits::{Bits, Cell};
pub(crate) use cpu::{Cpu, accelerated};
pub(crate) use fill::Grid;
pub(crate) use geometry::index as size_index;
pub(crate) use narrow::{last_flip_count, stable_discs};
pub(crate) use node::Node;
pub(crate) use variant::{Task, Variant, dispatch};
