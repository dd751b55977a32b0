//! The collections in memory. None is read until something asks for them, so they cost a launch nothing.

use bevy::prelude::*;
use bevy::window::WindowFocused;
use library::{Collection, CollectionId, CollectionStore, Library, Listed, StoreError};

use crate::base::{BackgroundTasks, Notice, Views};
use crate::services::locale::Locale;
use crate::services::saving::Storage;

pub(super) fn plugin(app: &mut App) {
    let store = CollectionStore::new(app.world().resource::<Storage>().at_launch());
    app.insert_resource(Collections {
        store,
        read: default(),
        opened: None,
        freshness: Freshness::Outdated,
        is_wanted: false,
    });
    app.add_observer(take_collections).add_observer(note_change);
    // Another window may have changed them meanwhile.
    let outdate = (|mut collections: ResMut<Collections>| collections.outdate()).run_if(on_message::<WindowFocused>);
    app.add_systems(Update, (outdate, read_collections).chain().after(Views));
}

#[derive(Resource)]
pub(crate) struct Collections {
    pub(super) store: CollectionStore,
    read: Read,
    /// The file that was last opened. It is searched and explored with the rest, without being stored.
    opened: Option<Collection>,
    freshness: Freshness,
    is_wanted: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Freshness {
    Fresh,
    Outdated,
    Reading { is_outdated: bool },
}

#[derive(Event, Clone, Default)]
pub(super) struct Read {
    pub(super) library: Library,
    pub(super) listed: Vec<Listed>,
    pub(super) unusable: Vec<(CollectionId, StoreError)>,
    /// Rises whenever `library` is another. 0 until it has been read.
    pub(super) edition: u64,
    has_the_opened_file: bool,
}

/// A change to the stored collections has been made, or has failed.
#[derive(Event)]
pub(super) struct Changed(pub(super) Result<(), StoreError>);

impl Collections {
    /// No file can be called this, so no stored collection is.
    pub(super) const OPENED: &str = "/";

    /// What is known so far. Asking has the rest read.
    pub(super) fn get(&mut self) -> &Read {
        self.is_wanted = true;
        &self.read
    }

    pub(super) fn is_fresh(&self) -> bool {
        self.freshness == Freshness::Fresh
    }

    pub(super) fn opened(&self) -> Option<&Collection> {
        self.opened.as_ref()
    }

    pub(super) fn open(&mut self, file: Collection) {
        self.opened = Some(file);
        self.read.has_the_opened_file = false;
        self.outdate();
    }

    pub(super) fn outdate(&mut self) {
        self.freshness = match self.freshness {
            Freshness::Reading { .. } => Freshness::Reading { is_outdated: true },
            _ => Freshness::Outdated,
        };
    }
}

fn read_collections(mut collections: ResMut<Collections>, mut tasks: BackgroundTasks) {
    if std::mem::take(&mut collections.is_wanted) && collections.freshness == Freshness::Outdated {
        collections.freshness = Freshness::Reading { is_outdated: false };
        let (store, before, opened) = (collections.store.clone(), collections.read.clone(), collections.opened.clone());
        tasks.run(move || read(&store, before, opened));
    }
}

/// Loads only those that have changed.
fn read(store: &CollectionStore, before: Read, opened: Option<Collection>) -> Read {
    let (mut listed, mut unusable) = match store.list() {
        Ok(listing) => (listing.collections, listing.unusable),
        Err(error) => (Vec::new(), vec![(CollectionId::KEPT, error)]),
    };
    if before.has_the_opened_file && listed == before.listed && unusable == before.unusable {
        return before;
    }
    let mut loaded = Vec::new();
    listed.retain(|entry| {
        let known = before.library.collection(entry.id).filter(|_| before.listed.contains(entry)).cloned();
        match known.map_or_else(|| store.load(entry.id), Ok) {
            Ok(collection) => loaded.push(collection),
            Err(error) => unusable.push((entry.id, error)),
        }
        loaded.last().is_some_and(|last| last.id() == entry.id)
    });
    let library = Library::new(loaded.into_iter().chain(opened));
    Read { library, listed, unusable, edition: before.edition + 1, has_the_opened_file: true }
}

fn take_collections(read: On<Read>, mut collections: ResMut<Collections>) {
    if collections.freshness == (Freshness::Reading { is_outdated: false }) {
        collections.read = read.event().clone();
        collections.freshness = Freshness::Fresh;
    } else {
        collections.freshness = Freshness::Outdated;
    }
}

fn note_change(
    changed: On<Changed>,
    locale: Res<Locale>,
    mut collections: ResMut<Collections>,
    mut commands: Commands,
) {
    collections.outdate();
    if let Err(error) = &changed.0 {
        commands.trigger(Notice::warning(locale.store_error(error)));
    }
}
