use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, io, thread};

use fastrand::Rng;
use records::{MoveScore, Record, RecordedResult};
use rules::{BoardSize, BySide, Game, Goal, Position, Rules, Side, Stock};
use sha2::{Digest, Sha256};
use storage::{Backend, Store};
use turncoat_library::{Collection, CollectionId, CollectionStore, StoreError};

use crate::{WIPE_OUT, random_game, records_of, square, standard};

/// The files of a browser's storage, which holds only text, and only so much.
#[derive(Clone)]
struct Browser {
    files: Arc<Mutex<BTreeMap<String, String>>>,
    room: usize,
}

impl Browser {
    fn with_room(room: usize) -> Self {
        Self { files: Arc::default(), room }
    }

    fn store(&self) -> CollectionStore {
        CollectionStore::new(&Store::with_backend(self.clone()))
    }

    fn files(&self) -> BTreeMap<String, String> {
        self.files.lock().unwrap().clone()
    }
}

impl Backend for Browser {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.lock().unwrap().get(name).cloned().map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut files = self.files.lock().unwrap();
        let others: usize = files.iter().filter(|(other, _)| *other != name).map(|(_, text)| text.len()).sum();
        if others + bytes.len() > self.room {
            return Err(io::ErrorKind::StorageFull.into());
        }
        files.insert(name.to_owned(), String::from_utf8(bytes.to_vec()).unwrap());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.lock().unwrap().remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.files().into_keys().filter(|name| name.starts_with(folder)).collect())
    }
}

fn store_in(folder: &Path) -> CollectionStore {
    CollectionStore::new(&Store::open(Some(folder)))
}

/// Between them they have all that a record can.
fn sample_games() -> Vec<Record> {
    let mut named = Record::new(standard(WIPE_OUT));
    named.names = BySide { black: Some("Zoë \"Z\" Ørn".into()), white: Some("高梨".into()) };
    named.event = Some("Club night".into());
    named.date = Some("2024.05.03".into());
    named.result = Some(RecordedResult::Score(BySide { black: 64, white: 0 }));

    let rules = Rules { size: BoardSize::LARGEST, first: Side::White, stock: Stock::new(30), goal: Goal::Fewest };
    let mut large = Record::new(Game::from_transcript(rules, "h10g10").unwrap());
    large.result = Some(RecordedResult::LostOnTime(Side::White));

    let board = *standard("f5d6").position().board();
    let mut set_up = Record::new(Game::from_position(Position::set_up(Rules::default(), board, Side::Black)));
    set_up.move_scores = vec![MoveScore { square: square("c3"), margin: 0 }];

    let annotated = records_of("(;GM[2];B[fe](;W[df]C[Solid])(;W[ff]))").remove(0);
    assert!(annotated.variations.is_some());
    vec![named, large, set_up, annotated]
}

fn games_of(collection: &Collection) -> Vec<Record> {
    collection.records().collect()
}

fn listed(store: &CollectionStore) -> Vec<(String, usize)> {
    store.list().unwrap().collections.into_iter().map(|listed| (listed.name, listed.games)).collect()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::from_iter(fs::read_dir(folder.join("collections")).unwrap().map(|file| file.unwrap().path()));
    files.sort();
    files
}

#[test]
fn a_collection_is_listed_loaded_and_deleted_by_another_window() {
    let folder = tempfile::tempdir().unwrap();
    let (store, other) = (store_in(folder.path()), store_in(folder.path()));
    assert_eq!((listed(&store), fs::read_dir(folder.path()).unwrap().count()), (vec![], 0));

    let collection = Collection::from_records("../Ørn: \"games\"", &sample_games());
    store.save(&collection).unwrap();
    assert_eq!(listed(&other), [(collection.name().to_owned(), 4)]);
    assert_eq!(games_of(&other.load(collection.id()).unwrap()), sample_games());

    other.delete(collection.id()).unwrap();
    assert_eq!(store.load(collection.id()).unwrap_err(), StoreError::Missing);
    assert_eq!(files_in(folder.path()), [""; 0].map(PathBuf::from));
}

#[test]
fn the_sample_of_version_1_loads() {
    let store = store_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples"));
    assert_eq!(listed(&store), [("Sample".to_owned(), 4)]);
    assert_eq!(games_of(&store.load(CollectionId::named("Sample")).unwrap()), sample_games());
}

#[test]
fn saving_under_a_taken_name_adds_only_what_is_new() {
    let browser = Browser::with_room(1 << 20);
    let save = |text| browser.store().save(&Collection::from_records("Games", &records_of(text))).unwrap().len();
    let revision = || browser.store().list().unwrap().collections[0].revision;
    assert_eq!(save("f5d6\nf5d6\nf5f6"), 3);
    let first = revision();
    assert_eq!((save("f5d6\nf5d6\nf5f6"), revision()), (3, first));
    assert_eq!(save("f5f4\nf5d6"), 4);
    assert_ne!(revision(), first);
    assert_eq!(browser.files().len(), 2, "a header and one part");
}

#[test]
fn many_games_and_long_ones_are_spread_over_parts() {
    let mut records = vec![Record::new(standard("f5")); 20_004];
    for (record, letter) in records.iter_mut().rev().zip(["a", "b", "c"]) {
        record.event = Some(letter.repeat(3 << 20));
    }
    let (folder, collection) = (tempfile::tempdir().unwrap(), Collection::from_records("Many", &records));
    let store = store_in(folder.path());
    store.save(&collection).unwrap();
    assert_eq!(files_in(folder.path()).len(), 4);
    assert!(games_of(&store.load(collection.id()).unwrap()) == records);

    records[0].event = Some("a".repeat(9 << 20));
    assert_eq!(store.keep(&records[0]).unwrap_err(), StoreError::TooLarge);
}

