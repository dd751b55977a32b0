//! Switching skins, and a player's own.

use std::path::PathBuf;
use std::rc::Rc;

use bevy::prelude::*;
use rules::Side;
use turncoat::probe;

use crate::harness::{FRAME, TestGame};

fn photo(game: &TestGame, name: &str, color: [u8; 3]) -> PathBuf {
    let file = game.folder().join(name);
    image::RgbImage::from_pixel(90, 60, image::Rgb(color)).save(&file).unwrap();
    file
}

#[test]
fn s_goes_through_the_pickers_skins_and_leaves_the_game_as_it_is() {
    let mut game = TestGame::two_people("--theme classic");
    game.click("f5");
    let skins = skins::Skins::scan(None);
    for skin in skins.iter().cycle().skip_while(|skin| skin.id() != "classic").skip(1).take(skins.iter().len()) {
        game.press("s");
        assert_eq!(probe::skin(game.world()), skin.id());
        assert!(game.title().starts_with(&format!("{} 4 – 1", skin.side_name(Side::Black))));
    }
    assert!(!probe::is_settled(game.world()), "all in the middle of one flip");
    game.settle();
    assert_eq!((game.transcript().as_str(), game.drawn("e5")), ("f5", Some(Side::Black)));
}

#[test]
fn two_dropped_pictures_and_two_names_make_a_skin_that_can_be_shared() {
    let mut game = TestGame::start("");
    game.choose("Skins");
    game.choose("Make your own");
    game.send_drop(photo(&game, "cat.jpg", [40, 30, 20]));
    game.drop_file(photo(&game, "dog.png", [240, 220, 200]));
    for (field, name) in [("Name of the dark side", "Cat"), ("Name of the light side", "Dog")] {
        game.choose(field);
        game.type_text(name);
        game.press("Enter");
    }
    game.choose("Play");
    assert_eq!(game.title(), "Cat 2 – 2 Dog · Dog to move · Turncoat");

    let zip = game.folder().join("pets.zip");
    probe::answer_dialog(game.world(), zip.clone());
    game.press("Esc");
    game.choose("Skins");
    game.choose("Export this skin");
    let mut friend = TestGame::two_people("--moves f5");
    friend.drop_file(zip);
    assert_eq!(friend.title(), "Cat 4 – 1 Dog · Dog to move · Turncoat");
}

#[test]
fn a_file_that_is_no_picture_is_refused_by_the_maker() {
    let mut game = TestGame::start("");
    game.choose("Skins");
    game.choose("Make your own");
    std::fs::write(game.folder().join("notes.png"), "shopping list").unwrap();
    game.drop_file(game.folder().join("notes.png"));
    game.assert_shows("notes.png: it is not a PNG");
    assert!(!game.offers("Play"));
}

#[test]
fn broken_skins_never_stop_the_game_and_the_picker_names_each_fault() {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    let pieces = "version = 1\n[black]\npiece = \"a.png\"\n[white]\npiece = \"a.png\"\n";
    for (skin, manifest) in [("torn", "version = = 1"), ("smudged", pieces)] {
        let skin = folder.path().join("data/themes").join(skin);
        std::fs::create_dir_all(&skin).unwrap();
        std::fs::write(skin.join("theme.toml"), manifest).unwrap();
        std::fs::write(skin.join("a.png"), "no picture").unwrap();
    }
    for (skin, fault) in [("torn", "torn/theme.toml: line 1"), ("smudged", "smudged/a.png: it is not a PNG")] {
        let mut game = TestGame::start_in(folder.clone(), &format!("--theme {skin} --white human"));
        game.assert_shows(fault);
        game.play("f5");
        game.frame(std::time::Duration::from_secs(60));
        game.press("Esc");
        game.choose("Skins");
        game.assert_shows(fault);
    }
}

#[test]
fn a_skin_chosen_from_the_title_dresses_the_continued_game_and_the_next() {
    for (restarts, way) in [(false, &["Continue"][..]), (true, &["Continue"]), (false, &["New game", "Start"])] {
        let mut game = TestGame::two_people("--theme classic --moves f5").restart("");
        for control in ["Skins", "High contrast", "Back"] {
            game.choose(control);
        }
        if restarts {
            game = game.restart("");
        }
        way.iter().for_each(|control| game.choose(control));
        assert_eq!(probe::skin(game.world()), "high-contrast", "{way:?}");
    }
}

