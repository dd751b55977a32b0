//! A new screen comes up out of the dark. It takes input from its first frame.

use std::time::Duration;

use bevy::prelude::*;

use super::Ui;
use super::view::{AddView, Slot, View};
use crate::base::{Frames, Screen};

const LASTS: Duration = Duration::from_millis(200);
/// Quicker changes of screen get no veil, which would then flash more than three times a second.
const LEAST_GAP: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_view(Slot::Veil, || true, veil);
}

fn veil(
    ui: Ui,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    mut shown: Local<Option<Screen>>,
    mut began: Local<Option<Duration>>,
    mut frames: ResMut<Frames>,
) -> View {
    let has_changed = shown.replace(**screen).is_some_and(|before| before != **screen);
    if has_changed && ui.prefs.allow_flourishes() && began.is_none_or(|began| time.elapsed() >= began + LEAST_GAP) {
        *began = Some(time.elapsed());
    }
    let left = began.map_or(Duration::ZERO, |began| (began + LASTS).saturating_sub(time.elapsed()));
    if !left.is_zero() {
        frames.want();
    }
    View::default().cover().fill(ui.colors().backdrop.with_alpha(0.92 * left.div_duration_f32(LASTS)))
}
