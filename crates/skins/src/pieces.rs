//! Which pictures are the pieces, where the manifest does not say.

use rules::Side;

use crate::Fault;
use crate::folder::inner_path;
use crate::manifest::Manifest;

const PICTURE_ENDINGS: [&str; 6] = ["png", "jpg", "jpeg", "jfif", "webp", "svg"];

/// The name before a picture's ending. A hidden file, such as the `._cat.jpg` that macOS leaves, is no picture.
pub(crate) fn picture_stem(name: &str) -> Option<&str> {
    let (stem, ending) = name.rsplit_once('.')?;
    let is_picture = PICTURE_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known));
    (is_picture && !name.starts_with('.')).then_some(stem)
}

/// Such as `Black.JPG` for black.
pub(crate) fn is_called_after(name: &str, side: Side) -> bool {
    picture_stem(name).is_some_and(|stem| stem.eq_ignore_ascii_case(&side.to_string()))
}

/// Gives each side that has no piece the picture called after it, or else one that has no other use: black the first
/// by name. With none to spare, a skin that was plainly meant as one is left to miss `black.png` or `white.png`.
pub(crate) fn assign(
    manifest: &mut Manifest,
    sides: &[Side],
    has_manifest: bool,
    mut files: Vec<String>,
) -> Result<(), Fault> {
    files.sort();
    let mut lacking = Vec::new();
    for &side in sides {
        let piece = &mut manifest.character_mut(side).piece;
        *piece = piece.take().or_else(|| files.iter().find(|name| is_called_after(name, side)).cloned());
        if piece.is_none() {
            lacking.push(side);
        }
    }
    if lacking.is_empty() {
        return Ok(());
    }
    let mut spare = spare_pictures(manifest, files);
    let found = sides.len() - lacking.len() + spare.len();
    if spare.is_empty() && (has_manifest || found > 0) {
        spare = lacking.iter().map(|side| format!("{side}.png")).collect();
    }
    if spare.len() != lacking.len() {
        return Err(Fault::NotTwoPictures { found });
    }
    for (side, picture) in lacking.into_iter().zip(spare) {
        manifest.character_mut(side).piece = Some(picture);
    }
    Ok(())
}

/// By name, whatever its case.
fn spare_pictures(manifest: &Manifest, mut files: Vec<String>) -> Vec<String> {
    let used: Vec<_> = manifest.files().into_iter().filter_map(|file| inner_path(file).ok()).collect();
    files.retain(|name| {
        picture_stem(name).is_some()
            && !Side::BOTH.into_iter().any(|side| is_called_after(name, side))
            && !used.iter().any(|path| path.as_os_str().eq_ignore_ascii_case(name))
    });
    files.sort_by_cached_key(|name| name.to_lowercase());
    files
}
