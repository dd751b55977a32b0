//! What there is to choose for each part of a mix. The islands' boards and opponents have to be won.

use coach::{Island, Progress, voyage};
use rules::{BySide, Side};
use skins::{Character, Mood, Part, Skin};

use super::{Change, Tab};
use crate::services::locale::Locale;
use crate::services::skin::SkinCatalog;

pub(super) struct Offer {
    pub(super) name: String,
    /// The skin that its picture comes from, and which picture it is.
    pub(super) picture: (Skin, Part),
    pub(super) change: Change,
    pub(super) is_chosen: bool,
    /// The island that must be won first.
    pub(super) locked_by: Option<&'static Island>,
}

/// The skins' in the picker's order, and then the islands' in sailing order.
pub(super) fn offers(tab: Tab, catalog: &SkinCatalog, progress: &Progress, locale: &Locale) -> Vec<Offer> {
    let (skins, now) = (&catalog.skins, catalog.own());
    let islands = voyage().islands.iter().filter_map(|island| skins.island(&island.id));
    let lock = |home: &Skin| voyage().island(home.island()?).filter(|island| progress.stars(island) == 0);
    match tab {
        Tab::Board => {
            let offer = |board: &Skin| Offer {
                name: locale.board_name(board),
                picture: (board.clone(), Part::Board),
                change: Change::Board(board.id().to_owned()),
                is_chosen: board.id() == now.board().id(),
                locked_by: lock(board),
            };
            skins.iter().chain(islands).map(offer).collect()
        }
        Tab::Side(side) => {
            let offer = |character: Character| Offer {
                name: name(&character, locale),
                picture: (alone(&character, side, catalog), Part::Portrait(side, Mood::Calm)),
                change: Change::Character(side, character.id().to_owned()),
                is_chosen: character.id() == now.character_id(side),
                locked_by: lock(character.home().0),
            };
            let all = skins.characters().cloned().chain(islands.map(|island| island.character(!Island::PLAYER)));
            all.filter(|character| SkinCatalog::can_play(character, side)).map(offer).collect()
        }
    }
}

/// Many are only called Black or White, so those go by their skin.
fn name(character: &Character, locale: &Locale) -> String {
    locale.character_name(character).unwrap_or_else(|| match character.home() {
        (home, Some(side)) if !home.is_built_in() => {
            format!("{} · {}", locale.skin_name(home), locale.side_name(home, side))
        }
        (home, _) => locale.skin_name(home),
    })
}

/// Against a plain disc, so that its picture does not depend on who else is chosen.
fn alone(character: &Character, side: Side, catalog: &SkinCatalog) -> Skin {
    let plain = catalog.skins.fallback();
    let other = plain.character(!side);
    catalog.skins.mix(plain, BySide::from_fn(|seat| if seat == side { character } else { &other }))
}
