//! The skin maker: cropping, pasting, replacing one side, editing and deleting.

use std::path::PathBuf;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use rules::Side;
use skins::{Part, Skin, Skins};
use turncoat::probe;

use crate::harness::TestGame;

const RED: [u8; 3] = [220, 20, 20];
const GREEN: [u8; 3] = [20, 200, 20];
const BLUE: [u8; 3] = [20, 20, 220];
const DARK_DISC: &str = "Picture for the dark side";

/// Squares side by side.
fn photo(game: &TestGame, name: &str, colors: &[[u8; 3]]) -> PathBuf {
    let file = game.folder().join(name);
    image::RgbImage::from_fn(100 * colors.len() as u32, 100, |x, _| colors[x as usize / 100].into())
        .save(&file)
        .unwrap();
    file
}

fn open_maker(game: &mut TestGame) {
    for control in ["Menu", "Skins", "Make your own"] {
        game.choose(control);
    }
}

fn in_the_maker(skin: &str) -> TestGame {
    let mut game = TestGame::two_people(&format!("--theme {skin} --moves f5"));
    open_maker(&mut game);
    game
}

/// As it is stored.
fn skin_in_use(game: &mut TestGame) -> Skin {
    let skins = Skins::scan(Some(&game.folder().join("data/themes")));
    skins.get(probe::skin(game.world())).unwrap().clone()
}

/// The colours at the left of a disc's picture, and at its right.
fn colors(skin: &Skin, side: Side) -> [[u8; 3]; 2] {
    let piece = skin.picture(Part::Piece(side), 512).unwrap();
    [70, 442].map(|x| image::Pixel::to_rgb(piece.get_pixel(x, 256)).0)
}

/// In a skin of the player's own, Cat & Light.
fn with_a_made_skin() -> TestGame {
    let mut game = in_the_maker("classic");
    game.drop_file(photo(&game, "cat.png", &[RED]));
    game.drop_file(photo(&game, "dog.png", &[GREEN]));
    game.choose("Name of the dark side");
    game.type_text("Cat");
    game.press("Enter");
    game.choose("Play");
    game
}

#[test]
fn the_keys_alone_move_and_zoom_a_picture() {
    let mut game = in_the_maker("classic");
    for name in ["dark.png", "light.png"] {
        game.drop_file(photo(&game, name, &[RED, GREEN, BLUE]));
    }
    game.tab_to("Move right: Dark");
    game.press(&"Enter ".repeat(6));
    // The same move would show the next square here too, but for the zoom.
    game.tab_to("Zoom in: Light");
    game.press(&"Enter ".repeat(8));
    game.tab_to("Move right: Light");
    game.press(&"Enter ".repeat(6));
    game.choose("Play");
    let skin = skin_in_use(&mut game);
    assert_eq!(Side::BOTH.map(|side| colors(&skin, side)), [[RED, GREEN], [GREEN, GREEN]]);
}

#[test]
fn a_drag_moves_a_picture_without_asking_for_another_and_the_wheel_zooms_it() {
    for (notches, expected) in [(0.0, [GREEN, BLUE]), (8.0, [GREEN, GREEN])] {
        let mut game = in_the_maker("classic");
        game.drop_file(photo(&game, "flag.png", &[RED, GREEN, BLUE]));
        game.drop_file(photo(&game, "dog.png", &[GREEN]));
        let another = photo(&game, "another.png", &[RED]);
        probe::answer_dialog(game.world(), another);
        let disc = game.place_of(DARK_DISC);
        game.send_pointer(disc);
        game.send_wheel(notches);
        game.send_touch(TouchPhase::Started, disc);
        game.send_touch(TouchPhase::Ended, disc - vec2(80.0, 0.0));
        game.catch_up();
        game.choose("Play");
        assert_eq!(colors(&skin_in_use(&mut game), Side::Black), expected);
    }
}

