//! Skins written by hand.

use std::fs;

use rules::Side;
use turncoat_skins::{Fault, Lettering, Mood, Part, Rgba, Skins, fingerprint, limits};

use crate::player::{GREEN, Player, RED, assert_color, plain, sample};

#[test]
fn two_photos_are_a_whole_skin() {
    let (skin, built_in) = (Player::with_two_photos(), Skins::scan(None));
    let (mine, classic) = (skin.mine(), built_in.fallback());
    assert_eq!((mine.name(), mine.side_name(Side::Black), mine.is_built_in()), ("mine", "Black", false));
    assert_eq!(mine.colors(), classic.colors());
    assert!(mine.picture(Part::Board, 20) == classic.picture(Part::Board, 20));
    assert_eq!(mine.music(), Ok(None));
    assert_color(&mine.picture(Part::Portrait(Side::White, Mood::Pleased), 100).unwrap(), (50, 50), GREEN);
}

#[test]
fn photos_become_discs_with_a_dark_and_a_light_rim() {
    let player = Player::with_two_photos();
    let [black, white] = Side::BOTH.map(|side| player.mine().picture(Part::Piece(side), 100).unwrap());
    assert_color(&black, (50, 50), RED);
    assert_color(&black, (7, 50), [20, 20, 26]);
    assert_color(&white, (7, 50), [250, 248, 240]);
    assert_eq!((black.get_pixel(8, 8)[3], white.get_pixel(91, 91)[3]), (0, 0));
}

#[test]
fn every_key_of_version_1_is_read() {
    let player = Player::with_manifest(fs::read(sample("theme-v1.toml")).unwrap());
    player.save("themes/mine/red.png", plain(RED));
    player.save("themes/mine/green.png", plain(GREEN));
    player.save("themes/mine/beep.wav", fs::read(sample("beep.wav")).unwrap());
    let skin = player.mine();
    assert_eq!((skin.name(), skin.lettering()), ("Every key", Lettering::Pirate));
    assert_eq!(Side::BOTH.map(|side| skin.side_name(side)), ["Ľubomír", "ルフィ"]);
    assert_eq!((skin.colors().grid, skin.colors().card_text), (Rgba([0, 0, 10, 128]), Rgba([0, 0, 7, 255])));
    assert!(skin.music().unwrap().is_some());
    assert_color(&skin.picture(Part::Piece(Side::Black), 100).unwrap(), (0, 0), RED);
    assert_color(&skin.picture(Part::Portrait(Side::Black, Mood::Pleased), 100).unwrap(), (50, 50), RED);
    assert_color(&skin.picture(Part::Portrait(Side::White, Mood::Pleased), 100).unwrap(), (50, 50), GREEN);
}

#[test]
fn a_players_skin_comes_last_whatever_its_order() {
    assert_eq!(Player::with_manifest("order = -5").skins().iter().last().unwrap().id(), "mine");
}

#[test]
fn a_manifest_reads_the_same_however_an_editor_saved_it() {
    let text = "\u{feff}name = \"Bjørn\"\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(Player::with_manifest(bytes).mine().name(), "Bjørn");
    }
}

#[test]
fn a_slip_in_the_manifest_is_named_with_its_line() {
    for (text, word) in [
        ("\n\nnmae = 'x'", "nmae"),
        ("\n[colors]\ntext = 'red'", "#rrggbb"),
        ("\n[colors]\ntext = '#+12345'", "#rrggbb"),
        ("\n[colors]\ntxet = '#123456'", "txet"),
        ("\n\nlettering = 'fancy'", "pirate"),
    ] {
        let (file, fault) = Player::with_manifest(text).complaint();
        assert_eq!(file, "theme.toml");
        assert!(matches!(&fault, Fault::BadManifest { line: 3, why } if why.contains(word)), "{fault}");
    }
}

#[test]
fn a_skin_from_a_newer_game_says_so() {
    assert_eq!(Player::with_manifest("version = 3\nsparkle = true").complaint().1, Fault::NewerVersion(3));
}

