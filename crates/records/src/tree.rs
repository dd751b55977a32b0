//! The syntax that GGF and SGF share: `(;NAME[value]...)`. Reads the main line in one pass without recursion, and
//! goes on to the next game after a bad one.

use rules::Side;

use crate::claim::Claim;
use crate::error::excerpt;
use crate::limits::MAX_NESTING;
use crate::moves::MAX_TOKENS;
use crate::record::tidy;
use crate::{Problem, ReadError, Reading, date, ggf, sgf, variations};

/// What one game's main line says.
#[derive(Default)]
pub(crate) struct Tree<'a> {
    /// The first value of each other property, still escaped.
    properties: Vec<(&'a str, &'a str)>,
    pub(crate) moves: Vec<(Side, &'a str)>,
    pub(crate) set_up: sgf::SetUp,
    /// The whole game, if it has side lines or notes.
    pub(crate) annotated: Option<&'a str>,
    /// The moves made before this node.
    earlier_moves: usize,
    problem: Option<Problem>,
}

const KEPT: [&str; 13] = ["GM", "RU", "SZ", "PL", "PB", "PW", "DT", "EV", "RE", "TY", "BO", "KM", "PC"];

impl<'a> Tree<'a> {
    pub(crate) fn raw(&self, name: &str) -> Option<&'a str> {
        self.properties.iter().find(|(kept, _)| *kept == name).map(|(_, value)| value.trim())
    }

    pub(crate) fn text(&self, name: &str) -> Option<String> {
        let (_, value) = self.properties.iter().find(|(kept, _)| *kept == name)?;
        tidy(&unescape(value))
    }

    pub(crate) fn date(&self) -> Option<String> {
        self.text("DT").filter(|text| !date::is_unknown(text))
    }

    /// The moves, and apart from them a resignation that is written as the last one.
    pub(crate) fn moves_and_resignation(&self) -> (&[(Side, &'a str)], Option<Claim>) {
        let resigns = |text: &str| text.trim_start().get(..6).is_some_and(|word| word.eq_ignore_ascii_case("resign"));
        match self.moves.split_last() {
            Some((&(side, text), moves)) if resigns(text) => (moves, Some(Claim::resignation(side))),
            _ => (&self.moves, None),
        }
    }

    fn add(&mut self, name: &'a str, value: &'a str) {
        let mut edit = |disc| match self.earlier_moves {
            0 => self.set_up.edit(value, disc),
            number => Err(Problem::SetUpInPlay { number }),
        };
        let outcome = match name {
            "AB" => edit(Some(Side::Black)),
            "AW" => edit(Some(Side::White)),
            "AE" => edit(None),
            "B" | "W" if self.moves.len() < MAX_TOKENS => {
                return self.moves.push((if name == "B" { Side::Black } else { Side::White }, value));
            }
            "PL" if self.earlier_moves > 0 => return,
            _ if KEPT.contains(&name) && self.raw(name).is_none() => return self.properties.push((name, value)),
            _ => return,
        };
        if let Err(problem) = outcome {
            self.problem.get_or_insert(problem);
        }
    }

    fn into_record(self) -> Result<crate::Record, Problem> {
        let kind = self.raw("GM").unwrap_or(if self.raw("BO").is_some() { "Othello" } else { "2" });
        let read = match kind.to_lowercase().as_str() {
            "2" => sgf::read,
            "othello" | "reversi" => ggf::read,
            _ => return Err(Problem::OtherGame { text: excerpt(kind) }),
        };
        self.problem.clone().map_or_else(|| read(&self), Err)
    }
}

/// The name of the first property, if the text begins with a node in parentheses.
fn first_property(text: &str) -> Option<&str> {
    let node = text.strip_prefix('(')?.trim_start().strip_prefix(';')?.trim_start();
    let (name, rest) = node.split_at(name_length(node));
    (!name.is_empty() && rest.trim_start().starts_with('[')).then_some(name)
}

pub(crate) fn name_length(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_alphanumeric).count()
}

/// Where the first game begins.
pub(crate) fn find(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| first_property(&text[at..]).is_some())
}

pub(crate) fn read(mut text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    while let Some(at) = find(text) {
        text = &text[at + 1..];
        reading.add(parse(&mut text)?.and_then(Tree::into_record))?;
    }
    Ok(())
}

/// Takes one game, from after its opening parenthesis, off the front of `text`.
fn parse<'a>(text: &mut &'a str) -> Result<Result<Tree<'a>, Problem>, ReadError> {
    let mut tree = Tree::default();
    let (mut name, mut depth, mut on_main_line) = ("", 1, true);
    let (whole, mut is_annotated) = (*text, false);
    while depth > 0 {
        let Some(next) = text.chars().next() else { return Ok(Err(Problem::CutOff)) };
        let mut length = next.len_utf8();
        match next {
            '[' => match take_value(text) {
                Some(value) if on_main_line => tree.add(name, value),
                Some(_) => {}
                None => return Ok(Err(Problem::CutOff)),
            },
            'A'..='Z' | 'a'..='z' | '0'..='9' => {
                length = name_length(text);
                name = &text[..length];
                is_annotated |= variations::sgf::is_note(name);
                if text[length..].trim_start().starts_with(|c| c != '[' && c != '(') {
                    tree.problem.get_or_insert_with(|| Problem::Malformed { text: excerpt(text) });
                }
            }
            '(' if matches!(first_property(text), Some("GM" | "FF")) => return Ok(Err(Problem::CutOff)),
            '(' if depth > MAX_NESTING => return Err(ReadError::TooDeep),
            '(' => (depth, is_annotated) = (depth + 1, true),
            ')' => (depth, on_main_line) = (depth - 1, false),
            ';' => (name, tree.earlier_moves) = ("", tree.moves.len()),
            _ => {}
        }
        if next != '[' {
            *text = &text[length..];
        }
    }
    tree.annotated = is_annotated.then(|| &whole[..whole.len() - text.len()]);
    Ok(Ok(tree))
}

/// Takes `[value]` off the front of `text`. `None` if it is cut off, by the text's end or by the next game.
pub(crate) fn take_value<'a>(text: &mut &'a str) -> Option<&'a str> {
    let (whole, mut escaped) = (&text[1..], false);
    let end = whole.bytes().position(|byte| {
        let closes = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    });
    *text = end.map_or("", |end| &whole[end + 1..]);
    let value = &whole[..end?];
    let cut = value.strip_suffix("(;GM[Othello").or_else(|| value.strip_suffix("(;GM[2"));
    if let Some(cut) = cut.filter(|cut| cut.contains('\n')) {
        *text = &whole[cut.len()..];
        return None;
    }
    Some(value)
}

pub(crate) fn unescape(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut chars = value.chars().peekable();
    while let Some(next) = chars.next() {
        if next != '\\' {
            text.push(next);
        } else if chars.next_if_eq(&'\r').is_some() | chars.next_if_eq(&'\n').is_some() {
            // A line break after a backslash only folds the line.
        } else {
            text.extend(chars.next());
        }
    }
    text
}

/// Writes `NAME[value]`, if there is a value.
pub(crate) fn write_text(out: &mut String, name: &str, value: Option<&str>) {
    if let Some(value) = value.and_then(tidy) {
        *out += &format!("{name}[{}]", value.replace('\\', r"\\").replace(']', r"\]"));
    }
}

/// The name of a side's moves.
pub(crate) fn initial(side: Side) -> char {
    match side {
        Side::Black => 'B',
        Side::White => 'W',
    }
}
