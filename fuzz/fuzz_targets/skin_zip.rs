//! A shared skin. Bytes that are no zip file are packed as its manifest, since damage seldom gets past a checksum.
#![no_main]

use std::fs;
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const PICTURE: &[u8] = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle r="4"/></svg>"#;

fn packed(manifest: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in [("theme.toml", manifest), ("black.svg", PICTURE), ("white.svg", PICTURE)] {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        zip.start_file(format!("mine/{name}"), options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

libfuzzer_sys::fuzz_target!(init: turncoat_fuzz::allow_caught_panics(), |bytes: &[u8]| {
    let zip = if bytes.starts_with(b"PK") { bytes.to_vec() } else { packed(bytes) };
    let scratch = tempfile::tempdir().unwrap();
    let themes = scratch.path().join("themes");
    let installed = skins::install_zip(&themes, &zip);
    assert!(fs::read_dir(&scratch).unwrap().all(|entry| entry.unwrap().path() == themes), "a file got out");
    assert_eq!(fs::read_dir(&themes).map_or(0, Iterator::count), usize::from(installed.is_ok()), "{installed:?}");
    if let Ok(skin) = installed {
        let again = skins::install_zip(&scratch.path().join("again"), &skin.export_zip().unwrap()).unwrap();
        assert_eq!(again.colors(), skin.colors());
    }
});
