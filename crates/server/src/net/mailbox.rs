//! What waits to be sent on one connection. The hub never waits for a client that does not read.

use std::sync::Arc;

use tokio::sync::mpsc::{Receiver, Sender, channel};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Holds the longest game.
const MOST_LETTERS: usize = 300;
/// Holds the fullest lobby three times.
const MOST_BYTES: usize = 512 * 1024;

pub(crate) struct Mailbox {
    letters: Sender<Unsent>,
    room: Arc<Semaphore>,
}

pub(super) struct Unsent {
    pub(super) json: Arc<str>,
    _room: OwnedSemaphorePermit,
}

impl Mailbox {
    pub(super) fn new() -> (Self, Receiver<Unsent>) {
        let (letters, unsent) = channel(MOST_LETTERS);
        (Self { letters, room: Arc::new(Semaphore::new(MOST_BYTES)) }, unsent)
    }

    /// False if it is full, or its connection has ended.
    pub(super) fn put(&self, json: Arc<str>) -> bool {
        let room = self.room.clone().try_acquire_many_owned(json.len().try_into().unwrap_or(u32::MAX));
        room.is_ok_and(|_room| self.letters.try_send(Unsent { json, _room }).is_ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_so_many_letters_and_so_many_bytes_until_one_is_sent() {
        for (size, count) in [(100, 300), (150_000, 3)] {
            let ((mailbox, mut unsent), letter) = (Mailbox::new(), Arc::<str>::from("x".repeat(size)));
            assert_eq!((0..1000).take_while(|_| mailbox.put(letter.clone())).count(), count);
            unsent.try_recv().unwrap();
            assert!(mailbox.put(letter));
        }
    }
}
