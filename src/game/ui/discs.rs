//! Gives each disc a sprite with the picture of the face that it shows, so a skin can change in the middle of a flip.

use std::f32::consts::PI;

use bevy::prelude::*;
use rules::Side;

use super::geometry::Grid;
use super::scene::BoardRoot;
use crate::base::Stage;
use crate::game::animation::{Disc, Face, Flip, Motion};
use crate::game::depth::Depth;
use crate::game::validation::Session;
use crate::services::saving::Prefs;
use crate::services::skin::Theme;
use crate::widgets::Layout;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (add_disc_sprites, paint_discs).chain().in_set(Stage::Ui));
}

fn add_disc_sprites(
    discs: Query<(Entity, &Disc), Added<Disc>>,
    board: Single<Entity, With<BoardRoot>>,
    mut commands: Commands,
) {
    for (entity, Disc(square)) in &discs {
        commands.entity(entity).insert((Name::new(square.to_string()), Sprite::default(), ChildOf(*board)));
    }
}

fn paint_discs(
    mut discs: Query<(&Disc, &Face, Option<&Flip>, &mut Sprite, &mut Transform, &mut Visibility)>,
    session: Res<Session>,
    theme: Res<Theme>,
    layout: Res<Layout>,
    prefs: Res<Prefs>,
) {
    let (grid, corner) = (Grid::of(&layout, session.position().board().size()), Grid::field(&layout).min);
    for (&Disc(square), face, flip, mut sprite, mut transform, mut visibility) in &mut discs {
        visibility.set_if_neq(if face.0.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some(side) = face.0 else { continue };
        let (scale, color) = flip.map_or((Vec2::ONE, Color::WHITE), pose);
        let scale = if prefs.reduced_motion { Vec2::ONE } else { scale };
        // Sprites of one picture at one depth are drawn together, and a disc that moves lies over the rest.
        let z = Depth::Discs.z() + if side == Side::White { 0.1 } else { 0.0 } + if flip.is_some() { 0.5 } else { 0.0 };
        let place = layout.to_world(corner + grid.rect(square, 1.0).center()).extend(z);
        transform.set_if_neq(Transform::from_translation(place).with_scale(scale.extend(1.0)));
        let (image, custom_size) = (theme.piece(side), Some(Vec2::splat(grid.cell)));
        if (&sprite.image, sprite.color, sprite.custom_size) != (image, color, custom_size) {
            *sprite = Sprite { image: image.clone(), color, custom_size, ..default() };
        }
    }
}

/// A moving disc's scale and tint.
fn pose(flip: &Flip) -> (Vec2, Color) {
    let falling = |height: f32| (Vec2::splat(1.0 + 0.45 * height), Color::WHITE.with_alpha(1.0 - 0.7 * height));
    match flip.motion {
        Motion::Drop => falling(1.0 - EaseFunction::QuadraticIn.sample_clamped(flip.progress)),
        Motion::Lift => falling(flip.progress),
        Motion::Turn => {
            // It rises as it turns, and catches less light edge-on.
            let (edge_on, face_on) = (EaseFunction::SineInOut.sample_clamped(flip.progress) * PI).sin_cos();
            let light = 1.0 - 0.3 * edge_on.max(0.0);
            (vec2(face_on.abs().max(0.08), 1.0) * (1.0 + 0.2 * edge_on), Color::srgb(light, light, light))
        }
    }
}
