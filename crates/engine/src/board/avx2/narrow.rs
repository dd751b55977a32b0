//! One word's board in every lane of a register: a lane for the rows, the columns and each diagonal.

use std::arch::x86_64::{
    __m256i, _mm_cvtsi128_si64, _mm_or_si128, _mm_unpackhi_epi64, _mm256_add_epi64 as add, _mm256_and_si256 as and,
    _mm256_andnot_si256 as not_and, _mm256_castsi256_si128, _mm256_cmpeq_epi64 as equal, _mm256_cmpgt_epi64 as greater,
    _mm256_extracti128_si256, _mm256_or_si256 as or, _mm256_sllv_epi64 as forward, _mm256_srlv_epi64 as backward,
    _mm256_sub_epi64 as subtract,
};

use super::lanes;
use crate::board::Cell;
use crate::board::narrow::rays;

/// The bits from one square to the next along each lane's line.
const STEPS: [u64; 4] = [1, 8, 9, 7];

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn outflanks(own: u64, other: u64) -> u64 {
    // No run goes through a side column except along it, so leaving those out stops every shift from wrapping.
    const INNER: u64 = 0x7e7e_7e7e_7e7e_7e7e;
    let (own, other) = (lanes([own; 4]), and(lanes([other; 4]), lanes([INNER, u64::MAX, INNER, INNER])));
    let one = lanes(STEPS);
    let two = add(one, one);
    let pairs_ahead = and(other, forward(other, one));
    let pairs_behind = backward(pairs_ahead, one);

    let mut ahead = and(other, forward(own, one));
    let mut behind = and(other, backward(own, one));
    ahead = or(ahead, and(other, forward(ahead, one)));
    behind = or(behind, and(other, backward(behind, one)));
    for _ in 0..2 {
        ahead = or(ahead, and(pairs_ahead, forward(ahead, two)));
        behind = or(behind, and(pairs_behind, backward(behind, two)));
    }
    union(or(forward(ahead, one), backward(behind, one)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn flips(own: u64, other: u64, cell: Cell) -> u64 {
    let (own, other, rays) = (lanes([own; 4]), lanes([other; 4]), rays(cell));
    union(or(flips_forward(own, other, lanes(rays.forward)), flips_backward(own, other, lanes(rays.backward))))
}

/// The run ends at the ray's lowest bit that is not the opponent's.
#[inline]
#[target_feature(enable = "avx2")]
pub(in crate::board) fn flips_forward(own: __m256i, other: __m256i, ray: __m256i) -> __m256i {
    let zero = lanes([0; 4]);
    let ends = not_and(other, ray);
    let anchor = and(and(ends, own), subtract(zero, ends));
    not_and(equal(anchor, zero), and(ray, subtract(anchor, lanes([1; 4]))))
}

/// The run ends at the highest, which is the mover's if its discs make a greater number than the empty squares.
#[inline]
#[target_feature(enable = "avx2")]
fn flips_backward(own: __m256i, other: __m256i, ray: __m256i) -> __m256i {
    let ends = not_and(other, ray);
    let (mut beyond, mut step) = (ends, lanes(STEPS));
    for _ in 0..3 {
        beyond = or(beyond, backward(beyond, step));
        step = add(step, step);
    }
    not_and(beyond, and(ray, greater(and(own, ray), not_and(own, ends))))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(in crate::board) fn union(lanes: __m256i) -> u64 {
    let halves = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
    _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))).cast_unsigned()
}
