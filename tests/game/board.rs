//! Pointing, typing and refusals on the board.

use rules::Side;
use turncoat::probe;

use crate::harness::TestGame;

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    let mut game = TestGame::two_people("");
    for (keys, reason) in [
        ("t a 1 Enter", "must flip at least one disc"),
        ("t d 4 Enter", "the square is taken"),
        ("t j 9 Enter", "not on the board"),
        ("t p a s s Enter", "“pass” is not a square"),
    ] {
        game.press(keys);
        game.assert_shows(reason);
    }
    assert_eq!(game.title(), "Black 2 – 2 White · Black to move · Turncoat");
}

#[test]
fn the_cursor_starts_on_the_top_left_centre_square_and_stops_at_the_edge() {
    let mut game = TestGame::two_people("");
    game.press("Up Enter Left Space");
    assert_eq!(game.transcript(), "d3c3");
    game.press("Left Left Left Left Left Right Enter");
    assert_eq!(game.transcript(), "d3c3b3");
}

#[test]
fn while_a_square_is_typed_letters_are_not_shortcuts() {
    let mut game = TestGame::two_people("--size 16");
    game.press("t m n Backspace Backspace h 7 Enter");
    assert_eq!(game.transcript(), "h7");
    assert!(probe::music_is_on(game.world()) && probe::hint(game.world()).is_none());
    game.press("t Esc m");
    assert!(!probe::music_is_on(game.world()) && !game.offers("Resume"));
}

#[test]
fn legal_moves_and_flip_lines_can_each_be_switched_off() {
    let mut game = TestGame::two_people("");
    assert_eq!(probe::marks(game.world()), 8, "a ring and its filling for each of four moves");
    // The ghost of the disc to come, one ring round the disc that would flip, and one line through it.
    for (setting, marks) in [("Mark the legal moves", 3), ("Show what a move would flip", 1)] {
        game.change_setting(setting);
        game.point_at("f5");
        assert_eq!(probe::marks(game.world()), marks);
    }
}

#[test]
fn a_click_on_a_menu_does_not_reach_the_board() {
    let mut game = TestGame::two_people("");
    game.press("Esc");
    // Beside the menu, and then through the button that closes it.
    game.click("c4");
    assert!(game.offers("Resume"));
    let (resume, f3) = (game.place_of("Resume"), game.centre_of("f3"));
    game.send_click(f3.with_y(resume.y));
    game.settle();
    assert!(!game.offers("Resume") && !game.shows("Not f"));
    assert_eq!(game.transcript(), "");
}

#[test]
fn clicks_land_under_the_pointer_at_every_size_and_scale_factor() {
    let mut game = TestGame::two_people("--size 16");
    for (width, height, scale) in [(800., 600., 1.0), (1280., 800., 1.5), (1920., 1080., 2.0), (420., 860., 3.0)] {
        game.resize(width, height, scale);
        let [first, last] = ["a1", "p16"].map(|square| game.centre_of(square) / scale);
        assert!(first.min_element() > 0.0 && last.x < width && last.y < height);
        assert!(last.x - first.x > 0.65 * width.min(height), "the board fills the window");
        let square = game.position().legal_moves().iter().next().unwrap();
        game.play(&square.to_string());
        assert_eq!(game.game().moves().last(), Some(&square));
    }
}

#[test]
fn a_hint_shows_a_legal_move_until_one_is_played() {
    let mut game = TestGame::two_people("--moves f5d6");
    game.press("h");
    let hint = probe::hint(game.world()).unwrap();
    game.play(&hint.to_string());
    assert_eq!((game.game().moves().len(), probe::hint(game.world())), (3, None));
}

#[test]
fn a_corner_pleases_one_portrait_and_dismays_the_other_for_a_while() {
    let mut game = TestGame::two_people("--moves d3c3b3b2f5a3");
    game.click("a1");
    assert_eq!(Side::BOTH.map(|side| probe::mood(game.world(), side)), ["Pleased", "Dismayed"]);
    game.frame(std::time::Duration::from_secs(3));
    assert_eq!(probe::mood(game.world(), Side::Black), "Calm");
}

#[test]
fn the_opening_is_named_as_it_is_played() {
    TestGame::two_people("--moves f5d6c3d3c4").assert_shows("Opening: Tiger");
}
