//! The ids of characters and mixes. They hold only ASCII letters, digits and hyphens, as a link needs, whatever the
//! folders are called. Saved games keep them, so their form must not change.

use rules::{BySide, Side};

/// No escaped name holds two hyphens in a row, or has one at an end, so neither separator can be mistaken.
const IN_CHARACTER: &str = "--";
const IN_MIX: &str = "---";

/// Such as `fox-owl--white`.
pub(crate) fn of_side(skin: &str, side: Side) -> String {
    format!("{}{IN_CHARACTER}{side}", escape(skin))
}

/// Such as `pets--crew-rex`.
pub(crate) fn of_crew(skin: &str, folder: &str) -> String {
    format!("{}{IN_CHARACTER}crew-{}", escape(skin), escape(folder))
}

/// Such as `classic---pets--crew-rex---fox-owl--white`.
pub(crate) fn of_mix(board: &str, characters: BySide<&str>) -> String {
    [escape(board).as_str(), characters.black, characters.white].join(IN_MIX)
}

/// Such as `island-bobbin---white---` and then the id of the visitor's mix, even if that is a plain skin.
pub(crate) fn of_visit(island: &str, own: Side, visitor: &str) -> String {
    format!("{island}{IN_MIX}{own}{IN_MIX}{visitor}")
}

/// What the id of a mix or of a visit names.
#[derive(Debug, PartialEq)]
pub(crate) struct Parts<'a> {
    /// Escaped.
    pub board: &'a str,
    pub cast: BySide<&'a str>,
    /// The id of an island, and the side whose character goes there.
    pub visit: Option<(&'a str, Side)>,
}

pub(crate) fn split_mix(id: &str) -> Option<Parts<'_>> {
    let (visit, board, black, white) = match id.splitn(6, IN_MIX).collect::<Vec<_>>()[..] {
        [board, black, white] => (None, board, black, white),
        [island, own, board, black, white] => {
            (Some((island, Side::BOTH.into_iter().find(|side| side.to_string() == own)?)), board, black, white)
        }
        _ => return None,
    };
    Some(Parts { board, cast: BySide { black, white }, visit })
}

/// The folder's name of the skin that a board or a character comes from.
pub(crate) fn folder_of(part: &str) -> String {
    let mut pieces = part.split(IN_CHARACTER).next().unwrap_or(part).split('X');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for (digits, rest) in pieces.filter_map(|piece| piece.split_at_checked(2)) {
        bytes.extend(u8::from_str_radix(digits, 16).into_iter().chain(rest.bytes()));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Keeps small letters, digits and single hyphens inside the name. Any other byte becomes `X` and two hex digits.
pub(crate) fn escape(name: &str) -> String {
    let mut escaped = String::new();
    for (at, byte) in name.bytes().enumerate() {
        let is_inner_hyphen = byte == b'-' && at > 0 && at + 1 < name.len() && !escaped.ends_with('-');
        if byte.is_ascii_lowercase() || byte.is_ascii_digit() || is_inner_hyphen {
            escaped.push(byte.into());
        } else {
            escaped += &format!("X{byte:02X}");
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_short_name_gives_an_id_of_its_own_that_splits_back() {
        let (mut names, mut seen) = (vec![String::new()], BTreeSet::new());
        for _ in 0..5 {
            names = names.iter().flat_map(|name| "-aX2Dø".chars().map(move |next| format!("{name}{next}"))).collect();
            for name in &names {
                let (black, white) = (of_crew(name, name), of_side(name, Side::White));
                let characters = BySide { black: black.as_str(), white: white.as_str() };
                let id = of_mix(name, characters);
                assert!(id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'), "{id}");
                assert_eq!(split_mix(&id), Some(Parts { board: &escape(name), cast: characters, visit: None }));
                assert_eq!(&folder_of(&black), name);
                assert!(seen.insert(escape(name)), "{name}");
            }
        }
    }
}
