//! What a guest has to download. `--nocapture` shows the figures.

use std::collections::BTreeSet;

use skins::Skins;
use turncoat_guest::Site;

use crate::{files_in, get, json, scripts};

const MOST: usize = 500_000;

/// Every screen of the page, in the wordiest language.
fn page() -> BTreeSet<String> {
    let fixed =
        ["/", "/page/socket.js", "/words/sk.json", "/skins.json", "/art/icon.svg", "/art/logo.svg", "/art/sea.svg"];
    let mut paths: BTreeSet<_> = fixed.into_iter().chain(["/art/ship.svg"]).map(String::from).collect();
    for (folder, ending) in [("", ".js"), ("styles/", ".css"), ("fonts/", ".woff2")] {
        let names = files_in(&format!("web/guest/{folder}"), ending);
        paths.extend(names.iter().map(|name| format!("/guest/{folder}{name}")));
    }
    let scripts = scripts();
    paths.extend(files_in("assets/art/faces", ".svg").iter().map(|name| format!("/faces/{name}")));
    let icons = files_in("assets/icons", ".svg").into_iter();
    let used = icons.filter(|name| scripts.contains(&format!("\"{}\"", name.trim_end_matches(".svg"))));
    paths.extend(used.map(|name| format!("/icons/{name}")));
    paths
}

fn files_of(site: &Site, id: &str) -> BTreeSet<String> {
    let mut names =
        BTreeSet::from(["look.json", "sk.json", "background.jpg", "frame.png", "board.jpg"].map(String::from));
    names.extend(["drop", "flip", "big", "corner", "pass", "win", "lose"].map(|cue| format!("{cue}.audio")));
    for (side, character) in json(site, &format!("/skin-{id}/look.json"))["sides"].as_object().unwrap() {
        names.extend(character["poses"].as_object().unwrap().values().map(|file| file.as_str().unwrap().to_owned()));
        let stretch = ["arm", "hand"].into_iter().filter(|_| character["signature"] == "stretch");
        names.extend(stretch.chain(["piece", "spark"]).map(|what| format!("{side}-{what}.png")));
    }
    names.iter().map(|name| format!("/skin-{id}/{name}")).collect()
}

#[test]
fn all_that_is_needed_to_play_in_any_built_in_skin_is_under_500_kb() {
    let skins = Skins::scan(None);
    let site = Site::new(skins.clone());
    let weigh = |paths: BTreeSet<String>| paths.iter().map(|path| get(&site, path).bytes.len()).sum::<usize>();
    let page = weigh(page());
    println!("the page alone: {page}");
    let weights = skins.iter().chain(skins.islands()).map(|skin| {
        let (id, weight) = (skin.id(), page + weigh(files_of(&site, skin.id())));
        println!("{id}: {weight}, and a tune of {}", get(&site, &format!("/skin-{id}/tune.audio")).bytes.len());
        (id, weight)
    });
    let heavy: Vec<_> = weights.filter(|&(_, weight)| weight >= MOST).collect();
    assert_eq!(heavy, []);
}
