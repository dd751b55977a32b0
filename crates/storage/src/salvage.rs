//! Reads what is good in a document's file, and names the lines that are not.

mod syntax;
mod values;

use std::collections::BTreeSet;

use toml::de::DeTable;

use crate::Document;
use crate::document::Unusable;
use syntax::Lines;
use values::Values;

/// The file is read again after each fault, so these two bound the work.
const MOST_FAULTS: usize = 100;
const MOST_BYTES: usize = 256 << 10;

pub(crate) struct Salvaged<D> {
    pub(crate) document: D,
    /// Counted from 1, in order.
    pub(crate) bad_lines: Vec<usize>,
}

/// What has been left out so far.
struct Faults {
    /// Counted from 0.
    lines: BTreeSet<usize>,
    allowance: usize,
}

impl Faults {
    fn count_one(&mut self) -> Result<(), Unusable> {
        self.allowance = self.allowance.checked_sub(1).ok_or(Unusable::Damaged)?;
        Ok(())
    }

    fn name(&mut self, line: usize) -> Result<(), Unusable> {
        self.lines.insert(line);
        self.count_one()
    }
}

pub(crate) fn salvage<D: Document>(bytes: &[u8]) -> Result<Salvaged<D>, Unusable> {
    let allowance = if bytes.len() <= MOST_BYTES { MOST_FAULTS } else { 0 };
    let mut faults = Faults { lines: BTreeSet::new(), allowance };
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    let mut lines = Lines::new(&text);
    if is_garbled {
        lines.blank_garbled(&mut faults)?;
    }
    lines.blank_broken(&mut faults)?;

    let text = lines.text();
    let mut values = Values::parse(&text)?;
    let version = values.take_version(&mut faults)?;
    if version.is_some_and(|version| version > D::VERSION) {
        return Err(Unusable::Newer);
    }
    values.allow_for(lines.losses());
    let defaults = toml::to_string(&D::default()).unwrap_or_default();
    let defaults = DeTable::parse(&defaults).map(toml::Spanned::into_inner).unwrap_or_default();
    if version.is_none() && !values.shares_a_key_with(&defaults) {
        return Err(Unusable::Damaged);
    }
    let document = values.deserialize(&defaults, &mut faults)?;
    Ok(Salvaged { document, bad_lines: faults.lines.iter().map(|line| line + 1).collect() })
}

/// The line, counted from 0, that holds this byte.
fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
