//! A whole 16×16 board in one register, a row in each 16-bit lane.

use std::arch::x86_64::{
    __m256i, _mm_cvtsi32_si128, _mm256_alignr_epi8, _mm256_and_si256, _mm256_or_si256, _mm256_permute2x128_si256,
    _mm256_set1_epi32, _mm256_sll_epi16, _mm256_srl_epi16, _mm256_testz_si256, _mm256_xor_si256,
};
use std::ops::{BitAnd, BitOr, BitXor};

use super::{lanes, words};
use crate::board::fill::{self, Grid};
use crate::board::wide::Wide;

#[target_feature(enable = "avx2")]
pub(super) fn outflanks(own: Wide, other: Wide) -> Wide {
    fill::outflanks(Rows::load(own), Rows::load(other)).store()
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn neighbours(bits: Wide) -> Wide {
    fill::neighbours(Rows::load(bits)).store()
}

#[target_feature(enable = "avx2")]
pub(super) fn anchored(discs: Wide, area: Wide) -> Wide {
    fill::anchored(Rows::load(discs), Rows::load(area)).store()
}

/// Only [`Rows::load`] makes one, so holding one proves AVX2.
#[derive(Clone, Copy)]
struct Rows(__m256i);

impl Rows {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn load(bits: Wide) -> Self {
        Self(lanes(bits.0))
    }

    #[inline(always)]
    fn store(self) -> Wide {
        Wide(words(self.0))
    }

    /// Bytes cannot be shifted across the middle of a register, so the half that crosses is moved first.
    #[inline(always)]
    fn shifted_down(self, rows: i32) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let eight_down = _mm256_permute2x128_si256::<0x08>(self.0, self.0);
            let eight_up = _mm256_permute2x128_si256::<0x81>(self.0, self.0);
            match rows {
                1 => _mm256_alignr_epi8::<14>(self.0, eight_down),
                2 => _mm256_alignr_epi8::<12>(self.0, eight_down),
                4 => _mm256_alignr_epi8::<8>(self.0, eight_down),
                8 => eight_down,
                -1 => _mm256_alignr_epi8::<2>(eight_up, self.0),
                -2 => _mm256_alignr_epi8::<4>(eight_up, self.0),
                -4 => _mm256_alignr_epi8::<8>(eight_up, self.0),
                -8 => eight_up,
                _ => self.0,
            }
        }
    }
}

impl Grid for Rows {
    const SPAN: u8 = 16;

    #[inline(always)]
    fn shifted(self, right: i32, down: i32) -> Self {
        let rows = self.shifted_down(down);
        // SAFETY: `self` proves AVX2.
        Self(unsafe {
            let by = _mm_cvtsi32_si128(right.abs());
            if right >= 0 { _mm256_sll_epi16(rows, by) } else { _mm256_srl_epi16(rows, by) }
        })
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn if_any(self, condition: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        self & Self(unsafe { _mm256_set1_epi32(i32::from(condition.is_empty()) - 1) })
    }
}

macro_rules! by_instruction {
    ($($trait:ident $method:ident $instruction:ident),*) => {$(
        impl $trait for Rows {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: `self` proves AVX2.
                Self(unsafe { $instruction(self.0, other.0) })
            }
        }
    )*};
}

by_instruction!(BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256, BitXor bitxor _mm256_xor_si256);
