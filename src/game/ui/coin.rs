//! A moving disc as a thick coin: where its face is, and the shadow and the milled edge beneath that.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use bevy::prelude::*;
use rules::Square;

use super::flats::Flat;
use super::geometry::Grid;
use super::props::Props;
use crate::game::animation::{AIRBORNE, Flip, Motion};

/// In squares, as are the lengths of a `Coin`.
const THICKNESS: f32 = 0.2;
const HIGHEST: f32 = 0.26;

pub(super) struct Coin {
    /// From 0, on the board, to 1.
    height: f32,
    /// How much of its face and of its edge shows, each from 0 to 1.
    face_on: f32,
    edge_on: f32,
    /// The face is upright when it lies flat, so on a diagonal it twists into line as it rises.
    twist: f32,
    turns_in_a_column: bool,
    /// 1 or -1: to which side of the edge the face lies.
    lean: f32,
    alpha: f32,
}

impl Coin {
    pub(super) const AT_REST: Self =
        Self { height: 0.0, face_on: 1.0, edge_on: 0.0, twist: 0.0, turns_in_a_column: false, lean: 1.0, alpha: 1.0 };

    pub(super) fn of(flip: &Flip, square: Square, grid: Grid) -> Self {
        let flight = (flip.progress / AIRBORNE).min(1.0);
        let bounce = 0.16 * (((flip.progress - AIRBORNE) / (1.0 - AIRBORNE)).max(0.0) * PI).sin();
        let falling = |height: f32| Self { height: 1.5 * height + bounce, alpha: 1.0 - 0.6 * height, ..Self::AT_REST };
        match flip.motion {
            Motion::Drop => falling(1.0 - flight * flight),
            Motion::Lift => falling(flip.progress),
            Motion::Turn => {
                let place = |square: Square| grid.centre(square).as_ivec2();
                let away = flip.origin.map_or(IVec2::X, |origin| (place(square) - place(origin)).signum());
                let (edge_on, face_on) = (flight * PI).sin_cos();
                Self {
                    height: edge_on + bounce,
                    face_on: face_on.abs(),
                    edge_on: edge_on.max(0.0),
                    twist: (away.x * away.y) as f32 * FRAC_PI_4 * (2.5 * edge_on).min(1.0),
                    turns_in_a_column: away.x == 0,
                    lean: face_on.signum() * if away.x == 0 { away.y } else { away.x } as f32,
                    alpha: 1.0,
                }
            }
        }
    }

    /// A disc that a wave lifts.
    pub(super) fn lifted(height: f32) -> Self {
        Self { height, ..Self::AT_REST }
    }

    fn size(&self) -> f32 {
        1.0 + 0.3 * self.height
    }

    /// The direction in which it is foreshortened.
    fn angle(&self) -> f32 {
        self.twist + if self.turns_in_a_column { FRAC_PI_2 } else { 0.0 }
    }

    /// From the square's centre to the coin's, and from there to its face's.
    fn offsets(&self) -> (Vec2, Vec2) {
        let to_the_face = Vec2::from_angle(self.angle()) * self.lean * self.edge_on * THICKNESS / 2.0;
        (Vec2::NEG_Y * HIGHEST * self.height.min(1.0), to_the_face * self.size())
    }

    /// The face's offset from the square's centre, its scale, its angle and its tint.
    pub(super) fn face(&self) -> (Vec2, Vec2, f32, Color) {
        let (lift, to_the_face) = self.offsets();
        let squash = if self.turns_in_a_column { vec2(1.0, self.face_on) } else { vec2(self.face_on, 1.0) };
        // Half tilted it catches the light, and edge-on it loses it.
        let light = 1.0 + 0.9 * self.face_on * self.edge_on - 0.25 * self.edge_on.powi(8);
        (
            lift + to_the_face,
            squash.max(Vec2::splat(0.02)) * self.size(),
            self.twist,
            Color::linear_rgba(light, light, light, self.alpha),
        )
    }

    pub(super) fn shadow(&self, props: &Props, centre: Vec2, cell: f32) -> Flat {
        let place = centre + vec2(0.12, 0.22) * cell * self.height.min(1.0);
        Flat::square(&props.glow, place, cell * 1.5).tinted(Color::BLACK.with_alpha(0.9 * self.height.min(1.0)))
    }

    /// Its back, and the band that joins that to its face.
    pub(super) fn edge(&self, props: &Props, centre: Vec2, cell: f32, metal: Color) -> Option<[Flat; 2]> {
        let ((lift, to_the_face), width) = (self.offsets(), cell * self.size());
        let back = Flat::new(
            &props.coin_back,
            centre + (lift - to_the_face) * cell,
            vec2(self.face_on.max(0.06), 1.0) * width,
        );
        let band = Flat::new(&props.coin_edge, centre + lift * cell, vec2(self.edge_on * THICKNESS, 1.0) * width);
        (self.edge_on > 0.01).then(|| [back, band].map(|flat| flat.turned(self.angle()).tinted(metal)))
    }
}
