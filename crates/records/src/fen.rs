//! A board in chess's notation, as Edax writes it: `8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1`.

use rules::{Board, Side};

use crate::{board, moves};

/// Whether the text is meant as such a board, be it a good one or not.
pub(crate) fn recognises(text: &str) -> bool {
    let (rows, rest) =
        text.split_at(text.bytes().take_while(|byte| matches!(byte, b'p' | b'P' | b'/' | b'0'..=b'9')).count());
    (rest.is_empty() || rest.starts_with(' ')) && rows.contains(['p', 'P']) && rows.matches('/').count() >= 3
}

/// The last row comes first. `p` is black, `P` is white, and a number is a run of empty squares.
pub(crate) fn read(text: &str) -> Option<(Board, Option<Side>)> {
    let mut fields = text.split_whitespace();
    let rows: Vec<_> = fields.next()?.rsplit('/').take(17).map(row).collect::<Option<_>>()?;
    let board = board::from_discs(&rows.concat()).filter(|_| rows.iter().all(|row| row.len() == rows.len()))?;
    match fields.next() {
        Some(side) => Some((board, Some(board::side(side)?))),
        None => Some((board, None)),
    }
}

fn row(mut text: &str) -> Option<Vec<Option<Side>>> {
    let mut discs = Vec::new();
    while !text.is_empty() && discs.len() <= 16 {
        let (mark, rest) = text.split_at_checked(moves::digits(text).max(1))?;
        match mark {
            "p" => discs.push(Some(Side::Black)),
            "P" => discs.push(Some(Side::White)),
            empties => discs.extend(std::iter::repeat_n(None, empties.parse::<u8>().ok()?.into())),
        }
        text = rest;
    }
    Some(discs)
}
