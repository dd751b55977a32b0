//! A skin's colours.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An sRGB colour with straight alpha, written `#rrggbb` or `#rrggbbaa`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rgba(pub [u8; 4]);

/// The `[colors]` table of `theme.toml`, with its gaps filled from the fallback skin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Colors {
    /// Behind the background picture.
    pub backdrop: Rgba,
    /// The fill of menus and dialogs.
    pub panel: Rgba,
    /// On a panel, as are `muted` and `accent`.
    pub text: Rgba,
    /// Text of less weight.
    pub muted: Rgba,
    /// Text that stands out.
    pub accent: Rgba,
    /// A player's card.
    pub card: Rgba,
    /// Text on a player's card.
    pub card_text: Rgba,
    /// A button's fill.
    pub button: Rgba,
    /// A button's label.
    pub button_text: Rgba,
    /// The lines between squares.
    pub grid: Rgba,
    /// The letters and numbers on the frame.
    pub coordinates: Rgba,
    /// The marks on legal moves.
    pub legal: Rgba,
    /// The mark on the disc placed last.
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
