//! `theme.toml`, as it is written: everything is optional here, and the skin fills the gaps.

use std::collections::BTreeMap;

use rules::Side;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::{Colors, Fault, Mood, Part, Rgba};

pub(crate) const FILE: &str = "theme.toml";
pub(crate) const VERSION: u32 = 1;

/// The typeface of titles and names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lettering {
    /// The interface's usual typeface.
    #[default]
    Plain,
    /// An ornate typeface, for a pirate's chart.
    Pirate,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Manifest {
    pub version: Option<u32>,
    pub name: Option<String>,
    pub order: Option<i32>,
    pub lettering: Option<Lettering>,
    pub background: Option<String>,
    pub frame: Option<String>,
    pub board: Option<String>,
    pub music: Option<String>,
    pub black: Character,
    pub white: Character,
    #[serde(skip_serializing)]
    pub colors: BTreeMap<Spanned<String>, Rgba>,
}

/// One side's name and pictures.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Character {
    pub name: Option<String>,
    pub piece: Option<String>,
    pub portrait: Option<String>,
    pub pleased: Option<String>,
    pub dismayed: Option<String>,
    pub celebrating: Option<String>,
    /// Whether to set the pictures in a rimmed disc. Unset, only those that are not discs already.
    pub rim: Option<bool>,
}

impl Manifest {
    pub(crate) fn parse(text: &str) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Versioned {
            version: Option<u32>,
        }
        let explain = |error: toml::de::Error| bad(text, error.span().map_or(0, |span| span.start), error.message());
        match toml::from_str::<Versioned>(text).map_err(explain)?.version {
            Some(version) if version > VERSION => Err(Fault::NewerVersion(version)),
            _ => toml::from_str(text).map_err(explain),
        }
    }

    /// The colours named in `text`, which this was parsed from, over the defaults.
    pub(crate) fn colors(&self, text: &str, defaults: Option<&Colors>) -> Result<Colors, Fault> {
        let mut table = defaults.and_then(|colors| toml::Table::try_from(colors).ok()).unwrap_or_default();
        for (name, color) in &self.colors {
            let replaced = table.insert(name.get_ref().clone(), color.to_string().into());
            if defaults.is_some() && replaced.is_none() {
                return Err(bad(text, name.span().start, &format!("no colour is called `{}`", name.get_ref())));
            }
        }
        table.try_into().map_err(|error| bad(text, 0, error.message()))
    }

    pub(crate) fn character(&self, side: Side) -> &Character {
        match side {
            Side::Black => &self.black,
            Side::White => &self.white,
        }
    }

    pub(crate) fn character_mut(&mut self, side: Side) -> &mut Character {
        match side {
            Side::Black => &mut self.black,
            Side::White => &mut self.white,
        }
    }

    /// The file that a part is drawn from, if this skin has one of its own.
    pub(crate) fn file(&self, part: Part) -> Option<&str> {
        match part {
            Part::Background => self.background.as_deref(),
            Part::Frame => self.frame.as_deref(),
            Part::Board => self.board.as_deref(),
            Part::Piece(side) => self.character(side).piece.as_deref(),
            Part::Portrait(side, mood) => self.character(side).portrait(mood),
        }
    }

    /// Every file that is named, once.
    pub(crate) fn files(&self) -> Vec<&str> {
        let mut files: Vec<_> = Part::all().filter_map(|part| self.file(part)).chain(self.music.as_deref()).collect();
        files.sort_unstable();
        files.dedup();
        files
    }
}

impl Character {
    fn portrait(&self, mood: Mood) -> Option<&str> {
        let own = match mood {
            Mood::Calm => &self.portrait,
            Mood::Pleased => &self.pleased,
            Mood::Dismayed => &self.dismayed,
            Mood::Celebrating => &self.celebrating,
        };
        [own, &self.portrait, &self.piece].into_iter().find_map(Option::as_deref)
    }
}

fn bad(text: &str, offset: usize, why: &str) -> Fault {
    let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    Fault::BadManifest { line, why: why.chars().take(300).collect() }
}
