//! The backend's files as this copy of the game sees them: with the changes that are not yet written laid over them.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::mem::{discriminant, take};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use crate::{Backend, Lock, Notice};

pub(crate) type Bytes = Arc<[u8]>;

#[derive(Clone)]
pub(crate) enum Change {
    Write(Bytes),
    /// For what must not be lost: if the file does not hold what is expected, it goes under this spare name instead.
    WriteOrSpare(Bytes, String),
    /// Stands in for a file that must stay untouched, and is never written.
    Shadow(Bytes),
    Delete,
    /// Deletes a file whose game has moved to another, and so waits until every write has succeeded.
    Retire,
}

/// What a file must hold for a change to be made, so that the change cannot undo another copy's.
#[derive(Clone)]
pub(crate) enum Expect {
    Anything,
    Exactly(Option<Bytes>),
}

#[derive(Clone)]
struct Pending {
    change: Change,
    expect: Expect,
    serial: u64,
    failed: bool,
}

#[derive(Default)]
struct State {
    pending: BTreeMap<String, Pending>,
    serial: u64,
    /// The lock under which a pending change was worked out. It is let go when that has been written.
    handed_over: Option<Arc<Lock>>,
    told: Vec<Notice>,
    untold: Vec<Notice>,
}

pub(crate) struct Files {
    pub(crate) backend: Box<dyn Backend>,
    state: Mutex<State>,
    lock: Mutex<Weak<Lock>>,
    /// The threads of one copy share `lock`, so this keeps two of them from dealing with one damaged file.
    mending: Mutex<()>,
    /// Likewise, for two threads that change [`Blobs`](crate::Blobs).
    pub(crate) changing_blobs: Mutex<()>,
    pub(crate) on_notice: Mutex<Option<Box<dyn Fn() + Send>>>,
}

/// A panic elsewhere is no reason to stop saving.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn is_in(folder: &str, name: &str) -> bool {
    name.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'))
}

impl Change {
    fn bytes(&self) -> Option<Bytes> {
        match self {
            Self::Write(bytes) | Self::WriteOrSpare(bytes, _) | Self::Shadow(bytes) => Some(bytes.clone()),
            Self::Delete | Self::Retire => None,
        }
    }
}

impl Files {
    pub(crate) fn new(backend: impl Backend) -> Self {
        Self {
            backend: Box::new(backend),
            state: Mutex::default(),
            lock: Mutex::default(),
            mending: Mutex::default(),
            changing_blobs: Mutex::default(),
            on_notice: Mutex::default(),
        }
    }

    pub(crate) fn locate(&self, name: &str) -> String {
        self.backend.locate(name)
    }

    /// The backend's lock, which all threads of this copy share.
    pub(crate) fn lock(&self) -> io::Result<Arc<Lock>> {
        let mut shared = locked(&self.lock);
        let lock = shared.upgrade().map_or_else(|| self.backend.lock().map(Arc::new), Ok)?;
        *shared = Arc::downgrade(&lock);
        Ok(lock)
    }

    pub(crate) fn read(&self, name: &str) -> io::Result<Option<Bytes>> {
        let pending = locked(&self.state).pending.get(name).cloned();
        if let Some(pending) = pending {
            if !(pending.failed && self.is_overtaken(name, &pending).unwrap_or(false)) {
                return Ok(pending.change.bytes());
            }
            locked(&self.state).pending.remove(name);
            if let Change::WriteOrSpare(bytes, spare) = pending.change {
                self.stage(&spare, Change::Write(bytes), Expect::Anything, None);
            }
        }
        Ok(self.backend.read(name)?.map(Bytes::from))
    }

    /// The names in a folder, sorted.
    pub(crate) fn list(&self, folder: &str) -> BTreeSet<String> {
        // Taken before the listing, so that a change written meanwhile is in one of the two.
        let pending = locked(&self.state).pending.clone();
        let stored = self.backend.list(folder).unwrap_or_else(|error| {
            self.notify(Notice::CannotRead { file: self.locate(folder), why: error.kind() });
            Vec::new()
        });
        let mut names = BTreeSet::from_iter(stored);
        for (name, pending) in pending.into_iter().filter(|(name, _)| is_in(folder, name)) {
            match pending.change.bytes() {
                Some(_) => names.insert(name),
                None => names.remove(&name),
            };
        }
        names
    }

    /// Makes a change in memory, for [`write_pending`](Self::write_pending) to write. It replaces an earlier one.
    pub(crate) fn stage(&self, name: &str, change: Change, expect: Expect, lock: Option<Arc<Lock>>) {
        let mut state = locked(&self.state);
        state.serial += 1;
        let (change, expect) = match (state.pending.remove(name), change) {
            (
                Some(Pending { change: Change::Shadow(_), .. }),
                Change::Write(bytes) | Change::WriteOrSpare(bytes, _),
            ) => (Change::Shadow(bytes), expect),
            (Some(Pending { change: Change::Shadow(_), .. }), Change::Delete | Change::Retire) => return,
            (Some(earlier), change) if matches!(expect, Expect::Exactly(_)) => (change, earlier.expect),
            (_, change) => (change, expect),
        };
        let pending = Pending { change, expect, serial: state.serial, failed: false };
        state.pending.insert(name.to_owned(), pending);
        state.handed_over = lock.or(state.handed_over.take());
    }

