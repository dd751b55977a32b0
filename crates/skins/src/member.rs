//! What a skin knows of each of its characters: its two sides, and its crew in `crew/<id>/character.toml`.

use std::sync::OnceLock;

use rules::{BySide, Side};

use crate::folder::{Folder, beside, decode_text};
use crate::manifest::CharacterTable;
use crate::skin::one_line;
use crate::{Fault, Figure, SkinError, ids, limits, toml_text};

const CREW_FOLDER: &str = "crew";
pub(crate) const CREW_FILE: &str = "character.toml";

pub(crate) struct Member {
    pub id: String,
    pub name: String,
    pub place: Place,
    /// Its files are named from the skin's folder.
    pub table: CharacterTable,
    /// One for each side that it may play, since a figure's pieces name the side.
    pub figures: BySide<OnceLock<Result<Option<Figure>, SkinError>>>,
}

pub(crate) enum Place {
    Side(Side),
    Crew { file: String },
}

impl Member {
    pub(crate) fn of_side(skin: &str, side: Side, table: &CharacterTable, default_name: &str) -> Self {
        Self::new(ids::of_side(skin, side), default_name, Place::Side(side), table.clone())
    }

    fn new(id: String, default_name: &str, place: Place, table: CharacterTable) -> Self {
        let name = one_line(table.name.as_deref(), default_name);
        Self { id, name, place, table, figures: BySide::from_fn(|_| OnceLock::new()) }
    }

    /// The side that its piece was painted for. The crew have none.
    pub(crate) fn side(&self) -> Option<Side> {
        match self.place {
            Place::Side(side) => Some(side),
            Place::Crew { .. } => None,
        }
    }

    /// Its `character.toml`, if it has one, and every file that its table names.
    pub(crate) fn files(&self) -> impl Iterator<Item = &str> {
        let own = match &self.place {
            Place::Side(_) => None,
            Place::Crew { file } => Some(file.as_str()),
        };
        own.into_iter().chain(self.table.files())
    }
}

/// In the order of their folders' names. A folder without a `character.toml` is not a character.
pub(crate) fn read_crew(skin: &str, folder: &Folder) -> Result<Vec<Member>, SkinError> {
    let mut crew = Vec::new();
    for name in folder.folders_in(CREW_FOLDER) {
        let file = format!("{CREW_FOLDER}/{name}/{CREW_FILE}");
        let bytes = match folder.read(&file, limits::MANIFEST_BYTES) {
            Err(Fault::Missing) => continue,
            other => other.map_err(|fault| fault.at(skin, &file))?,
        };
        if crew.len() == limits::CREW {
            return Err(Fault::TooManyParts { limit: limits::CREW }.at(skin, CREW_FOLDER));
        }
        let mut table = parse(&bytes).map_err(|fault| fault.at(skin, &file))?;
        for named in table.files_mut() {
            *named = beside(&file, named).map_err(|fault| fault.at(skin, &format!("{CREW_FOLDER}/{name}/{named}")))?;
        }
        crew.push(Member::new(ids::of_crew(skin, &name), &name, Place::Crew { file }, table));
    }
    Ok(crew)
}

fn parse(bytes: &[u8]) -> Result<CharacterTable, Fault> {
    let text = decode_text(bytes)?;
    let table: CharacterTable = toml_text::parse(&text)?;
    table.check(&text)?;
    if table.face.is_none() && table.piece.is_none() {
        return Err(toml_text::bad(&text, 0, r#"a character needs a picture: add face = "...""#));
    }
    Ok(table)
}
