//! Every text that a player reads comes from here, through Fluent.

mod clocks;
mod faults;
mod language;
mod library;
mod network;

use std::sync::Mutex;

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use rules::{Goal, Rules, Side};
use skins::{Character, Skin};
use storage::StoredGame;

use crate::base::Upkeep;
use crate::services::saving::Prefs;

pub(crate) use language::Language;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(switch_language).add_systems(Update, report_missing_messages.in_set(Upkeep));
}

/// A message in the player's language: `t!(ui, "wins", name = "Law")`.
macro_rules! t {
    ($locale:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.message(AsRef::<str>::as_ref(&$key), &[$((stringify!($name), ::fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use t;

#[derive(Resource)]
pub(crate) struct Locale {
    pub(crate) language: Language,
    bundle: FluentBundle<FluentResource>,
    /// Messages that were asked for and could not be given whole.
    pub(crate) missing: Mutex<std::collections::BTreeSet<String>>,
}

impl Locale {
    /// In the language that a flag asks for, or else the one in the settings, or else the system's.
    pub(crate) fn at_launch(asked: Option<Language>, prefs: &Prefs) -> Self {
        let chosen = prefs.language.as_deref().and_then(Language::from_tag);
        Self::new(asked.or(chosen).unwrap_or_else(Language::of_the_system))
    }

    fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
        // The isolation marks would end up in the window's title, which scripts read.
        bundle.set_use_isolating(false);
        for resource in Language::En.resources().chain(language.resources()) {
            bundle.add_resource_overriding(resource);
        }
        Self { language, bundle, missing: default() }
    }

    /// Called through [`t!`].
    pub(crate) fn message(&self, key: &str, arguments: &[(&str, fluent_bundle::FluentValue)]) -> String {
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        self.format(key, &arguments).unwrap_or_else(|| {
            if let Ok(mut missing) = self.missing.lock() {
                missing.insert(key.to_owned());
            }
            key.to_owned()
        })
    }

    fn format(&self, key: &str, arguments: &FluentArgs) -> Option<String> {
        let mut faults = Vec::new();
        let text = self.bundle.format_pattern(self.bundle.get_message(key)?.value()?, Some(arguments), &mut faults);
        faults.is_empty().then(|| text.into_owned())
    }

    /// A mix is called after its two characters.
    pub(crate) fn skin_name(&self, skin: &Skin) -> String {
        if skin.id() == skin.board().id() {
            return self.board_name(skin);
        }
        t!(self, "mix-name", black = self.side_name(skin, Side::Black), white = self.side_name(skin, Side::White))
    }

    pub(crate) fn board_name(&self, skin: &Skin) -> String {
        match island_of(skin) {
            Some(island) => t!(self, island.name_key()),
            None => self.for_built_in(skin.board(), "name").unwrap_or_else(|| skin.name().to_owned()),
        }
    }

    pub(crate) fn side_name(&self, skin: &Skin, side: Side) -> String {
        match self.character_name(&skin.character(side)) {
            Some(name) => name + skin.name_suffix(side),
            None => t!(self, format!("skin-classic-{side}")),
        }
    }

    /// `None` for one that is only called Black or White, as it is where a skin names no sides.
    pub(crate) fn character_name(&self, character: &Character) -> Option<String> {
        let (home, side) = character.home();
        if Side::BOTH.iter().any(|side| character.name().eq_ignore_ascii_case(&side.to_string())) {
            return None;
        }
        let translated = match island_of(home) {
            Some(island) => Some(t!(self, island.opponent_key())),
            None => side.and_then(|side| self.for_built_in(home, side)),
        };
        Some(translated.unwrap_or_else(|| character.name().to_owned()))
    }

    /// A player's own name, or else the skin's for that side.
    pub(crate) fn player_name(&self, game: &StoredGame, skin: &Skin, side: Side) -> String {
        game.names[side].clone().unwrap_or_else(|| self.side_name(skin, side))
    }

    /// A built-in skin's words are translated where a message exists; proper names have none.
    fn for_built_in(&self, skin: &Skin, what: impl std::fmt::Display) -> Option<String> {
        skin.is_built_in().then(|| self.format(&format!("skin-{}-{what}", skin.id()), &FluentArgs::new()))?
    }

    pub(crate) fn explanation(&self, explanation: &coach::Explanation) -> String {
        let arguments: Vec<_> = explanation.args().into_iter().map(|(name, value)| (name, value.into())).collect();
        self.message(explanation.key(), &arguments)
    }

    pub(crate) fn level_name(&self, level: engine::Level) -> String {
        t!(self, format!("level-{level}"))
    }

    /// Such as `Club` or `Rival 850`. `None` for a person's seat.
    pub(crate) fn computer_name(&self, seat: referee::Seat) -> Option<String> {
        match seat {
            referee::Seat::Rival(strength) => Some(t!(self, "rival-at", points = strength.to_string())),
            _ => seat.level().map(|level| self.level_name(level)),
        }
    }

    /// Such as `8×8 · 30 discs each`.
    pub(crate) fn rules(&self, rules: Rules) -> String {
        let parts = [
            Some(rules.size.to_string()),
            (rules.first == Side::White).then(|| t!(self, "rules-white-first")),
            rules.stock.map(|stock| t!(self, "rules-stock", count = stock.get())),
            (rules.goal == Goal::Fewest).then(|| t!(self, "goal-fewest")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}

fn island_of(skin: &Skin) -> Option<&'static coach::Island> {
    coach::voyage().island(skin.island()?)
}

fn switch_language(language: On<Language>, mut locale: ResMut<Locale>, mut prefs: ResMut<Prefs>) {
    *locale = Locale::new(*language);
    prefs.language = Some(language.tag().to_owned());
}

fn report_missing_messages(locale: Res<Locale>, mut reported: Local<usize>) {
    if let Ok(missing) = locale.missing.lock()
        && std::mem::replace(&mut *reported, missing.len()) < missing.len()
    {
        warn!("missing messages: {missing:?}");
    }
}