#[test]
fn a_copied_file_is_pasted_by_its_path_or_its_uri_and_other_text_is_refused() {
    let mut game = in_the_maker("classic");
    for text in ["hello", "https://example.invalid/cat.png"] {
        probe::set_clipboard(game.world(), text.into());
        game.choose("Paste: Light");
        game.assert_shows("There is no picture on the clipboard");
    }
    let uri = format!("copy\nfile://{}\r\n", photo(&game, "my dog.png", &[GREEN]).display()).replace(' ', "%20");
    probe::set_clipboard(game.world(), uri);
    game.choose("Paste: Light");
    game.paste(photo(&game, "cat.png", &[RED]).to_str().unwrap());
    game.choose("Play");
    let skin = skin_in_use(&mut game);
    assert_eq!(Side::BOTH.map(|side| colors(&skin, side)), [[RED; 2], [GREEN; 2]]);
}

#[test]
fn one_picture_replaces_one_side_and_the_other_keeps_its_character() {
    let mut game = in_the_maker("fox-owl");
    game.choose("Replace one side");
    assert!(!game.offers("Play"));
    let cat = photo(&game, "cat.png", &[RED]);
    probe::answer_dialog(game.world(), cat);
    game.choose(DARK_DISC);
    game.choose("Play");
    assert_eq!(game.title(), "Dark 4 – 1 Fox · Fox to move · Turncoat");
    let skin = skin_in_use(&mut game);
    assert_eq!(colors(&skin, Side::Black), [RED; 2]);
    assert_eq!(Side::BOTH.map(|side| skin.figure(side).unwrap().is_some()), [false, true]);
}

#[test]
fn my_skin_is_edited_in_place_and_a_bad_file_or_leaving_changes_nothing() {
    let mut game = with_a_made_skin();
    let notes = game.folder().join("data/themes/cat-light/notes.txt");
    std::fs::write(&notes, "ideas").unwrap();
    open_maker(&mut game);
    game.choose("Edit this skin");
    game.drop_file(photo(&game, "second thoughts.png", &[GREEN]));
    game.choose("Back");
    game.choose("Make your own");
    game.choose("Edit this skin");
    assert!(game.texts().contains(&"Cat".to_owned()));
    for file in [photo(&game, "bird.png", &[BLUE]), notes.clone()] {
        probe::answer_dialog(game.world(), file);
        game.choose("Picture for the light side");
    }
    game.assert_shows("notes.txt: it is not a PNG");
    game.choose("Name of the light side");
    game.type_text("Bird");
    game.press("Enter");
    game.choose("Save");
    game.choose("Back");
    assert_eq!(game.title(), "Cat 4 – 1 Bird · Bird to move · Turncoat");
    let skin = skin_in_use(&mut game);
    assert_eq!((skin.id(), Side::BOTH.map(|side| colors(&skin, side))), ("cat-light", [[RED; 2], [BLUE; 2]]));
    assert!(notes.exists());
}

#[test]
fn deleting_asks_first_and_the_game_goes_on_in_another_skin() {
    assert!(!in_the_maker("classic").offers("Edit this skin"));
    let mut game = with_a_made_skin();
    let home = game.folder().join("data/themes/cat-light");
    open_maker(&mut game);
    game.choose("Edit this skin");
    game.choose("Delete this skin");
    game.assert_shows("Delete “Cat & Light” and all the files");
    game.press("Enter");
    assert!(home.exists());
    game.choose("Delete this skin");
    game.choose("Delete");
    assert!(!home.exists() && !game.offers("Cat & Light") && skin_in_use(&mut game).is_built_in());
    game.choose("Back");
    game.play("d6");
    assert_eq!(game.transcript(), "f5d6");
}

#[test]
fn from_the_title_a_new_skin_starts_the_titles_game_and_not_one_that_was_left() {
    let mut game = TestGame::two_people("--moves f5");
    for control in ["Menu", "Main menu", "12×12", "Easier opponent", "Skins", "Make your own"] {
        game.choose(control);
    }
    for side in ["dark.png", "light.png"] {
        let file = game.folder().join(side);
        image::RgbImage::new(8, 8).save(&file).unwrap();
        game.drop_file(file);
    }
    game.choose("Play");
    assert_eq!((game.transcript().as_str(), game.game().rules().size.get()), ("", 12));
    game.assert_shows("Computer · Greedy");
}
