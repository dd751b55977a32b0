//! White rounded shapes, painted at exactly their size on the screen. They are sharp at any scale, and need no shader.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use image::{Rgba, RgbaImage};

use crate::services::assets::exact_texture;
use crate::widgets::Layout;

/// A clear pixel on each side keeps a turned shape's edge smooth.
pub(super) const MARGIN: u32 = 1;

/// A white rounded rectangle, in pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Stencil {
    pub(super) size: UVec2,
    pub(super) half_pixels_of_radius: u32,
    pub(super) stroke: Option<u32>,
}

/// The stencils painted for the present layout.
#[derive(Resource, Default)]
pub(super) struct Stencils {
    layout: Layout,
    painted: HashMap<Stencil, Handle<Image>>,
}

impl Stencils {
    pub(super) fn get(&mut self, stencil: Stencil, layout: &Layout, images: &mut Assets<Image>) -> Handle<Image> {
        if self.layout != *layout {
            *self = Self { layout: *layout, ..default() };
        }
        self.painted.entry(stencil).or_insert_with(|| images.add(exact_texture(stencil.paint()))).clone()
    }
}

impl Stencil {
    fn paint(self) -> RgbaImage {
        let (canvas, radius) = (self.size + 2 * MARGIN, self.half_pixels_of_radius as f32 / 2.0);
        RgbaImage::from_fn(canvas.x, canvas.y, |x, y| {
            let from_centre = (uvec2(x, y).as_vec2() + 0.5 - canvas.as_vec2() / 2.0).abs();
            let beyond = from_centre - (self.size.as_vec2() / 2.0 - radius);
            let inside = radius - beyond.max(Vec2::ZERO).length() - beyond.max_element().min(0.0);
            let inside = self.stroke.map_or(inside, |stroke| inside.min(stroke as f32 - inside));
            Rgba([255, 255, 255, ((inside + 0.5).clamp(0.0, 1.0) * 255.0) as u8])
        })
    }
}
