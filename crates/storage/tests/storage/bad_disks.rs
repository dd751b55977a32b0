//! Disks that are full, slow or unusable.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use turncoat_storage::{Backend, Notice, Store};

use crate::{Home, Tally, all_games, played_on, saved};

#[derive(Default)]
pub(crate) struct Disk {
    files: Mutex<BTreeMap<String, Vec<u8>>>,
    is_full: AtomicBool,
    /// A write waits while a test holds this.
    stall: Mutex<()>,
}

struct Mount(Arc<Disk>);

impl Disk {
    pub(crate) fn run(self: &Arc<Self>) -> Store {
        Store::with_backend(Mount(self.clone()))
    }

    fn set_full(&self, is_full: bool) {
        self.is_full.store(is_full, Ordering::SeqCst);
    }
}

impl Backend for Mount {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.files.lock().unwrap().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let _turn = self.0.stall.lock().unwrap();
        if self.0.is_full.load(Ordering::SeqCst) {
            return Err(ErrorKind::StorageFull.into());
        }
        self.0.files.lock().unwrap().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.files.lock().unwrap().remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.0.files.lock().unwrap().keys().filter(|name| name.starts_with(folder)).cloned().collect())
    }
}

/// Keeps one of everything, and finds it all again although none of it could be written.
pub(crate) fn assert_play_goes_on_with_one_notice(store: &Store) {
    let (before, game) = (store.load::<Tally>().count, saved("f5"));
    for _ in 0..3 {
        store.update::<Tally>(|tally| tally.count += 1);
        store.save_current(&game);
        store.archive(&game);
        store.flush();
    }
    assert_eq!(store.load::<Tally>().count, before + 3);
    assert_eq!((store.current().as_ref(), all_games(store).first()), (Some(&game), Some(&game)));
    let notices = store.take_notices();
    assert!(matches!(notices[..], [Notice::CannotWrite { .. }]), "{notices:?}");
}

#[test]
fn a_full_disk_gives_one_notice_and_everything_is_written_once_there_is_room() {
    let disk = Arc::new(Disk::default());
    disk.set_full(true);
    let store = disk.run();
    assert_play_goes_on_with_one_notice(&store);
    disk.set_full(false);
    drop(store);
    let store = disk.run();
    assert_eq!((store.load::<Tally>().count, store.library().len(), store.current().is_some()), (3, 1, true));
}

#[test]
fn a_game_that_cannot_be_archived_stays_in_play_and_deleting_still_makes_room() {
    let disk = Arc::new(Disk::default());
    let (old, game) = (saved("d3"), saved("f5"));
    disk.run().archive(&old);
    disk.run().save_current(&game);
    disk.set_full(true);
    let store = disk.run();
    let ended = played_on(store.current().unwrap(), "d6");
    store.save_current(&ended);
    store.archive(&ended);
    store.clear_current(ended.id);
    store.delete_game(old.id);
    drop(store);
    assert_eq!((disk.run().current(), disk.run().library().len()), (Some(game), 0));
}

#[test]
fn a_late_retry_does_not_undo_what_another_copy_has_saved() {
    let disk = Arc::new(Disk::default());
    disk.set_full(true);
    let unlucky = disk.run();
    unlucky.update::<Tally>(|tally| tally.marks += "a");
    unlucky.flush();
    disk.set_full(false);
    disk.run().update::<Tally>(|tally| tally.marks += "b");
    unlucky.flush();
    assert_eq!(disk.run().load::<Tally>().marks, "b");
    assert_eq!(unlucky.update::<Tally>(|tally| tally.marks += "c").marks, "bc");
}

#[test]
fn no_call_waits_for_a_write() {
    let disk = Arc::new(Disk::default());
    let store = disk.run();
    let stalled = disk.stall.lock().unwrap();
    let mut game = saved("");
    for next in ["f5", "d6", "c3"] {
        game = played_on(game, next);
        store.save_current(&game);
        store.archive(&game);
        store.update::<Tally>(|tally| tally.marks += next);
        assert_eq!(store.current().as_ref(), Some(&game));
    }
    assert!(disk.files.lock().unwrap().is_empty());
    drop((stalled, store));
    assert_eq!((disk.run().current(), disk.run().load::<Tally>().marks), (Some(game), "f5d6c3".to_owned()));
}

#[test]
fn a_file_in_place_of_the_folder_gives_one_notice() {
    let home = Home::new();
    home.write("taken", "mine");
    assert_play_goes_on_with_one_notice(&Store::open(Some(&home.path().join("taken"))));
    assert_eq!(home.read("taken"), b"mine");
}

#[test]
fn a_write_that_fails_in_the_background_wakes_whoever_shows_the_notices() {
    let disk = Arc::<Disk>::default();
    let (store, (wake, wake_ups)) = (disk.run(), std::sync::mpsc::channel());
    store.on_notice(move || wake.send(()).unwrap());
    for is_full in [false, true] {
        disk.set_full(is_full);
        store.save_current(&saved("f5"));
        store.flush();
        assert_eq!([wake_ups.try_iter().count(), store.take_notices().len()], [usize::from(is_full); 2]);
    }
}
