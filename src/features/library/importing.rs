//! Makes a collection of a file or a folder, behind a progress bar.

use std::path::PathBuf;

use bevy::prelude::*;
use library::{Collection, ImportError, ImportReport, StoreError};
use records::ReadOptions;

use super::browsing::Browse;
use super::collections::Collections;
use crate::base::{BackgroundTasks, Go, Listening, Notice, RunOptions, Screen};
use crate::features::exchange::FolderDropped;
use crate::platform::{Dialogs, Job, NoFile, Waker};
use crate::services::locale::{Locale, t};
use crate::widgets::Ui;
use crate::widgets::view::{Control, View, column, row};

/// Storing takes the rest of the bar.
const READING_SHARE: f32 = 0.85;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_or_cancel).add_observer(start_import);
    app.add_observer(|folder: On<FolderDropped>, mut commands: Commands| {
        commands.trigger(Chosen(Ok(folder.0.clone())))
    });
    app.add_systems(Update, follow_import.run_if(resource_exists::<Importing>).in_set(Listening));
}

#[derive(Event, Clone, Copy, Debug)]
pub(super) enum Import {
    File,
    Folder,
    Cancel,
}

#[derive(Event)]
struct Chosen(Result<PathBuf, NoFile>);

/// There for as long as an import runs. Removing it stops the import.
#[derive(Resource)]
pub(super) struct Importing {
    name: String,
    done: f32,
    job: Job<Step>,
}

enum Step {
    Done(f32),
    Failed(ImportError),
    Stored(Result<Collection, StoreError>, ImportReport),
}

fn ask_or_cancel(
    import: On<Import>,
    (dialogs, locale): (Res<Dialogs>, Res<Locale>),
    mut tasks: BackgroundTasks,
    mut commands: Commands,
) {
    let dialogs = dialogs.clone();
    match *import {
        Import::File => {
            let title = t!(locale, "import-a-file");
            tasks.run(move || Chosen(dialogs.choose_file(&title)));
        }
        Import::Folder => {
            let title = t!(locale, "import-a-folder");
            tasks.run(move || Chosen(dialogs.choose_folder(&title)));
        }
        Import::Cancel => commands.remove_resource::<Importing>(),
    }
}

fn start_import(
    chosen: On<Chosen>,
    (collections, importing): (Res<Collections>, Option<Res<Importing>>),
    (run, waker, locale): (Res<RunOptions>, Res<Waker>, Res<Locale>),
    mut commands: Commands,
) {
    let path = match chosen.0.clone() {
        Err(no_file) => return commands.trigger(no_file),
        Ok(_) if importing.is_some() => return commands.trigger(Notice::brief(t!(locale, "one-import-at-a-time"))),
        Ok(path) => path,
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let (store, options, title) = (collections.store.clone(), ReadOptions::with_rules(run.rules), name.clone());
    let job = Job::stream(&waker, async move |stop, deliver| {
        let imported =
            library::import(&title, &[path], &options, stop, |done| deliver(Step::Done(done * READING_SHARE)));
        deliver(
            imported
                .map_or_else(Step::Failed, |imported| Step::Stored(store.save(&imported.collection), imported.report)),
        );
    });
    commands.insert_resource(Importing { name, done: 0.0, job });
    commands.trigger(Go::To(Screen::Library));
}

fn follow_import(
    mut importing: ResMut<Importing>,
    mut collections: ResMut<Collections>,
    (locale, screen): (Res<Locale>, Res<State<Screen>>),
    mut commands: Commands,
) {
    while let Some(step) = importing.job.take() {
        match step {
            Step::Done(done) => {
                importing.done = done;
                continue;
            }
            Step::Failed(error) => commands.trigger(Notice::warning(locale.import_error(&error))),
            Step::Stored(Err(error), _) => commands.trigger(Notice::warning(locale.store_error(&error))),
            Step::Stored(Ok(collection), report) => {
                let (count, bad) = (collection.len(), report.problems.len());
                commands.trigger(match report.problems.first() {
                    Some(first) => Notice::warning(t!(
                        locale,
                        "imported-with-faults",
                        count = count,
                        bad = bad,
                        first = locale.file_problem(first)
                    )),
                    None => Notice::brief(t!(locale, "imported", count = count, name = collection.name())),
                });
                if *screen == Screen::Library {
                    commands.trigger(Browse::Imported(collection.id(), report.problems));
                }
            }
        }
        collections.outdate();
        commands.remove_resource::<Importing>();
    }
}

impl Importing {
    pub(super) fn progress(&self, ui: &Ui) -> View {
        let (colors, words) = (ui.colors(), t!(ui, "importing", name = ui.shortened(&self.name, 40)));
        let bar = column(6.0).flex_1().child(ui.text(words)).child(ui.bar(
            self.done,
            colors.accent,
            colors.muted.with_alpha(0.2),
        ));
        let cancel = Control::button(t!(ui, "cancel-import"), Import::Cancel).enabled(self.done < READING_SHARE);
        ui.panel(0.0).rigid().child(row(16.0).child(bar).child(ui.button("close", cancel)))
    }
}
