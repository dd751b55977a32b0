//! Takes in the pictures and the tune: chosen in a dialog, dropped on the window, or pasted.

use std::path::PathBuf;

use bevy::prelude::*;
use rules::Side;
use skins::{Picture, SkinError, TuneFile};

use super::Workbench;
use super::crop::Grip;
use crate::base::{BackgroundTasks, Listening, Menu, Notice, Screen};
use crate::features::exchange::Exchange;
use crate::platform::{Copied, Dialogs, NoFile};
use crate::services::clipboard::Pasteboard;
use crate::services::locale::{Locale, t};
use crate::widgets::input::Pointer;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_for_file).add_observer(take_choice).add_observer(paste_anywhere).add_observer(paste);
    app.add_observer(read_offer).add_observer(keep_file).add_observer(remove_file);
    app.add_systems(Update, take_drops.in_set(Listening));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Piece(Side),
    Background,
    Music,
}

#[derive(Event, Clone, Copy, Debug)]
pub(super) struct AskFor(pub(super) Part);

/// Without a side, it goes where a dropped file would.
#[derive(Event, Clone, Copy, Debug)]
pub(super) struct Paste(pub(super) Option<Side>);

#[derive(Event, Clone, Copy, Debug)]
pub(super) struct Remove(pub(super) Part);

#[derive(Event)]
struct FileChosen(Part, Result<PathBuf, NoFile>);

/// Nothing is offered by a clipboard that has no picture.
#[derive(Event)]
struct Offered(Option<Part>, Option<Copied>);

#[derive(Event)]
struct FileRead {
    part: Part,
    request: u32,
    contents: Result<Contents, SkinError>,
}

enum Contents {
    Picture(Picture),
    Tune(TuneFile),
}

fn ask_for_file(
    ask: On<AskFor>,
    grip: Res<Grip>,
    pointer: Res<Pointer>,
    dialogs: Res<Dialogs>,
    locale: Res<Locale>,
    mut tasks: BackgroundTasks,
) {
    // A drag that ends on the disc is no click on it.
    if !grip.is_drag(&pointer) {
        let (part, title, dialogs) = (ask.0, t!(locale, "make-your-own"), dialogs.clone());
        tasks.run(move || FileChosen(part, dialogs.choose_file(&title)));
    }
}

fn take_choice(chosen: On<FileChosen>, mut commands: Commands) {
    match &chosen.1 {
        Ok(path) => commands.trigger(Offered(Some(chosen.0), Some(Copied::File(path.clone())))),
        Err(no_file) => commands.trigger(*no_file),
    }
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, screen: Res<State<Screen>>, mut commands: Commands) {
    for drop in drops.read().filter(|_| *screen == Screen::SkinMaker) {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(Offered(None, Some(Copied::File(path_buf.clone()))));
        }
    }
}

fn paste_anywhere(exchange: On<Exchange>, screen: Res<State<Screen>>, menu: Res<State<Menu>>, mut commands: Commands) {
    if *exchange == Exchange::Paste && *screen == Screen::SkinMaker && *menu == Menu::None {
        commands.trigger(Paste(None));
    }
}

fn paste(paste: On<Paste>, pasteboard: Pasteboard, mut tasks: BackgroundTasks) {
    let (part, read) = (paste.0.map(Part::Piece), pasteboard.picture_reader());
    tasks.run(move || Offered(part, read()));
}

/// Pictures that come without a place fill the first side, the second, and then the background.
fn place_for(offer: &Copied, bench: &Workbench) -> Part {
    let is_free =
        |&side: &Side| bench.draft.sides[side].picture.is_none() && !bench.awaited.contains_key(&Part::Piece(side));
    match offer {
        Copied::File(path) if TuneFile::has_ending(path) => Part::Music,
        _ => Side::BOTH.into_iter().find(is_free).map_or(Part::Background, Part::Piece),
    }
}

fn read_offer(
    mut offered: On<Offered>,
    locale: Res<Locale>,
    mut bench: ResMut<Workbench>,
    mut tasks: BackgroundTasks,
    mut commands: Commands,
) {
    let Some(offer) = offered.1.take() else {
        return commands.trigger(Notice::warning(t!(locale, "no-picture-copied")));
    };
    let (part, name) = (offered.0.unwrap_or_else(|| place_for(&offer, &bench)), t!(locale, "pasted-picture"));
    bench.requests += 1;
    let request = bench.requests;
    bench.awaited.insert(part, request);
    tasks.run(move || {
        let contents = match (offer, part) {
            (Copied::File(path), Part::Music) => TuneFile::open(&path).map(Contents::Tune),
            (Copied::File(path), _) => Picture::open(&path).map(Contents::Picture),
            (Copied::Picture(file), _) => Picture::decode(&name, &file).map(Contents::Picture),
        };
        FileRead { part, request, contents }
    });
}

/// A file that is refused leaves the one that was there.
fn keep_file(read: On<FileRead>, locale: Res<Locale>, mut bench: ResMut<Workbench>, mut commands: Commands) {
    if bench.awaited.get(&read.part) != Some(&read.request) {
        return;
    }
    bench.awaited.remove(&read.part);
    match (&read.contents, read.part) {
        (Ok(Contents::Picture(picture)), Part::Piece(side)) => {
            bench.draft.sides[side].picture = Some(picture.clone());
            bench.draft.sides[side].keeps_character &= bench.task.is_edit();
        }
        (Ok(Contents::Picture(picture)), _) => bench.draft.background = Some(picture.clone()),
        (Ok(Contents::Tune(tune)), _) => bench.draft.music = Some(tune.clone()),
        (Err(error), _) => commands.trigger(Notice::warning(locale.skin_error(error))),
    }
}

fn remove_file(remove: On<Remove>, mut bench: ResMut<Workbench>) {
    match remove.0 {
        Part::Piece(side) => {
            bench.draft.sides[side].picture = None;
            bench.draft.sides[side].keeps_character = bench.task.is_edit();
        }
        Part::Background => bench.draft.background = None,
        Part::Music => bench.draft.music = None,
    }
}
