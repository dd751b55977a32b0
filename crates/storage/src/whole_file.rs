//! Writing a player's file.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::OpenOptions;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes a file, and leaves its old bytes or its new ones, whole, whenever it is interrupted.
///
/// A symbolic link stays, and its target is written, or made. A file keeps its permissions, unless those are 0777.
/// A device or a pipe is written to, not replaced.
///
/// # Errors
///
/// If the file's folder is missing or cannot be written, or if its links form a circle.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut options = OpenOptions::new();
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => return fs::write(path, bytes),
        Ok(found) => forget_link_mode(&found, &mut options),
        Err(_) => {}
    }
    let mut file = options.open(end_of_links(path)?)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Unlike `canonicalize`, this finds a target that does not exist yet.
fn end_of_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        let target = fs::read_link(&path)?;
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// A file that once replaced a link has the link's mode, which lets anyone change it.
#[cfg(unix)]
fn forget_link_mode(file: &fs::Metadata, options: &mut OpenOptions) {
    use std::os::unix::fs::PermissionsExt;

    use atomic_write_file::unix::OpenOptionsExt;

    options.preserve_mode(file.permissions().mode() & 0o777 != 0o777);
}

#[cfg(not(unix))]
fn forget_link_mode(_: &fs::Metadata, _: &mut OpenOptions) {}
