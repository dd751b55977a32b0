//! Real archives. They are not ours to commit, so these tests skip where they are absent.

use std::io::Write;
use std::path::{Path, PathBuf};

use turncoat_library::{Library, Query};

use crate::import::imported;

fn published<const N: usize>(names: [&str; N]) -> Option<[PathBuf; N]> {
    let paths = names.map(|name| Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name));
    let Some(absent) = paths.iter().find(|path| !path.exists()) else { return Some(paths) };
    // Unlike `eprintln!`, this is not captured.
    writeln!(std::io::stderr().lock(), "skipped: {} is absent", absent.display()).unwrap();
    None
}

#[test]
fn cerf_has_28_games_in_1980_however_many_copies_of_the_year_are_imported() {
    let Some(files) = published(["WTH_1980.pgn", "WTHOR-1980.pgn"]) else { return };
    let imported = imported(&files).unwrap();
    assert_eq!((imported.collection.len(), imported.report.repeats), (160, 160));
    assert_eq!(Library::new([imported.collection]).search(&Query::words("Cerf")).len(), 28);
}

#[test]
fn wthor_takes_its_names_from_the_lists_beside_it() {
    let Some(files) = published(["WTHOR.JOU", "WTHOR.TRN", "WTH_1977.wtb"]) else { return };
    let imported = imported(&files).unwrap();
    assert_eq!(imported.report.problems, []);
    let first = imported.collection.summary(0).unwrap();
    assert_eq!(
        (first.names.black, first.event, first.year),
        (Some("Inoue Hiroshi"), Some("World Championship"), Some(1977))
    );
}
