//! What the player keeps between runs. The `storage` crate does the writing, off the frame thread.

mod games;
mod prefs;
mod top_ten;

use bevy::prelude::*;
pub(crate) use games::{Unfinished, in_chosen_skin};
pub(crate) use prefs::Prefs;
use skins::Skins;
use storage::Store;
pub(crate) use top_ten::{Scores, Standing};

use crate::flags::Flags;
use crate::locale::Locale;
use crate::stages::Stage;
use crate::ui::Notice;
use crate::ui::view::Views;

pub(crate) fn plugin(app: &mut App) {
    app.configure_sets(Update, Keeping.in_set(Stage::Ui).before(Views));
    app.add_plugins((prefs::plugin, games::plugin, top_ten::plugin));
    app.add_systems(Update, pass_on_notices.in_set(Keeping));
    app.add_systems(Last, (|kept: Res<Kept>| kept.flush()).run_if(on_message::<AppExit>).in_set(Flushing));
    app.configure_sets(Last, Flushing.after(bevy::window::ExitSystems));
}

/// The systems that store things. They run before the views, which show what has been stored.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Keeping;

/// Waits for the disk, in the last frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Flushing;

#[derive(Resource, Deref)]
pub(crate) struct Kept(Store);

impl Kept {
    pub(crate) fn open(flags: &Flags) -> Self {
        Self(crate::platform::open_store(flags))
    }

    /// The built-in skins, and the player's own.
    pub(crate) fn scan_skins(&self) -> Skins {
        Skins::scan(self.themes_dir().as_deref())
    }
}

/// Taking a screenshot must not replace the player's game or settings.
fn for_real(flags: Res<Flags>) -> bool {
    flags.screenshot.is_none()
}

fn pass_on_notices(kept: Res<Kept>, locale: Res<Locale>, mut commands: Commands) {
    for notice in kept.take_notices() {
        warn!("{notice}");
        commands.trigger(Notice::warning(locale.storage_notice(&notice)));
    }
}
