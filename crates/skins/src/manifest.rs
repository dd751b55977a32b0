//! `theme.toml`, as it is written: everything is optional here, and the skin fills the gaps.

use std::collections::BTreeMap;

use rules::Side;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::flair::Effects;
use crate::toml_text::{self, bad, bad_value};
use crate::{Colors, Fault, Mood, Rgba, Signature, Sound, Tune, limits};

pub(crate) const FILE: &str = "theme.toml";
const VERSION: u32 = 2;
/// For a skin without any key of version 2, which every Turncoat can then read.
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
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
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
    pub title_music: Option<String>,
    pub tense_music: Option<String>,
    pub bar_seconds: Option<Spanned<f64>>,
    pub sounds: Option<Sounds>,
    pub black: CharacterTable,
    pub white: CharacterTable,
    #[serde(skip_serializing)]
    pub colors: BTreeMap<Spanned<String>, Rgba>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sounds {
    drop: Option<String>,
    flip: Option<String>,
    big: Option<String>,
    corner: Option<String>,
}

/// A character's name, pictures and effects: a side's table, or a whole `character.toml`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CharacterTable {
    pub name: Option<String>,
    pub piece: Option<String>,
    pub face: Option<String>,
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
#[derive(Clone, Debug, Serialize, Deserialize)]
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
        Side::BOTH.into_iter().try_for_each(|side| manifest.character(side).check(text))?;
        if let Some(bar) = &manifest.bar_seconds
            && !limits::BAR_SECONDS.contains(bar.get_ref())
        {
            let (least, most) = limits::BAR_SECONDS.into_inner();
            return Err(bad_value(text, bar, &format!("a bar lasts from {least} to {most} seconds")));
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

    pub(crate) fn character(&self, side: Side) -> &CharacterTable {
        match side {
            Side::Black => &self.black,
            Side::White => &self.white,
        }
    }

    pub(crate) fn character_mut(&mut self, side: Side) -> &mut CharacterTable {
        match side {
            Side::Black => &mut self.black,
            Side::White => &mut self.white,
        }
    }

    pub(crate) fn tune(&self, tune: Tune) -> Option<&str> {
        match tune {
            Tune::Play => self.music.as_deref(),
            Tune::Title => self.title_music.as_deref(),
            Tune::Tense => self.tense_music.as_deref(),
        }
    }

    pub(crate) fn sound(&self, sound: Sound) -> Option<&str> {
        let sounds = self.sounds.as_ref()?;
        match sound {
            Sound::Drop => sounds.drop.as_deref(),
            Sound::Flip => sounds.flip.as_deref(),
            Sound::Big => sounds.big.as_deref(),
            Sound::Corner => sounds.corner.as_deref(),
        }
    }

    /// Every file that is named here, once. A figure names more.
    pub(crate) fn files(&self) -> Vec<&str> {
        let mut files = named([&self.background, &self.frame, &self.board]).collect::<Vec<_>>();
        files.extend(Tune::ALL.into_iter().filter_map(|tune| self.tune(tune)));
        files.extend(Sound::ALL.into_iter().filter_map(|sound| self.sound(sound)));
        files.extend(self.black.files().chain(self.white.files()));
        files.sort_unstable();
        files.dedup();
        files
    }
}

impl CharacterTable {
    /// `text` is what it was parsed from.
    pub(crate) fn check(&self, text: &str) -> Result<(), Fault> {
        if let Some(signature) = &self.signature
            && *signature.get_ref() == Signature::Stretch
            && self.stretch.is_none()
        {
            let why = r#"this signature needs its pictures: add stretch = { arm = "...", hand = "..." }"#;
            return Err(bad_value(text, signature, why));
        }
        Ok(())
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = &str> {
        let others = named([&self.piece, &self.face, &self.figure, &self.lines]);
        others.chain(self.portraits()).chain(self.effect_pictures())
    }

    /// The same files as [`files`](Self::files).
    pub(crate) fn files_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let Self { piece, face, figure, lines, portrait, pleased, dismayed, celebrating, spark, stretch, .. } = self;
        let stretch = stretch.iter_mut().flat_map(|stretch| [&mut stretch.arm, &mut stretch.hand]);
        [piece, face, figure, lines, portrait, pleased, dismayed, celebrating, spark]
            .into_iter()
            .flatten()
            .chain(stretch)
    }

    pub(crate) fn effect_pictures(&self) -> impl Iterator<Item = &str> {
        let stretch = self.stretch.iter().flat_map(|stretch| [stretch.arm.as_str(), stretch.hand.as_str()]);
        stretch.chain(self.spark.as_deref())
    }

    pub(crate) fn portraits(&self) -> impl Iterator<Item = &str> {
        named([&self.portrait, &self.pleased, &self.dismayed, &self.celebrating])
    }

    /// The portrait in this mood, or else the calm one.
    pub(crate) fn portrait(&self, mood: Mood) -> Option<&str> {
        let own = match mood {
            Mood::Calm => &self.portrait,
            Mood::Pleased => &self.pleased,
            Mood::Dismayed => &self.dismayed,
            Mood::Celebrating => &self.celebrating,
        };
        named([own, &self.portrait]).next()
    }
}

fn named<const N: usize>(keys: [&Option<String>; N]) -> impl Iterator<Item = &str> {
    keys.into_iter().filter_map(Option::as_deref)
}
