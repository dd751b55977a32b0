//! Stores what is on the workbench, and goes on in that skin.

use bevy::prelude::*;
use rules::Side;
use skins::{Skin, SkinError, Skins};

use super::{Task, Workbench, name_field};
use crate::base::{BackStack, BackgroundTasks, Go, Screen};
use crate::features::new_game::{Start, quick_setup};
use crate::game::validation::{Mode, Session};
use crate::services::locale::{Locale, t};
use crate::services::saving::{Prefs, Storage};
use crate::services::skin::{SkinAdded, SkinsScanned};
use crate::widgets::input::Typed;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save_skin).add_observer(go_on_in_skin);
}

#[derive(Event, Clone, Copy, Debug)]
pub(super) struct Save;

/// With the skins as they are now, so that a game can begin in the new one at once.
#[derive(Event)]
struct Saved(Result<Skin, SkinError>, Skins);

impl Workbench {
    pub(super) fn can_save(&self) -> bool {
        let pictures = Side::BOTH.into_iter().filter(|&side| self.draft.sides[side].picture.is_some()).count();
        let is_enough = match self.task {
            Task::New => pictures == 2,
            Task::Copy(_) => pictures > 0 || self.draft.background.is_some() || self.draft.music.is_some(),
            Task::Edit(_) => true,
        };
        is_enough && self.awaited.is_empty() && !self.is_saving
    }

    /// What a side is called while its field is empty.
    pub(super) fn default_name(&self, side: Side, locale: &Locale) -> String {
        let draft = &self.draft.sides[side];
        match &self.task {
            Task::Edit(skin) => locale.side_name(skin, side),
            Task::Copy(skin) if draft.picture.is_none() || draft.keeps_character => locale.side_name(skin, side),
            _ => t!(locale, format!("side-{side}")),
        }
    }
}

fn save_skin(
    _: On<Save>,
    storage: Res<Storage>,
    typed: Res<Typed>,
    locale: Res<Locale>,
    mut bench: ResMut<Workbench>,
    mut tasks: BackgroundTasks,
) {
    let Some(folder) = storage.themes_dir().filter(|_| bench.can_save()) else { return };
    let (mut draft, task) = (bench.draft.clone(), bench.task.clone());
    for side in Side::BOTH {
        draft.sides[side].name = match typed.get(name_field(side)).trim() {
            "" if !task.is_edit() => bench.default_name(side, &locale),
            name => name.to_owned(),
        };
    }
    bench.is_saving = true;
    tasks.run(move || {
        let saved = match &task {
            Task::Edit(skin) => draft.save_over(&folder, skin.id()),
            new => draft.create(&folder, new.skin()),
        };
        Saved(saved, Skins::scan(Some(&folder)))
    });
}

/// A new skin leads straight to the board: to the game that the player came from, or else to a new one.
fn go_on_in_skin(
    saved: On<Saved>,
    session: Res<Session>,
    (screen, back_stack): (Res<State<Screen>>, Res<BackStack>),
    prefs: Res<Prefs>,
    mut bench: ResMut<Workbench>,
    mut commands: Commands,
) {
    bench.is_saving = false;
    commands.trigger(SkinsScanned { skins: saved.1.clone(), added: None });
    commands.trigger(SkinAdded(saved.0.clone()));
    let Ok(skin) = &saved.0 else { return };
    let was_edit = bench.task.is_edit();
    bench.clear(&mut commands);
    if *screen != Screen::SkinMaker {
        return;
    }
    if was_edit {
        commands.trigger(Go::Back);
    } else if back_stack.leads_to(Screen::Board) && session.mode() == Mode::Play && session.outcome().is_none() {
        commands.trigger(Go::To(Screen::Board));
    } else {
        commands.trigger(Start::Setup(storage::Setup { theme: skin.id().into(), ..quick_setup(&prefs) }));
    }
}
