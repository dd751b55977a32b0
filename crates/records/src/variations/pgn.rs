//! Side lines, comments and marks in PGN, where a line in parentheses stands in place of the move before it.

use rules::Square;

use super::builder::Builder;
use super::{Mark, MoveTree, Node};
use crate::Record;
use crate::moves::{self, Token};

/// Text without any of these holds nothing but moves.
pub(crate) const SIGNS: [char; 6] = ['{', '(', ';', '$', '!', '?'];

/// `text` is what follows a game's tags. `record` has its main line, whose first `given` moves stood in a tag.
pub(crate) fn read(mut text: &str, given: usize, record: &mut Record) {
    let mut builder = Builder::new(record);
    for &square in &record.game.moves()[..given] {
        builder.play(&Token::Square(square), None);
    }
    loop {
        let (moves, rest) = text.split_at(text.find(|c| SIGNS.contains(&c) || c == ')').unwrap_or(text.len()));
        play(&mut builder, moves);
        let Some(sign) = rest.chars().next() else { return builder.finish(record) };
        text = read_sign(&mut builder, sign, rest);
    }
}

/// Words may stand beside the main line, which has been read before. In a side line they are faults.
fn play(builder: &mut Builder, text: &str) {
    for (_, token) in moves::tokens(&moves::plain(text)) {
        if builder.is_in_brackets() || matches!(token, Token::Square(square) if builder.is_main_move(square)) {
            builder.play(&token, None);
        }
    }
}

/// Returns what follows the sign that `text` begins with, and all that belongs to it.
fn read_sign<'a>(builder: &mut Builder, sign: char, text: &'a str) -> &'a str {
    let inside = &text[1..];
    let up_to = |end: char| inside.split_once(end).unwrap_or((inside, ""));
    let (comment, rest) = match sign {
        '{' => up_to('}'),
        ';' => up_to('\n'),
        '(' if is_a_remark(inside) => up_to(')'),
        '(' => {
            builder.open_alternative();
            return inside;
        }
        ')' => {
            builder.close();
            return inside;
        }
        _ => {
            let (mark, rest) = mark(text);
            if let Some(mark) = mark {
                builder.mark(mark);
            }
            return rest;
        }
    };
    builder.comment(comment);
    rest
}

/// Whether a parenthesis holds words, as `(the Tiger)` does, and no line.
fn is_a_remark(inside: &str) -> bool {
    let Some(end) = inside.find(['(', ')', '{']).filter(|&end| inside[end..].starts_with(')')) else { return false };
    let first = moves::tokens(&moves::plain(&inside[..end])).next().map(|(_, token)| token);
    matches!(first, Some(Token::Other(word)) if !word.ends_with(|c: char| c.is_ascii_digit()))
}

/// Reads `$2` or `?`. Other numbers judge the position, and are not kept.
fn mark(text: &str) -> (Option<Mark>, &str) {
    if let Some(number) = text.strip_prefix('$') {
        let (number, rest) = number.split_at(moves::digits(number));
        let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        return (index.and_then(|index| Mark::ALL.get(index).copied()), rest);
    }
    let rest = text.trim_start_matches(['!', '?']);
    (Mark::ALL.into_iter().find(|mark| mark.sign() == &text[..text.len() - rest.len()]), rest)
}

/// A line of text for each two moves of the main line, as in a game without notes.
pub(crate) fn write_moves(out: &mut String, tree: &MoveTree) {
    let mut words = Words::default();
    words.comment(&tree.root);
    let (mut node, mut last) = (&tree.root, None);
    for ply in 0..tree.main_length {
        let Some((square, next)) = node.next.first() else { break };
        if ply % 2 == 0 {
            words.end_line(out);
        }
        words.move_with_alternatives(node, ply);
        (node, last) = (next, Some(*square));
    }
    // A side line takes a move's place, so one that follows the game's end repeats the last move.
    for (square, next) in &node.next {
        words.open();
        if let Some(last) = last {
            words.numbered(last, tree.main_length - 1);
        }
        words.line(*square, next, tree.main_length);
        words.close();
    }
    words.end_line(out);
}

#[derive(Default)]
struct Words {
    text: String,
    /// Whether the last word is a move, so that an answer to it needs no number.
    after_a_move: bool,
}

impl Words {
    fn push(&mut self, word: &str) {
        if !self.text.is_empty() && !self.text.ends_with('(') {
            self.text.push(' ');
        }
        self.text += word;
        self.after_a_move = false;
    }

    fn end_line(&mut self, out: &mut String) {
        if !self.text.is_empty() {
            *out += &std::mem::take(&mut self.text);
            out.push('\n');
        }
    }

    fn open(&mut self) {
        self.push("(");
    }

    fn close(&mut self) {
        self.text.push(')');
        self.after_a_move = false;
    }

    fn numbered(&mut self, square: Square, ply: usize) {
        match ply % 2 {
            0 => self.push(&format!("{}.", ply / 2 + 1)),
            _ if !self.after_a_move => self.push(&format!("{}...", ply / 2 + 1)),
            _ => {}
        }
        self.push(&square.to_string().to_ascii_uppercase());
        self.after_a_move = true;
    }

    fn noted(&mut self, square: Square, node: &Node, ply: usize) {
        self.numbered(square, ply);
        if let Some(mark) = node.note.mark() {
            self.text += &format!(" ${}", mark as usize + 1);
        }
        self.comment(node);
    }

    /// PGN has no way to quote a closing brace, so its full-width twin stands in.
    fn comment(&mut self, node: &Node) {
        if let Some(comment) = node.note.comment() {
            self.push(&format!("{{{}}}", comment.replace('}', "｝")));
        }
    }

    fn move_with_alternatives(&mut self, node: &Node, ply: usize) {
        let Some(((square, next), others)) = node.next.split_first() else { return };
        self.noted(*square, next, ply);
        for (square, next) in others {
            self.open();
            self.line(*square, next, ply);
            self.close();
        }
    }

    fn line(&mut self, square: Square, mut node: &Node, mut ply: usize) {
        self.noted(square, node, ply);
        while let Some((_, next)) = node.next.first() {
            ply += 1;
            self.move_with_alternatives(node, ply);
            node = next;
        }
    }
}
