//! Draws a character's cut-out figure, and makes it breathe, blink and jump.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rules::Side;
use skins::{Limb, Pose, Skin};

use super::flats::Flat;
use crate::services::skin::{Figures, Piece};
use crate::widgets::{AmbientMotion, Sway};

/// The part of a figure's canvas that is fitted to its place: from the hat to the waist. Arms may reach further.
const BUST: Rect = Rect { min: vec2(-88.0, -64.0), max: vec2(88.0, 112.0) };
const BLINK_EVERY: f32 = 3.7;
const BLINK_LASTS: f32 = 0.16;

#[derive(SystemParam)]
pub(crate) struct Puppeteer<'w> {
    figures: ResMut<'w, Figures>,
    pub(crate) motion: AmbientMotion<'w>,
}

/// How and where a figure stands.
pub(crate) struct Stance {
    pub(crate) side: Side,
    pub(crate) pose: Pose,
    /// It stands on the foot of this.
    pub(crate) place: Rect,
    /// Nothing of it shows outside this.
    pub(crate) bounds: Rect,
    /// How far into a jump, or a start of fright, it is: from 0 to 1.
    pub(crate) jolt: f32,
}

impl Puppeteer<'_> {
    /// Every outline comes first, so that the figure has one white edge.
    pub(crate) fn figure(&mut self, skin: &Skin, stance: &Stance) -> Vec<Flat> {
        // The two sides keep their own time.
        let phase = if stance.side == Side::Black { 1.9 } else { 0.0 };
        let sway = self.motion.sway();
        let is_blinking = sway.strength > 0.5 && (sway.clock + phase) % BLINK_EVERY > BLINK_EVERY - BLINK_LASTS;
        let scale = (stance.place.size() / BUST.size()).min_element();
        let origin = vec2(stance.place.center().x, stance.place.max.y - BUST.max.y * scale);
        let place = |piece: &Piece, image: &Handle<Image>| {
            let (shift, angle) = movement(piece.limb, stance, sway, phase);
            let point = |on_the_canvas: Vec2| origin + (on_the_canvas + shift) * scale;
            let flat = Flat::new(image, point(piece.at.center()), piece.at.size() * scale);
            flat.turned_about(point(piece.pivot), angle).clipped(stance.bounds)
        };
        let pieces = self.figures.pose(skin, stance.side, stance.pose);
        let outlines = pieces.iter().filter_map(|piece| place(piece, piece.outline.as_ref()?));
        let pictures = pieces
            .iter()
            .filter_map(|piece| place(piece, piece.blink.as_ref().filter(|_| is_blinking).unwrap_or(&piece.picture)));
        outlines.chain(pictures).collect()
    }
}

/// How far a limb is from its rest, in canvas units, and its angle.
fn movement(limb: Limb, stance: &Stance, sway: Sway, phase: f32) -> (Vec2, f32) {
    let (speed, vigour) = match stance.pose {
        Pose::Celebrate => (7.0, 2.4),
        Pose::Gloat => (8.0, 1.5),
        Pose::Recoil => (13.0, 0.7),
        Pose::Mourn | Pose::Think => (1.7, 1.0),
        _ => (2.4, 1.0),
    };
    let breath = sway.wave(speed, phase) * vigour;
    let jolt = stance.jolt * if stance.pose == Pose::Recoil { vec2(0.0, 12.0) } else { vec2(0.0, -14.0) };
    let (rise, angle) = match limb {
        Limb::Head => (1.7, 0.03 * vigour * sway.wave(speed / 2.0, phase + 1.0) - 0.08 * stance.jolt),
        Limb::ArmLeft => (1.3, 0.035 * breath + 0.14 * stance.jolt),
        Limb::ArmRight => (1.3, -0.035 * breath - 0.14 * stance.jolt),
        _ => (1.0, 0.0),
    };
    (jolt - Vec2::Y * breath * rise, angle)
}
