//! Reads a picture from the system's clipboard, which waits for the program that copied it.

use arboard::Clipboard;

use crate::platform::Copied;

/// A file comes first: along with it, a file manager may offer its icon as a picture.
pub(super) fn read() -> Option<Copied> {
    let mut clipboard = Clipboard::new().ok()?;
    let file = clipboard.get().file_list().ok().and_then(|files| files.into_iter().next());
    file.map(Copied::File)
        .or_else(|| picture().map(Copied::Picture))
        .or_else(|| Copied::from_text(&clipboard.get_text().ok()?))
}

#[cfg(target_os = "linux")]
fn picture() -> Option<Vec<u8>> {
    use std::io::Read;
    use std::time::Duration;

    use wl_clipboard_rs::paste::{ClipboardType, MimeType, Seat, get_contents};

    const TYPES: [&str; 4] = ["image/png", "image/jpeg", "image/webp", "image/svg+xml"];
    const PATIENCE: Duration = Duration::from_secs(10);

    let from_wayland = |kind| {
        let (pipe, _) = get_contents(ClipboardType::Regular, Seat::Unspecified, MimeType::Specific(kind)).ok()?;
        let mut file = Vec::new();
        // One byte too many is enough to have it refused.
        pipe.take(skins::limits::FILE_BYTES + 1).read_to_end(&mut file).ok().map(|_| file)
    };
    TYPES.into_iter().find_map(from_wayland).or_else(|| {
        TYPES.into_iter().find_map(|kind| {
            // A connection for each, so that the late answer to one is not taken for the next's.
            let x11 = x11_clipboard::Clipboard::new().ok()?;
            let (atoms, kind) = (&x11.getter.atoms, x11.getter.get_atom(kind).ok()?);
            x11.load(atoms.clipboard, kind, atoms.property, PATIENCE).ok().filter(|file| !file.is_empty())
        })
    })
}

#[cfg(any(windows, target_os = "macos"))]
fn picture() -> Option<Vec<u8>> {
    let copied = Clipboard::new().ok()?.get_image().ok()?;
    let (width, height) = (copied.width.try_into().ok()?, copied.height.try_into().ok()?);
    let pixels = image::RgbaImage::from_raw(width, height, copied.bytes.into_owned())?;
    let mut file = std::io::Cursor::new(Vec::new());
    pixels.write_to(&mut file, image::ImageFormat::Png).ok()?;
    Some(file.into_inner())
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
fn picture() -> Option<Vec<u8>> {
    None
}
