//! Two friends play by sending each other the page's address, with the game in its fragment.

use bevy::prelude::*;
use records::Link;
use storage::SavedGame;

use super::host;
use crate::exchange::{CopyLink, Outgoing, Pasteboard};
use crate::keep::Kept;
use crate::locale::{Locale, t};
use crate::navigation::{Go, Menu};
use crate::session::{Mode, Session, SessionRequest, TWO_PEOPLE};
use crate::theme::Wardrobe;
use crate::ui::Notice;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy).add_observer(open);
}

/// The text after `#`.
#[derive(Event)]
pub(super) struct OpenLink(pub(super) String);

fn copy(
    _: On<CopyLink>,
    (menu, outgoing, session): (Res<State<Menu>>, Res<Outgoing>, Res<Session>),
    locale: Res<Locale>,
    mut pasteboard: Pasteboard,
    mut commands: Commands,
) {
    let saved = outgoing.0.as_ref().filter(|_| *menu == Menu::Export).unwrap_or(&session.saved);
    let link = Link { game: saved.game.clone(), skin: saved.theme.clone() };
    pasteboard.write(format!("{}#{link}", host::address()));
    commands.trigger(Go::Open(Menu::None));
    commands.trigger(Notice::brief(t!(locale, "link-copied")));
}

fn open(link: On<OpenLink>, kept: Res<Kept>, wardrobe: Res<Wardrobe>, locale: Res<Locale>, mut commands: Commands) {
    match link.0.parse() {
        Ok(Link { game, skin }) => {
            let mut saved = SavedGame::new(game, TWO_PEOPLE, wardrobe.get(&skin).id());
            // Half of it was played elsewhere, so it enters no table.
            saved.scored = true;
            // Or every turn would leave a copy behind under My games.
            if let Some(earlier) = kept.current().filter(|earlier| leads_to(earlier, &saved)) {
                (saved.id, saved.started) = (earlier.id, earlier.started);
            }
            commands.trigger(SessionRequest::start(saved, Mode::Play));
        }
        Err(problem) => commands.trigger(Notice::warning(t!(locale, "bad-link", why = locale.problem(&problem)))),
    }
}

fn leads_to(earlier: &SavedGame, later: &SavedGame) -> bool {
    earlier.players == later.players
        && earlier.game.start() == later.game.start()
        && later.game.moves().starts_with(earlier.game.moves())
}
