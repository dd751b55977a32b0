//! The standard board's routines for AVX-512, which has room for all eight directions and can find a lane's highest bit.
#![expect(unsafe_code, reason = "vector instructions may only be called once the processor is known to have them")]

use std::arch::x86_64::{
    __m256i, _mm256_add_epi64, _mm256_and_si256, _mm256_andnot_si256, _mm256_lzcnt_epi64, _mm256_or_si256,
    _mm256_srlv_epi64, _mm256_sub_epi64, _mm512_add_epi64 as add, _mm512_and_si512 as and, _mm512_or_si512 as or,
    _mm512_reduce_or_epi64, _mm512_rolv_epi64 as rotate, _mm512_set_epi64, _mm512_set1_epi64,
};

use super::avx2::narrow::{flips_forward, union};
use super::avx2::{Avx2, lanes};
use super::narrow::rays;
use super::{Cell, Cpu};

/// Proof that this processor has the first generation of AVX-512, besides AVX2.
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx512(Avx2);

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl");
        Avx2::detect().filter(|_| present).map(Self)
    }
}

impl Cpu for Avx512 {
    #[inline(always)]
    fn accelerate<A, B, C, D, R>(self, a: A, b: B, c: C, d: D, work: impl FnOnce(A, B, C, D) -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512cd,avx512dq,avx512vl")]
        fn accelerated<A, B, C, D, R>(a: A, b: B, c: C, d: D, work: impl FnOnce(A, B, C, D) -> R) -> R {
            work(a, b, c, d)
        }
        // SAFETY: `self` exists only where `detect` found all these features.
        unsafe { accelerated(a, b, c, d, work) }
    }

    #[inline(always)]
    fn prefetch<T>(self, place: &T) {
        self.0.prefetch(place);
    }

    #[inline(always)]
    fn narrow_outflanks(self, own: u64, other: u64) -> u64 {
        // SAFETY: `self` proves AVX-512.
        unsafe { outflanks(own, other) }
    }

    #[inline(always)]
    fn narrow_flips(self, own: u64, other: u64, cell: Cell) -> u64 {
        // SAFETY: `self` proves AVX-512.
        unsafe { flips(own, other, cell) }
    }
}

/// A lane for each direction. A rotation goes either way; it cannot wrap, since the walls across it are left out.
#[inline]
#[target_feature(enable = "avx512f")]
fn outflanks(own: u64, other: u64) -> u64 {
    const COLUMNS: i64 = 0x7e7e_7e7e_7e7e_7e7e;
    const ROWS: i64 = 0x00ff_ffff_ffff_ff00;
    const BOTH: i64 = COLUMNS & ROWS;
    let one = _mm512_set_epi64(1, 8, 9, 7, -1, -8, -9, -7);
    let two = add(one, one);
    let inner = _mm512_set_epi64(COLUMNS, ROWS, BOTH, BOTH, COLUMNS, ROWS, BOTH, BOTH);
    let (own, other) = (_mm512_set1_epi64(own.cast_signed()), and(_mm512_set1_epi64(other.cast_signed()), inner));
    let pairs = and(other, rotate(other, one));

    let mut run = and(other, rotate(own, one));
    run = or(run, and(other, rotate(run, one)));
    for _ in 0..2 {
        run = or(run, and(pairs, rotate(run, two)));
    }
    _mm512_reduce_or_epi64(rotate(run, one)).cast_unsigned()
}

#[inline]
#[target_feature(enable = "avx512cd,avx512vl")]
fn flips(own: u64, other: u64, cell: Cell) -> u64 {
    let (own, other, rays) = (lanes([own; 4]), lanes([other; 4]), rays(cell));
    let forward = flips_forward(own, other, lanes(rays.forward));
    union(_mm256_or_si256(forward, flips_backward(own, other, lanes(rays.backward))))
}

/// The run ends at the ray's highest bit that is not the opponent's, and all above it turn if that is the mover's.
#[inline]
#[target_feature(enable = "avx512cd,avx512vl")]
fn flips_backward(own: __m256i, other: __m256i, ray: __m256i) -> __m256i {
    let end = _mm256_srlv_epi64(lanes([1 << 63; 4]), _mm256_lzcnt_epi64(_mm256_andnot_si256(other, ray)));
    let anchor = _mm256_and_si256(end, own);
    _mm256_and_si256(ray, _mm256_sub_epi64(lanes([0; 4]), _mm256_add_epi64(anchor, anchor)))
}
