//! The board: its surface, the discs, and the marks over them.

mod confetti;
mod diagram;
mod discs;
mod geometry;
mod marks;
mod surface;

use bevy::prelude::*;
pub(crate) use geometry::Grid;

use super::view::Slot;
use super::{Layout, layer};
use crate::animation::Shake;
use crate::navigation::Screen;
use crate::stages::Stage;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((surface::plugin, discs::plugin, marks::plugin, confetti::plugin));
    app.add_systems(Update, place.in_set(Stage::Ui));
}

#[derive(Component)]
struct BoardRoot;

pub(super) fn root() -> impl Bundle {
    let band = percent(skins::FRAME_BAND * 100.0);
    let field =
        Node { position_type: PositionType::Absolute, left: band, right: band, top: band, bottom: band, ..default() };
    (
        BoardRoot,
        Node { position_type: PositionType::Absolute, display: Display::None, ..default() },
        children![
            (Slot::Surface, layer()),
            (field, children![(discs::DiscLayer, layer()), (Slot::Marks, layer()), (Slot::Notes, layer())]),
        ],
    )
}

fn place(
    root: Single<(&mut Node, &mut UiTransform), With<BoardRoot>>,
    screen: Res<State<Screen>>,
    layout: Res<Layout>,
    shake: Res<Shake>,
) {
    let (mut node, mut transform) = root.into_inner();
    let display = if *screen == Screen::Board { Display::Flex } else { Display::None };
    let (corner, size) = (layout.board.min, layout.board.size());
    let placed =
        Node { display, left: px(corner.x), top: px(corner.y), width: px(size.x), height: px(size.y), ..node.clone() };
    node.set_if_neq(placed);
    transform.set_if_neq(UiTransform::from_xy(px(shake.offset), px(0)));
}
