//! The camera, the backdrop, and the entity that the board's sprites hang from.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

use crate::base::{Screen, Stage};
use crate::game::animation::Shake;
use crate::game::depth::Depth;
use crate::services::skin::Theme;
use crate::widgets::Layout;

const BACKDROP_SHAPE: Vec2 = vec2(1.6, 1.0);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::srgb(0.03, 0.11, 0.19))).add_systems(Startup, spawn_scene);
    let is_outdated = resource_changed::<Layout>.or_eager(resource_exists_and_changed::<Theme>);
    app.add_systems(Update, (fit_scene.run_if(is_outdated), place_board).in_set(Stage::Ui));
}

#[derive(Component)]
struct Backdrop;

/// Its children are placed as in the world. It only hides them, or shakes them.
#[derive(Component)]
#[require(Transform, Visibility)]
pub(super) struct BoardRoot;

fn spawn_scene(mut commands: Commands) {
    // Sprites and UI nodes smooth their own edges, and multisampling is dear on a software renderer.
    commands.spawn((
        Name::new("Camera"),
        Camera2d,
        IsDefaultUiCamera,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
    let unseen = Sprite::from_color(Color::NONE, Vec2::ZERO);
    commands.spawn((Name::new("Backdrop"), Backdrop, unseen, Transform::from_xyz(0.0, 0.0, Depth::Backdrop.z())));
    commands.spawn((Name::new("Board"), BoardRoot));
}

fn fit_scene(
    theme: Res<Theme>,
    layout: Res<Layout>,
    ui_scale: Res<UiScale>,
    mut projection: Single<&mut Projection>,
    mut backdrop: Single<&mut Sprite, With<Backdrop>>,
    mut clear: ResMut<ClearColor>,
) {
    if let Projection::Orthographic(projection) = &mut **projection {
        projection.scale = ui_scale.0.recip();
    }
    clear.0 = theme.colors.backdrop;
    let covering = BACKDROP_SHAPE * (layout.size / BACKDROP_SHAPE).max_element();
    **backdrop = Sprite { custom_size: Some(covering), ..theme.background.clone().into() };
}

fn place_board(
    root: Single<(&mut Transform, &mut Visibility), With<BoardRoot>>,
    screen: Res<State<Screen>>,
    shake: Res<Shake>,
) {
    let (mut transform, mut visibility) = root.into_inner();
    visibility.set_if_neq(if *screen == Screen::Board { Visibility::Inherited } else { Visibility::Hidden });
    transform.set_if_neq(Transform::from_xyz(shake.offset, 0.0, 0.0));
}
