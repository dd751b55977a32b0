//! A skin's tunes and sounds.

use std::sync::Arc;
use std::time::Duration;

use crate::{Fault, Skin, SkinError, music};

/// One of a skin's pieces of music.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tune {
    /// During a game: the manifest's `music`.
    Play,
    /// On the title screen.
    Title,
    /// For the last stretch of a game. It takes over at the start of a [bar](Skin::bar).
    Tense,
}

impl Tune {
    /// Every tune.
    pub const ALL: [Self; 3] = [Self::Play, Self::Title, Self::Tense];

    /// What the manifest calls it.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Play => "music",
            Self::Title => "title-music",
            Self::Tense => "tense-music",
        }
    }
}

/// One of a skin's short sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sound {
    /// A disc lands.
    Drop,
    /// A disc turns.
    Flip,
    /// A big capture.
    Big,
    /// A corner is taken.
    Corner,
}

impl Sound {
    /// Every sound.
    pub const ALL: [Self; 4] = [Self::Drop, Self::Flip, Self::Big, Self::Corner];
}

impl Skin {
    /// The same as [`tune`](Self::tune) with [`Tune::Play`].
    ///
    /// # Errors
    ///
    /// As [`tune`](Self::tune).
    pub fn music(&self) -> Result<Option<Arc<[u8]>>, SkinError> {
        self.tune(Tune::Play)
    }

    /// A tune, if the skin has this one of its own, ready for the game's decoder. On wasm32 a built-in skin gives
    /// none: fetch its [`tune_file`](Self::tune_file).
    ///
    /// # Errors
    ///
    /// If the file cannot be read, does not decode, or is past a limit.
    pub fn tune(&self, tune: Tune) -> Result<Option<Arc<[u8]>>, SkinError> {
        let source = self.source_of_sound();
        let file = source.manifest().tune(tune).filter(|file| !source.is_left_out(file));
        file.map(|file| source.proved(file, music::prove)).transpose()
    }

    /// Where a tune of a built-in [`board`](Self::board) lies under `assets/themes`, such as `fox-owl/music.ogg`.
    pub fn tune_file(&self, tune: Tune) -> Option<String> {
        let board = self.source_of_sound();
        let file = board.manifest().tune(tune).filter(|_| board.is_built_in())?;
        Some(format!("{}/{file}", board.id()))
    }

    /// The length of a bar of [`Tune::Play`], if the skin states it.
    pub fn bar(&self) -> Option<Duration> {
        self.source_of_sound()
            .manifest()
            .bar_seconds
            .as_ref()
            .map(|seconds| Duration::from_secs_f64(*seconds.get_ref()))
    }

    /// A sound, if the skin has this one of its own, ready for the game's decoder.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, does not decode, or is past a limit.
    pub fn sound(&self, sound: Sound) -> Result<Option<Arc<[u8]>>, SkinError> {
        let source = self.source_of_sound();
        source.manifest().sound(sound).map(|file| source.proved(file, music::prove_sound)).transpose()
    }

    /// The player's own music goes along to an island.
    fn source_of_sound(&self) -> &Self {
        self.visitor().board()
    }

    /// Whether this is a built-in tune that `build.rs` emptied.
    pub(crate) fn is_left_out(&self, file: &str) -> bool {
        self.board().is_built_in() && self.read(file).is_ok_and(|bytes| bytes.is_empty())
    }

    fn proved(&self, file: &str, prove: fn(&Arc<[u8]>) -> Result<(), Fault>) -> Result<Arc<[u8]>, SkinError> {
        let (board, bytes) = (self.board(), Arc::from(self.read(file)?));
        if !board.is_built_in() {
            prove(&bytes).map_err(|fault| fault.at(board.id(), file))?;
        }
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use include_dir::{Dir, DirEntry, File};

    use super::*;
    use crate::catalog::FALLBACK;
    use crate::folder::Folder;
    use crate::install_zip;

    const MANIFEST: &[u8] =
        b"name = 'Sea'\nmusic = 'a.ogg'\ntitle-music = 'a.ogg'\ntense-music = 'a.ogg'\nsounds.big = 'sounds/big.ogg'";
    const PICTURE: &[u8] = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#;

    /// As `build.rs` leaves a skin for the web.
    static ON_THE_WEB: Dir = Dir::new(
        "sea",
        &[
            DirEntry::File(File::new("sea/theme.toml", MANIFEST)),
            DirEntry::File(File::new("sea/black.svg", PICTURE)),
            DirEntry::File(File::new("sea/white.svg", PICTURE)),
            DirEntry::File(File::new("sea/a.ogg", b"")),
            DirEntry::File(File::new("sea/sounds/big.ogg", include_bytes!("../tests/samples/beep.ogg"))),
        ],
    );

    #[test]
    fn on_the_web_a_tune_is_only_named_and_an_export_installs_without_it() {
        let skin = Skin::open("sea", Folder::Embedded(&ON_THE_WEB), Some(&FALLBACK)).unwrap();
        let friend = tempfile::tempdir().unwrap();
        let copy = install_zip(friend.path(), &skin.export_zip().unwrap()).unwrap();
        for tune in Tune::ALL {
            assert_eq!(skin.tune_file(tune).unwrap(), "sea/a.ogg");
            assert_eq!((skin.tune(tune), copy.tune(tune)), (Ok(None), Ok(None)));
        }
        assert_eq!(copy.sound(Sound::Big).unwrap().unwrap(), skin.sound(Sound::Big).unwrap().unwrap());
    }
}