    /// Writes the changes in the order made, retirements last. Those that fail stay for the next call.
    pub(crate) fn write_pending(&self) {
        let (mut batch, _handed_over) = {
            let mut state = locked(&self.state);
            (Vec::from_iter(state.pending.clone()), state.handed_over.take())
        };
        batch.retain(|(_, pending)| !matches!(pending.change, Change::Shadow(_)));
        batch.sort_by_key(|(_, pending)| (matches!(pending.change, Change::Retire), pending.serial));
        if batch.is_empty() {
            return;
        }
        let lock = self.lock().map_err(|error| error.kind());
        let mut all_written = true;
        for (name, pending) in batch {
            if matches!(pending.change, Change::Retire) && !all_written {
                break;
            }
            let outcome = lock.clone().and_then(|_| self.apply(&name, &pending).map_err(|error| error.kind()));
            all_written &= outcome.is_ok() || pending.change.bytes().is_none();
            self.settle(&name, &pending, outcome);
        }
    }

    fn is_overtaken(&self, name: &str, pending: &Pending) -> io::Result<bool> {
        Ok(match &pending.expect {
            Expect::Anything => false,
            Expect::Exactly(expected) => self.backend.read(name)?.as_deref() != expected.as_deref(),
        })
    }

    fn apply(&self, name: &str, pending: &Pending) -> io::Result<()> {
        match (&pending.change, self.is_overtaken(name, pending)?) {
            (Change::WriteOrSpare(bytes, spare), true) => self.backend.write(spare, bytes),
            (_, true) => Ok(()),
            (change, false) => match change.bytes() {
                Some(bytes) => self.backend.write(name, &bytes),
                None => self.backend.remove(name),
            },
        }
    }

    fn settle(&self, name: &str, tried: &Pending, outcome: Result<(), ErrorKind>) {
        if let Err(why) = outcome {
            self.cannot_write(name, why);
        }
        let mut state = locked(&self.state);
        let Some(latest) = state.pending.get_mut(name) else { return };
        match (outcome, &mut latest.expect) {
            (Err(_), _) => latest.failed = true,
            (Ok(()), _) if latest.serial == tried.serial => drop(state.pending.remove(name)),
            (Ok(()), Expect::Exactly(expected)) => *expected = tried.change.bytes(),
            (Ok(()), Expect::Anything) => {}
        }
    }

    /// Renames a damaged file to a name that is free, unless another copy has dealt with it.
    pub(crate) fn set_aside(&self, name: &str, damaged: &[u8]) -> io::Result<()> {
        let aside = self.deal_with(name, damaged, |aside| self.backend.rename(name, aside))?;
        if let Some(aside) = aside {
            self.notify(Notice::Damaged { file: self.locate(name), kept_as: self.locate(&aside) });
        }
        Ok(())
    }

    /// Copies a damaged file, and only then replaces it. Returns the copy's name, unless it has been dealt with.
    pub(crate) fn copy_and_replace(&self, name: &str, damaged: &[u8], mended: &[u8]) -> io::Result<Option<String>> {
        self.deal_with(name, damaged, |copy| {
            self.backend.write(copy, damaged)?;
            // The original is still whole, and each later try would leave another copy.
            self.backend.write(name, mended).inspect_err(|_| drop(self.backend.remove(copy)))
        })
    }

    /// If the file is still `damaged`, calls `keep_as` with a name that is free, and returns that name.
    fn deal_with(
        &self,
        name: &str,
        damaged: &[u8],
        keep_as: impl FnOnce(&str) -> io::Result<()>,
    ) -> io::Result<Option<String>> {
        let _lock = self.lock()?;
        let _one_thread_at_a_time = locked(&self.mending);
        let is_still_damaged = self.read(name)?.as_deref() == Some(damaged);
        if !is_still_damaged {
            return Ok(None);
        }
        if locked(&self.state).pending.contains_key(name) {
            return Err(ErrorKind::InvalidData.into());
        }
        let mut number = 1;
        loop {
            let free = format!("{name}.damaged-{number}");
            if self.backend.read(&free)?.is_none() {
                return keep_as(&free).map(|()| Some(free));
            }
            number += 1;
        }
    }

    pub(crate) fn cannot_write(&self, name: &str, why: ErrorKind) {
        self.notify(Notice::CannotWrite { file: self.locate(name), why });
    }

    pub(crate) fn notify(&self, notice: Notice) {
        let repeats = |told: &Notice| match notice {
            Notice::CannotWrite { .. } => discriminant(told) == discriminant(&notice),
            _ => *told == notice,
        };
        let mut state = locked(&self.state);
        if !state.told.iter().any(repeats) {
            state.told.push(notice.clone());
            state.untold.push(notice);
            drop(state);
            if let Some(wake) = &*locked(&self.on_notice) {
                wake();
            }
        }
    }

    pub(crate) fn take_notices(&self) -> Vec<Notice> {
        take(&mut locked(&self.state).untold)
    }
}
