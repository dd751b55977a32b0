//! Reads a skin's TOML files, and names the line of a fault.

use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::Fault;

pub(crate) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    toml::from_str(text).map_err(|error| bad(text, error.span().map_or(0, |span| span.start), error.message()))
}

/// A fault on the line where a value that was parsed from `text` starts.
pub(crate) fn bad_value<T>(text: &str, value: &Spanned<T>, why: &str) -> Fault {
    bad(text, value.span().start, why)
}

pub(crate) fn bad(text: &str, offset: usize, why: &str) -> Fault {
    let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    Fault::BadManifest { line, why: why.chars().take(300).collect() }
}
