//! The voyage's islands, and a player's visit to one.

use rules::BySide;
use rules::Side::{Black, White};
use turncoat_skins::{Fault, Mood, Part, Skin, Skins, Sound, Tune};

use crate::built_in::repository;
use crate::player::{GREEN, Player, RED, plain};

fn looks_alike(a: &Skin, b: &Skin, part: Part) -> bool {
    a.picture(part, 32).unwrap() == b.picture(part, 32).unwrap()
}

#[test]
fn every_island_is_a_sound_skin_that_is_found_but_not_listed() {
    let skins = Skins::scan(None);
    assert_eq!(skins.islands().count(), repository().join("assets/voyage/islands").read_dir().unwrap().count());
    for island in skins.islands() {
        island.check().unwrap();
        assert!(skins.get(island.id()).is_none());
        assert_eq!(skins.find(island.id()).unwrap().id(), island.id());
        let opponent = skins.character(island.character_id(Black)).unwrap();
        assert!(skins.characters().all(|listed| listed.id() != opponent.id()));
        assert_eq!(island.character_id(White), "classic--white");
        for other in skins.islands().filter(|other| other.id() != island.id()) {
            assert!(!looks_alike(island, other, Part::Board) && !looks_alike(island, other, Part::Background));
        }
    }
}

#[test]
fn a_visit_has_the_islands_board_and_opponent_and_the_players_character_and_music() {
    let skins = Skins::scan(None);
    let (island, own) = (skins.island("bobbin").unwrap(), skins.get("fox-owl").unwrap());
    let visit = skins.visit("bobbin", own, Black).unwrap();
    assert_eq!(visit.id(), "island-bobbin---black---fox-owl---fox-owl--black---fox-owl--white");
    for visit in [&visit, &skins.find(visit.id()).unwrap()] {
        assert_eq!([Black, White].map(|side| visit.character_id(side)), ["island-bobbin--black", "fox-owl--black"]);
        assert!(looks_alike(visit, island, Part::Board) && looks_alike(visit, island, Part::Background));
        assert_eq!((visit.visitor().id(), visit.island()), ("fox-owl", Some("bobbin")));
        assert!(visit.tune(Tune::Play) == own.tune(Tune::Play) && visit.sound(Sound::Flip) == own.sound(Sound::Flip));
        assert_eq!(visit.tune_file(Tune::Play).unwrap(), "fox-owl/music.ogg");
    }
    assert_eq!(skins.visit("mango", &visit, White).unwrap().visitor().id(), "fox-owl");
    assert!(skins.visit("atlantis", own, White).is_none());
}

#[test]
fn high_contrast_keeps_its_board_and_its_discs_and_shows_only_the_opponents_portrait() {
    let skins = Skins::scan(None);
    let plain = skins.get("high-contrast").unwrap();
    let visit = skins.visit("mango", plain, White).unwrap();
    for part in [Part::Background, Part::Frame, Part::Board, Part::Piece(Black), Part::Piece(White)] {
        assert!(looks_alike(&visit, plain, part), "{part:?}");
    }
    assert!(looks_alike(&visit, skins.island("mango").unwrap(), Part::Portrait(Black, Mood::Pleased)));
}

#[test]
fn a_players_skin_may_be_called_after_an_opponent_but_not_take_an_islands_id() {
    let player = Player::new();
    for folder in ["bobbin", "island-bobbin"] {
        player.save(&format!("themes/{folder}/black.png"), plain(RED));
        player.save(&format!("themes/{folder}/white.png"), plain(GREEN));
    }
    assert_eq!(player.complaint().1, Fault::NameTaken);
    let skins = player.skins();
    let visit = skins.visit("bobbin", skins.get("bobbin").unwrap(), White).unwrap();
    assert_eq!([Black, White].map(|side| visit.character_id(side)), ["island-bobbin--black", "bobbin--white"]);
    assert!(!visit.is_built_in());
}

#[test]
fn only_the_missing_part_of_a_mix_is_replaced_and_its_skin_is_named() {
    let skins = Skins::scan(None);
    let (lost_character, lost_board) =
        ("sun-moon---X4DyX20pets--crew-rex---fox-owl--white", "pets---island-wick--black---fox-owl--white");
    assert_eq!(skins.nearest(lost_character).id(), "sun-moon---sun-moon--black---fox-owl--white");
    assert_eq!(skins.nearest(lost_board).id(), "classic---island-wick--black---fox-owl--white");
    assert_eq!([lost_character, lost_board].map(|id| skins.lacking(id).unwrap()), ["My pets", "pets"]);

    let (fox, owl) = (skins.character("fox-owl--white").unwrap(), skins.character("fox-owl--black").unwrap());
    let whole = skins.mix(skins.island("vane").unwrap(), BySide { black: fox, white: owl });
    assert_eq!((skins.lacking(whole.id()), skins.nearest(whole.id()).id()), (None, whole.id()));
    for nonsense in ["", "pets", "------", "X---Xø---XZZ", "a---b---c---d---e", "a---white---c---d---e---f"] {
        assert!(skins.find(nonsense).is_none());
        assert_eq!(skins.nearest(nonsense).id(), "classic");
    }
}

#[test]
fn on_an_island_each_skins_white_keeps_its_own_disc() {
    let skins = Skins::scan(None);
    for name in skins.islands().filter_map(Skin::island) {
        for own in skins.iter() {
            let visit = skins.visit(name, own, White).unwrap();
            assert!(looks_alike(&visit, own, Part::Piece(White)), "{}", visit.id());
        }
    }
}
