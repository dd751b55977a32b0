//! The files that are the same in every skin.

use include_dir::{Dir, include_dir};

use crate::Asset;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../web/guest");
static ICONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/icons");
static FACES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/art/faces");

/// The bytes of a file under `assets`.
macro_rules! asset {
    ($path:expr) => {
        include_bytes!(concat!("../../../assets/", $path)).as_slice()
    };
}
pub(crate) use asset;

/// `path` has no leading slash.
pub(crate) fn get(path: &str) -> Option<Asset> {
    let bytes = match path.split_once('/') {
        None if matches!(path, "" | "index.html") => return typed("index.html", of_page("index.html")?),
        Some(("guest", name)) if name != "index.html" => of_page(name)?,
        Some(("page", "socket.js")) => include_bytes!("../../../web/page/socket.js"),
        Some(("icons", name)) => ICONS.get_file(name)?.contents(),
        Some(("faces", name)) => FACES.get_file(name)?.contents(),
        Some(("art", "icon.svg")) => asset!("art/icon.svg"),
        Some(("art", "logo.svg")) => asset!("art/title/logo.svg"),
        Some(("art", "sea.svg")) => asset!("art/title/sea.svg"),
        Some(("art", "ship.svg")) => asset!("art/title/ship.svg"),
        _ => return None,
    };
    typed(path, bytes)
}

/// A file under `web/guest`.
pub(crate) fn of_page(name: &str) -> Option<&'static [u8]> {
    Some(PAGE.get_file(name)?.contents())
}

fn typed(name: &str, bytes: &[u8]) -> Option<Asset> {
    let content_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" => "text/plain; charset=utf-8",
        "svg" => "image/svg+xml",
        "woff2" => "font/woff2",
        _ => return None,
    };
    Some(Asset::new(bytes, content_type))
}
