//! Keeps the game on the board, or all the games of an opened file.

use bevy::prelude::*;
use library::CollectionId;
use records::Record;

use super::collections::{Changed, Collections};
use crate::base::{BackgroundTasks, Notice};
use crate::features::exchange::OpenRecord;
use crate::game::validation::{Session, Source};
use crate::services::locale::{Locale, t};
use crate::services::saving::Storage;
use crate::widgets::Ui;
use crate::widgets::view::{Control, View};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(keep_game).add_observer(keep_file);
}

#[derive(Event, Clone, Copy, Debug)]
struct ToggleKeeping;

/// Under this name.
#[derive(Event, Clone, Debug)]
pub(super) struct KeepFile(pub(super) String);

/// A file's game as it came, since its side lines are stored by that.
fn record(session: &Session) -> Option<Record> {
    match session.source() {
        Source::Played => None,
        Source::File(record) => Some((**record).clone()),
        Source::SetUp(_) => Some(session.to_subject().whole().to_record()),
    }
}

fn is_kept(record: &Record, collections: &mut Collections) -> bool {
    collections.get().library.collection(CollectionId::KEPT).is_some_and(|kept| kept.contains(record))
}

/// The player's own games are kept anyway.
pub(crate) fn keep_switch(ui: &Ui, session: &Session, collections: &mut Collections) -> Option<View> {
    let is_kept = is_kept(&record(session)?, collections);
    Some(ui.switch(Control::switch(t!(ui, "keep-in-library"), is_kept, ToggleKeeping)))
}

fn keep_game(
    _: On<ToggleKeeping>,
    session: Res<Session>,
    storage: Res<Storage>,
    locale: Res<Locale>,
    mut collections: ResMut<Collections>,
    mut commands: Commands,
) {
    let Some(record) = record(&session) else { return };
    let (store, was_kept) = (collections.store.clone(), is_kept(&record, &mut collections));
    if !was_kept && matches!(session.source(), Source::SetUp(_)) {
        // From now on it is the kept game that is studied, so that further lines are saved with it.
        commands.trigger(OpenRecord { record: record.clone(), seats: None, ply: Some(session.game().moves().len()) });
        commands.trigger(Notice::brief(t!(locale, "game-kept")));
    }
    storage.ask(move |_| Changed(if was_kept { store.remove_kept(&record) } else { store.keep(&record) }.map(drop)));
}

fn keep_file(keep: On<KeepFile>, collections: Res<Collections>, mut tasks: BackgroundTasks) {
    if let Some(file) = collections.opened() {
        let (store, collection) = (collections.store.clone(), file.renamed(&keep.0));
        tasks.run(move || Changed(store.save(&collection).map(drop)));
    }
}
