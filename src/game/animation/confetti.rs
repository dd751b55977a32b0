//! Confetti for a happy ending.

use bevy::prelude::*;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use rules::Side;

use crate::base::{Animating, Screen, Stage};
use crate::game::depth::Depth;
use crate::game::validation::{Revision, Session};
use crate::services::saving::Prefs;
use crate::services::skin::Theme;
use crate::widgets::Layout;

const PIECES: usize = 160;
const SIZE: Vec2 = vec2(18.0, 11.0);
const SECONDS: f32 = 3.6;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_confetti).add_systems(Update, move_confetti.in_set(Stage::FlipAnimation));
}

/// Among it fall this side's discs and sparks.
#[derive(Event)]
pub(super) struct ThrowConfetti(pub(super) Side);

/// Its lengths are shares of the window, which may change its size while the piece falls.
#[derive(Component)]
#[require(Sprite, Animating)]
struct Confetti {
    across: f32,
    head_start: f32,
    speed: f32,
    spin: f32,
    lifetime: Timer,
    /// The board that it is for. Any change sweeps it away.
    revision: Revision,
}

fn spawn_confetti(
    thrown: On<ThrowConfetti>,
    session: Res<Session>,
    prefs: Res<Prefs>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    if !prefs.allow_flourishes() || (theme.skin.is_quiet() && !session.mode().is_exercise()) {
        return;
    }
    let mut chance = SmallRng::seed_from_u64(0);
    for index in 0..PIECES {
        let confetti = Confetti {
            across: chance.random(),
            head_start: chance.random_range(-1.0..-0.05),
            speed: chance.random_range(2.1..2.8),
            spin: chance.random_range(-12.0..12.0),
            lifetime: Timer::from_seconds(SECONDS, TimerMode::Once),
            revision: session.revision(),
        };
        let (flair, custom_size) = (&theme.flair[thrown.0], Some(Vec2::splat(chance.random_range(30.0..58.0))));
        let sprite = match index % 8 {
            0 => Sprite { image: theme.piece(thrown.0).clone(), custom_size, ..default() },
            1 => Sprite { image: flair.spark.clone(), color: flair.spark_tint, custom_size, ..default() },
            _ => Sprite::from_color(Color::hsl(chance.random_range(0.0..360.0), 0.9, 0.62), SIZE),
        };
        let unseen = Transform::from_scale(Vec3::ZERO);
        commands.spawn((Name::new("Confetti"), confetti, sprite, unseen, DespawnOnExit(Screen::Board)));
    }
}

fn move_confetti(
    mut pieces: Query<(Entity, &mut Confetti, &mut Transform)>,
    session: Res<Session>,
    layout: Res<Layout>,
    time: Res<Time>,
    mut commands: Commands,
) {
    for (entity, mut piece, mut transform) in &mut pieces {
        if piece.lifetime.tick(time.delta()).is_finished() || piece.revision != session.revision() {
            commands.entity(entity).despawn();
            continue;
        }
        let fall = piece.head_start + piece.lifetime.fraction() * piece.speed;
        let sway = (fall * 9.0 + piece.spin).sin();
        let place = vec2(piece.across, fall) * layout.size + Vec2::X * sway * 26.0;
        *transform = Transform {
            translation: layout.to_world(place).extend(Depth::Confetti.z()),
            rotation: Quat::from_rotation_z(fall * piece.spin),
            scale: vec3(1.0, sway.abs().max(0.2), 1.0),
        };
    }
}
