//! The pictures that effects and scenes are made of. Most are white, to be tinted with a side's colours.

use bevy::prelude::*;

use super::flats::Flat;
use crate::services::assets::load_drawing;
use crate::widgets::cartoon::{INK, deeper};

/// In the order of their pictures.
const GLYPHS: &str = "0123456789+";
/// A glyph's width, and the step to the next, for a height of 1.
const GLYPH_WIDTH: f32 = 90.0 / 112.0;
const GLYPH_STEP: f32 = 0.6;
/// How far a glyph's side shows beneath its face.
const GLYPH_DEPTH: f32 = 6.0 / 112.0;

#[derive(Resource)]
pub(crate) struct Props {
    pub(crate) ring: Handle<Image>,
    pub(crate) glow: Handle<Image>,
    pub(crate) rays: Handle<Image>,
    pub(crate) burst: Handle<Image>,
    /// Bright along its middle, from left to right.
    pub(crate) beam: Handle<Image>,
    /// Clear at the top.
    pub(crate) fade: Handle<Image>,
    pub(crate) dome: Handle<Image>,
    pub(crate) crown: Handle<Image>,
    pub(crate) coin_back: Handle<Image>,
    pub(crate) coin_edge: Handle<Image>,
    /// Seen from the side and a little above.
    pub(crate) stacked_coin: Handle<Image>,
    /// Sixteen times as long as it is thick.
    pub(crate) rope: Handle<Image>,
    dots: Handle<Image>,
    digits: Handle<Image>,
}

impl FromWorld for Props {
    fn from_world(world: &mut World) -> Self {
        let load = |name, width| load_drawing(world.resource(), &format!("effects/{name}"), width);
        Self {
            ring: load("ring", 320),
            glow: load("glow", 128),
            rays: load("rays", 720),
            burst: load("burst", 384),
            beam: load("beam", 64),
            fade: load("fade", 64),
            dome: load("dome", 520),
            crown: load("crown", 192),
            coin_back: load("coin-back", 128),
            coin_edge: load("coin-edge", 128),
            stacked_coin: load("stacked-coin", 200),
            rope: load("rope", 512),
            dots: load("dots", 640),
            digits: load("digits", 1540),
        }
    }
}

impl Props {
    /// Digits and a plus, thick and inked.
    pub(crate) fn number(&self, text: &str, centre: Vec2, height: f32, color: Color) -> Vec<Flat> {
        let layer = |(row, drop, color): (f32, f32, Color)| {
            text.chars().filter_map(|glyph| GLYPHS.find(glyph)).enumerate().map(move |(place, glyph)| {
                let across = (place as f32 - (text.len() - 1) as f32 / 2.0) * GLYPH_STEP;
                let [left, right] = [glyph, glyph + 1].map(|edge| edge as f32 / GLYPHS.len() as f32);
                let flat =
                    Flat::new(&self.digits, centre + vec2(across, drop) * height, vec2(GLYPH_WIDTH, 1.0) * height);
                flat.part(Rect::new(left, row / 4.0, right, (row + 1.0) / 4.0)).tinted(color)
            })
        };
        let side = (2.0, GLYPH_DEPTH, deeper(deeper(color)));
        let layers = [(0.0, 0.0, Color::WHITE), (1.0, 0.0, INK), side, (2.0, 0.0, color), (3.0, 0.0, Color::WHITE)];
        layers.into_iter().flat_map(layer).collect()
    }

    /// The height at which a number fills an area.
    pub(crate) fn fitting(text: &str, area: Rect) -> f32 {
        area.height().min(area.width() / (text.len() as f32 * GLYPH_STEP + 0.2))
    }

    /// A comic's panel of one colour. With a `light`, rays come from behind whoever stands at `focus`.
    pub(crate) fn ground(&self, area: Rect, focus: Vec2, color: Color, light: Option<Color>) -> Vec<Flat> {
        let (reach, color) = (area.size().max_element(), if light.is_some() { color } else { deeper(color) });
        let dots = Rect::new(area.min.x, area.max.y - area.width() / 4.0, area.max.x, area.max.y);
        let shade = deeper(color);
        let layers = [
            Flat::fill(area, color),
            Flat::over(&self.fade, area).tinted(shade),
            Flat::square(&self.glow, focus, reach * 1.3).tinted(light.unwrap_or(color).with_alpha(0.9)),
            Flat::square(&self.rays, focus, reach * 2.0).tinted(light.unwrap_or(shade).with_alpha(0.42)),
            Flat::over(&self.dots, dots).tinted(deeper(shade).with_alpha(0.6)),
        ];
        layers.into_iter().filter_map(|flat| flat.clipped(area)).collect()
    }
}
