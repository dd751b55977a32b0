//! Stage 3: plays each change out on the discs. The picture trails the session until the board has settled.

mod celebration;
mod flips;
mod moods;
mod shake;
mod timing;

use bevy::prelude::*;
pub(crate) use celebration::{Celebration, Cheer, EndShown};
pub(crate) use flips::{BoardSettled, Disc, DiscTurned, Face, Flip, Motion, MoveShown, Playback};
pub(crate) use moods::Moods;
pub(crate) use shake::Shake;

use crate::stages::Stage;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Playback>().init_resource::<Moods>().init_resource::<Shake>().init_resource::<Celebration>();
    app.add_message::<MoveShown>().add_message::<DiscTurned>().add_message::<BoardSettled>().add_message::<EndShown>();
    app.add_observer(celebration::cheer);
    app.add_systems(
        Update,
        (
            flips::queue_changes,
            flips::start_next,
            flips::advance,
            flips::settle,
            (moods::react, shake::shake, celebration::celebrate),
        )
            .chain()
            .in_set(Stage::FlipAnimation),
    );
}
