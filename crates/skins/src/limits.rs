//! What a player's skin may hold. Anything past a limit is refused before it is decoded.

use std::ops::RangeInclusive;

const MIB: u64 = 1 << 20;

pub(crate) const MANIFEST_BYTES: u64 = 64 << 10;
pub(crate) const FIGURE_BYTES: u64 = 64 << 10;
pub(crate) const FIGURE_PARTS: u8 = 64;
/// The size of any number in a figure, in canvas units.
pub(crate) const FIGURE_REACH: f32 = 1000.0;
pub(crate) const LINES_BYTES: u64 = 256 << 10;
/// For one occasion in one language.
pub(crate) const OCCASION_LINES: usize = 100;
pub(crate) const LINE_CHARACTERS: usize = 80;
/// The characters of a skin besides its two sides.
pub(crate) const CREW: usize = 32;
pub(crate) const SOUND_SECONDS: u32 = 5;
pub(crate) const BAR_SECONDS: RangeInclusive<f64> = 0.1..=60.0;
/// For one picture, tune or sound.
pub const FILE_BYTES: u64 = 128 * MIB;
/// For a zip file, both packed and unpacked.
pub(crate) const ARCHIVE_BYTES: u64 = 512 * MIB;
/// The files in a zip file, not counting clutter such as a `.git` folder.
pub const ARCHIVE_ENTRIES: usize = 1000;
/// With folders and clutter.
pub(crate) const ALL_ARCHIVE_ENTRIES: usize = 100_000;
/// The folders in the path of a zip entry. A deeper entry is skipped.
pub(crate) const ARCHIVE_DEPTH: usize = 64;
/// For one PNG, JPEG or WebP picture.
pub const PIXELS: u64 = 70_000_000;
pub(crate) const SVG_BYTES: u64 = 4 * MIB;
/// Elements within elements, following references.
pub const SVG_DEPTH: usize = 64;
/// Each counted as often as it is drawn.
pub const SVG_ELEMENTS: usize = 50_000;
/// Filter steps, each counted as often as it is applied.
pub(crate) const SVG_FILTER_STEPS: usize = 100;
/// The parts of a file's path inside its skin.
pub(crate) const PATH_DEPTH: usize = 4;
/// The longest side that a picture is drawn at.
pub(crate) const DRAWN_SIDE: u32 = 4096;
