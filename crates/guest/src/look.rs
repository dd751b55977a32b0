//! A skin as JSON. `web/guest/types.d.ts` has the same shapes.

use rules::{BySide, Preset, Side};
use serde_json::{Map, Value, json};
use skins::{Occasion, Skin};

use crate::paint;
use crate::skin_file::POSES;
use crate::words::Language;

const OCCASIONS: [(Occasion, &str); Occasion::ALL.len()] = [
    (Occasion::Greeting, "greeting"),
    (Occasion::BigCapture, "big-capture"),
    (Occasion::BigLoss, "big-loss"),
    (Occasion::CornerWon, "corner-won"),
    (Occasion::CornerLost, "corner-lost"),
    (Occasion::TookLead, "took-lead"),
    (Occasion::LostLead, "lost-lead"),
    (Occasion::MustPass, "must-pass"),
    (Occasion::OtherPasses, "other-passes"),
    (Occasion::LastStretch, "last-stretch"),
    (Occasion::Won, "won"),
    (Occasion::Lost, "lost"),
    (Occasion::Draw, "draw"),
];

/// For the list that a room's skin is chosen from, with the rules of the game that is named after it.
pub(crate) fn choice(skin: &Skin) -> Value {
    let preset = Preset::ALL.iter().copied().find(|preset| preset.name() == skin.id());
    json!({ "id": skin.id(), "name": skin.name(), "rules": preset.map(Preset::rules).unwrap_or_default() })
}

pub(crate) fn of(skin: &Skin) -> Value {
    json!({
        "colors": skin.colors(),
        "lettering": skin.lettering(),
        "quiet": skin.is_quiet(),
        "sides": BySide::from_fn(|side| character(skin, side)),
    })
}

fn character(skin: &Skin, side: Side) -> Value {
    let (flair, has_figure) = (skin.flair(side), paint::figure_of(skin, side).is_some());
    // Poses that show one portrait share its file.
    let poses = POSES.map(|(pose, name)| {
        let alike = POSES.into_iter().find(|&(other, _)| !has_figure && paint::mood_of(other) == paint::mood_of(pose));
        (name.to_owned(), format!("{side}-{}.png", alike.map_or(name, |(_, first)| first)).into())
    });
    json!({
        "color": flair.color,
        "glow": flair.glow,
        "signature": flair.signature,
        "figure": has_figure,
        "poses": Map::from_iter(poses),
    })
}

/// What each character is called in a language, and what it says.
pub(crate) fn lines(skin: &Skin, language: &Language) -> Value {
    json!(BySide::from_fn(|side| {
        let lines = skin.lines(side, language.code).unwrap_or_default();
        let lines = OCCASIONS.map(|(occasion, name)| (name.to_owned(), lines.of(occasion).into()));
        json!({ "name": side_name(skin, side, language), "lines": Map::from_iter(lines) })
    }))
}

fn side_name(skin: &Skin, side: Side, language: &Language) -> String {
    let translated = match skin.origin(side) {
        (home, Some(own)) if home.is_built_in() => language.game_words().get(&format!("skin-{}-{own}", home.id())),
        _ => None,
    };
    translated.map_or_else(|| skin.side_name(side).to_owned(), |name| format!("{name}{}", skin.name_suffix(side)))
}
