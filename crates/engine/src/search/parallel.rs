//! Several threads on one search (after Weill's ABDADA).
//!
//! All threads search the same tree and share results through the table. They all help with a node's first move; of
//! its later moves, each puts off those that another thread is busy with.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::horizon::Horizon;
use super::{Interrupt, Outcome, Worker};
use crate::board::{Node, Variant};
use crate::score::Window;

const BUSY_SLOTS: usize = 1024;

/// The least depths at which a tree is large enough to share.
const SHARED_DEPTH: u8 = 5;
const SHARED_ENDGAME_DEPTH: u8 = 13;

/// What the threads tell each other beside the table.
pub(super) struct SharedState {
    /// The keys of nodes that some thread is inside. One that is overwritten costs only double work.
    busy: Vec<AtomicU64>,
    /// Whether one thread has finished the iteration.
    done: AtomicBool,
}

impl SharedState {
    pub(super) fn new() -> Self {
        Self { busy: (0..BUSY_SLOTS).map(|_| AtomicU64::new(0)).collect(), done: AtomicBool::new(false) }
    }

    pub(super) fn set_done(&self, done: bool) {
        self.done.store(done, Relaxed);
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.busy[key as usize % BUSY_SLOTS]
    }
}

/// A question that a thread is working on, and that another may answer first.
pub(super) struct Question {
    key: u64,
    window: Window,
    horizon: Horizon,
}

impl Worker<'_> {
    /// The shared state, if the tree below this node is large enough to share.
    #[inline(always)]
    pub(super) fn shared_for<V: Variant>(&self, node: Node<V>, horizon: Horizon) -> Option<&SharedState> {
        let least = if node.is_solved_by(horizon) { SHARED_ENDGAME_DEPTH } else { SHARED_DEPTH };
        self.shared.filter(|_| horizon.depth >= least)
    }

    #[inline(always)]
    pub(super) fn is_taken<V: Variant>(&self, node: Node<V>, horizon: Horizon) -> bool {
        self.shared_for(node, horizon).is_some_and(|shared| shared.slot(node.key()).load(Relaxed) == node.key())
    }

    /// Searches a node with the others' knowledge, and leaves as soon as one of them has the answer.
    pub(super) fn search_parallel<V: Variant>(&mut self, node: Node<V>, window: Window, horizon: Horizon) -> Outcome {
        let (key, level) = (node.key(), self.questions.len());
        let slot = self.shared.map(|shared| shared.slot(key));
        slot.inspect(|slot| slot.store(key, Relaxed));
        self.questions.push(Question { key, window, horizon });
        let outcome = self.search_deep(node, window, horizon);
        self.questions.pop();
        slot.inspect(|slot| slot.store(0, Relaxed));
        match outcome {
            Err(Interrupt::Answered { level: answered, score }) if usize::from(answered) == level => Ok(score),
            outcome => outcome,
        }
    }

    /// Interrupts this thread if the others have made its work needless.
    pub(super) fn poll_shared(&self) -> Result<(), Interrupt> {
        if self.shared.is_some_and(|shared| shared.done.load(Relaxed)) {
            return Err(Interrupt::Stopped);
        }
        for (level, question) in (0..).zip(&self.questions) {
            let entry = self.table.get(question.key);
            if let Some(score) = entry.and_then(|entry| entry.answer(question.window, question.horizon)) {
                return Err(Interrupt::Answered { level, score });
            }
        }
        Ok(())
    }
}
