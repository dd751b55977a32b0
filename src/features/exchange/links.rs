//! Opens the game in a link: a friend's turn, to be answered.

use bevy::prelude::*;
use records::{Link, Problem};
use storage::SavedGame;

use crate::base::Notice;
use crate::game::validation::{Mode, SessionRequest, TWO_PEOPLE};
use crate::services::locale::{Locale, t};
use crate::services::saving::Storage;
use crate::services::skin::SkinCatalog;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_link);
}

#[derive(Event)]
pub(crate) struct OpenLink(pub(crate) Result<Link, Problem>);

fn open_link(
    link: On<OpenLink>,
    storage: Res<Storage>,
    catalog: Res<SkinCatalog>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    match &link.0 {
        Ok(Link { game, skin }) => {
            let mut saved = SavedGame::new(game.clone(), TWO_PEOPLE, catalog.get(skin).id());
            // Half of it was played elsewhere, so it enters no table.
            saved.scored = true;
            // Or every turn would leave a copy behind under My games.
            if let Some(earlier) = storage.current().filter(|earlier| leads_to(earlier, &saved)) {
                (saved.id, saved.started) = (earlier.id, earlier.started);
            }
            commands.trigger(SessionRequest::start(saved, Mode::Play));
        }
        Err(problem) => commands.trigger(Notice::warning(t!(locale, "bad-link", why = locale.problem(problem)))),
    }
}

fn leads_to(earlier: &SavedGame, later: &SavedGame) -> bool {
    earlier.players == later.players
        && earlier.game.start() == later.game.start()
        && later.game.moves().starts_with(earlier.game.moves())
}
