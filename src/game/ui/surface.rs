//! The board beneath the discs: its frame, its cloth and its lines.

use bevy::prelude::*;

use super::geometry::Grid;
use super::shapes::{BoardShape, show_shapes};
use crate::base::Stage;
use crate::game::depth::Depth;
use crate::game::validation::Session;
use crate::services::skin::Theme;
use crate::widgets::Layout;

pub(super) fn plugin(app: &mut App) {
    let is_outdated =
        resource_exists_and_changed::<Theme>.or_eager(resource_changed::<Layout>).or_eager(resource_changed::<Session>);
    let draw = surface.pipe(show_shapes::<SurfaceShapes>(Depth::Surface));
    app.add_systems(Update, draw.run_if(is_outdated).in_set(Stage::Ui));
}

struct SurfaceShapes;

fn surface(theme: Res<Theme>, layout: Res<Layout>, session: Res<Session>) -> Vec<BoardShape> {
    let (size, field) = (session.position().board().size(), Grid::field(&layout));
    let pictures = [(layout.board, &theme.frame), (field, &theme.board)].map(|(rect, image)| {
        BoardShape::picture(Rect::from_corners(rect.min - field.min, rect.max - field.min), image, Color::WHITE)
    });
    let lines = Grid::of(&layout, size).lines(size, &layout).map(|line| BoardShape::rectangle(line, theme.colors.grid));
    pictures.into_iter().chain(lines).collect()
}
