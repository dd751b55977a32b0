//! The pictures that were decoded last. One photo often serves as a piece and four portraits.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Artwork;
use crate::SkinError;

/// Three skins of two photos each. One skin alone may keep more: all of its own.
const KEPT_PICTURES: usize = 6;

/// One opening of a skin. A folder that is opened again may hold other pictures under the same names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Owner(u64);

impl Owner {
    pub(crate) fn unique() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

struct Entry {
    owner: Owner,
    file: String,
    artwork: Arc<Artwork>,
}

#[derive(Default)]
pub(crate) struct Cache {
    /// The one used longest ago comes first.
    entries: Mutex<Vec<Entry>>,
    /// Held while decoding, so that threads which want one picture decode it once. A kept one needs no wait.
    decoding: Mutex<()>,
}

impl Cache {
    pub(crate) fn get_or_decode(
        &self,
        owner: Owner,
        file: &str,
        decode: impl FnOnce() -> Result<Artwork, SkinError>,
    ) -> Result<Arc<Artwork>, SkinError> {
        if let Some(artwork) = self.get(owner, file) {
            return Ok(artwork);
        }
        let _one_at_a_time = locked(&self.decoding);
        if let Some(artwork) = self.get(owner, file) {
            return Ok(artwork);
        }
        let artwork = Arc::new(decode()?);
        let mut entries = locked(&self.entries);
        entries.push(Entry { owner, file: file.to_owned(), artwork: artwork.clone() });
        while entries.len() > KEPT_PICTURES
            && let Some(oldest) = entries.iter().position(|entry| entry.owner != owner)
        {
            entries.remove(oldest);
        }
        Ok(artwork)
    }

    fn get(&self, owner: Owner, file: &str) -> Option<Arc<Artwork>> {
        let mut entries = locked(&self.entries);
        let index = entries.iter().position(|entry| entry.owner == owner && entry.file == file)?;
        entries[index..].rotate_left(1);
        entries.last().map(|entry| entry.artwork.clone())
    }
}

/// A decoder's panic spoils nothing that these locks guard.
pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::thread;

    use image::RgbaImage;

    use super::*;

    #[derive(Default)]
    struct Counted {
        cache: Cache,
        decoded: AtomicU64,
        under_way: AtomicU64,
    }

    impl Counted {
        fn draw(&self, owner: Owner, file: usize) {
            let decode = || {
                assert_eq!(self.under_way.fetch_add(1, Ordering::SeqCst), 0, "two pictures at once");
                thread::yield_now();
                self.decoded.fetch_add(1, Ordering::SeqCst);
                self.under_way.fetch_sub(1, Ordering::SeqCst);
                Ok(Artwork::Photo(RgbaImage::new(1, 1)))
            };
            self.cache.get_or_decode(owner, &file.to_string(), decode).unwrap();
        }
    }

    #[test]
    fn thirteen_threads_decode_two_photos_once_each_and_in_turn() {
        let (counted, skin, start) = (&Counted::default(), Owner::unique(), &Barrier::new(13));
        thread::scope(|scope| {
            for part in 0..13 {
                scope.spawn(move || {
                    start.wait();
                    counted.draw(skin, part % 2);
                });
            }
        });
        assert_eq!(counted.decoded.load(Ordering::SeqCst), 2);
    }

    #[test]
    fn a_skin_of_many_pictures_keeps_them_until_another_is_drawn() {
        let (counted, skin) = (Counted::default(), Owner::unique());
        (0..26).for_each(|part| counted.draw(skin, part % 13));
        assert_eq!(counted.decoded.load(Ordering::SeqCst), 13);
        counted.draw(Owner::unique(), 0);
        assert_eq!(locked(&counted.cache.entries).len(), KEPT_PICTURES);
    }

    #[test]
    fn a_picture_in_use_outlasts_those_that_were_looked_at_once() {
        let (counted, worn) = (Counted::default(), Owner::unique());
        for _ in 0..20 {
            counted.draw(worn, 0);
            counted.draw(Owner::unique(), 0);
        }
        assert_eq!(counted.decoded.load(Ordering::SeqCst), 21);
    }
}
