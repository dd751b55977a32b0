//! How the trainer's files begin.

use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use rules::{BoardSize, Goal};

/// Why bytes could not be read as weights or as self-play games.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadFile {
    /// It holds something else than what is named here.
    #[error("it is not a file of {0}")]
    WrongKind(&'static str),
    /// Its format has this version, which is not one that is read.
    #[error("its format is version {0}, which this program does not know")]
    UnknownVersion(u8),
    /// Its contents are cut short or make no sense.
    #[error("it is damaged")]
    Damaged,
}

/// Four letters and a version, which are followed by the board's side and the goal.
pub(crate) struct Header {
    pub(crate) magic: [u8; 4],
    /// The one that is written. All from 1 to this are read.
    pub(crate) version: u8,
    pub(crate) holds: &'static str,
}

/// What a file's header says, and what follows it.
pub(crate) struct Contents<'a> {
    pub(crate) version: u8,
    pub(crate) size: BoardSize,
    pub(crate) goal: Goal,
    pub(crate) body: &'a [u8],
}

impl Header {
    pub(crate) fn write(&self, size: BoardSize, goal: Goal, body: &[u8]) -> Vec<u8> {
        [&self.magic[..], &[self.version, size.get(), u8::from(goal == Goal::Fewest)], body].concat()
    }

    pub(crate) fn read<'a>(&self, bytes: &'a [u8]) -> Result<Contents<'a>, BadFile> {
        match *bytes.strip_prefix(&self.magic).ok_or(BadFile::WrongKind(self.holds))? {
            [version, ..] if !(1..=self.version).contains(&version) => Err(BadFile::UnknownVersion(version)),
            [version, side, goal @ (0 | 1), ref body @ ..] => {
                let size = BoardSize::new(side).map_err(|_| BadFile::Damaged)?;
                Ok(Contents { version, size, goal: if goal == 0 { Goal::Most } else { Goal::Fewest }, body })
            }
            _ => Err(BadFile::Damaged),
        }
    }
}

/// A zlib stream. Weights are like noise between runs of zeros, so a search for other repeats costs more than it saves.
pub(crate) fn compress(body: &[u8]) -> Vec<u8> {
    let flags = create_comp_flags_from_zip_params(6, 15, CompressionStrategy::RLE as i32);
    let mut packed = Vec::new();
    compress_to_output(&mut CompressorOxide::new(flags), body, TDEFLFlush::Finish, |bytes| {
        packed.extend_from_slice(bytes);
        true
    });
    packed
}
