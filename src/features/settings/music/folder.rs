//! The choice between the skin's music and a folder of the player's own.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::base::{BackgroundTasks, Notice};
use crate::platform::{Dialogs, NoFile};
use crate::services::audio::{NextTune, OwnMusic, UseMusicFolder};
use crate::services::locale::{Locale, t};
use crate::widgets::Ui;
use crate::widgets::view::{Control, View, column, row};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_for_folder).add_observer(take_folder);
}

#[derive(Event, Clone, Copy, Debug)]
struct AskForFolder;

#[derive(Event)]
struct FolderChosen(Result<PathBuf, NoFile>);

fn ask_for_folder(_: On<AskForFolder>, dialogs: Res<Dialogs>, locale: Res<Locale>, mut tasks: BackgroundTasks) {
    let (title, dialogs) = (t!(locale, "music-own-folder"), dialogs.clone());
    tasks.run(move || FolderChosen(dialogs.choose_folder(&title)));
}

fn take_folder(chosen: On<FolderChosen>, locale: Res<Locale>, mut commands: Commands) {
    match &chosen.0 {
        // The preferences are text, and could no longer be stored.
        Ok(folder) if folder.to_str().is_none() => {
            commands.trigger(Notice::warning(t!(locale, "music-folder-name", folder = folder.display().to_string())));
        }
        Ok(folder) => commands.trigger(UseMusicFolder(Some(folder.clone()))),
        Err(no_file) => commands.trigger(*no_file),
    }
}

pub(super) fn view(ui: &Ui, own: &OwnMusic) -> View {
    let choices = [
        Control::choice(t!(ui, "music-of-the-skin"), !own.is_in_use(), UseMusicFolder(None)),
        Control::choice(t!(ui, "music-own-folder"), own.is_in_use(), AskForFolder),
    ];
    let choices = ui.choices(t!(ui, "music-source"), 2, choices.map(|control| ui.choice(control).min_height(48.0)));
    let playing = ui.prefs.more.music_folder.as_ref().filter(|_| own.is_in_use()).map(|folder| {
        let folder = ui.shortened(&folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy(), 30);
        let tune = ui.shortened(own.now_playing().unwrap_or("…"), 30);
        let next = Control::button(t!(ui, "next-tune"), NextTune).enabled(ui.music.on);
        let names = column(0.0).flex_1().child(ui.small(folder)).child(ui.text(tune));
        row(10.0)
            .rigid()
            .child(ui.icon("open", 26.0, ui.colors().accent))
            .child(names)
            .child(ui.icon_button("last", next))
    });
    column(10.0).rigid().child(choices).children(playing)
}
