//! Scenes as plain data. A system returns the flat pictures that should show, and `show_flats` makes sprites match.
//!
//! Unlike the board's shapes they move in every frame, so they are not set on whole pixels, and their entities are
//! kept for the next time.

use bevy::prelude::*;

use crate::game::depth::Depth;
use crate::widgets::Layout;

/// Between two flats of one list. The later lies on top.
const Z_STEP: f32 = 1.0 / 2048.0;
const WHOLE: Rect = Rect { min: Vec2::ZERO, max: Vec2::ONE };

/// A picture, placed in UI units.
#[derive(Clone)]
pub(crate) struct Flat {
    image: Handle<Image>,
    centre: Vec2,
    size: Vec2,
    /// Clockwise.
    angle: f32,
    color: Color,
    /// Of the picture, where 1 is its width or height.
    part: Rect,
}

impl Flat {
    pub(crate) fn new(image: &Handle<Image>, centre: Vec2, size: Vec2) -> Self {
        Self { image: image.clone(), centre, size, angle: 0.0, color: Color::WHITE, part: WHOLE }
    }

    pub(crate) fn square(image: &Handle<Image>, centre: Vec2, side: f32) -> Self {
        Self::new(image, centre, Vec2::splat(side))
    }

    pub(crate) fn over(image: &Handle<Image>, rect: Rect) -> Self {
        Self::new(image, rect.center(), rect.size())
    }

    pub(crate) fn fill(rect: Rect, color: Color) -> Self {
        Self::over(&Handle::default(), rect).tinted(color)
    }

    /// Stretched from one point to another.
    pub(crate) fn between(image: &Handle<Image>, from: Vec2, to: Vec2, width: f32) -> Self {
        Self::new(image, from.midpoint(to), vec2(from.distance(to), width)).turned((to - from).to_angle())
    }

    pub(crate) fn tinted(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub(crate) fn faded(self, share: f32) -> Self {
        Self { color: self.color.with_alpha(self.color.alpha() * share.clamp(0.0, 1.0)), ..self }
    }

    pub(crate) fn turned(self, angle: f32) -> Self {
        Self { angle: self.angle + angle, ..self }
    }

    pub(crate) fn turned_about(self, pivot: Vec2, angle: f32) -> Self {
        Self { centre: pivot + Vec2::from_angle(angle).rotate(self.centre - pivot), ..self.turned(angle) }
    }

    pub(crate) fn part(self, part: Rect) -> Self {
        Self { part, ..self }
    }

    /// What lies within the bounds, if anything does. The cut of a turned flat is turned too.
    pub(crate) fn clipped(self, bounds: Rect) -> Option<Self> {
        let whole = Rect::from_center_size(self.centre, self.size);
        let left = Some(whole.intersect(bounds)).filter(|left| !left.is_empty())?;
        let in_the_picture = |point: Vec2| self.part.min + (point - whole.min) / self.size * self.part.size();
        let part = Rect::from_corners(in_the_picture(left.min), in_the_picture(left.max));
        let centre = self.centre + Vec2::from_angle(self.angle).rotate(left.center() - self.centre);
        Some(Self { centre, size: left.size(), part, ..self })
    }
}

#[derive(Component)]
#[require(Sprite, Name::new("Flat"))]
pub(crate) struct FlatSprite;

/// A list's entities, of which the first so many show.
#[derive(Default)]
pub(crate) struct Pool {
    entities: Vec<Entity>,
    shown: usize,
}

/// Pipe a list of flats into this to show them.
pub(crate) fn show_flats(
    depth: Depth,
) -> impl Fn(
    In<Vec<Flat>>,
    Query<(&mut Sprite, &mut Transform, &mut Visibility), With<FlatSprite>>,
    Res<Layout>,
    Res<Assets<Image>>,
    Local<Pool>,
    Commands,
) {
    move |In(flats), mut sprites, layout, images, mut pool, mut commands| {
        let shown_before = std::mem::replace(&mut pool.shown, flats.len());
        for &spare in pool.entities.iter().take(shown_before).skip(flats.len()) {
            if let Ok((mut sprite, _, mut visibility)) = sprites.get_mut(spare) {
                // Or it would keep the picture of a skin that has gone.
                sprite.image = default();
                *visibility = Visibility::Hidden;
            }
        }
        for (index, Flat { image, centre, size, angle, color, part }) in flats.into_iter().enumerate() {
            let pixels = (part != WHOLE).then(|| images.get(&image)).flatten().map(Image::size_f32);
            let rect = pixels.map(|pixels| Rect::from_corners(part.min * pixels, part.max * pixels));
            let sprite = Sprite { image, color, custom_size: Some(size), rect, ..default() };
            let place = layout.to_world(centre).extend(depth.z() + index as f32 * Z_STEP);
            let transform = Transform::from_translation(place).with_rotation(Quat::from_rotation_z(-angle));
            match pool.entities.get(index).and_then(|&entity| sprites.get_mut(entity).ok()) {
                Some((mut old_sprite, mut old_transform, mut visibility)) => {
                    *old_sprite = sprite;
                    *old_transform = transform;
                    visibility.set_if_neq(Visibility::Inherited);
                }
                None => pool.entities.push(commands.spawn((FlatSprite, sprite, transform)).id()),
            }
        }
    }
}
