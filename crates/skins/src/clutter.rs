//! What systems, file managers and version control leave among a player's files.

use crate::pieces::picture_stem;

const NAMES: [&str; 14] = [
    "__macosx",
    ".ds_store",
    ".appledouble",
    ".fseventsd",
    ".spotlight-v100",
    "thumbs.db",
    "desktop.ini",
    "$recycle.bin",
    ".directory",
    ".thumbnails",
    "@eadir",
    ".hg",
    ".svn",
    ".jj",
];
const BEGINNINGS: [&str; 3] = [".git", "._", ".trash"];

/// A colon, and what stands for one in a name that has passed through Windows's Linux subsystem.
const STREAM_MARKS: [char; 2] = [':', '\u{f03a}'];

/// Whether the file with these parts to its path is clutter, or lies in a folder that is.
pub(crate) fn is_clutter(parts: &[&str]) -> bool {
    let is_known = |part: &&str| {
        let part = part.to_ascii_lowercase();
        NAMES.contains(&part.as_str()) || BEGINNINGS.iter().any(|beginning| part.starts_with(beginning))
    };
    parts.iter().any(is_known) || parts.last().is_some_and(|name| is_stream(name))
}

/// Such as `cat.jpg:Zone.Identifier`, Windows's note of where a file came from.
fn is_stream(name: &str) -> bool {
    name.contains(STREAM_MARKS) && picture_stem(name).is_none()
}
