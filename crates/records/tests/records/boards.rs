use rules::{Board, BoardSize, Side};
use turncoat_records::{Detail, Format, MoveScore, Problem, Record, board_string, write};

use crate::{only, problem, standard, summary};

const AFTER_F5: &str = "---------------------------OX------XXX--------------------------";

#[test]
fn a_board_reads_in_every_common_spelling() {
    let rows: Vec<_> = (0..8).map(|row| &AFTER_F5[row * 8..][..8]).collect();
    let spaced: Vec<String> = rows.iter().map(|row| row.chars().flat_map(|mark| [mark, ' ']).collect()).collect();
    for text in [
        format!("{AFTER_F5} O;"),
        format!("{AFTER_F5}O"),
        format!("{AFTER_F5} white to move"),
        format!("{AFTER_F5} w % after f5"),
        format!("A problem\n% from the club\n{AFTER_F5} O\r\n"),
        format!("{} o", AFTER_F5.to_lowercase()),
        format!("{} O", AFTER_F5.replace('X', "*").replace('-', ".")),
        AFTER_F5.to_owned(),
        format!("{} w", AFTER_F5.replace('X', "b").replace('O', "w")),
        format!("{} White", AFTER_F5.replace('X', "B").replace('O', "W").replace('-', ".")),
        format!("{} O", rows.join("/")),
        format!("Puzzle 3: {AFTER_F5} O; B2 is a trap"),
        format!("{} O", rows.join(" ")),
        format!("{}\nWhite to move", rows.join("\n")),
        format!("Diagram\n{}\nO", spaced.join("\n")),
    ] {
        let position = *only(&text).game.position();
        assert_eq!(
            (position.board(), position.turn()),
            (standard("f5").position().board(), Some(Side::White)),
            "{text}"
        );
    }
}

#[test]
fn a_board_of_any_size_reads() {
    for size in BoardSize::ALL {
        let text = format!("{} O", board_string(&Board::start(size)));
        assert_eq!(only(text).game.position().board(), &Board::start(size));
    }
}

#[test]
fn moves_may_follow_a_board() {
    for gap in [" ", "\n", "", ";", "; ", "; Moves: ", ";\n"] {
        assert_eq!(
            only(format!("{AFTER_F5} O{gap}d6c3")).game.position().board(),
            standard("f5d6c3").position().board()
        );
    }
}

#[test]
fn scores_of_moves_survive() {
    let line = format!("{AFTER_F5} O; D6:+0; F4:-6;\n");
    let record = only(&line);
    assert_eq!(record.move_scores[1], MoveScore { square: "f4".parse().unwrap(), margin: -6 });
    assert_eq!(Format::Sgf.omits(std::slice::from_ref(&record)), [Detail::MoveScores]);
    assert_eq!(write(&[record], Format::Obf).unwrap(), line);
}

#[test]
fn a_bad_board_is_listed_among_the_good() {
    for bad in [&AFTER_F5[1..], &AFTER_F5[2..], &AFTER_F5.replacen('-', "?", 1), &format!("{AFTER_F5}--")] {
        let (good, faults) = summary(format!("{AFTER_F5} O;\n{bad} O;\n{AFTER_F5} X;"));
        assert_eq!(good.len(), 2);
        assert!(faults[0].starts_with("game 2:") && faults[0].contains("is not a board"), "{faults:?}");
    }
    for moves in ["d6z9", "d6c3z9", "z9c3", "d66"] {
        assert!(matches!(problem(format!("{AFTER_F5} O;{moves}")), Problem::NotAMove { .. }), "{moves}");
    }
    assert!(matches!(problem(format!("{AFTER_F5} Z;")), Problem::BadBoard { .. }));
    assert!(matches!(problem(format!("{AFTER_F5} O; A1:+2;")), Problem::IllegalMove { .. }));
}

#[test]
fn obf_holds_the_last_position_and_says_what_it_leaves_out() {
    let mut record = Record::new(standard("f5"));
    record.names.black = Some("Ann".into());
    let records = [record];
    assert_eq!(write(&records, Format::Obf).unwrap(), format!("{AFTER_F5} O;\n"));
    assert_eq!(Format::Obf.omits(&records), [Detail::Moves, Detail::Names]);
    assert_eq!(Format::Pgn.omits(&records), []);
}
