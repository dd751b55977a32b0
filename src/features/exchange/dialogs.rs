//! Tells the player what came of a file dialog.

use bevy::prelude::*;

use crate::base::Notice;
use crate::platform::{NoFile, Saved};
use crate::services::locale::{Locale, t};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(explain_missing_dialog).add_observer(report_saving);
}

fn explain_missing_dialog(no_file: On<NoFile>, locale: Res<Locale>, mut commands: Commands) {
    if let NoFile::NoDialog = *no_file {
        commands.trigger(Notice::warning(t!(locale, "no-file-dialog")));
    }
}

fn report_saving(saved: On<Saved>, locale: Res<Locale>, mut commands: Commands) {
    match &saved.0 {
        Ok((path, Ok(()))) => {
            commands.trigger(Notice::brief(t!(locale, "saved-as", file = path.display().to_string())))
        }
        Ok((path, Err(why))) => {
            let (file, why) = (path.display().to_string(), why.kind().to_string());
            commands.trigger(Notice::warning(t!(locale, "cannot-save", file = file, why = why)));
        }
        Err(no_file) => commands.trigger(*no_file),
    }
}
