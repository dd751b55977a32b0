//! Boards that are drawn, and games on a numbered grid.

use rules::Side;
use turncoat_records::{Problem, Warning};

use crate::{foreign, only, problem, reading, rows_after, standard};

const MOVES: &str = "f5d6c3";

fn drawn(row: impl Fn(usize, &str) -> String) -> String {
    rows_after(MOVES).iter().zip(1..).map(|(marks, number)| row(number, marks) + "\n").collect()
}

fn between(marks: &str, gap: &str) -> String {
    marks.chars().map(String::from).collect::<Vec<_>>().join(gap)
}

#[test]
fn a_diagram_reads_however_it_is_drawn() {
    let numbered = drawn(|n, row| format!("{n} {}", between(row, " ")));
    let rule = "  +---+---+---+---+---+---+---+---+";
    let upside_down = drawn(|n, row| format!("{n} {}", row.chars().rev().collect::<String>()));
    for text in [
        numbered.clone(),
        format!("  a b c d e f g h\n{numbered}  a b c d e f g h"),
        format!("Move 3\n  ABCDEFGH\n{}", drawn(|n, row| format!("{n}{row}{n}"))),
        drawn(|n, row| format!("{n}: {}", row.replace('X', "b").replace('O', "w").replace('-', "."))),
        drawn(|n, row| format!("{n}. {}", between(row, " "))),
        drawn(|n, row| format!("{} {}", n - 1, between(row, " "))),
        drawn(|n, row| format!("{} {n}", between(row, " "))),
        drawn(|_, row| row.replace('X', "B").replace('O', "W")),
        drawn(|n, row| format!("{n} {}", row.replace('X', "●").replace('O', "○").replace('-', "・"))),
        drawn(|n, row| format!("{n} {}\n", between(row, " "))),
        drawn(|_, row| between(&row.replace('-', " "), ",").replace(' ', "")),
        drawn(|n, row| format!("{n}\t{}", between(row, "\t"))),
        format!("{rule}\n{}", drawn(|n, row| format!("{n} | {} |\n{rule}", between(&row.replace('-', " "), " | ")))),
        format!("+--------+\n{}+--------+", drawn(|_, row| format!("|{row}|"))),
        format!("--------\n{}--------", drawn(|_, row| row.to_owned())),
        format!("  hgfedcba\n{}", upside_down.lines().rev().collect::<Vec<_>>().join("\n")),
        numbered.replace("3 - - X", "3 - -(X)"),
        numbered.replace("3 - - X -", "3 - - X *"),
    ] {
        let position = *only(&text).game.position();
        assert_eq!(
            (position.board(), position.turn()),
            (standard(MOVES).position().board(), Some(Side::White)),
            "{text}"
        );
    }
}

#[test]
fn a_diagram_with_a_row_or_a_square_amiss_is_refused() {
    for whole in [drawn(|n, row| format!("{n} {row}")), drawn(|_, row| row.to_owned())] {
        let rows: Vec<_> = whole.lines().collect();
        for text in [
            rows[..7].join("\n"),
            whole.replace("--X-----", "--X----"),
            format!("--------\n{whole}").replace("1 ", "2 "),
        ] {
            assert!(matches!(problem(&text), Problem::BadBoard { .. }), "{text}");
        }
    }
}

#[test]
fn a_diagram_of_a_game_is_no_second_game() {
    let diagram = drawn(|n, row| format!("{n} {row}"));
    for text in [format!("{MOVES}\n\n{diagram}"), format!("{diagram}\n1. f5 d6\n2. c3"), format!("f5d6c3\n{diagram}")] {
        assert_eq!(only(&text).game, standard(MOVES), "{text}");
    }
    assert_eq!(only(format!("{MOVES}\n{diagram}d3")).game, standard("f5d6c3d3"));
    assert_eq!(only(format!("{diagram}Moves: d3")).game.transcript(), "d3");
    assert_eq!(reading(format!("f5f6\n{diagram}")).records.len(), 2);
    assert_eq!(only(format!("{diagram}White to move\nMoves: c3d6")).warnings(), [Warning::MovesLeftOut]);
}

#[test]
fn a_numbered_grid_is_a_game() {
    let sample = String::from_utf8(foreign("numbered-grid.txt")).unwrap();
    let game = only(&sample).game;
    assert_eq!(game.moves().len(), 60);
    let rows = || sample.lines().skip(1).map(|line| line.split_whitespace().collect::<Vec<_>>());
    let each = |row: fn(Vec<&str>) -> String| rows().map(row).collect::<Vec<_>>().join("\n");
    for text in [
        each(|row| row[1..].join(" ")),
        each(|row| format!("{} {}", row.join("\t"), row[0]).replace(' ', "\t")),
        each(|row| format!("|{}|\n+--+--+", row[1..].join("|"))),
        each(|row| row[1..].join(",")).replace("()", "").replace("##", ""),
        sample.replace("()", "○").replace("##", "●"),
    ] {
        assert_eq!(only(&text).game, game, "{text}");
    }
    assert_eq!(only(". 1 . .\n. O X .\n. X O .\n. . . .").game.transcript(), "b1");
    assert_eq!(problem(sample.replace("37", "36")), Problem::GridNumber { number: 36 });
    assert_eq!(problem(sample.replace("37", "..")), Problem::GridNumber { number: 37 });
}
