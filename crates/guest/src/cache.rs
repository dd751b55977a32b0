//! What has been painted, up to a limit.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::Asset;

/// Keeps the search short, however small the files are.
const MOST_FILES: usize = 1000;

pub(crate) struct Cache {
    most_bytes: usize,
    /// The one used last comes first.
    kept: Mutex<VecDeque<(String, Asset)>>,
    /// Held while a file is made, so that any number of peers can keep only one core busy.
    easel: Mutex<()>,
}

impl Cache {
    pub(crate) fn new(most_bytes: usize) -> Self {
        Self { most_bytes, kept: Mutex::default(), easel: Mutex::default() }
    }

    pub(crate) fn get_or_make(&self, key: String, make: impl FnOnce() -> Option<Asset>) -> Option<Asset> {
        self.find(&key).or_else(|| {
            let _turn = lock(&self.easel);
            // Whoever was ahead in the queue may have made it.
            self.find(&key).or_else(|| make().inspect(|asset| self.keep(key, asset.clone())))
        })
    }

    fn find(&self, key: &str) -> Option<Asset> {
        let mut kept = lock(&self.kept);
        let place = kept.iter().position(|(name, _)| name == key)?;
        let entry = kept.remove(place)?;
        let asset = entry.1.clone();
        kept.push_front(entry);
        Some(asset)
    }

    fn keep(&self, key: String, asset: Asset) {
        let mut kept = lock(&self.kept);
        kept.push_front((key, asset));
        let mut bytes = 0;
        let fitting = kept.iter().take(MOST_FILES).take_while(|(_, asset)| {
            bytes += asset.bytes.len();
            bytes <= self.most_bytes
        });
        let count = fitting.count();
        kept.truncate(count);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn had_to_make(cache: &Cache, key: &str, bytes: usize) -> bool {
        let mut made = false;
        cache.get_or_make(key.to_owned(), || {
            made = true;
            Some(Asset::new(vec![0; bytes], "image/png"))
        });
        made
    }

    #[test]
    fn the_file_unused_for_longest_gives_way() {
        let cache = Cache::new(25);
        let made = ["a", "b", "a", "c", "a", "b"].map(|key| had_to_make(&cache, key, 10));
        assert_eq!(made, [true, true, false, true, false, true]);
    }

    #[test]
    fn tiny_files_are_bounded_too() {
        let cache = Cache::new(25);
        assert!((0..2 * MOST_FILES).all(|key| had_to_make(&cache, &key.to_string(), 0)));
        assert_eq!(lock(&cache.kept).len(), MOST_FILES);
    }
}
