//! Two friends play by sending each other the page's address, with the game in its fragment.

use bevy::prelude::*;
use records::Link;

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
    let on_the_board = Outgoing::of(&session);
    let outgoing = if *menu == Menu::Export { &*outgoing } else { &on_the_board };
    let Some(saved) = outgoing.whole_game() else { return };
    let link = Link { game: saved.game, skin: saved.theme };
    pasteboard.write(format!("{}#{link}", host::address()), t!(locale, "link-copied"));
    commands.trigger(Go::Open(Menu::None));
}
