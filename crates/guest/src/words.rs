//! The page's messages: its own from `web/guest/words`, and those that it shares with the game.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde_json::{Map, Value};

use crate::{Asset, files};

/// The game's messages that the page uses too, besides the names of skins and levels. None may choose by number.
const SHARED: &str = "a-person board-size callout-corner callout-pass close computer-level discs-left done draw \
    ending-good-try ending-so-close ending-you-win final-board goal-fewest illegal-no-flips \
    illegal-occupied language menu music my-games new-game out-of-time pass-no-discs pass-no-move play refused \
    refused-not-your-turn rematch side-black side-white skin square-disc square-empty to-move wins you you-play \
    your-move your-name";
/// Each is left in a message as `{name}`, for the page to fill in.
const PLACEHOLDERS: [&str; 8] = ["change", "count", "level", "name", "rating", "square", "time", "why"];

pub(crate) struct Language {
    pub code: &'static str,
    /// All of these messages are shared.
    rooms: &'static str,
    fluent: &'static str,
    game_words: OnceLock<BTreeMap<String, String>>,
}

macro_rules! language {
    ($code:literal) => {
        Language {
            code: $code,
            rooms: include_str!(concat!("../../../assets/locales/", $code, "/rooms.ftl")),
            fluent: concat!(
                include_str!(concat!("../../../assets/locales/", $code, "/game.ftl")),
                include_str!(concat!("../../../assets/locales/", $code, "/characters.ftl")),
            ),
            game_words: OnceLock::new(),
        }
    };
}

pub(crate) static LANGUAGES: [Language; 4] = [language!("en"), language!("nb"), language!("sk"), language!("id")];

pub(crate) fn of(code: &str) -> Option<Asset> {
    let language = LANGUAGES.iter().find(|language| language.code == code)?;
    let mut words: Map<String, Value> = serde_json::from_slice(files::of_page(&format!("words/{code}.json"))?).ok()?;
    words.extend(language.game_words().iter().map(|(key, text)| (key.clone(), text.as_str().into())));
    Some(Asset::json(&words.into()))
}

impl Language {
    pub(crate) fn game_words(&self) -> &BTreeMap<String, String> {
        self.game_words.get_or_init(|| {
            let mut bundle = FluentBundle::new(Vec::new());
            bundle.set_use_isolating(false);
            let resource =
                FluentResource::try_new([self.fluent, self.rooms].concat()).unwrap_or_else(|(readable, _)| readable);
            bundle.add_resource_overriding(resource);
            let arguments = FluentArgs::from_iter(PLACEHOLDERS.map(|name| (name, format!("{{{name}}}"))));
            let keys = |source: &'static str| source.lines().filter_map(|line| Some(line.split_once(" =")?.0));
            let texts = keys(self.fluent).filter(|key| is_shared(key)).chain(keys(self.rooms)).filter_map(|key| {
                let pattern = bundle.get_message(key)?.value()?;
                Some((key.to_owned(), bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()))
            });
            texts.collect()
        })
    }
}

fn is_shared(key: &str) -> bool {
    let names_a_skin = key.starts_with("skin-") && ["-name", "-black", "-white"].iter().any(|end| key.ends_with(end));
    names_a_skin || key.starts_with("level-") || SHARED.split_whitespace().any(|shared| shared == key)
}
