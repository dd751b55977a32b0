//! A picture on the clipboard.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

pub(crate) enum Copied {
    /// The contents of a picture's file.
    Picture(Vec<u8>),
    File(PathBuf),
}

impl Copied {
    /// An SVG's source, or the first line that is a whole path or a `file:` URI. No other address is followed.
    pub(super) fn from_text(text: &str) -> Option<Self> {
        if text.trim_start().starts_with('<') && text.contains("<svg") {
            return Some(Self::Picture(text.into()));
        }
        // Windows copies a path in quotes, and GNOME puts lines of its own before a URI.
        text.lines().find_map(|line| path_in(line.trim().trim_matches('"'))).map(Self::File)
    }
}

fn path_in(line: &str) -> Option<PathBuf> {
    let path = match line.strip_prefix("file://") {
        Some(rest) => {
            let path = percent_decode_str(rest.strip_prefix("localhost").unwrap_or(rest)).decode_utf8().ok()?;
            // There, the slash stands before a drive's letter.
            PathBuf::from(if cfg!(windows) { path.trim_start_matches('/') } else { &path })
        }
        None => PathBuf::from(line),
    };
    path.is_absolute().then_some(path)
}
