//! The one door to everything that is kept.

use std::fmt;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use crate::backend::Memory;
use crate::document::Opened;
use crate::files::{Change, Expect, Files, locked};
use crate::games::Endings;
use crate::in_play::InPlay;
use crate::library::Archive;
use crate::writer::Writer;
use crate::{Backend, Blobs, Document, GameId, Games, Library, Notice, ProfileId, SavedGame};

/// A player's settings, scores and games. Dropping it waits for the last changes to be written.
pub struct Store {
    files: Arc<Files>,
    writer: Writer,
    root: Option<PathBuf>,
    updating: Mutex<()>,
    in_play: Mutex<InPlay>,
    archive: Mutex<Archive>,
    endings: Mutex<Endings>,
}

impl Store {
    /// Keeps everything in `data_dir`, or else in the system's usual folder. Nothing is created until it is needed.
    pub fn open(data_dir: Option<&Path>) -> Self {
        #[cfg(not(target_family = "wasm"))]
        if let Some(root) = data_dir.map(Path::to_owned).or_else(crate::backend::Folder::usual_root) {
            return Self { root: Some(root.clone()), ..Self::with_backend(crate::backend::Folder::new(root)) };
        }
        let store = Self::in_memory();
        store.files.cannot_write(&data_dir.unwrap_or(Path::new("~")).to_string_lossy(), ErrorKind::NotFound);
        store
    }

    /// Keeps nothing past its own life.
    pub fn in_memory() -> Self {
        Self::new(Memory::default(), Writer::immediate)
    }

    /// Keeps everything in a backend of the caller's own, such as a browser's storage.
    pub fn with_backend(backend: impl Backend) -> Self {
        Self::new(backend, Writer::in_background)
    }

    fn new(backend: impl Backend, writer: fn(Arc<Files>) -> Writer) -> Self {
        let files = Arc::new(Files::new(backend));
        Self {
            writer: writer(files.clone()),
            root: None,
            updating: Mutex::default(),
            in_play: Mutex::new(InPlay::new(files.clone())),
            archive: Mutex::new(Archive::new(files.clone())),
            endings: Mutex::default(),
            files,
        }
    }

    /// Where all is kept, if that is on a disk. The folder may not exist yet.
    pub fn folder(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    /// Where the player's own skins are. The folder may not exist yet.
    pub fn themes_dir(&self) -> Option<PathBuf> {
        self.root.as_ref().map(|root| root.join("themes"))
    }

    /// What the player has not yet been told. Cheap enough for every frame.
    pub fn take_notices(&self) -> Vec<Notice> {
        self.files.take_notices()
    }

    /// Calls `wake`, on any thread, whenever there is a new notice to take. It must not use the store.
    pub fn on_notice(&self, wake: impl Fn() + Send + 'static) {
        *locked(&self.files.on_notice) = Some(Box::new(wake));
    }

    /// Waits until every change so far has been written, or has failed to be.
    pub fn flush(&self) {
        self.writer.flush();
    }

    /// The stored document, or the default. A bad line costs only its own value or row: see [`Notice::BadLines`].
    pub fn load<D: Document>(&self) -> D {
        self.load_for(ProfileId::FIRST)
    }

    /// As [`load`](Self::load), for a document that each player has one of.
    pub fn load_for<D: Document>(&self, player: ProfileId) -> D {
        self.files.open(&player.file::<D>()).document
    }

    /// Changes the latest stored document while other copies of the game are locked out, and returns the result.
    /// `change` must not call `update` itself.
    pub fn update<D: Document>(&self, change: impl FnOnce(&mut D)) -> D {
        self.update_for(ProfileId::FIRST, change)
    }

    /// As [`update`](Self::update), for a document that each player has one of.
    pub fn update_for<D: Document>(&self, player: ProfileId, change: impl FnOnce(&mut D)) -> D {
        self.update_named(&player.file::<D>(), change)
    }

    pub(crate) fn update_named<D: Document>(&self, name: &str, change: impl FnOnce(&mut D)) -> D {
        let _one_thread_at_a_time = locked(&self.updating);
        let lock = self.files.lock().inspect_err(|error| self.files.cannot_write(name, error.kind())).ok();
        let Opened { mut document, stored: before, may_replace } = self.files.open::<D>(name);
        let keep = if may_replace { Change::Write } else { Change::Shadow };
        change(&mut document);
        let after = self.files.encode(name, D::VERSION, &document);
        if let Some(after) = after.filter(|after| Some(after) != before.as_ref()) {
            self.files.stage(name, keep(after), Expect::Exactly(before), lock);
            self.writer.wake();
        }
        document
    }

    pub(crate) fn files(&self) -> &Files {
        &self.files
    }

    /// Removes a player's document, if it is there.
    pub fn delete_for<D: Document>(&self, player: ProfileId) {
        self.files.stage(&player.file::<D>(), Change::Delete, Expect::Anything, None);
        self.writer.wake();
    }

    /// For what is too large to be a [`Document`].
    pub fn blobs(&self) -> Blobs {
        Blobs::new(self.files.clone())
    }

    /// Every game, in play or finished. It does all that the six methods below do, for any number of games in play.
    pub fn games(&self) -> Games<'_> {
        Games::new(&self.files, &self.writer, &self.endings)
    }

    /// Saves the game in play, in place of whichever this store saved before. Other copies' games stay.
    pub fn save_current(&self, game: &SavedGame) {
        locked(&self.in_play).save(game);
        self.writer.wake();
    }

    /// The game to continue: the one saved last, by any copy.
    pub fn current(&self) -> Option<SavedGame> {
        let game = locked(&self.in_play).latest();
        self.writer.wake();
        game
    }

    /// Stops offering a game to continue. [`archive`](Self::archive) a finished game first.
    pub fn clear_current(&self, id: GameId) {
        locked(&self.in_play).clear(id);
        self.writer.wake();
    }

    /// Adds a game to the library, in place of an earlier entry with its id.
    pub fn archive(&self, game: &SavedGame) {
        locked(&self.archive).add(game);
        self.writer.wake();
    }

    /// The finished games as they are now.
    pub fn library(&self) -> Library {
        Library::open(self.files.clone())
    }

    /// Removes a finished game from the library, if it is there.
    pub fn delete_game(&self, id: GameId) {
        locked(&self.archive).delete(id);
        self.writer.wake();
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").field("root", &self.root).finish_non_exhaustive()
    }
}
