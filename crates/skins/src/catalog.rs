//! All the skins that there are: the built-in ones, then the player's.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use rules::BySide;

use crate::folder::Folder;
use crate::{Character, Fault, Skin, SkinError, ids, island, limits};

/// `assets/themes`, or the copy of it that `build.rs` made.
static BUILT_IN: Dir = include_dir!("$BUILT_IN_THEMES");
const FALLBACK_ID: &str = "classic";
/// How many files a fingerprint looks at in one skin, which keeps polling cheap whatever lies there.
const WATCHED_FILES: usize = 500;

pub(crate) static FALLBACK: LazyLock<Skin> = LazyLock::new(|| {
    let dir = BUILT_IN.get_dir(FALLBACK_ID).expect("the fallback skin is embedded");
    Skin::open(FALLBACK_ID, Folder::Embedded(dir), None).expect("the fallback skin is whole")
});

/// The skins that one [`scan`](Self::scan) found, and the folders that it could not use.
#[derive(Clone, Debug)]
pub struct Skins {
    skins: Vec<Skin>,
    characters: Vec<Character>,
    islands: Vec<Skin>,
    /// Those of the islands.
    opponents: Vec<Character>,
    broken: Vec<SkinError>,
}

impl Skins {
    /// Finds the built-in skins and those in `user_dir`, which need not exist. Reads manifests only.
    pub fn scan(user_dir: Option<&Path>) -> Self {
        let built_in =
            BUILT_IN.dirs().map(|dir| Skin::open(&file_name(dir.path()), Folder::Embedded(dir), Some(&FALLBACK)));
        let own = user_dir.map(visible_entries).unwrap_or_default().into_iter().filter(|path| path.is_dir());
        let (mut skins, mut islands, mut broken) = (Vec::new(), Vec::new(), Vec::new());
        for opened in built_in.chain(island::open_all()).chain(own.map(open_own)) {
            match opened {
                Ok(skin) if skin.island().is_some() => islands.push(skin),
                Ok(skin) => skins.push(skin),
                Err(error) => broken.push(error),
            }
        }
        skins.sort_by_cached_key(|skin| {
            (!skin.is_built_in(), skin.manifest().order.unwrap_or(i32::MAX), skin.name().to_lowercase())
        });
        let characters = skins.iter().flat_map(Character::all_of).collect();
        let opponents = islands.iter().flat_map(Character::all_of).collect();
        Self { skins, characters, islands, opponents, broken }
    }

    /// In the picker's order. The [islands](Self::islands) are not among them.
    pub fn iter(&self) -> std::slice::Iter<'_, Skin> {
        self.skins.iter()
    }

    /// The skin with this [id](Skin::id); `None` if there is none, or it is broken. It finds no mix or island.
    pub fn get(&self, id: &str) -> Option<&Skin> {
        self.iter().find(|skin| skin.id() == id)
    }

    /// The skins of the voyage's islands, by name.
    pub fn islands(&self) -> impl Iterator<Item = &Skin> {
        self.islands.iter()
    }

    /// The skin, island, mix or visit with this [id](Skin::id); `None` if any part of it is missing or broken.
    pub fn find(&self, id: &str) -> Option<Skin> {
        let is_whole = self.unmixed(id).is_some() || (ids::split_mix(id).is_some() && self.lacking(id).is_none());
        is_whole.then(|| self.nearest(id))
    }

    /// As [`find`](Self::find), but the fallback stands in for a missing skin or board, and the board's own character
    /// for a missing character.
    pub fn nearest(&self, id: &str) -> Skin {
        if let Some(skin) = self.unmixed(id) {
            return skin.clone();
        }
        let Some(parts) = ids::split_mix(id) else { return self.fallback().clone() };
        let board = self.board(parts.board).unwrap_or(self.fallback());
        let cast =
            BySide::from_fn(|side| self.character(parts.cast[side]).cloned().unwrap_or_else(|| board.character(side)));
        let mix = self.mix(board, BySide::from_fn(|side| &cast[side]));
        parts.visit.and_then(|(id, own)| self.visit(island::name_in(id)?, &mix, own)).unwrap_or(mix)
    }

    /// If `id` names a mix with a part that is missing or broken: the folder's name of the skin that it came from.
    pub fn lacking(&self, id: &str) -> Option<String> {
        let parts = ids::split_mix(id).filter(|_| self.unmixed(id).is_none())?;
        let island = parts.visit.map(|(id, _)| id).filter(|id| island::name_in(id).is_none());
        let board = Some(parts.board).filter(|board| self.board(board).is_none());
        let character = [parts.cast.black, parts.cast.white].into_iter().find(|id| self.character(id).is_none());
        island.or(board).or(character).map(ids::folder_of)
    }

    fn unmixed(&self, id: &str) -> Option<&Skin> {
        self.iter().chain(self.islands()).find(|skin| skin.id() == id)
    }

    fn board(&self, escaped: &str) -> Option<&Skin> {
        self.iter().chain(self.islands()).find(|skin| ids::escape(skin.id()) == escaped)
    }

    /// For each skin in the picker's order: black, white, and then its crew.
    pub fn characters(&self) -> impl Iterator<Item = &Character> {
        self.characters.iter()
    }

    /// The character with this [id](Character::id), which may be an island's opponent.
    pub fn character(&self, id: &str) -> Option<&Character> {
        self.characters().chain(&self.opponents).find(|character| character.id() == id)
    }

    /// A skin's [board](Skin::board), colours and music with any two characters, whose discs are kept easy to tell
    /// apart. With the board's own two, it is that plain skin. It reads no file.
    pub fn mix(&self, board: &Skin, cast: BySide<&Character>) -> Skin {
        board.with_cast(cast)
    }

    /// The skin that is always there, and that fills the gaps in the others.
    pub fn fallback(&self) -> &Skin {
        &FALLBACK
    }

    /// Why each folder that is not listed was left out.
    pub fn broken(&self) -> &[SkinError] {
        &self.broken
    }
}

pub(crate) fn open_own(path: PathBuf) -> Result<Skin, SkinError> {
    let id = file_name(&path);
    if is_built_in(&id) {
        return Err(Fault::NameTaken.at(&id, ""));
    }
    Skin::open(&id, Folder::Disk(path), Some(&FALLBACK))
}

pub(crate) fn is_built_in(id: &str) -> bool {
    BUILT_IN.get_dir(id).is_some() || island::name_in(id).is_some()
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A folder's entries in a fixed order, without the hidden ones, among which are skins still being written.
fn visible_entries(dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<_> = entries.filter(|path| !file_name(path).starts_with('.')).collect();
    paths.sort();
    paths
}

/// The state of a player's skins, good only for comparing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u64);

/// A value that changes when a file in `user_dir` is added, removed or written. It opens no file.
pub fn fingerprint(user_dir: &Path) -> Fingerprint {
    let mut hasher = DefaultHasher::new();
    for skin in visible_entries(user_dir) {
        skin.hash(&mut hasher);
        hash_folder(&skin, limits::PATH_DEPTH, &mut { WATCHED_FILES }, &mut hasher);
    }
    Fingerprint(hasher.finish())
}

fn hash_folder(dir: &Path, depth: usize, budget: &mut usize, hasher: &mut DefaultHasher) {
    for path in visible_entries(dir) {
        let Some(left) = budget.checked_sub(1) else { return };
        *budget = left;
        let Ok(metadata) = fs::symlink_metadata(&path) else { continue };
        (&path, metadata.len(), metadata.modified().ok()).hash(hasher);
        if metadata.is_dir() && depth > 1 {
            hash_folder(&path, depth - 1, budget, hasher);
        }
    }
}
