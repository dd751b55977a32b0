//! What tells the links of one game from those of another that began with the same moves.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use crate::{Link, Problem, link};

/// A random number that every link of one game carries, written as eight hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LinkKey(u32);

impl From<u32> for LinkKey {
    fn from(number: u32) -> Self {
        Self(number)
    }
}

impl fmt::Display for LinkKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl FromStr for LinkKey {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u32::from_str_radix(text, 16).map(Self)
    }
}

/// A link with its game's key. Its text also reads as a plain [`Link`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyedLink {
    /// The game and its skin.
    pub link: Link,
    /// `None` if the link names no game.
    pub key: Option<LinkKey>,
}

impl KeyedLink {
    /// A link to send.
    pub fn new(link: Link, key: LinkKey) -> Self {
        Self { link, key: Some(key) }
    }

    /// As [`Link::find`].
    ///
    /// # Errors
    ///
    /// As [`Link::find`].
    pub fn find(message: &str) -> Option<Result<Self, Problem>> {
        message.lines().find_map(link::find).map(str::parse)
    }
}

impl fmt::Display for KeyedLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.link.write(f, self.key)
    }
}

impl FromStr for KeyedLink {
    type Err = Problem;

    fn from_str(address: &str) -> Result<Self, Problem> {
        Link::read(address).map(|(link, key)| Self { link, key })
    }
}
