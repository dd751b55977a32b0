//! A sound for each thing that happens on the board.

use bevy::prelude::*;

use crate::base::Stage;
use crate::game::animation::{DiscTurned, EndShown, Haul, OpeningShown, Payoff};
use crate::game::validation::{Mode, MoveRejected, Session};
use crate::services::audio::Speaker;
use crate::services::skin::Theme;

/// Each flip of a move sounds this much higher than the last, up to an octave.
const SEMITONE: f32 = 1.059_463;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_board_sounds.in_set(Stage::Ui));
}

/// Of each kind only a frame's last is played: several at once would only be louder.
fn play_board_sounds(
    mut payoffs: MessageReader<Payoff>,
    mut opened: MessageReader<OpeningShown>,
    mut turned: MessageReader<DiscTurned>,
    mut rejected: MessageReader<MoveRejected>,
    mut ended: MessageReader<EndShown>,
    (session, theme): (Res<Session>, Res<Theme>),
    speaker: Speaker,
) {
    if opened.read().count() > 0 {
        speaker.play(|sounds| &sounds.versus, 1.0);
    }
    if let Some(payoff) = payoffs.read().last() {
        speaker.play(|sounds| &sounds.drop, 1.0);
        let is_live = session.mode() == Mode::Play;
        if payoff.after.passed().is_some() {
            speaker.play(|sounds| &sounds.pass, 1.0);
        }
        if is_live && payoff.is_corner {
            speaker.play(|sounds| &sounds.corner, 1.0);
        } else if is_live && payoff.haul >= Haul::Big {
            speaker.play(|sounds| &sounds.big, 1.0);
        } else if is_live && payoff.new_leader.is_some() && !theme.skin.is_quiet() {
            speaker.play(|sounds| &sounds.lead, 1.0);
        }
    }
    if let Some(order) = turned.read().map(|turned| turned.order).max() {
        speaker.play(|sounds| &sounds.flip, SEMITONE.powi(order.min(12) as i32));
    }
    if rejected.read().count() > 0 {
        speaker.play(|sounds| &sounds.refuse, 1.0);
    }
    match ended.read().last() {
        Some(EndShown { happy: true, .. }) => speaker.play(|sounds| &sounds.win, 1.0),
        Some(EndShown { happy: false, .. }) => speaker.play(|sounds| &sounds.lose, 1.0),
        None => {}
    }
}
