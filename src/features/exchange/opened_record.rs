//! What a file said of the game on the board: its result, its date and its event, which a `SavedGame` does not hold.

use bevy::prelude::*;
use records::{Record, RecordedResult};
use storage::{GameId, SavedGame};

use super::import::to_saved;
use crate::base::Notice;
use crate::game::validation::{Mode, SessionRequest};
use crate::services::locale::Locale;
use crate::services::skin::SkinCatalog;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenedRecord>().add_observer(replay_record);
}

#[derive(Event)]
pub(crate) struct ReplayRecord(pub(crate) Record);

/// The record that was opened last, and the game that it became.
#[derive(Resource, Default)]
pub(crate) struct OpenedRecord(Option<(GameId, Record)>);

impl OpenedRecord {
    fn of(&self, saved: &SavedGame) -> Option<&Record> {
        self.0.as_ref().filter(|(id, _)| *id == saved.id).map(|(_, record)| record)
    }

    /// The stated result, where the last position does not show it.
    pub(crate) fn result(&self, saved: &SavedGame) -> Option<RecordedResult> {
        self.of(saved)?.result_beyond_board()
    }

    /// The game for export. The stated result goes with it only if all its moves do.
    pub(super) fn to_record(&self, saved: &SavedGame) -> Record {
        let mut record = saved.to_record();
        if let Some(opened) = self.of(saved) {
            record.date.clone_from(&opened.date);
            record.event.clone_from(&opened.event);
            record.result = opened.result.filter(|_| saved.game.undone().is_empty());
        }
        record
    }
}

fn replay_record(
    replay: On<ReplayRecord>,
    catalog: Res<SkinCatalog>,
    locale: Res<Locale>,
    mut opened: ResMut<OpenedRecord>,
    mut commands: Commands,
) {
    let (record, skin) = (&replay.0, catalog.chosen());
    let saved = to_saved(record, skin.id());
    for warning in record.warnings() {
        let name = |side| locale.player_name(&saved, skin, side);
        commands.trigger(Notice::warning(locale.record_warning(&warning, name)));
    }
    opened.0 = Some((saved.id, record.clone()));
    commands.trigger(SessionRequest::start(saved, Mode::Replay));
}
