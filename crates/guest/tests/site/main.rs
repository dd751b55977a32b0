//! The site as a server sees it. `scripts/test-guest` plays the page in a browser.

mod paths;
mod weight;
mod words;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use turncoat_guest::{Asset, Site};

fn get(site: &Site, path: &str) -> Asset {
    site.get(path).unwrap_or_else(|| panic!("{path} is not served"))
}

fn json(site: &Site, path: &str) -> Value {
    serde_json::from_slice(&get(site, path).bytes).unwrap()
}

fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The names of the files with this ending in a folder of the repository.
fn files_in(folder: &str, ending: &str) -> Vec<String> {
    let names = fs::read_dir(repository(folder)).unwrap().map(|entry| entry.unwrap().file_name());
    let names: Vec<_> = names.map(|name| name.into_string().unwrap()).filter(|name| name.ends_with(ending)).collect();
    assert!(!names.is_empty(), "{folder} has no {ending}");
    names
}

/// All the page's scripts, one after another.
fn scripts() -> String {
    let read = |name: String| fs::read_to_string(repository("web/guest").join(name)).unwrap();
    files_in("web/guest", ".js").into_iter().map(read).collect()
}
