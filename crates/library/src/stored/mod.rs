//! Keeps collections in a [`Store`].
//!
//! A collection is a small [`header`] and the [parts](part) that it lists. A part is named after its content and
//! the header is written last, so an interrupted save leaves the old collection or the new one, whole.

mod error;
mod header;
mod part;

use std::io::{self, ErrorKind};

use records::Record;
use records::limits::MAX_GAMES;
use sha2::{Digest, Sha256};
use storage::{Backend, Blobs, Store};

pub use self::error::StoreError;
use self::header::{FOLDER, Header};
use self::part::Part;
use crate::builder::{Builder, identity};
use crate::words::fold;
use crate::{Collection, CollectionId};

/// How often a change is worked out again because another window made one meanwhile.
const TRIES: usize = 50;

/// The stored collections. Making one reads nothing. Every other call waits for the disk, so it belongs on a
/// background thread.
#[derive(Clone, Debug)]
pub struct CollectionStore {
    blobs: Blobs,
}

/// What is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// The kept games first, if there are any, then by name.
    pub collections: Vec<Listed>,
    /// Those whose names cannot be read. They can still be [deleted](CollectionStore::delete).
    pub unusable: Vec<(CollectionId, StoreError)>,
}

/// A stored collection, without its games.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listed {
    /// What to load or delete it by.
    pub id: CollectionId,
    /// Empty for [`CollectionId::KEPT`].
    pub name: String,
    /// How many games it has.
    pub games: usize,
    /// Changes when its games do, as by another window.
    pub revision: u64,
}

/// Unlike the standard library's hashes, the same in every version and on every machine.
pub(crate) fn digest(bytes: &[u8]) -> u64 {
    Sha256::digest(bytes).iter().take(8).fold(0, |digest, &byte| digest << 8 | u64::from(byte))
}

impl CollectionStore {
    /// Uses the store's backend and its lock. It may outlive the store.
    pub fn new(store: &Store) -> Self {
        Self { blobs: store.blobs() }
    }

    /// Reads a few lines for each collection, and no game.
    ///
    /// # Errors
    ///
    /// If the folder cannot be read.
    pub fn list(&self) -> Result<Listing, StoreError> {
        let names = self.blobs.list(FOLDER).map_err(|error| self.cannot_read(FOLDER, &error))?;
        let mut listing = Listing::default();
        for id in names.iter().filter_map(|name| header::id_of(name)) {
            match self.header(id) {
                Ok(header) => listing.collections.extend(header.map(|header| header.listed(id))),
                Err(error) => listing.unusable.push((id, error)),
            }
        }
        listing.collections.sort_by_cached_key(|listed| (fold(&listed.name), listed.id.0));
        listing.unusable.sort_by_key(|(id, _)| id.0);
        Ok(listing)
    }

    /// Reads a collection. [`CollectionId::KEPT`] is always there, though it may be empty.
    ///
    /// # Errors
    ///
    /// If there is none with this id, or one of its files is damaged, newer or unreadable.
    pub fn load(&self, id: CollectionId) -> Result<Collection, StoreError> {
        let stored = self.read(id)?.map(|(_, collection)| collection);
        stored.or_else(|| (id == CollectionId::KEPT).then(no_kept_games)).ok_or(StoreError::Missing)
    }

    /// Stores a collection. If there is one of that name, the games that it lacks are added to it, and none is lost.
    /// Returns what is then stored.
    ///
    /// # Errors
    ///
    /// If the stored one cannot be [loaded](Self::load), or the new one cannot be written. Nothing changes then.
    pub fn save(&self, collection: &Collection) -> Result<Collection, StoreError> {
        self.update(collection.id(), |stored| {
            let Some(stored) = stored else { return collection.clone() };
            let mut builder = Builder::resume((*stored.table).clone());
            for record in collection.records() {
                builder.add(&record);
            }
            Collection::new(collection.id(), collection.name(), builder.finish())
        })
    }

    /// Removes a collection, even a damaged one. It is no error if there is none.
    ///
    /// # Errors
    ///
    /// If it cannot be removed.
    pub fn delete(&self, id: CollectionId) -> Result<(), StoreError> {
        let removed = self.blobs.change(|backend| commit(backend, id, None, &[]));
        removed.map_err(|error| self.cannot_write(id, &error))
    }

    /// Adds a game to the kept ones, and returns them all; [`Collection::contains`] tells whether a game is among
    /// them. If it is there already, this record takes its place, so that new side lines and comments are kept.
    ///
    /// # Errors
    ///
    /// As [`save`](Self::save).
    pub fn keep(&self, record: &Record) -> Result<Collection, StoreError> {
        let kept = identity(record);
        self.update_kept(|records| match records.iter_mut().find(|other| identity(other) == kept) {
            Some(earlier) => earlier.clone_from(record),
            None => records.push(record.clone()),
        })
    }

