//! Stage 3: plays each change out on the discs, and cheers it. The picture trails the session until the board has settled.

mod celebration;
mod confetti;
mod effects;
mod flips;
mod moods;
mod opening;
mod payoff;
mod shake;
mod talk;
mod timing;

use bevy::prelude::*;

use crate::base::Stage;
use crate::services::locale::Locale;
use crate::services::skin::Theme;

pub(crate) use celebration::{Celebration, Cheer, EndShown};
pub(crate) use effects::{Effect, EffectKind};
pub(crate) use flips::{Disc, DiscTurned, Face, Flip, Motion, MoveShown, Playback};
pub(crate) use moods::Moods;
pub(crate) use opening::{Opening, OpeningShown};
pub(crate) use payoff::{Haul, Line, Payoff};
pub(crate) use shake::Shake;
pub(crate) use talk::Talk;
pub(crate) use timing::AIRBORNE;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>().init_resource::<Moods>().init_resource::<Shake>().init_resource::<Celebration>();
    app.init_resource::<Opening>().init_resource::<Talk>();
    app.add_message::<MoveShown>().add_message::<DiscTurned>().add_message::<EndShown>();
    app.add_message::<Payoff>().add_message::<OpeningShown>();
    app.add_plugins(confetti::plugin).add_observer(celebration::cheer).add_observer(talk::keep_lines);

    let has_new_skin = || resource_exists_and_changed::<Theme>;
    let flips = (flips::queue_changes, flips::start_next_change, flips::advance_flips, flips::note_settling);
    let effects = (effects::advance_effects, effects::spawn_effects, effects::ripple_new_skin.run_if(has_new_skin()));
    let read_lines = talk::read_lines.run_if(has_new_skin().or_eager(resource_changed::<Locale>));
    let systems = (
        flips.chain(),
        payoff::judge_moves,
        (effects.chain(), moods::update_moods, shake::shake_board, opening::run_opening, celebration::show_the_end),
        (read_lines, talk::find_occasions, talk::speak).chain(),
    );
    app.add_systems(Update, systems.chain().in_set(Stage::FlipAnimation));
}
