//! Letters that the game's own fonts lack. A page cannot use the system's, so it fetches a font when a text needs it.

use std::ops::RangeInclusive;

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy::text::FontCx;
use fontique::{FontInfoOverride, Script};

use crate::platform::host;

/// By the names that `scripts/lib/web-fonts.sh` gives them.
const FONTS: [(&str, &[RangeInclusive<char>]); 8] = [
    ("greek", &['\u{370}'..='\u{3ff}']),
    ("hebrew", &['\u{590}'..='\u{5ff}']),
    ("arabic", &['\u{600}'..='\u{6ff}']),
    ("devanagari", &['\u{900}'..='\u{97f}']),
    ("thai", &['\u{e00}'..='\u{e7f}']),
    ("kana", &['\u{3000}'..='\u{30ff}', '\u{ff00}'..='\u{ffef}']),
    ("hangul", &['\u{3130}'..='\u{318f}', '\u{ac00}'..='\u{d7af}']),
    ("han", &['\u{4e00}'..='\u{9fff}', '\u{f900}'..='\u{faff}']),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, fetch_missing_fonts).add_observer(add_fallback);
}

#[derive(Event)]
pub(super) struct FontArrived {
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
}

fn fetch_missing_fonts(texts: Query<&Text, Changed<Text>>, mut fetched: Local<HashSet<&'static str>>) {
    for letter in texts.iter().flat_map(|text| text.chars()).filter(|letter| !letter.is_ascii()) {
        if let Some((name, _)) = FONTS.iter().find(|(_, ranges)| ranges.iter().any(|range| range.contains(&letter)))
            && fetched.insert(name)
        {
            host::fetch_font(name);
        }
    }
}

fn add_fallback(mut font: On<FontArrived>, mut fonts: ResMut<FontCx>, mut texts: Query<&mut TextFont>) {
    let FontArrived { name, bytes } = &mut *font;
    // Three of them are cut from one font, and would hide each other under its name.
    let named = FontInfoOverride { family_name: Some(name), ..default() };
    let families = fonts.collection.register_fonts(std::mem::take(bytes).into(), Some(named));
    // Fontique tries the fallbacks for Han last, in text of any script.
    fonts.collection.append_fallbacks(Script::from_bytes(*b"Hani"), families.iter().map(|(family, _)| *family));
    for mut text in &mut texts {
        text.set_changed();
    }
}
