//! Confetti for a happy ending.

use bevy::prelude::*;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::animation::Celebration;
use crate::ui::Layout;
use crate::ui::view::{AddView, Slot, View};

const PIECES: usize = 70;

pub(super) fn plugin(app: &mut App) {
    app.add_view(Slot::Confetti, || true, confetti);
}

/// The same seed in every frame gives each piece the same path, so nothing has to be remembered.
fn confetti(celebration: Res<Celebration>, layout: Res<Layout>) -> View {
    let Some(progress) = celebration.progress else { return View::default() };
    let mut chance = SmallRng::seed_from_u64(0);
    let piece = |_| {
        let [across, delay, speed, spin, hue]: [f32; 5] = chance.random();
        let fall = progress * (1.7 + speed * 0.8) - delay * 0.6 - 0.05;
        let sway = (fall * 9.0 + spin * 6.0).sin();
        let transform = UiTransform {
            translation: Val2::px(across * layout.size.x + sway * 26.0, fall * layout.size.y),
            rotation: Rot2::radians(fall * (spin - 0.5) * 24.0),
            scale: vec2(1.0, sway.abs().max(0.2)),
        };
        View::default()
            .at(Rect::new(0.0, 0.0, 18.0, 11.0))
            .fill(Color::hsl(hue * 360.0, 0.9, 0.62))
            .round(2.0)
            .transform(transform)
    };
    View::default().cover().children((0..PIECES).map(piece))
}
