//! Side lines, comments and marks in SGF, where each branch stands in parentheses after the move that it follows.

use rules::{Position, Side, Square};

use super::builder::Builder;
use super::{Mark, MoveTree, Node};
use crate::tree::{self, take_value};
use crate::{Record, sgf};

/// Each mark's property and value, in the order of [`Mark::ALL`].
const MARKS: [(&str, &str); 6] = [("TE", "1"), ("BM", "1"), ("TE", "2"), ("BM", "2"), ("IT", ""), ("DO", "")];

/// Whether a property says something of a move.
pub(crate) fn is_note(name: &str) -> bool {
    name == "C" || MARKS.iter().any(|(property, _)| *property == name)
}

/// `text` is one whole game, whose main line `record` has.
pub(crate) fn read(mut text: &str, record: &mut Record) {
    let (mut builder, size) = (Builder::new(record), record.game.rules().size);
    // A node's properties come in any order, and its notes are about its move.
    let (mut name, mut notes) = ("", Vec::new());
    while let Some(next) = text.chars().next() {
        let mut length = next.len_utf8();
        match next {
            '[' => {
                let value = take_value(&mut text).unwrap_or_default();
                match name {
                    "B" => builder.play(&sgf::token(value, size), Some(Side::Black)),
                    "W" => builder.play(&sgf::token(value, size), Some(Side::White)),
                    "AB" | "AW" | "AE" if builder.is_in_brackets() => builder.break_off(name),
                    _ if is_note(name) => notes.push((name, value)),
                    _ => {}
                }
                continue;
            }
            ';' | '(' | ')' => {
                for (name, value) in notes.drain(..) {
                    note(&mut builder, name, value);
                }
                match next {
                    '(' => builder.open(),
                    ')' => builder.close(),
                    _ => {}
                }
            }
            _ if next.is_ascii_alphanumeric() => {
                length = tree::name_length(text);
                name = &text[..length];
            }
            _ => {}
        }
        text = &text[length..];
    }
    builder.finish(record);
}

fn note(builder: &mut Builder, name: &str, value: &str) {
    let exact = MARKS.iter().position(|&mark| mark == (name, value.trim()));
    match exact.or_else(|| MARKS.iter().position(|&(property, _)| property == name)) {
        Some(index) => builder.mark(Mark::ALL[index]),
        None => builder.comment(&tree::unescape(value)),
    }
}

/// The comment on the start, as a property of the root node.
pub(crate) fn write_opening_comment(out: &mut String, tree: &MoveTree) {
    tree::write_text(out, "C", tree.root.note.comment());
}

pub(crate) fn write_moves(out: &mut String, tree: &MoveTree) {
    write_after(out, &tree.root, tree.start, Some(tree.main_length));
}

/// `main_left` counts the main line's moves after this node, if it is on that line.
fn write_after(out: &mut String, node: &Node, position: Position, main_left: Option<usize>) {
    // A first branch without a move ends the game here, so that what follows stays a side line.
    let ends_here = main_left == Some(0) && !node.next.is_empty();
    if ends_here {
        *out += "\n(;)";
    }
    let is_a_fork = ends_here || node.next.len() > 1;
    for (index, (square, next)) in node.next.iter().enumerate() {
        *out += if is_a_fork { "\n(" } else { "" };
        let after = write_move(out, position, *square, next);
        write_after(out, next, after, main_left.filter(|_| index == 0).and_then(|left| left.checked_sub(1)));
        *out += if is_a_fork { ")" } else { "" };
    }
}

fn write_move(out: &mut String, position: Position, square: Square, node: &Node) -> Position {
    *out += &format!(";{}[{}]", tree::initial(position.turn().unwrap_or(position.due())), sgf::point(square));
    if let Some((name, value)) = node.note.mark().map(|mark| MARKS[mark as usize]) {
        *out += &format!("{name}[{value}]");
    }
    tree::write_text(out, "C", node.note.comment());
    position.after(square).unwrap_or(position)
}