#[test]
fn a_look_at_an_old_game_does_not_change_the_skin_of_the_game_in_play() {
    let mut game = TestGame::two_people(&format!("--theme red-blue --moves {}c5", crate::harness::BEFORE_WIPE_OUT))
        .restart("--theme classic --moves d3c3");
    for control in ["Menu", "My games", "Red 13", "Menu", "Continue"] {
        game.choose(control);
    }
    assert_eq!((probe::skin(game.app.world()), game.transcript().as_str()), ("classic", "d3c3"));
}

/// The pictures that the app holds at the title, on the New game screen, in the picker, and at the title again.
fn pictures_held(own_skins: usize) -> [usize; 4] {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    for skin in 0..own_skins {
        let skin = folder.path().join(format!("data/themes/mine-{skin:02}"));
        std::fs::create_dir_all(&skin).unwrap();
        for side in Side::BOTH {
            image::RgbImage::new(8, 8).save(skin.join(format!("{side}.png"))).unwrap();
        }
    }
    let mut game = TestGame::start_in(folder, "");
    [&[][..], &["New game"], &["Back", "Skins"], &["Back"]].map(|way| {
        way.iter().for_each(|control| game.choose(control));
        game.settle();
        // Bevy frees a picture a frame or two after its last use.
        (0..3).for_each(|_| game.frame(FRAME));
        game.world().resource::<Assets<Image>>().len()
    })
}

#[test]
fn the_pictures_held_do_not_grow_with_the_number_of_skins() {
    let [none, some, many] = [0, 14, 40].map(pictures_held);
    assert_eq!(some, many);
    assert_eq!(none[0], many[0], "at launch");
}

#[test]
fn any_two_pictures_are_a_skin_whose_sides_are_named_in_the_players_language() {
    let game = TestGame::start("");
    std::fs::create_dir_all(game.folder().join("data/themes/pets")).unwrap();
    photo(&game, "data/themes/pets/cat.jpg", [40, 30, 20]);
    photo(&game, "data/themes/pets/dog.jpg", [240, 220, 200]);
    let game = game.restart("--theme pets --lang sk --white human");
    assert_eq!(probe::skin(game.app.world()), "pets");
    assert!(game.title().starts_with("Čierny 2 – 2 Biely"), "{}", game.title());
}

#[test]
fn whatever_a_drop_does_a_button_does_too() {
    let mut game = TestGame::start("");
    let (cat, dog) = (photo(&game, "cat.jpg", [40, 30, 20]), photo(&game, "dog.png", [240, 220, 200]));
    let (moves, zip) = (game.folder().join("game.txt"), game.folder().join("pets.zip"));
    std::fs::write(&moves, "f5d6").unwrap();
    let choose_file = |game: &mut TestGame, way: &[&str], file: &PathBuf| {
        probe::answer_dialog(game.world(), file.clone());
        way.iter().for_each(|control| game.choose(control));
    };
    choose_file(&mut game, &["Skins", "Make your own", "Picture for the dark side"], &cat);
    choose_file(&mut game, &["Picture for the light side"], &dog);
    choose_file(&mut game, &["Add a background"], &dog);
    choose_file(&mut game, &["Add a tune"], &"crates/skins/tests/samples/beep.ogg".into());
    choose_file(&mut game, &["Play", "Menu", "Skins", "Export this skin"], &zip);
    let made = probe::skin(game.world()).to_owned();

    let mut friend = TestGame::two_people("");
    choose_file(&mut friend, &["Menu", "Skins", "Install from"], &zip);
    assert_eq!(probe::skin(friend.world()), made);
    choose_file(&mut friend, &["Back", "Menu", "Open"], &moves);
    assert_eq!(friend.transcript(), "f5d6");
}

const FOX_AGAINST_SUN: &str = "red-blue---fox-owl--white---sun-moon--white";

