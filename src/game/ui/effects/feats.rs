//! A corner, a new leader, a pass and a wipe-out: each has a picture and a word of its own.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rules::Square;

use super::{Brush, Effects};
use crate::game::animation::{EffectKind, Opening};
use crate::game::ui::flats::Flat;
use crate::game::ui::versus::versus_words;
use crate::game::validation::Session;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{AddView, Slot, Spoken, View, row};

pub(super) fn plugin(app: &mut App) {
    app.add_view(Slot::Callout, || true, callout);
}

fn callout(ui: Ui, effects: Effects, opening: Res<Opening>, session: Res<Session>) -> View {
    if let Some(progress) = opening.progress() {
        return versus_words(&ui, &session, progress);
    }
    let feats = effects.each().filter_map(|(kind, brush)| {
        let (key, centre) = match *kind {
            EffectKind::Corner(square) => ("callout-corner", brush.inside_of(square)),
            EffectKind::Lead => ("callout-lead", brush.headline()),
            EffectKind::Pass => ("callout-pass", brush.headline()),
            EffectKind::WipeOut(_) => ("callout-wipe-out", brush.headline()),
            _ => return None,
        };
        Some((key, centre, brush))
    });
    let Some((key, centre, brush)) = feats.last() else { return View::default() };
    let scale = brush.presence() * (brush.field.width() / 620.0).min(1.0);
    let tilt = UiTransform { scale: Vec2::splat(scale.max(0.01)), rotation: Rot2::radians(-0.07), ..default() };
    // A screen reader is told of the move itself.
    let words = ui.inked(&t!(ui, key), 54.0, brush.flair.glow).spoken(Spoken::Silent).transform(tilt);
    row(0.0).centre().at(Rect::from_center_size(centre + Vec2::Y * brush.unit() * 1.2, Vec2::ZERO)).child(words)
}

impl Brush<'_> {
    /// A scale that springs up, stays, and shrinks away.
    fn presence(&self) -> f32 {
        self.pop() * self.fading_from(0.88)
    }

    fn headline(&self) -> Vec2 {
        vec2(self.field.center().x, self.field.min.y + 1.7 * self.unit())
    }

    fn inside_of(&self, corner: Square) -> Vec2 {
        self.centre(corner).lerp(self.field.center(), 0.56) - Vec2::Y * 0.6 * self.unit()
    }

    fn halo(&self, centre: Vec2) -> [Flat; 2] {
        let width = 5.5 * self.unit() * self.presence();
        let shade = Flat::square(&self.props.glow, centre, width).tinted(Color::BLACK.with_alpha(0.8));
        [
            shade,
            Flat::square(&self.props.rays, centre, width).turned(self.progress).tinted(self.flair.glow.with_alpha(0.7)),
        ]
    }

    /// Light runs along both its edges, and the disc is crowned.
    pub(super) fn corner(&self, square: Square) -> Vec<Flat> {
        let (corner, middle) = (self.centre(square), self.field.center());
        let run = self.eased(EaseFunction::CubicOut, 0.05, 0.6);
        let edges = [Vec2::X, Vec2::Y].map(|axis| {
            let end = corner + 2.0 * (middle - corner) * axis * run;
            let light = Flat::between(&self.props.beam, corner, end, self.grid.cell * 1.1).tinted(self.flair.glow);
            light.faded(0.7 * self.fading_from(0.4).powi(2))
        });
        let rays = Flat::square(&self.props.rays, corner, 7.0 * self.unit() * self.presence()).turned(self.progress);
        let crown = Flat::square(&self.props.crown, self.inside_of(square), 1.9 * self.unit() * self.presence());
        let disc = Flat::square(self.piece, corner, self.grid.cell * (1.0 + 0.35 * self.presence()));
        edges.into_iter().chain([rays.tinted(self.flair.glow), disc, crown]).collect()
    }

    /// A light goes once round the board, and the new leader is crowned.
    pub(super) fn lead(&self) -> Vec<Flat> {
        let (centre, size) = (self.headline(), 1.6 * self.unit() * self.presence());
        let lap = (0..10).map(|index| {
            let direction = Vec2::from_angle(TAU * (self.progress - 0.008 * index as f32 - 0.25));
            let place = self.field.center() + direction / direction.abs().max_element() * self.field.half_size();
            let light = Flat::square(&self.props.glow, place, self.unit() * (1.8 - 0.13 * index as f32));
            light.tinted(self.flair.glow).faded(self.presence())
        });
        let crown = Flat::square(&self.props.crown, centre + vec2(0.14, -0.58) * size, size * 0.75).turned(0.22);
        lap.chain(self.halo(centre)).chain([Flat::square(self.piece, centre, size), crown]).collect()
    }

    /// The side that is stuck shakes its head.
    pub(super) fn pass(&self) -> Vec<Flat> {
        let (centre, size) = (self.headline(), 1.7 * self.unit() * self.presence());
        let [shade, _] = self.halo(centre);
        vec![shade, Flat::square(self.piece, centre, size).turned(0.3 * (self.progress * 2.5 * TAU).sin())]
    }

    /// Waves sweep the whole board.
    pub(super) fn wipe_out(&self, square: Square) -> Vec<Flat> {
        let (centre, mut chance) = (self.centre(square), SmallRng::seed_from_u64(0));
        let waves = [0.1, 0.25].into_iter().filter_map(|start| {
            let spread = self.during(start, start + 0.65);
            let ring =
                Flat::square(&self.props.ring, centre, 2.4 * self.field.width() * spread).tinted(self.flair.glow);
            ring.faded(0.7 * (1.0 - spread)).clipped(self.field)
        });
        let sparks = (0..36).filter_map(|_| self.spark(centre, self.during(0.1, 1.0), 6.5, &mut chance));
        let winner = Flat::square(self.piece, self.headline(), 1.7 * self.unit() * self.presence());
        waves.chain(sparks).chain(self.halo(self.headline())).chain([winner]).collect()
    }
}
