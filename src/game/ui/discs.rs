//! Gives each disc a sprite with the picture of the face that it shows, so a skin can change in the middle of a flip.

use std::f32::consts::PI;

use bevy::prelude::*;
use rules::Side;

use super::coin::Coin;
use super::effects::skin_wave;
use super::flats::{Flat, show_flats};
use super::geometry::Grid;
use super::props::Props;
use super::scene::BoardRoot;
use crate::base::{Screen, Stage};
use crate::game::animation::{Disc, Effect, EffectKind, Face, Flip, Motion};
use crate::game::depth::Depth;
use crate::game::validation::Session;
use crate::services::saving::Prefs;
use crate::services::skin::Theme;
use crate::widgets::Layout;

/// The edge of a disc in a quiet skin.
const PEWTER: Color = Color::srgb(0.62, 0.62, 0.62);

pub(super) fn plugin(app: &mut App) {
    let draw_edges = coin_edges.pipe(show_flats(Depth::CoinEdges));
    app.add_systems(Update, (add_disc_sprites, paint_discs, draw_edges).chain().in_set(Stage::Ui));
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
    effects: Query<&Effect>,
    session: Res<Session>,
    theme: Res<Theme>,
    layout: Res<Layout>,
    prefs: Res<Prefs>,
) {
    let size = session.position().board().size();
    let (grid, corner) = (Grid::of(&layout, size), Grid::field(&layout).min);
    let new_skin = effects.iter().find(|effect| matches!(effect.kind, EffectKind::NewSkin(_))).map(Effect::progress);
    for (&Disc(square), face, flip, mut sprite, mut transform, mut visibility) in &mut discs {
        visibility.set_if_neq(if face.0.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some(side) = face.0 else { continue };
        let flip = flip.filter(|flip| flip.progress > 0.0 || flip.motion != Motion::Turn);
        let coin = match (flip, new_skin) {
            (Some(flip), _) if !prefs.reduced_motion => Coin::of(flip, square, grid),
            (None, Some(progress)) => Coin::lifted((skin_wave(square, size, progress) * PI).sin()),
            _ => Coin::AT_REST,
        };
        let (offset, scale, angle, color) = coin.face();
        // Sprites of one picture at one depth are drawn together.
        let z =
            if flip.is_some() { Depth::Coins } else { Depth::Discs }.z() + if side == Side::White { 0.1 } else { 0.0 };
        transform.set_if_neq(Transform {
            translation: layout.to_world(corner + grid.centre(square) + offset * grid.cell).extend(z),
            rotation: if angle == 0.0 { Quat::IDENTITY } else { Quat::from_rotation_z(-angle) },
            scale: scale.extend(1.0),
        });
        let (image, custom_size) = (theme.piece(side), Some(Vec2::splat(grid.cell)));
        if (&sprite.image, sprite.color, sprite.custom_size) != (image, color, custom_size) {
            *sprite = Sprite { image: image.clone(), color, custom_size, ..default() };
        }
    }
}

fn coin_edges(
    moving: Query<(&Disc, &Flip)>,
    (session, screen): (Res<Session>, Res<State<Screen>>),
    (theme, props, layout, prefs): (Res<Theme>, Res<Props>, Res<Layout>, Res<Prefs>),
) -> Vec<Flat> {
    if prefs.reduced_motion || *screen != Screen::Board {
        return Vec::new();
    }
    let (grid, corner) = (Grid::of(&layout, session.position().board().size()), Grid::field(&layout).min);
    let (mut shadows, mut backs, mut bands) = (Vec::new(), Vec::new(), Vec::new());
    for (&Disc(square), flip) in moving.iter().filter(|(_, flip)| flip.progress > 0.0) {
        let (coin, centre) = (Coin::of(flip, square, grid), corner + grid.centre(square));
        let metal = flip.to.filter(|_| !theme.skin.is_quiet()).map_or(PEWTER, |side| theme.flair[side].glow);
        shadows.push(coin.shadow(&props, centre, grid.cell));
        if let Some([back, band]) = coin.edge(&props, centre, grid.cell, metal) {
            backs.push(back);
            bands.push(band);
        }
    }
    // Each kind together, so that they are drawn in three batches.
    shadows.into_iter().chain(backs).chain(bands).collect()
}
