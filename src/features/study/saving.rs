//! Stores each change to a replay's side lines, and brings them back with the game.

use bevy::prelude::*;
use bevy::window::WindowFocused;
use records::MoveTree;
use storage::{GameId, LinesKey};

use crate::base::{Frames, Menu, Upkeep, saving_enabled};
use crate::features::exchange::Outgoing;
use crate::game::validation::{LineEdit, Mode, Session, SessionRequest, SessionStarted, Source, in_mode};
use crate::services::saving::Storage;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Edits>().add_observer(take_lines).add_observer(take_lines_for_export);
    // Another window may have changed them meanwhile.
    let is_due = on_message::<SessionStarted>.or_eager(on_message::<WindowFocused>);
    let read = read_lines.run_if(is_due).run_if(in_mode(Mode::Replay));
    app.add_systems(Update, (save_edits.run_if(saving_enabled), read).chain().in_set(Upkeep));
    app.add_systems(OnEnter(Menu::Export), read_lines_for_export);
}

/// How many have been handed to the store. An answer from before the latest would undo it.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
struct Edits(u64);

#[derive(Event)]
struct LinesRead(GameId, Edits, Option<MoveTree>);

#[derive(Event)]
struct LinesReadForExport(GameId, Option<MoveTree>);

/// A set-up position has none until it is kept.
fn key_of(source: &Source, id: GameId) -> Option<LinesKey> {
    match source {
        Source::Played => Some(LinesKey::of_game(id)),
        Source::File(record) => Some(LinesKey::of_record(record)),
        Source::SetUp(_) => None,
    }
}

fn save_edits(
    mut made: MessageReader<LineEdit>,
    session: Res<Session>,
    storage: Res<Storage>,
    mut edits: ResMut<Edits>,
) {
    for edit in made.read() {
        let Some(key) = key_of(session.source(), session.stored().id) else { continue };
        let first = match session.source() {
            Source::File(record) => record.tree(),
            _ => MoveTree::new(session.stored().game()),
        };
        edits.0 += 1;
        let edit = edit.clone();
        storage.run(move |store| store.update_side_lines(&key, &first, |lines| _ = edit.apply(lines)));
    }
}

fn read_lines(session: Res<Session>, storage: Res<Storage>, edits: Res<Edits>) {
    let (id, game, edits) = (session.stored().id, session.stored().game().clone(), *edits);
    if let Some(key) = key_of(session.source(), id) {
        storage.ask(move |store| LinesRead(id, edits, store.side_lines(&key, &game)));
    }
}

fn take_lines(read: On<LinesRead>, edits: Res<Edits>, mut frames: ResMut<Frames>, mut commands: Commands) {
    match read.event() {
        LinesRead(_, before, _) if *before != *edits => commands.run_system_cached(read_lines),
        LinesRead(id, _, Some(lines)) => commands.trigger(SessionRequest::TakeLines(*id, Box::new(lines.clone()))),
        LinesRead(.., None) => {}
    }
    frames.want();
}

/// For a game that is exported from My games, or while it is played.
fn read_lines_for_export(outgoing: Res<Outgoing>, storage: Res<Storage>) {
    if let Some(subject) = outgoing.0.as_ref().filter(|subject| subject.lines.is_plain())
        && matches!(subject.source, Source::Played)
    {
        let (id, game) = (subject.stored.id, subject.stored.game().clone());
        storage.ask(move |store| LinesReadForExport(id, store.side_lines(&LinesKey::of_game(id), &game)));
    }
}

fn take_lines_for_export(read: On<LinesReadForExport>, mut outgoing: ResMut<Outgoing>) {
    if let (Some(subject), LinesReadForExport(id, Some(lines))) = (&mut outgoing.0, read.event())
        && subject.stored.id == *id
    {
        subject.lines.merge(lines);
    }
}
