//! The groups of squares whose every arrangement has a weight of its own.

use rules::{BoardSize, Square};

/// Each is given once, and stands for all its images under the board's symmetries.
pub(super) fn patterns(size: BoardSize) -> Vec<Vec<Square>> {
    let named: &[&str] = match size.get() {
        4 => &["a1 b1 c1 d1 b2 c2", "a2 b2 c2 d2", "a1 b2 c3 d4"],
        6 => &[
            "a1 b1 c1 d1 e1 f1 b2 e2",
            "a1 b1 a2 b2 c1 a3 c2 b3 c3",
            "a1 b1 c1 d1 a2 b2 c2 d2",
            "a2 b2 c2 d2 e2 f2",
            "a3 b3 c3 d3 e3 f3",
            "a1 b2 c3 d4 e5 f6",
            "b1 c2 d3 e4 f5",
            "c1 d2 e3 f4",
        ],
        8 => &[
            "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
            "a1 b1 c1 a2 b2 c2 d1 d2 e1 e2",
            "a1 b1 a2 b2 c1 a3 c2 b3 d1 a4",
            "a1 b1 a2 b2 c1 a3 c2 b3 c3",
            "a2 b2 c2 d2 e2 f2 g2 h2",
            "a3 b3 c3 d3 e3 f3 g3 h3",
            "a4 b4 c4 d4 e4 f4 g4 h4",
            "a1 b2 c3 d4 e5 f6 g7 h8",
            "b1 c2 d3 e4 f5 g6 h7",
            "c1 d2 e3 f4 g5 h6",
            "d1 e2 f3 g4 h5",
        ],
        _ => return large_patterns(size),
    };
    named.iter().map(|names| squares(names)).collect()
}

/// A large board's lines are too long to list, so its patterns keep to the corners and edges.
fn large_patterns(size: BoardSize) -> Vec<Vec<Square>> {
    let middle = size.get() / 2;
    let block = |columns: std::ops::Range<u8>, rows: u8| -> Vec<Square> {
        columns.flat_map(|column| (0..rows).filter_map(move |row| Square::new(column, row))).collect()
    };
    vec![
        squares("a1 b1 a2 b2 c1 a3 c2 b3 c3"),
        squares("a1 b1 c1 d1 e1 f1 g1 b2"),
        squares("a1 b2 c3 d4 e5"),
        squares("a2 b2 c2 d2 e2 f2"),
        block(middle - 4..middle + 4, 1),
        block(2..5, 2),
        block(middle - 3..middle, 2),
    ]
}

pub(super) fn squares(names: &str) -> Vec<Square> {
    names.split(' ').map(|name| name.parse().expect("a pattern lists squares")).collect()
}
