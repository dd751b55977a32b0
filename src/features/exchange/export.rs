//! Copies a game, or saves it as text or as a picture.

use bevy::prelude::*;
use records::Format;
use skins::SkinError;

use super::Exchange;
use crate::base::{BackgroundTasks, Go, Menu, Notice, Screen};
use crate::game::validation::{Session, Subject};
use crate::platform::{Dialogs, background};
use crate::services::clipboard::Pasteboard;
use crate::services::locale::{Locale, t};
use crate::services::saving::Players;
use crate::services::skin::SkinCatalog;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outgoing>().add_observer(from_the_board).add_observer(export_game).add_observer(save_export);
}

/// The game that the export menu is about. It stands at the position shown; moves that are undone are its rest.
#[derive(Resource, Default)]
pub(crate) struct Outgoing(pub(crate) Option<Subject>);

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
    outgoing.0 = Some(session.to_subject());
}

fn export_game(
    kind: On<ExportAs>,
    outgoing: Res<Outgoing>,
    (catalog, players): (Res<SkinCatalog>, Res<Players>),
    locale: Res<Locale>,
    mut pasteboard: Pasteboard,
    mut tasks: BackgroundTasks,
    mut commands: Commands,
) {
    let is_of_the_board = matches!(*kind, ExportAs::Picture | ExportAs::Text(Format::Obf));
    let Some(subject) = outgoing.0.clone() else { return };
    let subject = if is_of_the_board { subject } else { subject.whole() };
    commands.trigger(Go::Open(Menu::None));
    let (game, skin) = (subject.shown.clone(), catalog.of_game(&subject.stored));
    let name = |ending: &str| format!("turncoat-{}.{ending}", subject.stored.date());
    let written = match *kind {
        // Bare moves, which any other program can take.
        ExportAs::Clipboard => records::write(&[records::Record::new(game)], Format::Transcript)
            .map(|text| pasteboard.write(text.trim_end().to_owned(), t!(locale, "copied"))),
        ExportAs::Text(format) => records::write(&[named_record(&subject, &skin, &players)], format)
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
fn named_record(subject: &Subject, skin: &skins::Skin, players: &Players) -> records::Record {
    let mut record = subject.to_record();
    for side in rules::Side::BOTH {
        let computer = subject.stored.referee.terms().seats[side].level().map(|level| format!("Turncoat ({level})"));
        let person = players.name_at(&subject.stored, side).unwrap_or(skin.side_name(side));
        record.names[side].get_or_insert_with(|| computer.unwrap_or_else(|| person.to_owned()));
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
