//! `theme.toml`, as it is written: everything is optional here, and the skin fills the gaps.

use std::collections::BTreeMap;

use rules::Side;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::flair::Effects;
use crate::toml_text::{self, bad, bad_value};
use crate::{Colors, Fault, Mood, Part, Rgba, Signature};

pub(crate) const FILE: &str = "theme.toml";
const VERSION: u32 = 2;
/// For a skin without figures, lines or effects, which every Turncoat can then read.
pub(crate) const FIRST_VERSION: u32 = 1;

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
    pub effects: Option<Effects>,
    pub background: Option<String>,
    pub frame: Option<String>,
    pub board: Option<String>,
    pub music: Option<String>,
    pub black: Character,
    pub white: Character,
    #[serde(skip_serializing)]
    pub colors: BTreeMap<Spanned<String>, Rgba>,
}

/// One side's name, pictures and effects.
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
    pub figure: Option<String>,
    pub lines: Option<String>,
    pub color: Option<Rgba>,
    pub glow: Option<Rgba>,
    pub spark: Option<String>,
    pub signature: Option<Spanned<Signature>>,
    pub stretch: Option<Stretch>,
}

/// The pictures of [`Signature::Stretch`].
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stretch {
    pub arm: String,
    pub hand: String,
}

impl Manifest {
    pub(crate) fn parse(text: &str) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Versioned {
            version: Option<u32>,
        }
        if let Some(version) = toml_text::parse::<Versioned>(text)?.version.filter(|&version| version > VERSION) {
            return Err(Fault::NewerVersion(version));
        }
        let manifest: Self = toml_text::parse(text)?;
        for character in Side::BOTH.map(|side| manifest.character(side)) {
            if let Some(signature) = &character.signature
                && *signature.get_ref() == Signature::Stretch
                && character.stretch.is_none()
            {
                let why = r#"this signature needs its pictures: add stretch = { arm = "...", hand = "..." }"#;
                return Err(bad_value(text, signature, why));
            }
        }
        Ok(manifest)
    }

    /// The colours named in `text`, which this was parsed from, over the defaults.
    pub(crate) fn colors(&self, text: &str, defaults: Option<&Colors>) -> Result<Colors, Fault> {
        let mut table = defaults.and_then(|colors| toml::Table::try_from(colors).ok()).unwrap_or_default();
        for (name, color) in &self.colors {
            let replaced = table.insert(name.get_ref().clone(), color.to_string().into());
            if defaults.is_some() && replaced.is_none() {
                return Err(bad_value(text, name, &format!("no colour is called `{}`", name.get_ref())));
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

    /// Every file that is named here, once. A figure names more.
    pub(crate) fn files(&self) -> Vec<&str> {
        let mut files: Vec<_> = Part::all().filter_map(|part| self.file(part)).chain(self.music.as_deref()).collect();
        for character in Side::BOTH.map(|side| self.character(side)) {
            files.extend(
                character.effect_pictures().chain(character.figure.as_deref()).chain(character.lines.as_deref()),
            );
        }
        files.sort_unstable();
        files.dedup();
        files
    }
}

impl Character {
    pub(crate) fn effect_pictures(&self) -> impl Iterator<Item = &str> {
        let stretch = self.stretch.iter().flat_map(|stretch| [stretch.arm.as_str(), stretch.hand.as_str()]);
        stretch.chain(self.spark.as_deref())
    }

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
