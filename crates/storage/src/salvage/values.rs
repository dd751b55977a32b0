//! Takes out the values that a document refuses.
//!
//! A row of a list is kept whole or not at all: with a default in place of its board size, a table of scores would
//! pass for another.

use std::collections::BTreeSet;
use std::mem::{replace, take};

use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;
use toml::Spanned;
use toml::de::{DeArray, DeTable, DeValue, Deserializer};

use super::syntax::Losses;
use super::{Faults, line_at};
use crate::document::Unusable;

type Node<'a> = Spanned<DeValue<'a>>;
type Refusal = serde_path_to_error::Error<toml::de::Error>;

/// From a table or a list to one of its values.
enum Step {
    Key(String),
    Row(usize),
}

pub(super) struct Values<'a> {
    text: &'a str,
    root: DeTable<'a>,
    /// The lines of the sections that have lost a value. If one then has to go too, that is no new fault.
    incomplete: BTreeSet<usize>,
}

impl<'a> Values<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, Unusable> {
        let root = DeTable::parse(text).map_err(|_| Unusable::Damaged)?.into_inner();
        Ok(Self { text, root, incomplete: BTreeSet::new() })
    }

    pub(super) fn take_version(&mut self, faults: &mut Faults) -> Result<Option<u32>, Unusable> {
        let Some(node) = self.root.remove("version") else { return Ok(None) };
        let number = node.get_ref().as_integer();
        let version = number.and_then(|number| u32::from_str_radix(number.as_str(), number.radix()).ok());
        if version.is_none() {
            faults.name(self.line_of(&node))?;
        }
        Ok(version)
    }

    pub(super) fn shares_a_key_with(&self, other: &DeTable) -> bool {
        other.keys().any(|key| self.root.contains_key(&**key.get_ref()))
    }

    /// Takes out each row that has lost a value with a blanked line.
    pub(super) fn allow_for(&mut self, losses: &Losses) {
        let mut offset = 0;
        let mut offsets = BTreeSet::new();
        for (line, text) in self.text.split_inclusive('\n').enumerate() {
            if losses.of_a_value.contains(&line) {
                offsets.extend(text.find('[').map(|indent| offset + indent));
            }
            offset += text.len();
        }
        for (_, node) in self.root.iter_mut() {
            drop_rows(node, &offsets);
        }
        self.incomplete.extend(losses.of_a_value.union(&losses.of_a_section));
    }

    /// Tries until nothing is refused. Once a line has been left out, `defaults` fill the gaps at the top level.
    pub(super) fn deserialize<D: DeserializeOwned>(
        mut self,
        defaults: &DeTable<'a>,
        faults: &mut Faults,
    ) -> Result<D, Unusable> {
        loop {
            let mut table = if faults.lines.is_empty() { DeTable::new() } else { defaults.clone() };
            table.extend(self.root.clone());
            match serde_path_to_error::deserialize(Deserializer::from(Spanned::new(0..0, table))) {
                Ok(document) => return Ok(document),
                Err(error) => self.leave_out(&error, faults)?,
            }
        }
    }

    fn leave_out(&mut self, refusal: &Refusal, faults: &mut Faults) -> Result<(), Unusable> {
        let mut root = Spanned::new(0..0, DeValue::Table(take(&mut self.root)));
        let (path, nodes): (Vec<_>, Vec<_>) = way_to(refusal, &root).into_iter().unzip();
        let (bad, parents) = nodes.split_last().ok_or(Unusable::Damaged)?;
        let line = self.line_of(bad);
        if bad.get_ref().is_table() && self.incomplete.contains(&line) {
            faults.count_one()?;
        } else {
            faults.name(line)?;
        }
        self.incomplete.extend(parents.last().map(|parent| line_at(self.text, parent.span().start)));

        let row = path.iter().rposition(|step| matches!(step, Step::Row(_)));
        remove(&mut root, row.map_or(&path[..], |row| &path[..=row]));
        if let DeValue::Table(table) = root.into_inner() {
            self.root = table;
        }
        Ok(())
    }

    fn line_of(&self, node: &Node) -> usize {
        line_at(self.text, node.span().start)
    }
}

/// The steps to what was refused, each with the value that it leads to, as far as the file has them.
///
/// The path knows which row of a list was refused, which the span may not; the span knows a key that is no plain
/// string, such as a level, which the path does not.
fn way_to<'n, 'a>(refusal: &Refusal, root: &'n Node<'a>) -> Vec<(Step, &'n Node<'a>)> {
    let mut node = root;
    let descend = |segment: &Segment| {
        let step = match segment {
            Segment::Seq { index } => Step::Row(*index),
            Segment::Map { key } => Step::Key(key.clone()),
            Segment::Enum { .. } | Segment::Unknown => {
                Step::Key(key_holding(node.get_ref().as_table()?, refusal.inner().span()?.start)?.to_owned())
            }
        };
        node = match &step {
            Step::Key(key) => node.get_ref().get(key.as_str())?,
            Step::Row(index) => node.get_ref().get(*index)?,
        };
        Some((step, node))
    };
    refusal.path().iter().map_while(descend).collect()
}

fn key_holding<'t>(table: &'t DeTable, offset: usize) -> Option<&'t str> {
    let (key, _) = table.iter().find(|(key, node)| key.span().contains(&offset) || holds(node, offset))?;
    Some(key.get_ref())
}

/// The span of a section is that of its heading alone.
fn holds(node: &Node, offset: usize) -> bool {
    node.span().contains(&offset)
        || match node.get_ref() {
            DeValue::Table(table) => key_holding(table, offset).is_some(),
            DeValue::Array(rows) => rows.iter().any(|row| holds(row, offset)),
            _ => false,
        }
}

fn remove(node: &mut Node, path: &[Step]) {
    match (node.get_mut(), path) {
        (DeValue::Table(table), [Step::Key(key)]) => drop(table.remove(key.as_str())),
        (DeValue::Table(table), [Step::Key(key), rest @ ..]) => {
            if let Some(child) = table.get_mut(key.as_str()) {
                remove(child, rest);
            }
        }
        (DeValue::Array(rows), [Step::Row(index)]) => {
            *rows = replace(rows, DeArray::new())
                .into_iter()
                .enumerate()
                .filter(|(at, _)| at != index)
                .map(|(_, row)| row)
                .collect();
        }
        (DeValue::Array(rows), [Step::Row(index), rest @ ..]) => remove(&mut rows.as_mut()[*index], rest),
        _ => {}
    }
}

/// Returns whether `node` holds a section that begins at one of the offsets, outside any row of its own.
fn drop_rows(node: &mut Node, offsets: &BTreeSet<usize>) -> bool {
    let start = node.span().start;
    match node.get_mut() {
        DeValue::Table(table) => {
            let mut holds_one = offsets.contains(&start);
            for (_, child) in table.iter_mut() {
                holds_one |= drop_rows(child, offsets);
            }
            holds_one
        }
        DeValue::Array(rows) => {
            let whole = |mut row| (!drop_rows(&mut row, offsets)).then_some(row);
            *rows = replace(rows, DeArray::new()).into_iter().filter_map(whole).collect();
            false
        }
        _ => false,
    }
}
