//! The [`Cpu`] routines for AVX2. This module and [`super::avx512`] have all the `unsafe` code there is.
#![expect(unsafe_code, reason = "vector instructions may only be called once the processor is known to have them")]

pub(super) mod narrow;
mod wide;
mod wide_flips;

use std::arch::x86_64::{__m256i, _MM_HINT_T0, _mm_prefetch, _mm256_set_epi64x};

use super::wide::Wide;
use super::{Cell, Cpu};

/// Proof that this processor has AVX2 and the bit instructions of its generation.
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

impl Cpu for Avx2 {
    #[inline(always)]
    fn accelerate<A, B, C, D, R>(self, a: A, b: B, c: C, d: D, work: impl FnOnce(A, B, C, D) -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn accelerated<A, B, C, D, R>(a: A, b: B, c: C, d: D, work: impl FnOnce(A, B, C, D) -> R) -> R {
            work(a, b, c, d)
        }
        // SAFETY: `self` exists only where `detect` found all these features.
        unsafe { accelerated(a, b, c, d, work) }
    }

    #[inline(always)]
    fn prefetch<T>(self, place: &T) {
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes no memory.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(place).cast()) }
    }

    #[inline(always)]
    fn narrow_outflanks(self, own: u64, other: u64) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe { narrow::outflanks(own, other) }
    }

    #[inline(always)]
    fn narrow_flips(self, own: u64, other: u64, cell: Cell) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe { narrow::flips(own, other, cell) }
    }

    #[inline(always)]
    fn wide_outflanks(self, own: Wide, other: Wide) -> Wide {
        // SAFETY: `self` proves AVX2.
        unsafe { wide::outflanks(own, other) }
    }

    #[inline(always)]
    fn wide_flips(self, own: Wide, other: Wide, cell: Cell) -> Wide {
        // SAFETY: `self` proves AVX2.
        unsafe { wide_flips::flips(own, other, cell) }
    }

    #[inline(always)]
    fn wide_neighbours(self, bits: Wide) -> Wide {
        // SAFETY: `self` proves AVX2.
        unsafe { wide::neighbours(bits) }
    }

    #[inline(always)]
    fn wide_anchored(self, discs: Wide, area: Wide) -> Wide {
        // SAFETY: `self` proves AVX2.
        unsafe { wide::anchored(discs, area) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn lanes([a, b, c, d]: [u64; 4]) -> __m256i {
    _mm256_set_epi64x(d.cast_signed(), c.cast_signed(), b.cast_signed(), a.cast_signed())
}

#[inline(always)]
fn words(lanes: __m256i) -> [u64; 4] {
    // SAFETY: both types are 32 bytes of plain bits.
    unsafe { std::mem::transmute(lanes) }
}
