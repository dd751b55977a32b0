//! Two friends play by sending each other the game in a link: copying one, and opening one as a turn to answer.

use bevy::prelude::*;
use records::{KeyedLink, Problem};
use storage::OpenedLink;

use super::export::Outgoing;
use crate::base::{Go, Menu, Notice};
use crate::game::validation::{Session, SessionRequest};
use crate::platform::{IS_PAGE, link_address};
use crate::services::clipboard::Pasteboard;
use crate::services::locale::{Locale, t};
use crate::services::saving::Storage;
use crate::services::skin::SkinCatalog;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_link).add_observer(find_links_game).add_observer(play_links_game);
}

#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct CopyLink;

#[derive(Event)]
pub(crate) struct OpenLink(pub(crate) Result<KeyedLink, Problem>);

#[derive(Event)]
struct LinksGameFound(OpenedLink);

fn copy_link(
    _: On<CopyLink>,
    (menu, outgoing, session): (Res<State<Menu>>, Res<Outgoing>, Res<Session>),
    locale: Res<Locale>,
    mut pasteboard: Pasteboard,
    mut commands: Commands,
) {
    let subject = outgoing.0.clone().filter(|_| *menu == Menu::Export).unwrap_or_else(|| session.to_subject()).whole();
    let mut link = subject.stored.to_link();
    link.link.game = subject.shown;
    let confirmation = t!(locale, if IS_PAGE { "link-copied" } else { "link-copied-to-paste" });
    pasteboard.write(format!("{}#{link}", link_address()), confirmation);
    commands.trigger(Go::Open(Menu::None));
}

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
