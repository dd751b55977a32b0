//! Copies a game, or saves it as text or as a picture.

use bevy::prelude::*;
use records::{Format, MoveTree, Record};
use rules::{Game, Position};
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
    app.init_resource::<Outgoing>().init_resource::<Annotations>();
    app.add_observer(from_the_board).add_observer(export_game).add_observer(save_export);
}

/// The game that the export menu is about. It stands at the position shown; moves that are undone are its rest.
#[derive(Resource, Default)]
pub(crate) struct Outgoing(pub(crate) Option<Subject>);

/// The coach's review of that game, as notes and side lines.
#[derive(Resource, Default)]
pub(crate) struct Annotations {
    /// `None` if the game is not under review, and `Some(None)` until the review is complete.
    pub(crate) review: Option<Option<MoveTree>>,
    pub(super) are_wanted: bool,
}

#[derive(Event, Clone, Copy, Debug)]
pub(crate) enum ExportAs {
    Clipboard,
    PositionToClipboard,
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
        Exchange::CopyPosition => commands.trigger(ExportAs::PositionToClipboard),
        Exchange::ChooseFormat => commands.trigger(Go::Open(Menu::Export)),
        Exchange::Paste | Exchange::Open => return,
    }
    outgoing.0 = Some(session.to_subject());
}

fn export_game(
    kind: On<ExportAs>,
    (outgoing, annotations): (Res<Outgoing>, Res<Annotations>),
    (catalog, players): (Res<SkinCatalog>, Res<Players>),
    locale: Res<Locale>,
    mut pasteboard: Pasteboard,
    mut tasks: BackgroundTasks,
    mut commands: Commands,
) {
    let is_of_the_board =
        matches!(*kind, ExportAs::Picture | ExportAs::PositionToClipboard | ExportAs::Text(Format::Obf));
    let Some(subject) = outgoing.0.clone() else { return };
    let mut subject = if is_of_the_board { subject } else { subject.whole() };
    if let Some(Some(review)) = annotations.review.as_ref().filter(|_| annotations.are_wanted) {
        subject.lines.merge(review);
    }
    commands.trigger(Go::Open(Menu::None));
    let (game, skin) = (subject.shown.clone(), catalog.of_game(&subject.stored));
    let name = |ending: &str| format!("turncoat-{}.{ending}", subject.stored.date());
    let written = match *kind {
        // Bare moves, which any other program can take.
        ExportAs::Clipboard => records::write(&[Record::new(game)], Format::Transcript)
            .map(|text| pasteboard.write(text.trim_end().to_owned(), t!(locale, "copied"))),
        ExportAs::PositionToClipboard => {
            position_text(game.position()).map(|text| pasteboard.write(text, t!(locale, "position-copied")))
        }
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

/// The board string that other programs take, where that can hold the position.
fn position_text(position: &Position) -> Result<String, records::WriteError> {
    let record = Record::new(Game::from_position(*position));
    let format = if Format::Obf.obstacle(&record.game).is_none() { Format::Obf } else { Format::Transcript };
    Ok(records::write(&[record], format)?.trim_end().to_owned())
}

/// Where nobody has a name, the file says which level played, or which of the skin's sides.
fn named_record(subject: &Subject, skin: &skins::Skin, players: &Players) -> Record {
    let mut record = subject.to_record();
    for side in rules::Side::BOTH {
        let computer = match subject.stored.referee.terms().seats[side] {
            referee::Seat::Rival(strength) => Some(format!("Turncoat (rival {strength})")),
            seat => seat.level().map(|level| format!("Turncoat ({level})")),
        };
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
