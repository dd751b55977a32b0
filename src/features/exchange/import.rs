//! Opens games that are pasted, chosen or dropped, and installs a dropped skin.

use std::io::Read;
use std::mem::take;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use records::{KeyedLink, ReadError, ReadOptions, Reading, Record};
use referee::Seat;
use rules::BySide;

use super::Exchange;
use super::links::OpenLink;
use crate::base::{BackgroundTasks, Listening, Notice, RunOptions, Screen};
use crate::game::validation::{Mode, SessionRequest, Subject, TWO_PEOPLE};
use crate::platform::{Dialogs, NoFile};
use crate::services::clipboard::Pasteboard;
use crate::services::locale::{Locale, t};
use crate::services::network::{FollowLink, room_link_in};
use crate::services::saving::{Players, Storage};
use crate::services::skin::{SkinAdded, SkinCatalog};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(paste_or_ask).add_observer(look_at_file).add_observer(read_file);
    app.add_observer(show_reading).add_observer(open_record);
    app.add_systems(Update, take_drops.in_set(Listening));
}

#[derive(Event)]
pub(crate) struct FolderDropped(pub(crate) PathBuf);

/// A file of several games has been opened.
#[derive(Event)]
pub(crate) struct GamesRead {
    pub(crate) name: String,
    pub(crate) records: Vec<Record>,
    pub(crate) faults: Vec<records::Fault>,
}

#[derive(Event)]
struct FileChosen(Result<PathBuf, NoFile>);

#[derive(Event)]
struct FileFound {
    path: PathBuf,
    is_zip: bool,
    is_folder: bool,
}

#[derive(Event)]
pub(crate) struct Opened {
    name: String,
    reading: Result<Reading, ReadError>,
}

impl Opened {
    pub(crate) fn from_file(path: &Path, reading: Result<Reading, ReadError>) -> Self {
        Self { name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(), reading }
    }
}

/// Replays a game, or plays on from its end if `seats` says who is to.
#[derive(Event)]
pub(crate) struct OpenRecord {
    pub(crate) record: Record,
    pub(crate) seats: Option<BySide<Seat>>,
    /// After how many moves a replay stands, if not at its end.
    pub(crate) ply: Option<usize>,
}

fn paste_or_ask(
    exchange: On<Exchange>,
    dialogs: Res<Dialogs>,
    run: Res<RunOptions>,
    (locale, screen): (Res<Locale>, Res<State<Screen>>),
    mut pasteboard: Pasteboard,
    mut tasks: BackgroundTasks,
    mut commands: Commands,
) {
    // The maker takes a picture instead.
    if *exchange == Exchange::Paste && *screen != Screen::SkinMaker {
        let (name, text) = (t!(locale, "the-clipboard"), pasteboard.read().unwrap_or_default());
        if let Some(room) = room_link_in(&text) {
            return commands.trigger(FollowLink(room));
        }
        if let Some(link) = KeyedLink::find(&text) {
            return commands.trigger(OpenLink(link));
        }
        let reading = ReadOptions::with_rules(run.rules);
        tasks.run(move || Opened { name, reading: records::read(text.as_bytes(), &reading) });
    } else if *exchange == Exchange::Open {
        let (title, dialogs) = (t!(locale, "open-a-game"), dialogs.clone());
        tasks.run(move || FileChosen(dialogs.choose_file(&title)));
    }
}

/// The skin maker takes its own drops.
fn take_drops(mut drops: MessageReader<FileDragAndDrop>, screen: Res<State<Screen>>, mut commands: Commands) {
    for drop in drops.read().filter(|_| *screen != Screen::SkinMaker) {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(FileChosen(Ok(path_buf.clone())));
        }
    }
}

fn look_at_file(chosen: On<FileChosen>, mut tasks: BackgroundTasks, mut commands: Commands) {
    match chosen.0.clone() {
        Ok(path) => tasks.run(move || FileFound { is_zip: is_zip(&path), is_folder: path.is_dir(), path }),
        Err(no_file) => commands.trigger(no_file),
    }
}

fn read_file(
    found: On<FileFound>,
    run: Res<RunOptions>,
    storage: Res<Storage>,
    mut tasks: BackgroundTasks,
    mut commands: Commands,
) {
    let (path, reading) = (found.path.clone(), ReadOptions::with_rules(run.rules));
    match storage.themes_dir().filter(|_| found.is_zip) {
        _ if found.is_folder => commands.trigger(FolderDropped(path)),
        Some(skins) => tasks.run(move || SkinAdded(skins::install_zip_file(&skins, &path))),
        None => tasks.run(move || Opened::from_file(&path, records::read_path(&path, &reading))),
    }
}

fn is_zip(path: &Path) -> bool {
    let mut start = [0; 4];
    path.is_file()
        && std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *b"PK\x03\x04"
}

fn show_reading(mut opened: On<Opened>, locale: Res<Locale>, mut commands: Commands) {
    let Opened { name, reading } = &mut *opened;
    match reading {
        Err(error) => {
            commands.trigger(Notice::warning(t!(locale, "cannot-open", file = &*name, why = locale.read_error(error))));
        }
        Ok(Reading { records, faults, .. }) if records.len() == 1 && faults.is_empty() => {
            commands.trigger(OpenRecord { record: records.remove(0), seats: None, ply: None });
        }
        Ok(Reading { records, faults, .. }) => {
            commands.trigger(GamesRead { name: take(name), records: take(records), faults: take(faults) });
        }
    }
}

fn open_record(
    open: On<OpenRecord>,
    players: Res<Players>,
    catalog: Res<SkinCatalog>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let (record, skin) = (&open.record, catalog.own());
    let mut subject = Subject::from_file(record, open.seats.unwrap_or(TWO_PEOPLE), skin.id());
    subject.shown.seek(open.ply.unwrap_or(usize::MAX));
    for warning in record.warnings() {
        let name = |side| locale.player_name(&subject.stored, skin, side);
        commands.trigger(Notice::warning(locale.record_warning(&warning, name)));
    }
    commands.trigger(match open.seats {
        Some(_) => SessionRequest::play(players.claim(subject.stored)),
        None => SessionRequest::show(subject, Mode::Replay),
    });
}
