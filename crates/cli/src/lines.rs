//! Reading lines from a person or another program, whatever bytes they send.

use std::io::{BufRead, Read};

/// Well above the longest game record that a protocol sends on one line.
const LONGEST: usize = 1 << 16;

#[derive(Debug, thiserror::Error)]
#[error("the line is longer than {LONGEST} bytes")]
pub(crate) struct TooLong;

/// Trimmed lines, until the input ends or fails. The rest of a line that is too long is skipped, not stored.
pub(crate) fn lines(mut input: impl BufRead) -> impl Iterator<Item = Result<String, TooLong>> {
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        input.by_ref().take(LONGEST as u64 + 1).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
        if line.len() > LONGEST && !line.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
            return Some(Err(TooLong));
        }
        Some(Ok(String::from_utf8_lossy(&line).trim().to_owned()))
    })
}

/// The start of someone else's text, safe to put in a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