#[test]
fn a_mix_is_made_in_mid_game_and_is_kept_for_that_game_and_the_next() {
    let mut game = TestGame::two_people("--theme classic --moves f5");
    for control in ["Menu", "Skins", "Mix and match", "Sun", "Dark side: Black", "Fox", "Board:", "Red and blue"] {
        game.choose(control);
    }
    assert_eq!(probe::skin(game.world()), FOX_AGAINST_SUN, "the preview is live");
    game.choose("Done");
    assert_eq!(game.title(), "Fox 4 – 1 Sun · Sun to move · Turncoat");
    assert_eq!(probe::board_drawn(game.world()), *game.position().board());

    for way in [&["Continue"][..], &["My games", "Fox 4 – 1 Sun"], &["New game", "Fox and Sun", "Start"]] {
        game = game.restart("");
        way.iter().for_each(|control| game.choose(control));
        assert_eq!((probe::skin(game.app.world()), &*probe::place(game.app.world())[0]), (FOX_AGAINST_SUN, "Board"));
    }
    game.press("s");
    assert_eq!(probe::skin(game.world()), "high-contrast", "S goes on to the whole skin after the board's");
}

#[test]
fn keys_alone_make_a_mix_and_swapping_twice_gives_the_whole_skin_back() {
    let mut game = TestGame::start("--theme fox-owl");
    for control in ["Skins", "Mix and match", "Swap sides"] {
        game.tab_to(control);
        game.press("Enter");
    }
    assert!(game.offers("Dark side: Fox") && game.offers("Light side: Owl"));
    game.tab_to("Swap sides");
    game.press("Enter");
    assert_eq!(probe::skin(game.world()), "fox-owl");
    game.tab_to("Classic");
    game.press("Enter");
    assert!(game.offers("Light side: White") && !game.offers("Swap sides"), "a plain disc keeps its side");
}

#[test]
fn the_names_in_a_mix_are_translated_and_twins_are_told_apart() {
    for (mix, names) in [
        (FOX_AGAINST_SUN, "Líška 2 – 2 Slnko"),
        ("classic---fox-owl--white---fox-owl--white", "Líška II 2 – 2 Líška"),
        ("island-vane---classic--black---island-marrow--black", "Čierny 2 – 2 Kráľ Marrow"),
    ] {
        let game = TestGame::two_people(&format!("--lang sk --theme {mix}"));
        assert!(game.title().starts_with(names), "{}", game.title());
    }
}

#[test]
fn a_link_brings_its_mix_and_says_which_part_is_not_here() {
    let mut game = TestGame::start("");
    game.paste(&format!("#v=1&rules=8x8&moves=f5&skin={FOX_AGAINST_SUN}"));
    assert_eq!(probe::skin(game.world()), FOX_AGAINST_SUN);
    game.paste("#v=1&rules=8x8&moves=d3&skin=red-blue---pets--black---sun-moon--white");
    game.assert_shows("needs the skin “pets”");
    assert!(game.title().starts_with("Red 4 – 1 Sun"), "{}", game.title());
}

#[test]
fn a_mix_whose_part_has_gone_says_so_and_is_whole_again_when_it_comes_back() {
    let game = TestGame::start("");
    let (pets, elsewhere) = (game.folder().join("data/themes/My pets"), game.folder().join("elsewhere"));
    std::fs::create_dir_all(&pets).unwrap();
    photo(&game, "data/themes/My pets/cat.jpg", [40, 30, 20]);
    photo(&game, "data/themes/My pets/dog.jpg", [240, 220, 200]);
    let mut game = game.restart("--theme fox-owl");
    for control in ["Skins", "Mix and match", "My pets · Black"] {
        game.choose(control);
    }
    let mix = probe::skin(game.world()).to_owned();
    assert_eq!(mix, "fox-owl---fox-owl--black---X4DyX20pets--black");

    std::fs::rename(&pets, &elsewhere).unwrap();
    let mut game = game.restart("");
    game.assert_shows("needs the skin “My pets”");
    assert_eq!(probe::skin(game.world()), "fox-owl");
    std::fs::rename(&elsewhere, &pets).unwrap();
    assert_eq!(probe::skin(game.restart("").world()), mix);
}

#[test]
fn trying_out_mixes_leaves_no_pictures_behind() {
    let mut game = TestGame::start("--theme fox-owl");
    let mut held_after = |characters: &[&str]| {
        for character in characters {
            for control in ["Skins", "Mix and match", character, "Done", "New game", "Back"] {
                game.choose(control);
            }
        }
        game.settle();
        (0..3).for_each(|_| game.frame(FRAME));
        game.world().resource::<Assets<Image>>().len()
    };
    assert_eq!(held_after(&["Sun", "Moon"]), held_after(&["Red", "Blue", "Owl", "Moon"]));
}
