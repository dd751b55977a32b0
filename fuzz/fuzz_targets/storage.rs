//! The same bytes as each of a player's stored files. What is loaded from them must save and load again unchanged.
#![no_main]

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::io;
use std::sync::Mutex;

use storage::{Backend, Document, Settings, Store, TopTen};

const GAMES: [&str; 2] = ["current/000617900c7b4000-00000001.toml", "games/000617900c7b4000-00000001.toml"];

/// Unlike the store's own memory, this can begin with files in it.
struct Memory(Mutex<BTreeMap<String, Vec<u8>>>);

impl Backend for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.lock().unwrap().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.lock().unwrap().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.lock().unwrap().remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.0.lock().unwrap().keys().filter(|name| name.starts_with(&format!("{folder}/"))).cloned().collect())
    }
}

fn check_document<D: Document + Clone + Debug + PartialEq>(store: &Store) {
    let (loaded, fresh) = (store.load::<D>(), Store::in_memory());
    fresh.update::<D>(|document| *document = loaded.clone());
    assert_eq!((fresh.load::<D>(), fresh.take_notices()), (loaded, vec![]));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let files = [Settings::FILE, TopTen::FILE].into_iter().chain(GAMES).map(|name| (name.to_owned(), bytes.to_vec()));
    let store = Store::with_backend(Memory(Mutex::new(files.collect())));
    check_document::<Settings>(&store);
    check_document::<TopTen>(&store);
    for game in store.current().into_iter().chain(store.library().page(0..1)) {
        let fresh = Store::in_memory();
        fresh.save_current(&game);
        assert_eq!(game.to_record().game, game.game);
        assert_eq!((fresh.current(), fresh.take_notices()), (Some(game), vec![]));
    }
});
