//! Gives each disc the picture of the face that it shows, so a skin can change in the middle of a flip.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::animation::{Disc, Face, Flip, Motion};
use crate::keep::Prefs;
use crate::session::Session;
use crate::stages::Stage;
use crate::theme::Theme;
use crate::ui::view::decoration;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (place_new_discs, paint).chain().in_set(Stage::Ui));
}

#[derive(Component)]
pub(super) struct DiscLayer;

fn place_new_discs(
    discs: Query<(Entity, &Disc), Added<Disc>>,
    layer: Single<Entity, With<DiscLayer>>,
    session: Res<Session>,
    mut commands: Commands,
) {
    let cell = 100.0 / f32::from(session.position().board().size().get());
    for (entity, Disc(square)) in &discs {
        let node = Node {
            position_type: PositionType::Absolute,
            left: percent(f32::from(square.column()) * cell),
            top: percent(f32::from(square.row()) * cell),
            width: percent(cell),
            height: percent(cell),
            ..default()
        };
        let picture = ImageNode::default().with_mode(NodeImageMode::Stretch);
        commands.entity(entity).insert((node, picture, decoration(), ChildOf(*layer)));
    }
}

fn paint(
    mut discs: Query<(&Face, Option<&Flip>, &mut ImageNode, &mut UiTransform, &mut Visibility)>,
    theme: Res<Theme>,
    prefs: Res<Prefs>,
) {
    for (face, flip, mut picture, mut transform, mut visibility) in &mut discs {
        visibility.set_if_neq(if face.0.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let (scale, tint) = flip.map_or((Vec2::ONE, Color::WHITE), pose);
        transform.set_if_neq(UiTransform::from_scale(if prefs.reduced_motion { Vec2::ONE } else { scale }));
        let image = face.0.map_or(&TRANSPARENT, |side| theme.piece(side));
        if picture.image != *image || picture.color != tint {
            (picture.image, picture.color) = (image.clone(), tint);
        }
    }
}

static TRANSPARENT: Handle<Image> = bevy::image::TRANSPARENT_IMAGE_HANDLE;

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
