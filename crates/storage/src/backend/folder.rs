//! A backend of real files.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;

use super::{Backend, Lock};
use crate::files::locked;

const MAX_FILE_BYTES: u64 = 16 << 20;
/// A copy that was suspended while it held the lock must not freeze this one for ever.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
/// After one such wait, so that the changes queued behind it do not each wait as long.
const WORN_PATIENCE: Duration = Duration::from_millis(20);

pub(crate) struct Folder {
    root: PathBuf,
    swept: Mutex<HashSet<PathBuf>>,
    /// Whether the last wait for the lock was in vain.
    is_locked_out: AtomicBool,
}

impl Folder {
    pub(crate) fn new(root: PathBuf) -> Self {
        Self { root, swept: Mutex::default(), is_locked_out: AtomicBool::new(false) }
    }

    pub(crate) fn usual_root() -> Option<PathBuf> {
        Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("turncoat"))
    }

    /// Once per folder, clears away the half-written files that a crash left. The caller holds the lock, so no other
    /// copy is writing one.
    fn sweep(&self, folder: &Path) {
        if !locked(&self.swept).insert(folder.to_owned()) {
            return;
        }
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            if entry.file_name().to_str().is_some_and(is_half_written) {
                fs::remove_file(entry.path()).ok();
            }
        }
    }
}

/// `atomic-write-file` writes `a.toml` as `.a.toml.XXXXXX` first.
fn is_half_written(name: &str) -> bool {
    name.starts_with('.')
        && name
            .rsplit_once(".toml.")
            .is_some_and(|(_, tail)| tail.len() == 6 && tail.chars().all(char::is_alphanumeric))
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        result => result.map(Some),
    }
}

impl Backend for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.root.join(name);
        match unless_absent(fs::metadata(&path))? {
            None => Ok(None),
            Some(found) if !found.is_file() => Err(io::Error::other("it is not a file")),
            Some(found) if found.len() > MAX_FILE_BYTES => Err(ErrorKind::FileTooLarge.into()),
            Some(_) => unless_absent(fs::read(path)),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.root.join(name);
        let folder = path.parent().unwrap_or(&self.root);
        fs::create_dir_all(folder)?;
        self.sweep(folder);
        crate::write_file(&path, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_absent(fs::remove_file(self.root.join(name))).map(drop)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = unless_absent(fs::read_dir(self.root.join(folder)))?.into_iter().flatten();
        entries.map(|entry| Ok(format!("{folder}/{}", entry?.file_name().to_string_lossy()))).collect()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let (from, to) = (self.root.join(from), self.root.join(to));
        if !from.is_symlink() {
            return fs::rename(from, to);
        }
        // The link stays for the next save. Its target may be on another disk, so it is moved by copying.
        let target = from.canonicalize()?;
        crate::write_file(&to, &fs::read(&target)?)?;
        fs::remove_file(target).inspect_err(|_| drop(fs::remove_file(&to)))
    }

    fn lock(&self) -> io::Result<Lock> {
        fs::create_dir_all(&self.root)?;
        let file = File::options().create(true).truncate(false).write(true).open(self.root.join("lock"))?;
        let began = Instant::now();
        let patience = if self.is_locked_out.swap(false, Ordering::Relaxed) { WORN_PATIENCE } else { LOCK_PATIENCE };
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if began.elapsed() < patience => {
                    thread::sleep(Duration::from_millis(1));
                }
                Err(TryLockError::WouldBlock) => {
                    self.is_locked_out.store(true, Ordering::Relaxed);
                    return Err(io::Error::new(ErrorKind::ResourceBusy, "another copy of the game holds the lock"));
                }
                // Some network file systems have no locks. Saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
    }

    fn locate(&self, name: &str) -> String {
        self.root.join(name).display().to_string()
    }
}
