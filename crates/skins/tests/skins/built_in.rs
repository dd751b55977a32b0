use std::path::Path;

use rules::Side;
use turncoat_skins::{Extra, Lettering, Part, Pose, Signature, Skins, install_zip, render_svg};

use crate::player::Player;

pub(crate) fn repository() -> &'static Path {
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
    assert_eq!(Side::BOTH.map(|side| skin.flair(side).signature), [Some(Signature::Dome), Some(Signature::Stretch)]);
}

#[test]
fn lively_skins_have_their_own_sparks_and_their_figures_have_every_pose() {
    for skin in Skins::scan(None).iter().filter(|skin| !skin.is_quiet()) {
        for side in Side::BOTH {
            assert!(skin.has(Extra::Spark(side)), "{} {side}", skin.id());
            let figure = skin.figure(side).unwrap();
            assert_eq!(figure.is_none(), skin.id() == "red-blue");
            let Some(figure) = figure else { continue };
            assert!(Pose::ALL[1..].iter().all(|&pose| !figure.pose(pose).eq(figure.pose(Pose::Idle))));
        }
    }
}

/// Only a copy has its tunes and sounds decoded.
#[test]
fn every_built_in_skin_installs_with_its_figures_and_its_crew() {
    let (skins, friend) = (Skins::scan(None), Player::new());
    for skin in skins.iter() {
        let copy = install_zip(&friend.themes(), &skin.export_zip().unwrap()).unwrap();
        assert_eq!(copy.figure(Side::White).unwrap(), skin.figure(Side::White).unwrap());
    }
    assert_eq!(friend.skins().characters().count(), 2 * skins.characters().count());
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
