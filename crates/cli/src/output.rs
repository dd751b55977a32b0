//! Writing files, and printing that survives a closed pipe, which `println!` and `eprintln!` do not.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::Context;
use serde::Serialize;

/// One line on standard error.
pub(crate) fn tell(message: impl Display) {
    writeln!(io::stderr().lock(), "turncoat-cli: {message}").ok();
}

pub(crate) fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Whether the reader of standard output has had enough, as `head` does. That is no failure.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    // An error with context comes from some other pipe, such as an opponent's.
    error.chain().count() == 1 && error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == ErrorKind::BrokenPipe)
}

/// Leaves the old file or the new one, whole, whenever it is interrupted.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    storage::write_file(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