    /// Takes a game out of the kept ones, if it is there, and returns the rest.
    ///
    /// # Errors
    ///
    /// As [`save`](Self::save).
    pub fn remove_kept(&self, record: &Record) -> Result<Collection, StoreError> {
        let removed = identity(record);
        self.update_kept(|records| records.retain(|other| identity(other) != removed))
    }

    fn update_kept(&self, change: impl Fn(&mut Vec<Record>)) -> Result<Collection, StoreError> {
        self.update(CollectionId::KEPT, |stored| {
            let mut records = Vec::from_iter(stored.iter().flat_map(Collection::records));
            change(&mut records);
            Collection::from_records("", &records).into_kept()
        })
    }

    /// The change is worked out without the lock, which would hold up every other save for as long, and is written
    /// only if the collection is still as it was.
    fn update(
        &self,
        id: CollectionId,
        change: impl Fn(Option<Collection>) -> Collection,
    ) -> Result<Collection, StoreError> {
        for _ in 0..TRIES {
            let (before, stored) = self.read(id)?.unzip();
            let changed = change(stored);
            if changed.len() > MAX_GAMES {
                return Err(StoreError::TooLarge);
            }
            let parts = part::encode(&changed.table).ok_or(StoreError::TooLarge)?;
            let after = (!changed.is_empty()).then(|| Header::new(&changed, &parts));
            let is_written = self.blobs.change(|backend| {
                if self.header(id).ok().as_ref() != Some(&before) {
                    return Ok(false);
                }
                let written = commit(backend, id, after.as_ref(), &parts);
                // In a full storage, the parts that did fit must not stay.
                if written.is_err() && self.header(id).ok().as_ref() == Some(&before) {
                    sweep(backend, id, before.as_ref());
                }
                written.map(|()| true)
            });
            if is_written.map_err(|error| self.cannot_write(id, &error))? {
                return Ok(changed);
            }
        }
        Err(self.cannot_write(id, &ErrorKind::ResourceBusy.into()))
    }

    fn header(&self, id: CollectionId) -> Result<Option<Header>, StoreError> {
        let name = header::file(id);
        let bytes = self.blobs.read(&name).map_err(|error| self.cannot_read(&name, &error))?;
        bytes.map(|bytes| Header::decode(&bytes, self.blobs.locate(&name))).transpose()
    }

    fn read(&self, id: CollectionId) -> Result<Option<(Header, Collection)>, StoreError> {
        let mut latest = self.header(id)?;
        while let Some(header) = latest {
            let games = self.read_games(id, &header);
            // Another window may have replaced the parts while they were being read.
            latest = if games.is_err() { self.header(id)? } else { None };
            if games.is_ok() || latest.as_ref() == Some(&header) {
                return games.map(|games| Some((header, games)));
            }
        }
        Ok(None)
    }

    fn read_games(&self, id: CollectionId, header: &Header) -> Result<Collection, StoreError> {
        let damaged = |name: &str| StoreError::Damaged { file: self.blobs.locate(name) };
        let mut builder = Builder::default();
        for (name, expected) in header.parts(id) {
            let bytes = self.blobs.read(&name).map_err(|error| self.cannot_read(&name, &error))?;
            let bytes = bytes.filter(|bytes| digest(bytes) == expected);
            bytes.and_then(|bytes| part::decode(&bytes, &mut builder)).ok_or_else(|| damaged(&name))?;
            if builder.len() > header.games {
                break;
            }
        }
        if builder.len() != header.games {
            return Err(damaged(&header::file(id)));
        }
        Ok(Collection::new(id, &header.name, builder.finish()))
    }

    fn cannot_read(&self, name: &str, error: &io::Error) -> StoreError {
        StoreError::CannotRead { file: self.blobs.locate(name), why: error.kind() }
    }

    fn cannot_write(&self, id: CollectionId, error: &io::Error) -> StoreError {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StoreError::Full,
            why => StoreError::CannotWrite { file: self.blobs.locate(&header::file(id)), why },
        }
    }
}

fn no_kept_games() -> Collection {
    Collection::from_records("", &[]).into_kept()
}

/// Puts these parts and their header in a collection's place. Without a header, it is removed.
fn commit(backend: &dyn Backend, id: CollectionId, header: Option<&Header>, parts: &[Part]) -> io::Result<()> {
    for part in parts {
        let name = header::part_file(id, part.digest);
        if backend.read(&name).ok().flatten().as_ref() != Some(&part.bytes) {
            backend.write(&name, &part.bytes)?;
        }
    }
    match header {
        Some(header) => backend.write(&header::file(id), &header.encode()?)?,
        None => backend.remove(&header::file(id))?,
    }
    sweep(backend, id, header);
    Ok(())
}

/// Removes a collection's parts that its header does not list. One that will not go is tried again next time.
fn sweep(backend: &dyn Backend, id: CollectionId, header: Option<&Header>) {
    let in_use = Vec::from_iter(header.iter().flat_map(|header| header.parts(id)).map(|(name, _)| name));
    for name in backend.list(FOLDER).unwrap_or_default() {
        if header::is_part_of(id, &name) && !in_use.contains(&name) {
            backend.remove(&name).ok();
        }
    }
}
