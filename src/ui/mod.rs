//! Stage 5: draws what the session says, and the screens and menus around it.

mod accessibility;
mod board;
mod layout;
mod menus;
mod notices;
mod panel;
mod screens;
pub(crate) mod view;
mod widgets;
mod window_title;
mod wording;

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
pub(crate) use board::Grid;
pub(crate) use layout::{Layout, Shape};
pub(crate) use notices::Notice;
pub(crate) use panel::{Seats, add_panel};
use view::{AddView, Slot, View, picture};
pub(crate) use widgets::Ui;

use crate::theme::Theme;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((layout::plugin, widgets::plugin, board::plugin, panel::plugin, screens::plugin, menus::plugin));
    app.add_plugins((notices::plugin, window_title::plugin, accessibility::plugin));
    app.insert_resource(ClearColor(Color::srgb(0.03, 0.11, 0.19))).add_systems(Startup, spawn_the_stage);
    app.add_view(Slot::Backdrop, || true, backdrop);
}

fn spawn_the_stage(mut commands: Commands) {
    // UI nodes smooth their own edges, and multisampling is dear on a software renderer.
    commands.spawn((Camera2d, IsDefaultUiCamera, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    commands.spawn((
        layer(),
        children![
            (Slot::Backdrop, layer()),
            board::root(),
            (Slot::Page, layer()),
            (Slot::Confetti, layer()),
            (Slot::Menu, layer()),
            (Slot::Notice, layer()),
        ],
    ));
}

/// A node that covers its parent.
fn layer() -> Node {
    Node { position_type: PositionType::Absolute, width: percent(100), height: percent(100), ..default() }
}

fn backdrop(theme: Res<Theme>, layout: Res<Layout>, mut clear: ResMut<ClearColor>) -> View {
    const SHAPE: Vec2 = vec2(1.6, 1.0);
    clear.0 = theme.colors.backdrop;
    picture(theme.background.clone())
        .at(Rect::from_center_size(layout.size / 2.0, SHAPE * (layout.size / SHAPE).max_element()))
}
