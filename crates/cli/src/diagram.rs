//! A board as text.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};
use rules::{Game, Position, Side, Square};

/// The two greens of the chequered cloth, and the inks.
const CLOTH: [Ansi256Color; 2] = [Ansi256Color(28), Ansi256Color(29)];
const BLACK: Ansi256Color = Ansi256Color(16);
const WHITE: Ansi256Color = Ansi256Color(231);
const YELLOW: Ansi256Color = Ansi256Color(226);

/// The board with its coordinates, and `+` on each legal move.
pub(crate) fn plain(out: &mut impl Write, position: &Position) -> io::Result<()> {
    let (size, legal) = (position.rules().size, position.legal_moves());
    write!(out, "  ")?;
    for square in size.squares().take(size.get().into()) {
        write!(out, " {}", square.column_letter())?;
    }
    for square in size.squares() {
        if square.column() == 0 {
            write!(out, "\n{:2}", square.row() + 1)?;
        }
        out.write_all(match position.board().get(square) {
            Some(Side::Black) => b" X",
            Some(Side::White) => b" O",
            None if legal.contains(square) => b" +",
            None => b" .",
        })?;
    }
    writeln!(out)
}

/// In a terminal's colours, with the last move marked too.
pub(crate) fn coloured(out: &mut impl Write, game: &Game) -> io::Result<()> {
    let size = game.rules().size;
    write!(out, "  ")?;
    size.squares().take(size.get().into()).try_for_each(|square| write!(out, "  {}", square.column_letter()))?;
    for square in size.squares() {
        if square.column() == 0 {
            write!(out, "\n{:>2} ", square.row() + 1)?;
        }
        draw_square(out, game, square)?;
    }
    writeln!(out)
}

fn draw_square(out: &mut impl Write, game: &Game, square: Square) -> io::Result<()> {
    let (glyph, ink) = match game.position().board().get(square) {
        Some(Side::Black) => ('●', BLACK),
        Some(Side::White) => ('●', WHITE),
        None if game.position().legal_moves().contains(square) => ('+', YELLOW),
        None => (' ', YELLOW),
    };
    let (left, right) = if game.moves().last() == Some(&square) { ('(', ')') } else { (' ', ' ') };
    let cloth = CLOTH[usize::from(square.row() + square.column()) % 2];
    let style = Style::new().bold().fg_color(Some(ink.into())).bg_color(Some(cloth.into()));
    write!(out, "{style}{left}{glyph}{right}{style:#}")
}