#[test]
fn a_missing_file_is_named_and_the_other_skins_remain() {
    let player = Player::with_manifest("board = 'felt.png'");
    assert_eq!(player.skins().broken()[0].to_string(), r#"skin "mine": "felt.png": the file is missing"#);
    assert_eq!(player.skins().iter().count(), Skins::scan(None).iter().count());
}

#[test]
fn a_built_in_skin_cannot_be_replaced() {
    let player = Player::with_two_photos();
    fs::rename(player.themes().join("mine"), player.themes().join("classic")).unwrap();
    assert_eq!(player.complaint().1, Fault::NameTaken);
    assert!(player.skins().get("classic").unwrap().is_built_in());
}

#[test]
fn a_skin_names_nothing_outside_its_folder() {
    let player = Player::with_two_photos();
    let private = player.save("private.png", plain(RED));
    for name in ["../../private.png", r"..\..\private.png", "C:private.png", private.to_str().unwrap()] {
        player.save("themes/mine/theme.toml", format!("board = '{name}'"));
        assert_eq!(player.complaint(), (name.to_owned(), Fault::OutsideFolder));
    }
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_out_of_the_folder() {
    let player = Player::with_manifest("board = 'link.png'");
    std::os::unix::fs::symlink(player.save("private.png", plain(RED)), player.themes().join("mine/link.png")).unwrap();
    assert_eq!(player.complaint().1, Fault::OutsideFolder);
}

#[test]
fn oversized_files_are_refused_unread() {
    let player = Player::with_manifest("board = 'huge.png'");
    fs::File::create(player.themes().join("mine/huge.png")).unwrap().set_len(limits::FILE_BYTES + 1).unwrap();
    assert_eq!(player.complaint().1, Fault::TooManyBytes { limit: limits::FILE_BYTES });
    assert_eq!(Player::with_manifest(" ".repeat(70_000)).complaint().1, Fault::TooManyBytes { limit: 65_536 });
    let nested = Player::with_manifest(format!("name = {}", "[".repeat(60_000)));
    assert!(matches!(nested.complaint().1, Fault::BadManifest { .. }));
}

#[test]
fn the_fingerprint_follows_every_change() {
    let player = Player::with_two_photos();
    let mut seen = vec![fingerprint(&player.themes())];
    assert_eq!(fingerprint(&player.themes()), seen[0]);
    for (file, bytes) in [("mine/black.png", "a"), ("mine/art/x.png", "b"), ("mine/art/x.png", "cc"), ("new/a", "")] {
        player.save(&format!("themes/{file}"), bytes);
        let now = fingerprint(&player.themes());
        assert!(!seen.contains(&now), "{file}");
        seen.push(now);
    }
}

#[test]
fn any_two_pictures_are_a_skin_and_the_first_by_name_is_black() {
    for (black, white) in
        [("cat.jpg", "Dog.JPG"), ("black.png", "ant.png"), ("zebra.png", "white.png"), ("at 9:30.png", "b.jfif")]
    {
        for manifest in [None, Some("name = 'Pets'")] {
            let player = Player::new();
            player.save(&format!("themes/mine/{black}"), plain(RED));
            player.save(&format!("themes/mine/{white}"), plain(GREEN));
            for clutter in ["._cat.jpg", "cat.jpg:Zone.Identifier", "notes.txt", "old.jpg/cow.jpg"] {
                player.save(&format!("themes/mine/{clutter}"), "");
            }
            if let Some(manifest) = manifest {
                player.save("themes/mine/theme.toml", manifest);
            }
            assert_color(&player.mine().picture(Part::Piece(Side::Black), 100).unwrap(), (50, 50), RED);
            assert_color(&player.mine().picture(Part::Piece(Side::White), 100).unwrap(), (50, 50), GREEN);
        }
    }
}

#[test]
fn a_picture_that_has_another_use_is_no_piece() {
    let player = Player::new();
    player.save("themes/mine/theme.toml", "background = './beach.png'");
    for (name, color) in [("beach", GREEN), ("cat", RED), ("dog", GREEN)] {
        player.save(&format!("themes/mine/{name}.png"), plain(color));
    }
    assert_color(&player.mine().picture(Part::Piece(Side::Black), 100).unwrap(), (50, 50), RED);
}

#[test]
fn too_few_or_too_many_pictures_are_counted() {
    for (names, found) in [("cat.heic", 0), ("cat.jpg", 1), ("a.jpg b.jpg c.jpg", 3), ("black.jpg a.jpg b.jpg", 3)] {
        let player = Player::new();
        for name in names.split(' ') {
            player.save(&format!("themes/mine/{name}"), plain(RED));
        }
        assert_eq!(player.complaint(), (String::new(), Fault::NotTwoPictures { found }));
    }
}
