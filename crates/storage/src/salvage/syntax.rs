//! Blanks the lines that are not TOML, so that the others parse and keep their numbers.

use std::collections::BTreeSet;

use toml::de::DeTable;

use super::{Faults, line_at};
use crate::document::Unusable;

pub(super) struct Lines<'a> {
    lines: Vec<&'a str>,
    losses: Losses,
}

/// The sections that a blanked line belonged to, by the lines of their headings.
#[derive(Default)]
pub(super) struct Losses {
    pub(super) of_a_value: BTreeSet<usize>,
    pub(super) of_a_section: BTreeSet<usize>,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { lines: text.lines().collect(), losses: Losses::default() }
    }

    pub(super) fn text(&self) -> String {
        self.lines.join("\n")
    }

    pub(super) fn losses(&self) -> &Losses {
        &self.losses
    }

    pub(super) fn blank_garbled(&mut self, faults: &mut Faults) -> Result<(), Unusable> {
        for line in 0..self.lines.len() {
            if self.lines[line].contains(char::REPLACEMENT_CHARACTER) {
                faults.name(line)?;
                self.blank(line);
            }
        }
        Ok(())
    }

    pub(super) fn blank_broken(&mut self, faults: &mut Faults) -> Result<(), Unusable> {
        loop {
            let text = self.text();
            let Err(error) = DeTable::parse(&text) else { return Ok(()) };
            // Only a text that is nested too deep has an error without a place.
            let noticed = error.span().map_or(self.lines.len() - 1, |span| line_at(&text, span.start));
            let line = self.culprit(noticed);
            faults.name(line)?;
            self.blank(line);
        }
    }

    /// The parser notices a bracket or a quote that was left open only in some later line.
    fn culprit(&self, noticed: usize) -> usize {
        if parses(&self.lines[..noticed].join("\n")) {
            return noticed;
        }
        self.lines[..=noticed].iter().rposition(|line| !parses(line)).unwrap_or(noticed)
    }

    fn blank(&mut self, line: usize) {
        let text = std::mem::take(&mut self.lines[line]);
        if let Some(broken) = Heading::of(text) {
            // Left in, its lines would join the section above.
            let is_beyond = |text: &str| Heading::of(text).is_some_and(|next| next.is_beyond(&broken));
            self.lines[line..].iter_mut().take_while(|text| !is_beyond(text)).for_each(|text| *text = "");
            self.losses.of_a_section.extend(self.heading_above(line, broken.depth()));
        } else if is_assignment(text) && (text.contains(char::REPLACEMENT_CHARACTER) || !parses(text)) {
            // One that parses alone only repeats a key.
            self.losses.of_a_value.extend(self.heading_above(line, usize::MAX));
        }
    }

    fn heading_above(&self, line: usize, shallower_than: usize) -> Option<usize> {
        let is_wanted = |text: &&str| Heading::of(text).is_some_and(|heading| heading.depth() < shallower_than);
        self.lines[..line].iter().rposition(is_wanted)
    }
}

fn parses(text: &str) -> bool {
    DeTable::parse(text).is_ok()
}

fn is_assignment(line: &str) -> bool {
    line.split_once('=').is_some_and(|(key, _)| !key.trim().is_empty())
}

/// A line that is, or was meant to be, `[name]` or `[[name]]`.
struct Heading<'a> {
    name: &'a str,
    is_row: bool,
}

impl<'a> Heading<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let line = line.split('#').next()?.trim();
        let name = line.trim_matches(['[', ']', ' ']);
        // A list of strings ends in a bracket too.
        let ends_like_one = line.ends_with("]]") || line.ends_with(']') && !line.contains(['"', '\'']);
        let is_heading = line.starts_with('[') || ends_like_one && !name.is_empty() && !is_assignment(line);
        is_heading.then_some(Self { name, is_row: line.starts_with("[[") })
    }

    fn depth(&self) -> usize {
        self.name.matches('.').count()
    }

    /// Whether this section means the same with the broken one before it left out.
    fn is_beyond(&self, broken: &Self) -> bool {
        self.depth() == 0 || self.depth() <= broken.depth() && (!self.is_row || self.name == broken.name)
    }
}
