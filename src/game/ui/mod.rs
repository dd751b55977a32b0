//! Stage 5: draws and sounds what the session says. The backdrop, the board, the discs and the marks are sprites.

mod announcements;
mod diagram;
mod discs;
mod geometry;
mod marks;
mod scene;
mod shapes;
mod skin;
mod sounds;
mod squares;
mod stencils;
mod surface;
mod window_title;
mod wording;

use bevy::prelude::*;

pub(crate) use diagram::board_diagram;
pub(crate) use geometry::Grid;
pub(crate) use marks::Marks;
pub(crate) use shapes::ShapeOf;
pub(crate) use squares::over_the_squares;
pub(crate) use wording::{score_line, verdict};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((scene::plugin, shapes::plugin, surface::plugin, discs::plugin, marks::plugin, squares::plugin));
    app.add_plugins((skin::plugin, sounds::plugin, announcements::plugin, window_title::plugin));
}
