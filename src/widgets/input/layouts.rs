//! Which Latin letter a key stands for, in any keyboard layout.

use bevy::prelude::*;

/// The last character of Unicode's main Latin blocks.
const END_OF_LATIN: char = '\u{24f}';

const LETTER_KEYS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR,
        KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};

/// In a Latin layout it is the key's own letter. In another script it is the one printed beside it, as on a US keyboard.
pub(super) fn latin_letter(character: &str, place: KeyCode) -> Option<char> {
    match character.chars().next()? {
        letter if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase()),
        // The Greek and the Hebrew layout have punctuation there.
        ';' | '/' if place == KeyCode::KeyQ => Some('q'),
        other if other > END_OF_LATIN => {
            LETTER_KEYS.into_iter().zip('a'..='z').find(|(key, _)| *key == place).map(|it| it.1)
        }
        _ => None,
    }
}
