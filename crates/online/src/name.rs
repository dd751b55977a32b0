//! What a player is called.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// One line of text that is safe to show, to log and to print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

/// Why some text is no [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadName {
    /// It is empty, or only spaces.
    #[error("a name cannot be empty")]
    Empty,
    /// It has more than [`Name::LONGEST`] characters.
    #[error("a name has at most {} characters", Name::LONGEST)]
    TooLong,
    /// It could move a terminal's cursor, break a line or turn the text around it.
    #[error("a name cannot hold control characters")]
    Control,
}

impl Name {
    /// In Unicode scalar values.
    pub const LONGEST: usize = 40;

    /// Without spaces at its ends.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match text.trim() {
            "" => Err(BadName::Empty),
            name if name.chars().count() > Self::LONGEST => Err(BadName::TooLong),
            name if name.contains(steers) => Err(BadName::Control),
            name => Ok(Self(name.to_owned())),
        }
    }
}

impl TryFrom<String> for Name {
    type Error = BadName;

    fn try_from(text: String) -> Result<Self, BadName> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
