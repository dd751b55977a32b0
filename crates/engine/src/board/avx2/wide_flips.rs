//! One move's flips on a 16×16 board. Each line through the square is read into a word, which is quicker than a fill.

use std::arch::x86_64::{
    __m256i, _mm256_and_si256 as and, _mm256_cmpeq_epi16 as equal, _mm256_cmpgt_epi16 as greater,
    _mm256_movemask_epi8 as signs, _mm256_or_si256 as or, _mm256_set1_epi16 as in_every_row,
};
use std::array::from_fn;
use std::ops::Range;

use super::{lanes, words};
use crate::board::Cell;
use crate::board::wide::Wide;

/// Any 16 in a row of these are the rows of a falling diagonal, or of a rising one.
const FALLING: [u16; 46] = diagonal(15, 1);
const RISING: [u16; 46] = diagonal(30, -1);

const fn diagonal(first_column_at: isize, step: isize) -> [u16; 46] {
    let (mut rows, mut column) = ([0; _], 0);
    while column < 16 {
        rows[(first_column_at + step * column) as usize] = 1 << column;
        column += 1;
    }
    rows
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn flips(own: Wide, other: Wide, cell: Cell) -> Wide {
    let (row, column) = (usize::from(cell.0 / 16), usize::from(cell.0 % 16));
    let (zero, numbers) = (in_every_row(0), rows(&from_fn::<_, 16, _>(|row| row as u16)));

    let row_of = |discs: Wide| u32::from((discs.0[row / 4] >> (16 * (row % 4))) as u16);
    let across = run_through(column as u32, 1, row_of(own), row_of(other));
    let across = ((1 << across.end) - (1 << across.start)) & row_of(other);
    let mut flips = and(equal(numbers, in_every_row(row as i16)), in_every_row(across as i16));

    let (own, other) = (lanes(own.0), lanes(other.0));
    for line in [in_every_row(1 << column), rows(&FALLING[15 + column - row..]), rows(&RISING[30 - column - row..])] {
        let read = |discs| !signs(equal(and(discs, line), zero)).cast_unsigned();
        let run = run_through(row as u32, 2, read(own), read(other));
        let within =
            and(greater(numbers, in_every_row(run.start as i16 - 1)), greater(in_every_row(run.end as i16), numbers));
        flips = or(flips, and(within, and(line, other)));
    }
    Wide(words(flips))
}

/// The squares of a line that a disc on `place` encloses, and `place` itself. Each square has `width` bits.
#[inline(always)]
fn run_through(place: u32, width: u32, own: u32, other: u32) -> Range<u32> {
    // A spare bit at each end stands for the edge.
    let (own, ends) = (u64::from(own) << 1, !(u64::from(other) << 1));
    let (before, after) = ((2 << (width * place)) - 1, !0 << (width * place + width + 1));
    let (first, last) = ((ends & before | 1).ilog2(), (ends & after).trailing_zeros());
    let start = if own >> first & 1 == 1 { first / width } else { place };
    let end = if own >> last & 1 == 1 { (last - 1) / width } else { place + 1 };
    start..end
}

/// The first 16.
#[inline]
#[target_feature(enable = "avx2")]
fn rows(rows: &[u16]) -> __m256i {
    let rows: [u16; 16] = *rows.first_chunk().expect("there are enough");
    // SAFETY: both types are 32 bytes of plain bits.
    unsafe { std::mem::transmute(rows) }
}
