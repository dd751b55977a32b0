//! The languages that the game speaks, and where their messages are.

use std::path::Path;

use bevy::prelude::*;
use fluent_bundle::FluentResource;

use crate::services::assets::{LOCALES, SOURCE_FOLDER};

/// Triggered, it switches to that language.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Language {
    /// English
    En,
    /// Norwegian (Bokmål)
    Nb,
    /// Slovak
    Sk,
    /// Indonesian
    Id,
}

impl Language {
    pub(crate) const ALL: [Self; 4] = [Self::En, Self::Nb, Self::Sk, Self::Id];

    pub(crate) fn tag(self) -> &'static str {
        ["en", "nb", "sk", "id"][self as usize]
    }

    /// Each in its own words, so that it can be found from any other.
    pub(crate) fn own_name(self) -> &'static str {
        ["English", "Norsk bokmål", "Slovenčina", "Bahasa Indonesia"][self as usize]
    }

    pub(super) fn from_tag(tag: &str) -> Option<Self> {
        match tag.split(['-', '_', '.']).next()?.to_ascii_lowercase().as_str() {
            "no" | "nn" => Some(Self::Nb),
            language => Self::ALL.into_iter().find(|known| known.tag() == language),
        }
    }

    pub(super) fn of_the_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag)).unwrap_or(Self::En)
    }

    pub(super) fn resources(self) -> impl Iterator<Item = FluentResource> {
        let files = LOCALES.get_dir(self.tag()).into_iter().flat_map(|folder| folder.files());
        files.filter_map(source_of).map(|source| FluentResource::try_new(source).unwrap_or_else(|(sound, _)| sound))
    }
}

fn source_of(file: &include_dir::File) -> Option<String> {
    if cfg!(feature = "dev") {
        std::fs::read_to_string(Path::new(SOURCE_FOLDER).join("locales").join(file.path())).ok()
    } else {
        file.contents_utf8().map(str::to_owned)
    }
}
