//! Copying, pasting, opening, saving, replaying and editing.

use rules::Side;
use turncoat::probe;

use crate::harness::TestGame;

#[test]
fn what_is_copied_after_an_undo_is_what_is_on_the_board() {
    let mut game = TestGame::two_people("--moves f5d6c3");
    game.press("u Ctrl+c");
    assert_eq!(probe::clipboard(game.world()).unwrap(), "f5d6");
}

#[test]
fn the_pirate_game_is_copied_and_pasted_whole() {
    let mut game = TestGame::two_people("--preset one-piece --moves h10g10");
    game.press("Ctrl+c");
    let mut other = TestGame::start("");
    other.paste(&probe::clipboard(game.world()).unwrap());
    assert_eq!(other.game(), game.game());
}

#[test]
fn a_transcript_as_people_type_it_is_pasted_and_can_be_played_on() {
    let mut game = TestGame::start("");
    game.paste("1. F5 f4 2. F3 g4");
    assert_eq!(game.transcript(), "f5f4f3g4");
    game.choose_each(&["Play on", "A friend"]);
    game.play("d3");
    assert!(game.transcript().ends_with("g4d3") && game.offers("Hint"));
}

#[test]
fn a_link_is_pasted_whole_even_after_a_messenger_has_escaped_it() {
    let link = "https://example.org/turncoat/#v=1&rules=6x6+black_first&moves=e4e5&skin=fox-owl";
    for text in [link.to_owned(), link.replace('+', "%2B"), format!("Your turn! <{link}>.\n")] {
        let mut game = TestGame::start("");
        game.paste(&text);
        assert_eq!((game.transcript().as_str(), probe::skin(game.app.world())), ("e4e5", "fox-owl"), "{text}");
        assert!(game.offers("Hint"), "it is a turn to answer");
    }
}

#[test]
fn a_stated_result_is_shown_and_exported_with_the_date_and_the_event() {
    let mut game = TestGame::start("");
    game.paste("(;GM[2]PB[Fox]PW[Owl]DT[1999-12-31]EV[Cup]RE[W+R];B[fe];W[df])");
    game.assert_shows("Result: Fox resigned");
    let file = game.folder().join("game.sgf");
    probe::answer_dialog(game.world(), file.clone());
    game.press("Ctrl+s");
    game.choose("SGF");
    let record = records::read_path(&file, &Default::default()).unwrap().records.remove(0);
    assert_eq!(record.result, Some(records::RecordedResult::Resigned(Side::Black)));
    assert_eq!([record.date, record.event], ["1999-12-31", "Cup"].map(|text| Some(text.to_owned())));

    game.paste("d3");
    assert!(!game.shows("resigned"), "it belongs to the other game");
}

#[test]
fn a_result_that_contradicts_the_board_gets_a_warning() {
    let mut game = TestGame::start("--theme classic");
    game.paste("[Result \"0-64\"]\n1. E6 F4 2. E3 F6 3. G5 D6 4. E7 F5 5. C5");
    game.assert_shows("The stated result (0 – 64) contradicts the board (64 – 0)");
}

#[test]
fn a_replay_is_exported_whole_wherever_it_stands_but_a_position_is_the_one_shown() {
    let mut game = TestGame::start("");
    game.paste("f5d6c3d3");
    game.press("Left Left Ctrl+c");
    assert_eq!(probe::clipboard(game.world()).unwrap(), "f5d6c3d3");
    let mut exported = |format: &str| {
        let file = game.folder().join(format);
        probe::answer_dialog(game.world(), file.clone());
        game.press("Ctrl+s");
        game.choose(format);
        records::read_path(&file, &Default::default()).unwrap().records.remove(0).game
    };
    let (whole, position) = (exported("PGN"), exported("Position"));
    assert_eq!((whole.transcript().as_str(), position.position().board()), ("f5d6c3d3", game.position().board()));
}

#[test]
fn a_bad_paste_names_the_move_and_leaves_the_game_alone() {
    let mut game = TestGame::two_people("--moves f5");
    game.paste("f5 d6 a1");
    game.assert_shows("game 1: move 3, a1, is illegal");
    assert_eq!(game.transcript(), "f5");
}

#[test]
fn a_replay_steps_by_key_wheel_and_click_with_flips_both_ways() {
    let mut game = TestGame::start("");
    game.paste("f5d6c3d3");
    game.press("Left");
    assert!(game.transcript() == "f5d6c3" && !probe::is_settled(game.world()));
    game.point_at("a1");
    game.send_wheel(2.0);
    game.settle();
    assert_eq!(game.transcript(), "f5");
    game.choose("Move 2: d6");
    assert!(game.transcript() == "f5d6" && !probe::is_settled(game.world()));
    game.press("End");
    game.settle();
    assert_eq!((game.transcript().as_str(), game.drawn("d3")), ("f5d6c3d3", Some(Side::White)));
}

#[test]
fn a_dropped_file_of_many_games_opens_a_list_that_names_the_bad_ones() {
    let mut game = TestGame::start("");
    let file = game.folder().join("club night");
    let pgn = |black, moves| format!("[Black \"{black}\"]\n[White \"Owl\"]\n1. {moves}\n\n");
    std::fs::write(&file, [pgn("Fox", "F5 D6"), pgn("Mole", "F5 A1"), pgn("Hare", "F5 F6")].concat()).unwrap();
    game.drop_file(file);
    game.assert_shows("2 games in club night");
    game.assert_shows("game 2: move 2, a1, is illegal");
    game.choose("Hare");
    assert!(game.transcript() == "f5f6" && game.shows("Hare"));
    game.press("Esc");
    game.choose("Choose a game");
    game.choose("Fox");
    assert_eq!(game.transcript(), "f5d6");
}

#[test]
fn every_format_is_saved_and_the_text_ones_open_again() {
    let mut game = TestGame::two_people("--moves f5d6c3");
    let board = *game.position().board();
    for format in ["Picture", "Animation", "Transcript", "PGN", "GGF", "SGF", "Position"] {
        let file = game.folder().join(format);
        probe::answer_dialog(game.world(), file.clone());
        game.press("Ctrl+s");
        game.choose(format);
        match format {
            "Picture" => assert!(std::fs::read(file).unwrap().starts_with(b"\x89PNG")),
            "Animation" => assert!(std::fs::read(file).unwrap().starts_with(b"GIF89a")),
            _ => {
                game.paste("d3");
                probe::answer_dialog(game.world(), file);
                game.press("Ctrl+o");
                assert_eq!(*game.position().board(), board, "{format}");
            }
        }
    }
}

#[test]
fn a_format_that_cannot_hold_the_game_is_refused_with_the_reason() {
    let mut game = TestGame::two_people("--preset red-blue");
    game.press("Ctrl+s");
    assert!(!game.offers("GGF") && game.offers("Transcript (.txt)"));
    game.assert_shows("GGF cannot hold a limited stock");
}

#[test]
fn a_position_is_set_up_in_the_editor_and_played_from() {
    let mut game = TestGame::start("--theme classic");
    for control in ["My games", "Board editor", "4", "Clear"] {
        game.choose(control);
    }
    assert!(!game.offers("Play"));
    game.play("a1");
    game.choose("White");
    game.play("b1");
    game.choose("Play");
    game.choose("Greedy");
    game.play("c1");
    assert_eq!(game.title(), "Black 3 – 0 White · Black wins · Turncoat");
    game.assert_shows("Only a game played from its start");
}
