//! The side to move, stated beside a board.

use rules::Side::{self, Black, White};
use turncoat_records::{Problem, Warning};

use crate::{only, problem, reading, rows_after};

/// Both sides have moves here, and the count of empty squares says Black.
fn boards() -> [String; 2] {
    [rows_after("f5d6").concat(), rows_after("f5d6").join("\n")]
}

fn turns(text: &str) -> Vec<Side> {
    let reading = reading(text);
    assert_eq!(reading.faults, [], "{text}");
    reading.records.iter().map(|record| record.game.position().turn().unwrap()).collect()
}

#[test]
fn it_is_obeyed_however_it_is_worded_and_wherever_it_stands() {
    for words in [
        "White to move",
        "white to play.",
        "WHITE TO PLAY AND WIN",
        "White's turn",
        "White’s move",
        "(White to move)",
        "**White** to move",
        "O to move",
        "White (O) to move",
        "Turn: White",
        "To move: W",
        "Side to move: O",
        "Next player: white",
        "It is White's turn",
        "White moves",
        "White",
        "Problem 12. White to play and win by 2",
        "Black has passed, so White is to move",
        "白番",
        "手番：白",
        "Trait aux blancs",
        "Weiß am Zug",
        "Juegan las blancas",
        "# White to move",
        "% white to play",
    ] {
        for board in boards() {
            let places =
                ["{b}\n{w}", "{b}\n\n{w}", "{w}\n{b}", "{w}\n\nFrom the club\n\n{b}", "{b}\nHard!\n{w}", "{b}  {w}"];
            for place in places {
                let text = place.replace("{b}", &board).replace("{w}", words);
                let record = only(&text);
                assert_eq!((record.game.position().turn(), record.warnings()), (Some(White), vec![]), "{text}");
            }
        }
    }
}

#[test]
fn it_may_stand_before_a_board_or_after_its_semicolon() {
    let [board, _] = boards();
    for text in ["O {b}", "White to move: {b}", "{b}; White to move", "{b}; O", "{b},white", "7,{b},O", "\"{b}\",\"w\""]
    {
        let position = *only(text.replace("{b}", &board)).game.position();
        assert_eq!(
            (turncoat_records::board_string(position.board()), position.turn()),
            (board.clone(), Some(White)),
            "{text}"
        );
    }
}

#[test]
fn in_a_list_each_statement_goes_with_its_own_board() {
    for board in boards() {
        for layout in ["{w}\n{b}\n", "{b}\n{w}\n", "{w}\n{b}\n\n", "{b}\n{w}\n\n", "{w}\n\n{b}\n\n", "{b}\n\n{w}\n\n"] {
            let sides = [White, Black, White, White];
            let text =
                sides.map(|side| layout.replace("{b}", &board).replace("{w}", &format!("{side} to move"))).concat();
            assert_eq!(turns(&text), sides, "{layout:?}");
        }
        assert_eq!(turns(&format!("{board}\n\nWhite to move\n{board}")), [Black, White]);
    }
}

#[test]
fn it_is_known_before_the_moves_are_played() {
    let [board, _] = boards();
    for text in ["White to move\n{b} f4", "{b}\n\nWhite to move\nf4", "{b}\nWhite to play: f4 f3"] {
        assert_eq!(only(text.replace("{b}", &board)).game.start().turn(), Some(White), "{text}");
    }
}

#[test]
fn two_sides_are_refused_and_none_is_warned_of() {
    let [board, _] = boards();
    assert_eq!(problem(format!("{board} X\nWhite to move")), Problem::TwoSidesToMove);
    assert_eq!(problem(format!("Black to move\n{board}\nWhite to move")), Problem::TwoSidesToMove);
    assert_eq!(turns(&format!("% White to move in most\n{board} X;")), [Black], "a comment yields");
    for text in [board.clone(), format!("{board}\nLast move: White"), format!("{board}\nWhite wins")] {
        let record = only(&text);
        assert_eq!((record.warnings(), record.result), (vec![Warning::SideAssumed { side: Black }], None), "{text}");
    }
}
