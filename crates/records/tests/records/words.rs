//! Words beside the moves.

use rules::{BySide, Side};
use turncoat_records::Problem;

use crate::{BEFORE_A_PASS, WIPE_OUT, only, problem, reading, standard, summary};

#[test]
fn names_openings_and_colours_are_not_moves() {
    for text in [
        "f5d6c3 Tiger",
        "f5d6c3\ttiger",
        "f5 d6 c3 - Long Otter line, 2nd form",
        "f5d6c3 虎定石",
        "Tiger f5d6c3",
        "7 Cy Di f5d6c3",
        "f5 d6 c3 # better than c5",
        "White d6 is best\nf5d6c3",
        "1. Black f5 Opening\n2. White d6 Perpendicular\n3. Black c3 Tiger",
        "No,Black,White,Note\n1,f5,d6,good\n2,c3,,Tiger",
        "Long Otter line = f5 d6 c3",
        "Ann v Bob, table B2, f5d6c3",
        "Li,Wu,f5d6c3",
        "2026-03-01 Ann - Bob f5d6c3",
        "Game 2: f5d6c3 at 12:30",
        "Opening: Tiger: f5d6c3",
        "1. f5 d6 Perpendicular\n2. c3 Tiger",
        "Black f5 White d6 Black c3",
        "1. B f5\n2. W d6\n3. B c3",
        "Black: f5\nWhite: d6\nBlack: c3",
        "Bf5 Wd6 Bc3",
        "Bf5 Wd6 Bc3 Tiger",
        "黒f5 白d6 黒c3 虎定石",
        "f5 black d6 white c3 black",
        "Move 1: Black plays f5\nMove 2: White plays d6\nMove 3: Black plays c3",
        "play b f5\nplay w d6\nplay b c3",
        "黒f5 白d6 黒c3",
        "No,Black,White\n1,f5,d6\n2,c3,",
        "move,side,square\n1,black,f5\n2,white,d6\n3,black,c3",
        "[Event \"?\"]\n1. f5 d6 2. c3 Tiger",
    ] {
        let record = only(text);
        assert_eq!((record.game, record.result), (standard("f5d6c3"), None), "{text:?}");
    }
    assert_eq!(only(format!("{BEFORE_A_PASS}\nBlack passes\nWhite e3")).game.moves().len(), 9);
    assert_eq!(only(format!("{WIPE_OUT} Li v Wu")).game, standard(WIPE_OUT));
}

#[test]
fn a_mistyped_square_is_still_an_error() {
    for (text, number, slip) in [
        ("f5d6z9 Tiger", 3, "z9"),
        ("Tiger f5d6z9d3", 3, "z9"),
        ("f5 d6 cc d3 resign", 3, "cc"),
        ("f5 d6 oops d3 c4", 3, "oops"),
        ("f5 d6 oops d3", 3, "oops"),
        ("f5d6cthree", 3, "cthree"),
        ("f5 d6 \u{441}3", 3, "\u{441}3"),
        ("f5 d6 b", 3, "b"),
        ("f5 d6\nb", 3, "b"),
        ("f5 d6 b d3", 3, "b"),
        ("Black f5\nWhite d66\nBlack c3", 2, "d66"),
        ("Black f5\nWhite dd\nBlack c3", 2, "dd"),
        ("Black: f5\nWhite: z9", 2, "z9"),
        ("f5 d6 c 33-31", 3, "c"),
        ("ff d6 c3", 1, "ff"),
        ("Bf5 Wd6 Bz9", 3, "Bz9"),
        ("1. f5 d6 2. oops", 3, "oops"),
    ] {
        assert_eq!(problem(text), Problem::NotAMove { number, text: slip.into() }, "{text:?}");
    }
    assert!(matches!(problem("Black f5\nBlack d6"), Problem::OutOfTurn { number: 2, side: Side::Black, .. }));
    assert!(matches!(problem(format!("{WIPE_OUT} versus f5d6")), Problem::NotAMove { number: 10, .. }));
}

#[test]
fn each_named_line_is_a_game_even_if_it_could_continue_the_last() {
    for text in ["f5f6 Diagonal\ne6f4 Other", "Diagonal f5f6\nOther e6f4", "One: f5f6\nTwo: e6f4", "f5f6 0-1\ne6f4"] {
        assert_eq!(summary(text), (vec!["f5f6".into(), "e6f4".into()], vec![]), "{text:?}");
    }
}

#[test]
fn a_bad_line_in_a_named_list_spoils_no_other() {
    let (good, bad) = summary("Tiger f5d6c3\nCow a1f6e6\nf5 Heron\nd3 Otter");
    assert_eq!(good, ["f5d6c3", "f5", "d3"]);
    assert_eq!(bad, ["game 2: move 1, a1, is illegal: it flips no disc"]);
}

#[test]
fn labelled_lines_give_names_to_their_own_game() {
    let names = |black: &str, white: &str| BySide { black: Some(black.to_owned()), white: Some(white.to_owned()) };
    for text in [
        "Black: Ann\nWhite: ﾙﾌｨ\nf5d6\nBlack: Cy\nWhite: Di\nf5f6",
        "Black: Ann, White: ﾙﾌｨ\n\nf5d6\n\nBlack: Cy  White: Di\n\nf5f6",
        "f5d6\nBlack: Ann\nWhite: ﾙﾌｨ\n\nf5f6\n黒：Cy\n白：Di",
    ] {
        let read: Vec<_> = reading(text).records.into_iter().map(|record| record.names).collect();
        assert_eq!(read, [names("Ann", "ﾙﾌｨ"), names("Cy", "Di")], "{text:?}");
    }
}
