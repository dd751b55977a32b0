//! The tree is in layers: nothing in src/ imports from a folder above its own, and no features import each other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// From the bottom up.
const LAYERS: [&str; 7] = ["platform", "base", "services", "widgets", "game", "features", "app"];

/// A layer, and the folder or file within it.
type Place = (String, String);

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Every path that a file writes from `crate` or from `super`, as the place that it leads to.
fn imports(file: &Path) -> Vec<(Place, Place)> {
    let mut module: Vec<_> =
        file.with_extension("").iter().skip(1).map(|part| part.to_str().unwrap().to_owned()).collect();
    module.pop_if(|name| name == "mod");
    let place = |path: &[String]| (path[0].clone(), path.get(1).cloned().unwrap_or_default());
    let source = std::fs::read_to_string(file).unwrap();
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c)));
    let resolved = paths.filter(|path| path.starts_with("crate::") || path.starts_with("super::")).map(|path| {
        let mut resolved = module.clone();
        for part in path.split("::") {
            match part {
                "crate" => resolved.clear(),
                "super" => _ = resolved.pop(),
                name => resolved.push(name.to_owned()),
            }
        }
        (place(&module), place(&resolved))
    });
    resolved.collect()
}

fn imports_of(layer: &str) -> Vec<(Place, Place)> {
    files(&Path::new("src").join(layer)).iter().flat_map(|file| imports(file)).collect()
}

#[test]
fn every_folder_is_a_layer() {
    let entries = Path::new("src").read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let expected = LAYERS.into_iter().chain(["lib.rs", "main.rs"]).map(str::to_owned);
    assert_eq!(entries.collect::<BTreeSet<_>>(), expected.collect());
}

#[test]
fn no_folder_imports_one_above_it() {
    for (height, layer) in LAYERS.iter().enumerate().filter(|(_, layer)| **layer != "app") {
        let imports = imports_of(layer);
        let upward: Vec<_> = imports.iter().filter(|(_, to)| !LAYERS[..=height].contains(&to.0.as_str())).collect();
        assert!(!imports.is_empty() && upward.is_empty(), "{upward:?}");
    }
}

#[test]
fn no_features_import_each_other_in_a_circle() {
    let mut needs: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for ((_, from), (layer, to)) in imports_of("features") {
        if layer == "features" && from != to {
            needs.entry(from).or_default().insert(to);
        }
    }
    assert!(!needs.is_empty());
    while let Some(free) = needs.iter().find(|(_, others)| others.iter().all(|other| !needs.contains_key(other))) {
        needs.remove(&free.0.clone());
    }
    assert!(needs.is_empty(), "a circle, and what depends on it: {needs:#?}");
}
