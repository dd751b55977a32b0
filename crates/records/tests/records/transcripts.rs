use rules::{IllegalMove, Preset, Rules, Side};
use turncoat_records::{Format, Problem, ReadError, Record, read_transcript, write};

use crate::{BEFORE_A_PASS, WIPE_OUT, only, problem, refusal, standard, summary};

#[test]
fn however_it_is_typed_it_is_the_same_game() {
    for text in [
        "f5f4f3g4",
        "F5F4F3G4\n",
        "f5 f4  f3\tg4",
        "f5, f4, f3, g4.",
        "f5;f4;f3;g4",
        "f5-f4–f3—g4",
        "1. F5 f4 2. F3 g4",
        "1.f5 2.f4 3.f3 4.g4",
        "1) f5\n2) f4\n3) f3\n4) g4",
        "1. f5 f4\r\n2. f3 g4\r\n",
        "f5\rf4\rf3\rg4\r",
        "f5f4\n\nf3g4",
        "\u{feff}f5f4f3g4",
        "f5\u{a0}f4\u{200b}f3\u{3000}g4",
        "Ｆ５ｆ４、Ｆ３　ｇ４",
        "\"f5\",\"f4\",\"f3\",\"g4\"",
        "[f5, f4, f3, g4]",
        "Club night, 3 May 2024\n----------------------\nf5f4f3g4",
        "F1 Cup final\nf5f4f3g4",
        "Ann v Bob, table B2\nf5f4f3g4",
        "Muñoz – ルフィ\nf5f4f3g4",
        "Rules: as at the club\nf5f4f3g4",
        "# from a1 to h8\nf5f4f3g4",
        "Moves: f5 f4 f3 g4",
        "f5 f4 (a mistake) f3 {better is e3} g4 4-4",
        "f5f4f3g4\n\nSent from my phone",
    ] {
        assert_eq!(only(text).game, standard("f5f4f3g4"), "{text:?}");
    }
}

#[test]
fn utf_16_reads_in_either_order_with_or_without_its_mark() {
    for text in ["\u{feff}Ｆ５ｆ４ｆ３ｇ４", "\u{feff}f5f4f3g4", "f5f4f3g4\r\n"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            assert_eq!(only(bytes).game, standard("f5f4f3g4"), "{text:?}");
        }
    }
}

#[test]
fn a_forced_pass_may_be_written_or_implied() {
    for pass in ["", "pass", "PA", " -- ", " Pass ", "ps", "\npass\n", " パス "] {
        assert_eq!(only(format!("{BEFORE_A_PASS}{pass}e3")).game, standard(&format!("{BEFORE_A_PASS}e3")), "{pass:?}");
    }
    assert_eq!(only(format!("{WIPE_OUT} pass pass")).game, standard(WIPE_OUT));
}

#[test]
fn a_pass_is_refused_while_a_move_exists() {
    assert_eq!(problem("f5 pass c3"), Problem::IllegalPass { number: 2, side: Side::White });
    assert_eq!(problem(format!("{BEFORE_A_PASS} pass pass")), Problem::IllegalPass { number: 9, side: Side::White });
}

#[test]
fn a_game_from_the_mirrored_start_keeps_its_squares() {
    let game = only("c5e6f3").game;
    assert_eq!(game.transcript(), "c5e6f3");
    assert_eq!(game.start().board().get("d4".parse().unwrap()), Some(Side::Black));
    assert_eq!(only(write(&[Record::new(game.clone())], Format::Transcript).unwrap()).game, game);
}

#[test]
fn rules_say_how_bare_moves_are_read_and_a_rules_line_overrides_them() {
    let one_piece = Preset::OnePiece.rules();
    assert_eq!(read_transcript("I7 j7", one_piece).unwrap().rules(), one_piece);
    assert!(read_transcript("h7", one_piece).is_err(), "only the standard rules have a mirrored start");
    assert_eq!(read_transcript("Rules: 8x8\nf5", one_piece), Ok(standard("f5")));
}

#[test]
fn a_one_piece_game_is_written_under_its_rules_and_survives_a_one_line_paste() {
    let game = read_transcript("i7j7", Preset::OnePiece.rules()).unwrap();
    let text = write(&[Record::new(game.clone())], Format::Transcript).unwrap();
    assert_eq!(text, "Rules: 16x16, white first.\ni7j7\n");
    assert_eq!(only(&text).game, game);
    assert_eq!(only(text.replace('\n', " ")).game, game);
}

