//! The file that names a collection and lists its parts, and the names of all its files.

use std::io;

use records::limits::MAX_GAMES;
use serde::{Deserialize, Serialize};

use super::part::Part;
use super::{Listed, StoreError, digest};
use crate::{Collection, CollectionId};

pub(super) const FOLDER: &str = "collections";
/// Of the header and of its parts.
const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Header {
    version: u32,
    pub(super) name: String,
    pub(super) games: usize,
    parts: Vec<Hex>,
}

/// TOML's numbers have only 63 bits.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Hex(u64);

impl TryFrom<String> for Hex {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

impl From<Hex> for String {
    fn from(hex: Hex) -> Self {
        format!("{:016x}", hex.0)
    }
}

impl Header {
    pub(super) fn new(collection: &Collection, parts: &[Part]) -> Self {
        let parts = parts.iter().map(|part| Hex(part.digest)).collect();
        Self { version: VERSION, name: collection.name().to_owned(), games: collection.len(), parts }
    }

    pub(super) fn decode(bytes: &[u8], file: String) -> Result<Self, StoreError> {
        if toml::from_slice(bytes).is_ok_and(|found: Versioned| found.version > VERSION) {
            return Err(StoreError::NewerVersion { file });
        }
        toml::from_slice(bytes)
            .ok()
            .filter(|header: &Self| header.games <= MAX_GAMES)
            .ok_or(StoreError::Damaged { file })
    }

    pub(super) fn encode(&self) -> io::Result<Vec<u8>> {
        toml::to_string(self).map(String::into_bytes).map_err(io::Error::other)
    }

    /// Each part's file and digest.
    pub(super) fn parts(&self, id: CollectionId) -> impl Iterator<Item = (String, u64)> {
        self.parts.iter().map(move |&Hex(digest)| (part_file(id, digest), digest))
    }

    pub(super) fn listed(self, id: CollectionId) -> Listed {
        let revision = digest(&Vec::from_iter(self.parts.iter().flat_map(|part| part.0.to_le_bytes())));
        Listed { id, name: self.name, games: self.games, revision }
    }
}

/// No name that a player typed is ever part of a path.
fn stem(id: CollectionId) -> String {
    if id == CollectionId::KEPT { "kept".to_owned() } else { Hex(id.0).into() }
}

pub(super) fn file(id: CollectionId) -> String {
    format!("{FOLDER}/{}.toml", stem(id))
}

pub(super) fn part_file(id: CollectionId, digest: u64) -> String {
    format!("{FOLDER}/{}-{digest:016x}.json", stem(id))
}

/// The collection that a file is the header of.
pub(super) fn id_of(name: &str) -> Option<CollectionId> {
    let stem = name.rsplit('/').next()?.strip_suffix(".toml")?;
    let id = u64::from_str_radix(stem, 16).map_or(CollectionId::KEPT, CollectionId);
    (file(id) == name).then_some(id)
}

/// Counts the hidden file, too, that a crash leaves of a part that was being written.
pub(super) fn is_part_of(id: CollectionId, name: &str) -> bool {
    let name = name.rsplit('/').next().unwrap_or_default();
    let digest =
        name.trim_start_matches('.').strip_prefix(&format!("{}-", stem(id))).and_then(|rest| rest.split_once('.'));
    digest.is_some_and(|(digest, ending)| digest.len() == 16 && (ending == "json" || name.starts_with('.')))
}
