//! Make your own skin: two pictures and two names, or one picture in the skin in use. Also changes and deletes one.

mod crop;
mod delete;
mod files;
mod previews;
mod save;
mod view;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use rules::{BySide, Side};
use skins::{Draft, Picture, Skin};

use self::files::Part;
use crate::base::{Go, Screen};
use crate::services::skin::{SkinCatalog, Theme};
use crate::widgets::input::{Field, Typing};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Workbench>().add_observer(start_from).add_observer(edit_skin);
    app.add_plugins((crop::plugin, delete::plugin, files::plugin, previews::plugin, save::plugin, view::plugin));
    app.add_systems(OnExit(Screen::SkinMaker), put_skin_away);
}

/// Opens the maker on one of the player's own skins, by its id.
#[derive(Event, Clone, Debug)]
pub(super) struct EditSkin(pub(super) String);

#[derive(Event, Clone, Copy, Debug)]
enum StartFrom {
    Nothing,
    SkinInUse,
}

#[derive(Resource, Default)]
struct Workbench {
    task: Task,
    /// The names are in their fields until it is saved.
    draft: Draft,
    /// The pictures of the task's skin, to crop anew.
    kept: BySide<Option<Picture>>,
    /// The parts whose files are being read, each with the number of its latest request.
    awaited: HashMap<Part, u32>,
    requests: u32,
    is_saving: bool,
}

#[derive(Clone, Default)]
enum Task {
    #[default]
    New,
    /// A new skin that is like this one wherever the player changes nothing.
    Copy(Skin),
    Edit(Skin),
}

impl Task {
    fn skin(&self) -> Option<&Skin> {
        match self {
            Self::New => None,
            Self::Copy(skin) | Self::Edit(skin) => Some(skin),
        }
    }

    fn is_edit(&self) -> bool {
        matches!(self, Self::Edit(_))
    }
}

impl Workbench {
    /// What was chosen for one new skin serves for another, but never passes into or out of an edit.
    fn begin(&mut self, task: Task, commands: &mut Commands) {
        if self.task.is_edit() || task.is_edit() {
            self.clear(commands);
        }
        for side in Side::BOTH {
            self.draft.sides[side].keeps_character = task.is_edit();
        }
        self.kept = default();
        self.task = task;
        commands.trigger(previews::TaskBegun);
    }

    fn clear(&mut self, commands: &mut Commands) {
        *self = Self { requests: self.requests, is_saving: self.is_saving, ..default() };
        for side in Side::BOTH {
            commands.trigger(Typing::Clear(name_field(side)));
        }
    }
}

fn name_field(side: Side) -> Field {
    Field::Name(if side == Side::Black { "black side" } else { "white side" })
}

fn start_from(start: On<StartFrom>, theme: Res<Theme>, mut bench: ResMut<Workbench>, mut commands: Commands) {
    let task = match *start {
        StartFrom::Nothing => Task::New,
        StartFrom::SkinInUse => Task::Copy(theme.skin.clone()),
    };
    bench.begin(task, &mut commands);
}

fn edit_skin(edit: On<EditSkin>, catalog: Res<SkinCatalog>, mut bench: ResMut<Workbench>, mut commands: Commands) {
    let is_open = matches!(&bench.task, Task::Edit(skin) if skin.id() == edit.0);
    if let Some(skin) = catalog.skins.get(&edit.0).filter(|skin| !skin.is_built_in() && !is_open) {
        bench.begin(Task::Edit(skin.clone()), &mut commands);
        commands.trigger(Go::To(Screen::SkinMaker));
    }
}

/// By the next visit, another skin may be in use.
fn put_skin_away(mut bench: ResMut<Workbench>, mut commands: Commands) {
    bench.begin(Task::New, &mut commands);
}
