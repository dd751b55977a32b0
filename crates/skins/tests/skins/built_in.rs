use std::path::Path;

use rules::Side;
use turncoat_skins::{Lettering, Part, Skins, render_svg};

fn repository() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

#[test]
fn every_folder_of_themes_is_a_sound_skin() {
    let skins = Skins::scan(None);
    assert_eq!(skins.broken(), []);
    assert_eq!(skins.iter().count(), repository().join("assets/themes").read_dir().unwrap().count());
    skins.iter().for_each(|skin| skin.check().unwrap());
}

#[test]
fn the_pirates_lead_the_picker() {
    let skins = Skins::scan(None);
    let Some(skin) = skins.get("one-piece") else { return eprintln!("skipped: there is no one-piece skin") };
    assert_eq!(skins.iter().next().unwrap().id(), skin.id());
    assert_eq!(skin.lettering(), Lettering::Pirate);
}

#[test]
fn built_in_pieces_are_drawn_as_they_were_painted() {
    for skin in Skins::scan(None).iter() {
        let source = std::fs::read(repository().join("assets/themes").join(skin.id()).join("black.svg")).unwrap();
        let piece = skin.picture(Part::Piece(Side::Black), 64).unwrap();
        assert!(piece == render_svg(&source, 64).unwrap(), "{}", skin.id());
    }
}

#[test]
fn pictures_come_in_the_size_asked_for_within_bounds() {
    let skins = Skins::scan(None);
    assert_eq!(skins.fallback().picture(Part::Background, 160).unwrap().dimensions(), (160, 100));
    assert_eq!(skins.fallback().picture(Part::Background, 0).unwrap().dimensions(), (1, 1));
    assert_eq!(skins.fallback().picture(Part::Frame, 33).unwrap().dimensions(), (33, 33));
}

#[test]
fn the_sample_skin_of_the_manual_works() {
    let skins = Skins::scan(Some(&repository().join("docs")));
    let sample = skins.get("sample-skin").unwrap();
    sample.check().unwrap();
    assert_eq!(sample.side_name(Side::White), "Lemon");
}
