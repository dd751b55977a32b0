//! Players and offers, as they are shown.

use online::{Occupant, Offer};
use skins::Skin;

use crate::services::locale::{Locale, t};
use crate::services::skin::SkinCatalog;

/// `None` for a player who goes by their character's name.
pub(super) fn occupant_name(locale: &Locale, occupant: &Occupant) -> Option<String> {
    let computer = occupant.computer.map(|level| locale.level_name(level));
    computer.or_else(|| occupant.name.as_ref().map(ToString::to_string))
}

/// Such as `8×8 · 5 min + 3 s · rated`.
pub(super) fn offer_in_words(locale: &Locale, offer: &Offer) -> String {
    let clocks =
        offer.clocks.map(|clocks| match [clocks.black, clocks.white].map(|clock| locale.time_control(clock)) {
            [black, white] if black == white => black,
            both => both.join(" / "),
        });
    let parts = [
        Some(locale.rules(offer.rules)),
        clocks,
        offer.days.map(|days| t!(locale, "days-a-move", count = days.get())),
        offer.handicap.map(|handicap| t!(locale, "corners-given", count = handicap.corners())),
        offer.rated.then(|| t!(locale, "rated")),
        (!offer.advice && !offer.rated).then(|| t!(locale, "no-advice")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The player's own stands in for one that only the opener has.
pub(super) fn offered_skin<'a>(catalog: &'a SkinCatalog, offer: &Offer) -> &'a Skin {
    catalog.skins.find(&offer.skin).map_or(catalog.own(), |_| catalog.get(&offer.skin))
}
