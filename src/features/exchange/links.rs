//! Opens the game in a link: a friend's turn, to be answered.

use bevy::prelude::*;
use records::{KeyedLink, Problem};
use storage::OpenedLink;

use crate::base::Notice;
use crate::game::validation::SessionRequest;
use crate::services::locale::{Locale, t};
use crate::services::saving::Storage;
use crate::services::skin::SkinCatalog;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(find_links_game).add_observer(play_links_game);
}

#[derive(Event)]
pub(crate) struct OpenLink(pub(crate) Result<KeyedLink, Problem>);

#[derive(Event)]
struct LinksGameFound(OpenedLink);

fn find_links_game(
    link: On<OpenLink>,
    storage: Res<Storage>,
    catalog: Res<SkinCatalog>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    match link.0.clone() {
        Ok(mut link) => {
            if let Some(notice) = catalog.missing_part(&link.link.skin, &locale) {
                commands.trigger(notice);
            }
            link.link.skin = catalog.get(&link.link.skin).visitor().id().to_owned();
            storage.ask(move |store| LinksGameFound(store.games().open_link(&link)));
        }
        Err(problem) => commands.trigger(Notice::warning(t!(locale, "bad-link", why = locale.problem(&problem)))),
    }
}

fn play_links_game(found: On<LinksGameFound>, locale: Res<Locale>, mut commands: Commands) {
    commands.trigger(SessionRequest::play(found.0.game.clone()));
    if found.0.is_answered {
        commands.trigger(Notice::brief(t!(locale, "link-answered")));
    }
}
