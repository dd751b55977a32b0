//! Two friends play by sending each other the page's address, with the game in its fragment.

use bevy::prelude::*;

use crate::base::{Go, Menu};
use crate::features::exchange::{CopyLink, Outgoing};
use crate::game::validation::Session;
use crate::platform::host;
use crate::services::clipboard::Pasteboard;
use crate::services::locale::{Locale, t};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_link);
}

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
    pasteboard.write(format!("{}#{link}", host::address()), t!(locale, "link-copied"));
    commands.trigger(Go::Open(Menu::None));
}
