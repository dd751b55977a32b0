//! What grows with a capture: a ripple, trails, sparks, a burst and a number.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use rules::Square;

use super::Brush;
use crate::game::animation::Line;
use crate::game::ui::flats::Flat;

const SPARKS_A_SQUARE: u8 = 2;

impl Brush<'_> {
    pub(super) fn ripple(&self, square: Square, is_quiet: bool) -> Option<Flat> {
        let (reach, color) = if is_quiet { (0.9, Color::WHITE.with_alpha(0.3)) } else { (1.8, self.flair.glow) };
        let width = self.grid.cell * (0.9 + reach * self.eased(EaseFunction::CubicOut, 0.2, 1.0));
        let ring = Flat::square(&self.props.ring, self.centre(square), width).tinted(color);
        (self.progress > 0.2).then(|| ring.faded(self.fading_from(0.2).powi(2)))
    }

    /// A light that runs ahead of the turning discs, and stays on the disc that closes the line.
    pub(super) fn trail(&self, line: Line) -> [Flat; 3] {
        let (from, cell) = (self.centre(line.from), self.grid.cell);
        let head = from.lerp(self.centre(line.to), self.eased(EaseFunction::QuadraticOut, 0.02, 0.35));
        [
            Flat::between(&self.props.beam, from, head, cell * 1.25).tinted(self.flair.glow.with_alpha(0.85)),
            Flat::between(&self.props.beam, from, head, cell * 0.3),
            Flat::square(&self.props.glow, head, cell * 2.0).tinted(self.flair.glow),
        ]
        .map(|flat| flat.faded(self.fading_from(0.45).powi(2)))
    }

    pub(super) fn burst(&self, square: Square) -> [Flat; 2] {
        let (centre, spread) = (self.centre(square), self.eased(EaseFunction::CubicOut, 0.05, 1.0));
        let glow = Flat::square(&self.props.glow, centre, self.unit() * 4.5 * spread).faded(0.7);
        let spikes = Flat::square(&self.props.burst, centre, self.unit() * 4.6 * spread).turned(0.3 * spread);
        [glow, spikes].map(|flat| flat.tinted(self.flair.glow).faded(self.fading_from(0.35).powi(2)))
    }

    /// They leap from each disc of the line as it turns.
    pub(super) fn sparks(&self, line: Line) -> Vec<Flat> {
        let (from, to) = (self.centre(line.from), self.centre(line.to));
        let count = line.length() * SPARKS_A_SQUARE;
        let mut chance = SmallRng::seed_from_u64(u64::from(line.to.column()) * 16 + u64::from(line.to.row()));
        let sparks = (0..count).filter_map(|index| {
            let along = f32::from(index) / f32::from(count);
            self.spark(from.lerp(to, along), self.during(0.12 + 0.25 * along, 0.72 + 0.25 * along), 1.5, &mut chance)
        });
        sparks.collect()
    }

    /// One that has flown for this share of its life. The same chance gives the same flight in every frame.
    pub(super) fn spark(&self, from: Vec2, life: f32, reach: f32, chance: &mut SmallRng) -> Option<Flat> {
        let velocity = Vec2::from_angle(chance.random_range(0.0..TAU)) * chance.random_range(0.4..1.0) * reach;
        let (size, spin) = (chance.random_range(0.3..0.62), chance.random_range(-5.0..5.0));
        let flight = velocity * EaseFunction::QuadraticOut.sample_clamped(life) + Vec2::Y * life * (life * 1.4 - 0.9);
        let size = self.unit() * size * (life * 6.0).min(1.0) * (1.0 - life.powi(3));
        let spark = Flat::square(&self.flair.spark, from + flight * self.unit(), size).turned(spin * life);
        (size > 0.0).then(|| spark.tinted(self.flair.spark_tint))
    }

    /// It grows with the count, and keeps within the board.
    pub(super) fn count(&self, square: Square, count: u16, is_still: bool) -> Vec<Flat> {
        let (text, height) = (format!("+{count}"), self.unit() * (1.35 + 0.055 * f32::from(count)).min(2.6));
        let (pop, rise) = if is_still { (1.0, 0.0) } else { (self.pop(), self.during(0.2, 1.0) * 0.4 * self.unit()) };
        let margin = vec2(0.34 * text.len() as f32, 0.7) * height;
        // Away from the middle of the board, where the captured discs mostly are.
        let outwards = if self.centre(square).y > self.field.center().y { 1.0 } else { -1.0 };
        let centre = self.centre(square) + Vec2::Y * outwards * (height + self.grid.cell) * 0.5;
        let centre = centre.clamp(self.field.min + margin, self.field.max - margin) - Vec2::Y * rise;
        let digits = self.props.number(&text, centre, height * pop, self.flair.glow).into_iter();
        digits.map(|flat| flat.turned_about(centre, -0.14).faded(self.fading_from(0.85))).collect()
    }
}