#[test]
fn a_rules_line_counts_when_it_is_quoted_or_dressed_up() {
    for text in [
        "> Rules: fewest wins.\n> f5",
        "**Rules:** fewest wins\nf5",
        "# rules: 8×8, fewest wins\nf5",
        "\"Rules: fewest wins\"\nf5",
        "\x1b[1;31mRules: fewest wins.\x1b[0m\n\x1b[1mf5",
    ] {
        assert_eq!(only(text).game.rules().goal, rules::Goal::Fewest, "{text:?}");
    }
}

#[test]
fn a_rule_that_is_not_understood_is_never_skipped() {
    assert_eq!(problem("Rules: 8x8, octagon\nf5"), Problem::BadRule { text: "octagon".into() });
    assert_eq!(problem("Rules: 9x9\nf5"), Problem::BadRule { text: "9x9".into() });
    assert_eq!(problem("Rules: stock 3, used 4-0\nf5"), Problem::BadRule { text: "used 4-0".into() });
}

#[test]
fn what_is_copied_after_an_undo_is_what_is_on_the_board() {
    let mut game = standard("f5d6c3");
    game.undo();
    assert_eq!(write(&[Record::new(game)], Format::Transcript).unwrap(), "f5d6\n");
}

#[test]
fn an_illegal_move_is_named_with_its_game_number_and_square() {
    assert_eq!(refusal("f5d6a1").to_string(), "game 1: move 3, a1, is illegal: it flips no disc");
    let illegal = |number, square: &str, why| Problem::IllegalMove { number, square: square.parse().unwrap(), why };
    assert_eq!(problem("a1"), illegal(1, "a1", IllegalMove::NoFlips));
    assert_eq!(problem("f5j10"), illegal(2, "j10", IllegalMove::OffBoard));
    assert_eq!(problem("f5\nd6\nf5"), illegal(3, "f5", IllegalMove::Occupied));
    assert_eq!(problem("1. f5 d6\n2. f5 d6\n3. c3"), illegal(3, "f5", IllegalMove::Occupied));
    assert_eq!(problem(format!("{WIPE_OUT}\nd3")), illegal(10, "d3", IllegalMove::GameOver));
}

#[test]
fn a_slip_of_the_finger_is_reported_and_not_taken_for_a_title() {
    for (text, number, slip) in [
        ("f5d6z9", 3, "z9"),
        ("z9d6c3", 1, "z9"),
        ("f5 banana", 2, "banana"),
        ("f5d6\nc", 3, "c"),
        ("f5d6\nccc3", 3, "ccc3"),
        ("f5d6\nccc3 d3", 3, "ccc3"),
        ("f5 d0", 2, "d0"),
        ("1. f5 d6\n2. c3 oops", 4, "oops"),
        ("1. f5 d6\n2. oops d3", 3, "oops"),
    ] {
        assert_eq!(problem(text), Problem::NotAMove { number, text: slip.into() }, "{text:?}");
    }
}

#[test]
fn in_a_list_the_good_games_are_read_and_the_bad_ones_listed() {
    let (good, bad) = summary(format!("{WIPE_OUT}\nf5d6c3d3a1c4\nf5f6\nc4e3f6\n\nSecond night\n1. d3 c5\n2. f6"));
    assert_eq!(good, [WIPE_OUT, "f5f6", "c4e3f6", "d3c5f6"]);
    assert_eq!(bad, ["game 2: move 5, a1, is illegal: it flips no disc"]);
}

#[test]
fn a_game_that_goes_wrong_early_does_not_take_its_neighbours_with_it() {
    let (good, bad) = summary(format!("{WIPE_OUT}\nf5a1c3d3c4\nf5d6c3\nf5d6a1d3\nf5f6e6"));
    assert_eq!(good, [WIPE_OUT, "f5d6c3", "f5f6e6"]);
    assert_eq!(
        bad,
        ["game 2: move 2, a1, is illegal: it flips no disc", "game 4: move 3, a1, is illegal: it flips no disc"]
    );
}

#[test]
fn text_without_moves_is_no_game() {
    for text in ["", " \n", "Dear Ann,\nsee you on Friday.", "12 34"] {
        assert_eq!(refusal(text), ReadError::NoGame, "{text:?}");
    }
    assert_eq!(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDRf5"), ReadError::NotText);
}

#[test]
fn one_transcript_may_be_blank_but_not_prose_or_two_games() {
    assert_eq!(read_transcript(" ", Rules::default()), Ok(standard("")));
    assert_eq!(read_transcript("banana", Rules::default()), Err(ReadError::NoGame));
    assert_eq!(read_transcript("f5d6\nf5f6", Rules::default()), Err(ReadError::SeveralGames(2)));
}
