use rules::{BySide, Preset};
use turncoat_records::{Format, Problem, Record, RecordedResult, write};

use crate::{WIPE_OUT, only, problem, standard, summary};

#[test]
fn numbers_comments_variations_and_a_closing_score_are_skipped() {
    let record = only(
        "Club games\n\n[Event \"Cup (;GM[2])\"] [Round \"2\"]\n[Result \"64-0\"]\n\n\
         1. E6 F4 {a long\nremark on a1} 3. E3 (3. C3 (3. D3) C4) F6 $2 ; f5 is better\n5. G5 D6 7. E7 F5 9. C5 64-0",
    );
    assert_eq!(record.game, standard(WIPE_OUT));
    assert_eq!(record.event.as_deref(), Some("Cup (;GM[2])"));
    assert_eq!(record.result, Some(RecordedResult::Score(BySide { black: 64, white: 0 })));
}

#[test]
fn names_read_with_unescaped_quotes_and_in_mixed_encodings() {
    let record = only([b"[Black \"Jos\xe9 \"Pepe\" M\"]\n", "[White \"ルフィ\"]\n1. F5".as_bytes()].concat());
    assert_eq!(record.names, BySide { black: Some("José \"Pepe\" M".into()), white: Some("ルフィ".into()) });
}

#[test]
fn a_name_cannot_break_out_of_its_tag() {
    let mut record = Record::new(standard("f5"));
    record.names.black = Some("Ann\"]\n1. D3\x1b[2J".into());
    for format in [Format::Pgn, Format::Ggf, Format::Sgf] {
        let back = only(write(std::slice::from_ref(&record), format).unwrap());
        assert_eq!((back.names.black.as_deref(), back.game), (Some("Ann\"] 1. D3 [2J"), standard("f5")));
    }
}

#[test]
fn bad_games_are_listed_and_the_rest_read() {
    let (good, bad) = summary(
        "f5f6\n[Event \"a\"]\n1. F5 A1\n\n[Event \"b\"]\n\n[Event \"c\"]\n1. D3 {open\n[Event \"d\n1. F5\n[Event \"e\"]\n1. C4",
    );
    assert_eq!(good, ["f5f6", "", "c4"]);
    assert_eq!(
        bad,
        [
            "game 2: move 2, a1, is illegal: it flips no disc",
            "game 4: it is cut off before its end",
            "game 5: \"[Event \\\"d\" makes no sense here"
        ]
    );
}

#[test]
fn chess_is_not_taken_for_reversi() {
    assert!(matches!(problem("[Event \"?\"]\n1. e4 e5 2. Nf3"), Problem::IllegalMove { number: 1, .. }));
    assert!(matches!(problem("[FEN \"8/8/8/8/8/8/8/K6k w - - 0 1\"]\n"), Problem::BadBoard { .. }));
}

#[test]
fn the_one_piece_game_is_refused_with_the_reason() {
    let records = [Record::new(standard("f5")), Record::new(rules::Game::new(Preset::OnePiece.rules()))];
    assert_eq!(
        write(&records, Format::Pgn).unwrap_err().to_string(),
        "game 2: PGN cannot hold a board of 16×16; a transcript (.txt) holds every game"
    );
}

#[test]
fn a_repeated_tag_begins_no_game_and_its_fullest_value_is_kept() {
    for dates in ["[Date \"2026.3.??\"]\n[Date \"2026.3.4\"]", "[date \"2026.3.4\"]\n\n[Date \"0.0.0\"]"] {
        assert_eq!(only(format!("[Event \"?\"]\n{dates}\n1. f5")).date.as_deref(), Some("2026.3.4"));
    }
    assert_eq!(only("[Date \"0.0.0\"]\n[Date \"0.0.0\"]\n1. f5").date, None);
    assert_eq!(summary("[Event \"a\"]\n[Black \"b\"]\n[Event \"c\"]\n1. f5").0, ["", "f5"]);
}

#[test]
fn a_board_in_chess_notation_has_its_last_row_first() {
    let fen = "8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1";
    for file in [format!("[FEN \"{fen}\"]\n1... d6"), format!("{fen}\nd6")] {
        assert_eq!(only(file).game.position().board(), standard("f5d6").position().board());
    }
    assert!(matches!(problem("[FEN \"8/8/8/3ppp3/3Pp2/8/8/8 w\"]"), Problem::BadBoard { .. }));
}
