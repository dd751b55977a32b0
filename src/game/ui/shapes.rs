//! Sprites as plain data. A system returns the shapes that should show, and `show_shapes` makes the sprites match.

use std::marker::PhantomData;

use bevy::prelude::*;

use super::geometry::Grid;
use super::scene::BoardRoot;
use super::stencils::{MARGIN, Stencil, Stencils};
use crate::game::depth::Depth;
use crate::widgets::Layout;

/// Between two shapes of one list. The later lies on top.
const Z_STEP: f32 = 1.0 / 2048.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stencils>();
}

#[derive(Component, Clone, PartialEq)]
pub(super) struct BoardShape {
    /// In UI units, from the top left of the squares.
    rect: Rect,
    /// Clockwise, about its centre.
    angle: f32,
    color: Color,
    form: Form,
}

#[derive(Clone, PartialEq)]
enum Form {
    Picture(Handle<Image>),
    /// With a stroke, only that much of its edge is painted.
    Rounded {
        radius: f32,
        stroke: Option<f32>,
    },
}

impl BoardShape {
    pub(super) fn picture(rect: Rect, image: &Handle<Image>, tint: Color) -> Self {
        Self { rect, angle: 0.0, color: tint, form: Form::Picture(image.clone()) }
    }

    pub(super) fn rectangle(rect: Rect, color: Color) -> Self {
        Self::picture(rect, &Handle::default(), color)
    }

    pub(super) fn rounded(rect: Rect, radius: f32, stroke: Option<f32>, color: Color) -> Self {
        Self { rect, angle: 0.0, color, form: Form::Rounded { radius, stroke } }
    }

    pub(super) fn spot(rect: Rect, color: Color) -> Self {
        Self::rounded(rect, f32::INFINITY, None, color)
    }

    pub(super) fn ring(rect: Rect, stroke: f32, color: Color) -> Self {
        Self::rounded(rect, f32::INFINITY, Some(stroke), color)
    }

    pub(super) fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }
}

/// Tells one list's sprites from another's.
#[derive(Component)]
pub(crate) struct ShapeOf<List: 'static>(PhantomData<fn() -> List>);

/// Pipe a list of shapes into this to show them.
pub(super) fn show_shapes<List: 'static>(
    depth: Depth,
) -> impl Fn(
    In<Vec<BoardShape>>,
    Query<&BoardShape>,
    Single<Entity, With<BoardRoot>>,
    Res<Layout>,
    ResMut<Stencils>,
    ResMut<Assets<Image>>,
    Local<Vec<Entity>>,
    Commands,
) {
    move |In(shapes), shown, root, layout, mut stencils, mut images, mut entities, mut commands| {
        let reused = shapes.len().min(entities.len());
        for surplus in entities.split_off(reused) {
            commands.entity(surplus).despawn();
        }
        for (index, shape) in shapes.into_iter().enumerate() {
            if index == entities.len() {
                entities.push(commands.spawn((ShapeOf::<List>(PhantomData), ChildOf(*root))).id());
            } else if shown.get(entities[index]) == Ok(&shape) && !layout.is_changed() {
                continue;
            }
            let (sprite, place) = sprite_for(&shape, &layout, &mut stencils, &mut images);
            let transform = Transform::from_translation(place.extend(depth.z() + index as f32 * Z_STEP));
            let transform = transform.with_rotation(Quat::from_rotation_z(-shape.angle));
            commands.entity(entities[index]).insert((sprite, transform, shape));
        }
    }
}

/// On whole pixels, or thin lines would differ in width and blur.
fn sprite_for(
    shape: &BoardShape,
    layout: &Layout,
    stencils: &mut Stencils,
    images: &mut Assets<Image>,
) -> (Sprite, Vec2) {
    let pixels = (shape.rect.size() / layout.pixel).round().max(Vec2::ONE);
    let corner = ((Grid::field(layout).min + shape.rect.center()) / layout.pixel - pixels / 2.0).round();
    let (image, pixels_drawn) = match shape.form {
        Form::Picture(ref image) => (image.clone(), pixels),
        Form::Rounded { radius, stroke } => {
            let radius = (radius / layout.pixel).min(pixels.min_element() / 2.0);
            let stencil = Stencil {
                size: pixels.as_uvec2(),
                half_pixels_of_radius: (radius * 2.0).round() as u32,
                stroke: stroke.map(|stroke| (stroke / layout.pixel).round().max(1.0) as u32),
            };
            (stencils.get(stencil, layout, images), pixels + 2.0 * MARGIN as f32)
        }
    };
    let sprite = Sprite { color: shape.color, custom_size: Some(pixels_drawn * layout.pixel), ..image.into() };
    (sprite, layout.to_world((corner + pixels / 2.0) * layout.pixel))
}
