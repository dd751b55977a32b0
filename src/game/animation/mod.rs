//! Stage 3: plays each change out on the discs. The picture trails the session until the board has settled.

mod celebration;
mod confetti;
mod flips;
mod moods;
mod shake;
mod timing;

use bevy::prelude::*;

use self::celebration::Celebration;
use crate::base::Stage;

pub(crate) use celebration::{Cheer, EndShown};
pub(crate) use flips::{Disc, DiscTurned, Face, Flip, Motion, MoveShown, Playback};
pub(crate) use moods::Moods;
pub(crate) use shake::Shake;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>().init_resource::<Moods>().init_resource::<Shake>().init_resource::<Celebration>();
    app.add_message::<MoveShown>().add_message::<DiscTurned>().add_message::<EndShown>();
    app.add_plugins(confetti::plugin).add_observer(celebration::cheer);
    app.add_systems(
        Update,
        (
            flips::queue_changes,
            flips::start_next_change,
            flips::advance_flips,
            flips::note_settling,
            (moods::update_moods, shake::shake_board, celebration::show_the_end),
        )
            .chain()
            .in_set(Stage::FlipAnimation),
    );
}
