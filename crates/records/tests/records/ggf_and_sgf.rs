use rules::{Goal, Side};
use turncoat_records::{Format, Problem, Record, RecordedResult, board_string, write};

use crate::{BEFORE_A_PASS, only, problem, standard, summary};

const START: &str = "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";

#[test]
fn sgf_reads_in_each_dialect() {
    for text in [
        "(;GM[2]FF[4]SZ[8];B[fe];W[df])",
        "A title\r\n( ;FF[4] GM [2]\r\n ; B[fe] C[why \\] not (here)?]\r\n; W[df] )",
        "(;GM[2];B[f5];W[D6])",
        "(;FF[4]GM[2]AB[e4][d5]AW[d4][e5]PL[B]B[f5];W[d6];)",
        "(;GM[2]SZ[8:8];B[fe](;W[df])(;W[ff];B[ef]))",
        "(;GM[2](;B[fe](;W[df]))(;B[dc]))",
    ] {
        assert_eq!(only(text).game, standard("f5d6"), "{text}");
    }
}

#[test]
fn passes_read_in_every_spelling_and_are_written_as_each_format_wants() {
    let game = standard(&format!("{BEFORE_A_PASS}e3"));
    let written = |format| write(&[Record::new(game.clone())], format).unwrap();
    let (sgf, ggf) = (written(Format::Sgf), written(Format::Ggf));
    assert!(sgf.contains(";W[ca];W[ec]") && ggf.contains("W[c1]B[pass]W[e3]"), "{sgf}{ggf}");
    for pass in ["", "tt", "PA", "pa", "pass"] {
        assert_eq!(only(sgf.replace(";W[ec]", &format!(";B[{pass}];W[ec]"))).game, game);
    }
    for pass in ["B[PA//0.1]", ""] {
        assert_eq!(only(ggf.replace("B[pass]", pass)).game, game);
    }
}

#[test]
fn pa_is_a_square_on_the_largest_board() {
    assert_eq!(only("(;GM[2]SZ[16]AB[na]AW[oa];B[pa])").game.transcript(), "p1");
}

#[test]
fn sgf_sets_up_rectangles_and_the_side_to_move() {
    let start = *only("(;GM[2]SZ[4]AB[aa:cb]AW[bb]AE[ca]PL[W])").game.start();
    assert_eq!((board_string(start.board()).as_str(), start.due()), ("XX--XOX---------", Side::White));
}

#[test]
fn sgf_names_follow_the_declared_encoding() {
    let record = only(b"(;GM[2]CA[Shift_JIS]PB[\x83\x8b\x83\x74\x83\x42]PW[\x83\x5c\\\nA])");
    assert_eq!((record.names.black.as_deref(), record.names.white.as_deref()), (Some("ルフィ"), Some("ソA")));
}

#[test]
fn ggf_starts_from_its_board_and_skips_bids_and_evaluations() {
    let white_first = START.replace(" *]", " O]");
    let record =
        only(format!("1 (;GM[Othello]TY[8ak]KM[2.50]RE[+1.500]{white_first}KB[2//1]KW[3//1]W[E3/2.39]B[f3//0.01];)"));
    assert_eq!((record.game.transcript().as_str(), record.game.rules().first), ("e3f3", Side::White));
    assert_eq!((record.game.rules().goal, record.result), (Goal::Fewest, Some(RecordedResult::Margin(4))));
}

#[test]
fn results_read_as_each_format_spells_them() {
    for (text, result) in [
        ("Othello]RE[-64.000:r", Some(RecordedResult::Resigned(Side::Black))),
        ("Othello]RE[+12.000:t", Some(RecordedResult::LostOnTime(Side::White))),
        ("Othello]RE[-4.000:s", Some(RecordedResult::Margin(-4))),
        ("Othello]RE[?", None),
        ("2]RE[W+10", Some(RecordedResult::Margin(-10))),
        ("2]RE[0", Some(RecordedResult::Margin(0))),
        ("2]RE[B+Resign", Some(RecordedResult::Resigned(Side::White))),
        ("2]RE[B+NaN", None),
    ] {
        assert_eq!(only(format!("(;GM[{text}];)")).result, result, "{text}");
    }
}

#[test]
fn what_cannot_be_replayed_is_named() {
    let text = |text: &str| text.to_owned();
    for (file, expected) in [
        ("(;GM[1]SZ[19];B[pd])", Problem::OtherGame { text: text("1") }),
        ("(;GM[2]SZ[7])", Problem::BadSize { text: text("7") }),
        ("(;GM[Othello]TY[88];)", Problem::BadSize { text: text("88") }),
        ("(;GM[Othello]BO[8 --O*-- *];)", Problem::BadBoard { text: text("8 --O*-- *") }),
        ("(;GM[2];B[fe];B[df])", Problem::OutOfTurn { number: 2, square: "d6".parse().unwrap(), side: Side::Black }),
        ("(;GM[2];B[fe];W[])", Problem::IllegalPass { number: 2, side: Side::White }),
        ("(;GM[2];B[fe];W[zz])", Problem::NotAMove { number: 2, text: text("zz") }),
        ("(;GM[2];B[fe];AB[aa])", Problem::SetUpInPlay { number: 1 }),
        ("(;GM[2]AB[jj])", Problem::Malformed { text: text("jj") }),
        ("(;GM[2];B[fe];Wdf])", Problem::Malformed { text: text("Wdf])") }),
        ("(;GM[2];B[fe];W[d", Problem::CutOff),
    ] {
        assert_eq!(problem(file), expected, "{file}");
    }
}

#[test]
fn a_game_that_is_cut_off_does_not_swallow_the_next() {
    let game = |moves: &str| format!("(;GM[Othello]{START}{moves}");
    let (good, bad) = summary([game("B[f5]"), game("B[d3];)"), game("B[f5]W[d6//0."), game("B[c4];)")].join("\n"));
    assert_eq!(good, ["d3", "c4"]);
    assert_eq!(bad, ["game 1: it is cut off before its end", "game 3: it is cut off before its end"]);
}
