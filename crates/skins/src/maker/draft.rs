//! What a player has chosen in the maker, and the new skin that comes of it.

use std::path::Path;

use rules::{BySide, Side};
use toml::{Table, Value};

use super::{Picture, copy, png};
use crate::catalog::FALLBACK;
use crate::skin::one_line;
use crate::staging::Staging;
use crate::{Fault, Skin, SkinError, TuneFile, manifest, music};

pub(super) const PIECE_WIDTH: u32 = 512;

/// Changes to a skin, or all of a new one. Whatever is left out stays as it is in the skin that it starts from.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Draft {
    /// Each side's name and picture.
    pub sides: BySide<DraftSide>,
    /// It is not cropped, but scaled until it covers the window.
    pub background: Option<Picture>,
    /// The tune during a game.
    pub music: Option<TuneFile>,
}

/// One side of a [`Draft`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct DraftSide {
    /// A blank one keeps the side's name.
    pub name: String,
    /// For its disc.
    pub picture: Option<Picture>,
    /// Whether a new picture leaves the side its portraits, figure, lines and effects.
    pub keeps_character: bool,
}

impl DraftSide {
    fn replaces_character(&self) -> bool {
        self.picture.is_some() && !self.keeps_character
    }
}

impl Skin {
    /// Whether a side has portraits, a figure, lines or effects, which a new picture [may](DraftSide::keeps_character)
    /// take from it.
    pub fn is_more_than_a_piece(&self, side: Side) -> bool {
        let table = &self.role(side).member.table;
        let has_flair = table.color.is_some() || table.glow.is_some() || table.signature.is_some();
        has_flair || table.files().any(|file| Some(file) != table.piece.as_deref())
    }
}

impl Draft {
    /// Stores a new skin in a folder of its own, with copies of all that it takes from `base`, which may be a mix.
    /// Without a base, a side that has no picture is the fallback skin's.
    ///
    /// # Errors
    ///
    /// If a file of the base is unreadable, unsound or past a limit, or `user_dir` cannot be written.
    pub fn create(&self, user_dir: &Path, base: Option<&Skin>) -> Result<Skin, SkinError> {
        let staging = Staging::new(user_dir)?;
        let mut table = base.map(|base| copy::board(base.board(), self, &staging)).transpose()?.unwrap_or_default();
        let cast = base.unwrap_or(&FALLBACK);
        let mut version = if base.is_some() { copy::VERSION } else { manifest::FIRST_VERSION };
        let names = self.names(cast);
        for side in Side::BOTH {
            if !self.sides[side].replaces_character() {
                table.insert(side.to_string(), copy::character(cast, side, &staging)?.into());
                version = copy::VERSION;
            }
        }
        self.add_files(&mut table, |stem, ending, bytes| {
            let file = format!("{stem}.{ending}");
            staging.write(&file, bytes).map(|()| file)
        })?;
        for side in Side::BOTH {
            set(&mut table, side, "name", names[side].as_str());
        }
        table.insert("version".into(), version.into());
        table.insert("name".into(), joined(&names).into());
        staging.write(manifest::FILE, table.to_string().as_bytes())?;
        staging.publish("")
    }

    pub(super) fn names(&self, before: &Skin) -> BySide<String> {
        BySide::from_fn(|side| one_line(Some(&self.sides[side].name), before.side_name(side)))
    }

    /// Names the draft's own files in a manifest. `store` takes a stem, an ending and the contents, and gives the name.
    pub(super) fn add_files(
        &self,
        table: &mut Table,
        mut store: impl FnMut(&str, &str, &[u8]) -> Result<String, SkinError>,
    ) -> Result<(), SkinError> {
        for side in Side::BOTH {
            let Some(picture) = &self.sides[side].picture else { continue };
            let piece = picture.disc(side, PIECE_WIDTH).and_then(png).map_err(|fault| fault.at("", picture.name()))?;
            if let Some(Value::Table(character)) = table.get_mut(&side.to_string()) {
                // The piece has a rim already.
                character.retain(|key, value| match key {
                    "name" => true,
                    "rim" if value.as_bool() == Some(true) => false,
                    _ => self.sides[side].keeps_character,
                });
            }
            set(table, side, "piece", store(&side.to_string(), "png", &piece)?);
        }
        if let Some(picture) = &self.background {
            let file = picture.background().map_err(|fault| fault.at("", picture.name()))?;
            table.insert("background".into(), store("background", "jpg", &file)?.into());
        }
        if let Some(tune) = &self.music {
            table.insert("music".into(), store("music", music::ending(tune.bytes()), tune.bytes())?.into());
        }
        Ok(())
    }
}

/// The name that the maker gives a skin.
pub(super) fn joined(names: &BySide<String>) -> String {
    format!("{} & {}", names.black, names.white)
}

/// Sets a key of a side's table in a manifest.
pub(super) fn set(manifest: &mut Table, side: Side, key: &str, value: impl Into<Value>) {
    if let Value::Table(character) = manifest.entry(side.to_string()).or_insert_with(|| Table::new().into()) {
        character.insert(key.into(), value.into());
    }
}

pub(super) fn to_table(value: &impl serde::Serialize) -> Result<Table, SkinError> {
    Table::try_from(value).map_err(|error| Fault::writing(error).at("", manifest::FILE))
}
