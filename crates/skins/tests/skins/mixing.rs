//! Crews, and any two characters on any board.

use std::fs;

use rules::Side::{self, Black, White};
use rules::{BySide, Game, Position, Rules};
use turncoat_skins::{
    Extra, Fault, Mood, Occasion, Part, Rgba, Signature, Skin, Skins, Sound, Tune, game_gif, install_zip, position_png,
};

use crate::characters::with_hero;
use crate::player::{GREEN, Player, RED, assert_color, plain, sample, svg};

const REX: &str = "mine--crew-rex";
const DARK_RIM: [u8; 3] = [20, 20, 26];
const LIGHT_RIM: [u8; 3] = [250, 248, 240];
const BLUE: [u8; 3] = [0, 0, 200];

/// The skin `mine` of two photos, with the sample of a crew member.
fn with_rex() -> Player {
    let player = Player::with_two_photos();
    let save = |name: &str, bytes: Vec<u8>| player.save(&format!("themes/mine/crew/rex/{name}"), bytes);
    for name in ["character", "figure", "lines"] {
        save(&format!("{name}.toml"), fs::read(sample(&format!("{name}-v2.toml"))).unwrap());
    }
    for name in ["face.svg", "shapes/ball.svg", "shapes/spill.svg"] {
        save(name, svg(r##"<circle cx="50" cy="50" r="30" fill="#0000c8"/>"##).into());
    }
    for (name, color) in [("red.png", RED), ("green.png", GREEN), ("glad.png", GREEN)] {
        save(name, plain(color));
    }
    player
}

fn mix(skins: &Skins, board: &str, black: &str, white: &str) -> Skin {
    let cast = BySide { black: skins.character(black).unwrap(), white: skins.character(white).unwrap() };
    skins.mix(skins.get(board).unwrap(), cast)
}

fn looks_alike(a: &Skin, b: &Skin, part: Part) -> bool {
    a.picture(part, 32).unwrap() == b.picture(part, 32).unwrap()
}

#[track_caller]
fn assert_disc(skin: &Skin, part: Part, rim: [u8; 3], middle: [u8; 3]) {
    let disc = skin.picture(part, 100).unwrap();
    assert_color(&disc, (50, 6), rim);
    assert_color(&disc, (50, 50), middle);
}

#[test]
fn characters_are_both_sides_and_then_the_crew_and_listing_them_decodes_nothing() {
    let player = with_rex();
    player.save("themes/mine/crew/Ann Ø/character.toml", "piece = 'a.png'");
    player.save("themes/mine/crew/Ann Ø/a.png", "smudge");
    player.save("themes/mine/crew/holiday/a.png", "no character");
    player.save("themes/mine/crew/.old/character.toml", "hidden");
    let skins = player.skins();
    let mine = skins.characters().filter(|character| character.home().0.id() == "mine");
    assert_eq!(
        mine.map(|character| (character.id(), character.name(), character.home().1)).collect::<Vec<_>>(),
        [
            ("mine--black", "Black", Some(Black)),
            ("mine--white", "White", Some(White)),
            ("mine--crew-X41nnX20XC3X98", "Ann Ø", None),
            (REX, "Rex", None),
        ]
    );
    assert_eq!(player.mine().check().unwrap_err().file, "crew/Ann Ø/a.png");
    mix(&skins, "mine", REX, "mine--white").check().unwrap();
}

#[test]
fn a_mix_is_found_again_by_its_id_while_all_its_parts_are_there() {
    let player = with_rex();
    player.save("themes/-Mí --- pets/black.png", plain(RED));
    player.save("themes/-Mí --- pets/white.png", plain(GREEN));
    let skins = player.skins();
    let odd = skins.get("-Mí --- pets").unwrap();
    let mixed = mix(&skins, odd.id(), REX, odd.character_id(Black));
    assert!(mixed.id().chars().all(|c| c.is_ascii_alphanumeric() || c == '-'), "{mixed:?}");
    let found = player.skins().find(mixed.id()).unwrap();
    assert_eq!((found.id(), found.board().id(), found.character_id(Black)), (mixed.id(), odd.id(), REX));
    assert_eq!((found.origin(White).0.id(), found.origin(White).1), (odd.id(), Some(Black)));
    assert!(skins.get(mixed.id()).is_none());
    assert_eq!(skins.find(odd.id()).unwrap().id(), odd.id());

    fs::remove_dir_all(player.themes().join("mine/crew")).unwrap();
    let skins = player.skins();
    for id in [mixed.id(), "", "------", "gone---classic--black---classic--black", "classic---classic--black"] {
        assert!(skins.find(id).is_none(), "{id}");
    }
}

#[test]
fn a_board_with_its_own_cast_is_the_plain_skin() {
    let skins = Skins::scan(None);
    let mixed = mix(&skins, "classic", "fox-owl--white", "sun-moon--white");
    assert_eq!(mixed.id(), "classic---fox-owl--white---sun-moon--white");
    assert!(mixed.is_built_in());
    let own = BySide::from_fn(|side| skins.character(skins.fallback().character_id(side)).unwrap());
    let plain = skins.mix(&mixed, own);
    assert_eq!((plain.id(), plain.board().id(), plain.origin(White).1), ("classic", "classic", Some(White)));
}

#[test]
fn a_mix_has_the_boards_look_and_sound_and_exports_the_board() {
    let player = with_hero();
    let (skins, board) = (player.skins(), player.mine());
    let mixed = mix(&skins, "mine", "fox-owl--black", "sun-moon--white");
    assert!(mixed.is_quiet() && !mixed.is_built_in());
    assert_eq!((mixed.name(), mixed.bar()), (board.name(), board.bar()));
    assert!(mixed.tune(Tune::Tense) == board.tune(Tune::Tense) && mixed.sound(Sound::Big) == board.sound(Sound::Big));
    assert_eq!(install_zip(&Player::new().themes(), &mixed.export_zip().unwrap()).unwrap().side_name(Black), "Black");

    let (mixed, board) = (mix(&skins, "fox-owl", "mine--black", "sun-moon--white"), skins.get("fox-owl").unwrap());
    assert!(!mixed.is_quiet() && !mixed.is_built_in());
    assert_eq!((mixed.colors(), mixed.tune_file(Tune::Play).unwrap().as_str()), (board.colors(), "fox-owl/music.ogg"));
    assert!([Part::Background, Part::Frame, Part::Board].iter().all(|&part| looks_alike(&mixed, board, part)));
}

#[test]
fn a_crew_member_brings_all_it_has_to_either_side_and_to_a_friend() {
    let (player, friend) = (with_rex(), Player::new());
    install_zip(&friend.themes(), &player.mine().export_zip().unwrap()).unwrap();
    let mixed = mix(&friend.skins(), "classic", REX, REX);
    mixed.check().unwrap();
    for (side, rim) in [(Black, DARK_RIM), (White, LIGHT_RIM)] {
        let flair = mixed.flair(side);
        assert_eq!((flair.color, flair.signature), (Rgba([0, 0, 3, 255]), Some(Signature::Stretch)));
        assert_eq!(mixed.lines(side, "en").unwrap().of(Occasion::Greeting), ["Hello!", "Ready?"]);
        assert_color(&mixed.extra(Extra::Hand(side), 8).unwrap(), (4, 4), RED);
        let body = mixed.figure(side).unwrap().unwrap().pieces().next().unwrap().picture;
        assert_eq!(body, Extra::FigurePart(side, 0));
        assert_color(&mixed.extra(body, 20).unwrap(), (10, 10), BLUE);
        assert_disc(&mixed, Part::Piece(side), rim, BLUE);
        assert_disc(&mixed, Part::Portrait(side, Mood::Dismayed), rim, BLUE);
        assert_disc(&mixed, Part::Portrait(side, Mood::Pleased), rim, GREEN);
    }
}

#[test]
fn off_its_own_side_a_character_shows_its_face_or_else_its_piece() {
    let player = with_hero();
    let swapped = mix(&player.skins(), "mine", "mine--white", "mine--black");
    assert_disc(&swapped, Part::Piece(Black), DARK_RIM, GREEN);
    assert_disc(&swapped, Part::Portrait(Black, Mood::Celebrating), DARK_RIM, GREEN);
    assert_disc(&swapped, Part::Piece(White), LIGHT_RIM, GREEN);
    assert_disc(&player.mine(), Part::Piece(Black), DARK_RIM, RED);
    assert!(swapped.has(Extra::Arm(White)) && !swapped.has(Extra::Arm(Black)));
}

#[test]
fn a_disc_gives_way_only_to_a_stranger_that_is_too_alike() {
    let player = Player::new();
    for (skin, black, white) in [("pale", 240, 250), ("grey", 125, 125), ("stark", 0, 255)] {
        player.save(&format!("themes/{skin}/black.png"), plain([black; 3]));
        player.save(&format!("themes/{skin}/white.png"), plain([white; 3]));
    }
    let skins = player.skins();
    for (black, white, kept) in [
        ("pale", "pale", [true, true]),
        ("pale", "stark", [false, true]),
        ("grey", "stark", [true, true]),
        ("stark", "grey", [true, true]),
        ("pale", "grey", [false, false]),
    ] {
        let mixed = mix(&skins, "classic", &format!("{black}--black"), &format!("{white}--white"));
        let found = Side::BOTH.map(|side| looks_alike(&mixed, mixed.origin(side).0, Part::Piece(side)));
        assert_eq!(found, kept, "{black} against {white}");
    }
}

#[test]
fn the_two_sides_never_share_a_name() {
    let player = Player::with_manifest(format!("black.name = '{}'", "ž".repeat(60)));
    let skins = player.skins();
    let names = |black, white| {
        let mixed = mix(&skins, "classic", black, white);
        assert!(Side::BOTH.iter().all(|&side| mixed.side_name(side).ends_with(mixed.name_suffix(side))));
        Side::BOTH.map(|side| mixed.side_name(side).to_owned())
    };
    assert_eq!(names("fox-owl--white", "fox-owl--white"), ["Fox II", "Fox"]);
    assert_eq!(names("fox-owl--black", "fox-owl--black"), ["Owl", "Owl II"]);
    assert_eq!(names("fox-owl--white", "fox-owl--black"), ["Fox", "Owl"]);
    assert_eq!(names("mine--white", "classic--white"), ["White II", "White"]);
    assert_eq!(names("mine--black", "mine--black")[1], "ž".repeat(57) + " II");
}

#[test]
fn pictures_of_a_game_show_the_mix() {
    let skins = Skins::scan(None);
    let (mixed, game) = (mix(&skins, "classic", "fox-owl--white", "classic--white"), Game::new(Rules::default()));
    let start = Position::start(game.rules());
    let draw = |skin| (position_png(skin, &start, None).unwrap(), game_gif(skin, &game).unwrap());
    let (of_mix, of_board) = (draw(&mixed), draw(mixed.board()));
    assert!(of_mix.0 != of_board.0 && of_mix.1 != of_board.1);
}

#[test]
fn a_slip_in_a_crew_member_is_named() {
    let complaint = |text: &str| {
        let player = with_rex();
        player.save("themes/mine/crew/rex/character.toml", text);
        player.complaint()
    };
    for (text, line, word) in
        [("name = 'Rex'", 1, "face"), ("\nfase = 'face.svg'", 2, "fase"), ("\nsignature = 'stretch'", 2, "hand")]
    {
        let (file, fault) = complaint(text);
        assert_eq!(file, "crew/rex/character.toml");
        assert!(matches!(&fault, Fault::BadManifest { line: at, why } if *at == line && why.contains(word)), "{fault}");
    }
    assert_eq!(complaint("face = 'gone.svg'"), ("crew/rex/gone.svg".to_owned(), Fault::Missing));
    assert_eq!(complaint("face = '../../black.png'").1, Fault::OutsideFolder);
    assert_eq!(complaint(&" ".repeat(70_000)).1, Fault::TooManyBytes { limit: 64 << 10 });
}

#[test]
fn a_fault_in_a_mix_names_the_skin_that_has_it_and_spares_the_other_side() {
    let player = with_rex();
    player.save("themes/mine/crew/rex/face.svg", "smudge");
    let mixed = mix(&player.skins(), "classic", "mine--black", REX);
    let error = mixed.check().unwrap_err();
    assert_eq!((error.skin.as_str(), error.file.as_str()), ("mine", "crew/rex/face.svg"));
    assert_disc(&mixed, Part::Piece(Black), DARK_RIM, RED);
}

#[test]
fn a_crew_has_a_limit_and_its_pieces_are_not_taken_for_the_skins() {
    let (player, friend) = (Player::new(), Player::new());
    player.save("themes/mine/cat.png", plain(RED));
    player.save("themes/mine/dog.png", plain(GREEN));
    let join = |number: usize| {
        player.save(&format!("themes/mine/crew/{number}/character.toml"), "piece = 'black.png'");
        player.save(&format!("themes/mine/crew/{number}/black.png"), plain(BLUE));
    };
    (0..32).for_each(join);
    assert_eq!(install_zip(&friend.themes(), &player.mine().export_zip().unwrap()).unwrap().id(), "mine");
    join(32);
    assert_eq!(player.complaint(), ("crew".to_owned(), Fault::TooManyParts { limit: 32 }));
}
