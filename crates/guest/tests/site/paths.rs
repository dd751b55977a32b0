//! What a path leads to, and what none does.

use std::fs;

use image::{Rgb, RgbImage};
use skins::Skins;
use tempfile::TempDir;
use turncoat_guest::Site;

use crate::{get, json};

/// A player's skins: `My pets` in red, and `secret` in green.
fn own_skins() -> (TempDir, Skins) {
    let folder = tempfile::tempdir().unwrap();
    for (name, color) in [("My pets", [200, 0, 0]), ("secret", [0, 200, 0])] {
        fs::create_dir(folder.path().join(name)).unwrap();
        for side in ["black.png", "white.png"] {
            RgbImage::from_pixel(32, 32, Rgb(color)).save(folder.path().join(name).join(side)).unwrap();
        }
    }
    let skins = Skins::scan(Some(folder.path()));
    (folder, skins)
}

fn is_red(site: &Site, path: &str) -> bool {
    let picture = image::load_from_memory(&get(site, path).bytes).unwrap().to_rgba8();
    matches!(picture.get_pixel(picture.width() / 2, picture.height() / 2).0, [180..=220, ..30, ..30, 255])
}

#[test]
fn a_host_serves_its_own_skin_and_no_other() {
    let (_folder, skins) = own_skins();
    let site = Site::only(skins, "My pets");
    assert!(is_red(&site, "/skin-My%20pets/black-piece.png") && is_red(&site, "/skin-My%20pets/white-mourn.png"));
    for id in ["secret", "classic", "", "classic---secret--black---X4DyX20pets--white"] {
        for file in ["look.json", "en.json", "black-piece.png", "tune.audio"] {
            assert!(site.get(&format!("/skin-{id}/{file}")).is_none(), "{id}/{file}");
        }
    }
    let choices = json(&site, "/skins.json");
    assert_eq!((choices.as_array().unwrap().len(), choices[0]["id"].as_str()), (1, Some("My pets")));
}

#[test]
fn a_host_may_play_in_a_mix_with_a_part_missing() {
    let (_folder, skins) = own_skins();
    let id = "gone---X4DyX20pets--black---fox-owl--white";
    let site = Site::only(skins, id);
    assert!(is_red(&site, &format!("/skin-{id}/black-piece.png")));
    assert_eq!(json(&site, &format!("/skin-{id}/en.json"))["white"]["name"], "Fox");
}

#[test]
fn a_club_offers_the_built_in_skins_and_shows_an_unknown_one_as_classic() {
    let (_folder, skins) = own_skins();
    let site = Site::new(skins);
    let choices = json(&site, "/skins.json");
    let rules_of = |id: &str| Some(&choices.as_array().unwrap().iter().find(|skin| skin["id"] == id)?["rules"]);
    assert_eq!(rules_of("red-blue").unwrap()["stock"], 30);
    assert_eq!(rules_of("secret"), None);
    for id in ["unknown", "..%2F..%2Fetc", "", "---", "X---X---X%C3%B8"] {
        assert_eq!(json(&site, &format!("/skin-{id}/look.json")), json(&site, "/skin-classic/look.json"), "{id}");
    }
}

#[test]
fn a_picture_that_cannot_be_read_is_shown_as_classics() {
    let (folder, skins) = own_skins();
    fs::write(folder.path().join("secret/black.png"), "no picture").unwrap();
    let site = Site::new(skins);
    assert_eq!(get(&site, "/skin-secret/black-piece.png").bytes, get(&site, "/skin-classic/black-piece.png").bytes);
}

#[test]
fn a_picture_may_be_wholly_clear() {
    let (folder, _) = own_skins();
    let nothing = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#;
    fs::write(folder.path().join("secret/nothing.svg"), nothing).unwrap();
    fs::write(folder.path().join("secret/theme.toml"), "frame = 'nothing.svg'").unwrap();
    let frame = get(&Site::new(Skins::scan(Some(folder.path()))), "/skin-secret/frame.png");
    assert!(image::load_from_memory(&frame.bytes).unwrap().to_rgba8().pixels().all(|pixel| pixel[3] == 0));
}

#[test]
fn other_paths_lead_nowhere() {
    let site = Site::new(Skins::scan(None));
    let too_long = format!("/skin-{}/look.json", "a".repeat(2000));
    let paths = "guest/main.js // /guest /guest/ /guest/fonts /guest/fonts/cut /guest/types.d.ts /guest/index.html \
        /guest/../page/main.js /guest/%2e%2e/page/main.js /guest//etc/passwd /icons/../art/icon.svg /page/main.js \
        /words/de.json /words/../words/en.json /skin-classic /skin-classic/ /skin-classic/theme.toml /ø/\0 \
        /skin-classic/../look.json /skin-%ff/look.json /skin-classic/green-piece.png /skin-classic/black-arm.png";
    for path in paths.split(' ').chain(["", &too_long]) {
        assert!(site.get(path).is_none(), "{path}");
    }
    assert_eq!(get(&site, "/").content_type, "text/html; charset=utf-8");
}