#[test]
fn a_game_is_kept_once_with_its_latest_side_lines_and_can_be_removed() {
    let store = CollectionStore::new(&Store::in_memory());
    let (plain, annotated) = (Record::new(standard("f5d6")), sample_games().remove(3));
    assert!(!store.load(CollectionId::KEPT).unwrap().contains(&plain));
    assert!(store.keep(&plain).unwrap().contains(&plain));
    store.keep(&sample_games()[0]).unwrap();
    store.keep(&annotated).unwrap();
    assert_eq!(games_of(&store.load(CollectionId::KEPT).unwrap()), [annotated, sample_games().remove(0)]);
    assert_eq!(store.list().unwrap().collections[0].id, CollectionId::KEPT);

    assert_eq!(games_of(&store.remove_kept(&plain).unwrap()), sample_games()[..1]);
    store.remove_kept(&sample_games()[0]).unwrap();
    assert_eq!(listed(&store), []);
}

#[test]
fn windows_and_threads_that_keep_games_at_once_lose_none() {
    let folder = tempfile::tempdir().unwrap();
    let windows = [store_in(folder.path()), store_in(folder.path())];
    thread::scope(|scope| {
        for (seed, store) in (0..4).zip(windows.iter().cycle()) {
            scope.spawn(move || {
                let dice = &mut Rng::with_seed(seed);
                for _ in 0..8 {
                    store.keep(&Record::new(random_game(standard(""), 60, dice))).unwrap();
                }
            });
        }
    });
    assert_eq!(windows[0].load(CollectionId::KEPT).unwrap().len(), 32);
    assert_eq!(files_in(folder.path()).len(), 2);
}

#[test]
fn a_full_storage_says_so_and_stays_as_it_was() {
    let browser = Browser::with_room(600_000);
    let store = browser.store();
    store.save(&Collection::from_records("Games", &sample_games())).unwrap();
    let before = browser.files();
    // The first part fits, and the second does not.
    let large = Collection::from_records("Games", &vec![Record::new(standard("")); 30_000]);
    assert_eq!(store.save(&large).unwrap_err(), StoreError::Full);
    assert_eq!(browser.files(), before);
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_alone() {
    let (collection, folder) = (Collection::from_records("Games", &sample_games()), tempfile::tempdir().unwrap());
    let store = store_in(folder.path());
    store.save(&collection).unwrap();
    let [part, header] = &files_in(folder.path())[..] else { panic!("a part and a header") };
    let name = |file: &Path| file.display().to_string();
    for (file, from, to, error) in [
        (part, "Club", "Clue", StoreError::Damaged { file: name(part) }),
        (header, "games = 4", "games = 5", StoreError::Damaged { file: name(header) }),
        (header, "parts", "[", StoreError::Damaged { file: name(header) }),
        (header, "version = 1", "version = 2", StoreError::NewerVersion { file: name(header) }),
    ] {
        let whole = fs::read_to_string(file).unwrap();
        fs::write(file, whole.replace(from, to)).unwrap();
        assert_eq!(store.load(collection.id()).unwrap_err(), error);
        assert_eq!(store.save(&collection).unwrap_err(), error);
        let listing = store.list().unwrap();
        assert_eq!(listing.collections.len() + listing.unusable.len(), 1);
        assert_eq!(fs::read_to_string(file).unwrap(), whole.replace(from, to));
        fs::write(file, whole).unwrap();
    }
    fs::remove_file(part).unwrap();
    assert_eq!(store.load(collection.id()).unwrap_err(), StoreError::Damaged { file: name(part) });
    store.delete(collection.id()).unwrap();
    assert_eq!(listed(&store), []);
}

#[test]
fn a_part_that_is_changed_along_with_its_digest_is_refused_or_gives_legal_games() {
    let (browser, dice) = (Browser::with_room(1 << 20), &mut Rng::with_seed(16));
    let store = browser.store();
    store.save(&Collection::from_records("Games", &sample_games())).unwrap();
    let part = browser.files().into_iter().find(|(name, _)| name.ends_with(".json")).unwrap().1;
    let mut outcomes = [0, 0];
    for _ in 0..2000 {
        let mut letters = Vec::from_iter(part.chars());
        let place = dice.usize(..letters.len());
        letters[place] = dice.choice(Vec::from_iter("0123456789adehp-[],\"".chars())).unwrap();
        let changed = String::from_iter(letters);
        let digest = &format!("{:x}", Sha256::digest(&changed))[..16];
        let header = format!("version = 1\nname = ''\ngames = 4\nparts = ['{digest}']");
        let files =
            [("collections/kept.toml".to_owned(), header), (format!("collections/kept-{digest}.json"), changed)];
        *browser.files.lock().unwrap() = files.into();
        match store.load(CollectionId::KEPT) {
            Ok(collection) => {
                assert!(collection.records().all(|one| one.game.steps().count() == one.game.moves().len()))
            }
            Err(error) => assert!(matches!(error, StoreError::Damaged { .. }), "{error}"),
        }
        outcomes[usize::from(store.load(CollectionId::KEPT).is_ok())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 10), "{outcomes:?}");
}
