//! A skin's colours.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An sRGB colour with straight alpha, written `#rrggbb` or `#rrggbbaa`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rgba(pub [u8; 4]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Colors {
    /// Behind the background picture.
    pub backdrop: Rgba,
    pub panel: Rgba,
    /// On a panel, as are `muted` and `accent`.
    pub text: Rgba,
    pub muted: Rgba,
    pub accent: Rgba,
    /// A player's card.
    pub card: Rgba,
    pub card_text: Rgba,
    pub button: Rgba,
    pub button_text: Rgba,
    pub grid: Rgba,
    pub coordinates: Rgba,
    /// The marks on legal moves.
    pub legal: Rgba,
    pub last_move: Rgba,
}

impl TryFrom<String> for Rgba {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().strip_prefix('#').filter(|digits| digits.bytes().all(|b| b.is_ascii_hexdigit()));
        match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
            Some((6, Ok(rgb))) => Ok(Self((rgb << 8 | 0xff).to_be_bytes())),
            Some((8, Ok(rgba))) => Ok(Self(rgba.to_be_bytes())),
            _ => Err(format!("{text:.20} is not a colour: write \"#rrggbb\" or \"#rrggbbaa\"")),
        }
    }
}

impl From<Rgba> for String {
    fn from(color: Rgba) -> Self {
        color.to_string()
    }
}

impl fmt::Display for Rgba {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:08x}", u32::from_be_bytes(self.0))
    }
}
