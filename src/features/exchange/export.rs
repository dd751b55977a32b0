//! Copies a game, or saves it as text or as a picture.

use bevy::prelude::*;
use records::Format;
use skins::SkinError;
use storage::SavedGame;

use super::Exchange;
use super::opened_record::OpenedRecord;
use crate::base::{BackgroundTasks, Go, Menu, Notice, Screen};
use crate::game::validation::{Mode, Session};
use crate::platform::{Dialogs, background};
use crate::services::clipboard::Pasteboard;
use crate::services::locale::{Locale, t};
use crate::services::skin::SkinCatalog;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outgoing>().add_observer(from_the_board).add_observer(export_game).add_observer(save_export);
}

/// The game that the export menu is about. It stands at the position shown; moves that are undone are its rest.
#[derive(Resource, Default)]
pub(crate) struct Outgoing(pub(crate) Option<SavedGame>);

impl Outgoing {
    /// A replay goes out whole. In any other game, a move that was taken back is gone.
    pub(crate) fn of(session: &Session) -> Self {
        let mut saved = session.saved().clone();
        if session.mode() != Mode::Replay {
            saved.game.forget_undone();
        }
        Self(Some(saved))
    }

    pub(crate) fn whole_game(&self) -> Option<SavedGame> {
        let mut saved = self.0.clone()?;
        saved.game.seek(usize::MAX);
        Some(saved)
    }
}

#[derive(Event, Clone, Copy, Debug)]
pub(crate) enum ExportAs {
    Clipboard,
    Text(Format),
    Picture,
    Animation,
}

/// A file to offer in the Save dialog, or why it could not be made.
#[derive(Event)]
pub(crate) struct Export {
    pub(crate) name: String,
    pub(crate) contents: Result<Vec<u8>, SkinError>,
}

fn from_the_board(
    exchange: On<Exchange>,
    screen: Res<State<Screen>>,
    session: Res<Session>,
    mut outgoing: ResMut<Outgoing>,
    mut commands: Commands,
) {
    match *exchange {
        _ if *screen != Screen::Board => return,
        Exchange::Copy => commands.trigger(ExportAs::Clipboard),
        Exchange::ChooseFormat => commands.trigger(Go::Open(Menu::Export)),
        Exchange::Paste | Exchange::Open => return,
    }
    *outgoing = Outgoing::of(&session);
}

fn export_game(
    kind: On<ExportAs>,
    outgoing: Res<Outgoing>,
    opened: Res<OpenedRecord>,
    catalog: Res<SkinCatalog>,
    locale: Res<Locale>,
    mut pasteboard: Pasteboard,
    mut tasks: BackgroundTasks,
    mut commands: Commands,
) {
    let is_of_the_board = matches!(*kind, ExportAs::Picture | ExportAs::Text(Format::Obf));
    let saved = if is_of_the_board { outgoing.0.clone() } else { outgoing.whole_game() };
    let Some(saved) = &saved else { return };
    commands.trigger(Go::Open(Menu::None));
    let (game, skin) = (saved.game.clone(), catalog.get(&saved.theme).clone());
    let name = |ending: &str| format!("turncoat-{}.{ending}", saved.date());
    let written = match *kind {
        // Bare moves, which any other program can take.
        ExportAs::Clipboard => records::write(&[records::Record::new(game)], Format::Transcript)
            .map(|text| pasteboard.write(text.trim_end().to_owned(), t!(locale, "copied"))),
        ExportAs::Text(format) => records::write(&[named_record(opened.to_record(saved), saved, &skin)], format)
            .map(|text| commands.trigger(Export { name: name(format.extension()), contents: Ok(text.into_bytes()) })),
        ExportAs::Picture => {
            let (name, last_move) = (name("png"), game.moves().last().copied());
            return tasks
                .run(move || Export { name, contents: skins::position_png(&skin, game.position(), last_move) });
        }
        ExportAs::Animation => {
            let name = name("gif");
            commands.trigger(Notice::brief(t!(locale, "drawing")));
            return tasks.wait_for(async move || Export { name, contents: background::game_gif(&skin, &game).await });
        }
    };
    written.unwrap_or_else(|error| commands.trigger(Notice::warning(error.to_string())));
}

/// Where nobody has a name, the file says which level played, or which of the skin's sides.
fn named_record(mut record: records::Record, saved: &SavedGame, skin: &skins::Skin) -> records::Record {
    for side in rules::Side::BOTH {
        let computer = saved.players[side].level().map(|level| format!("Turncoat ({level})"));
        record.names[side].get_or_insert_with(|| computer.unwrap_or_else(|| skin.side_name(side).to_owned()));
    }
    record
}

fn save_export(
    export: On<Export>,
    dialogs: Res<Dialogs>,
    locale: Res<Locale>,
    mut tasks: BackgroundTasks,
    mut commands: Commands,
) {
    let dialogs = dialogs.clone();
    match (export.name.clone(), export.contents.clone()) {
        (name, Ok(contents)) => tasks.run(move || dialogs.save_file(&name, &contents)),
        (_, Err(error)) => commands.trigger(Notice::warning(locale.skin_error(&error))),
    }
}
