//! Stage 5: draws and sounds what the session says. All but its words are sprites.

mod announcements;
mod coin;
mod diagram;
mod discs;
mod effects;
mod figure;
mod flats;
mod geometry;
mod marks;
mod props;
mod scene;
mod shapes;
mod skin;
mod sounds;
mod squares;
mod stencils;
mod surface;
mod versus;
mod window_title;
mod wording;

use bevy::prelude::*;

pub(crate) use diagram::board_diagram;
pub(crate) use figure::{Puppeteer, Stance};
pub(crate) use flats::{Flat, show_flats};
pub(crate) use geometry::Grid;
pub(crate) use marks::Marks;
pub(crate) use props::Props;
pub(crate) use shapes::ShapeOf;
pub(crate) use squares::over_the_squares;
pub(crate) use wording::{early_end, score_line, verdict};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((scene::plugin, shapes::plugin, surface::plugin, discs::plugin, marks::plugin, squares::plugin));
    app.init_resource::<Props>().add_plugins((effects::plugin, versus::plugin));
    app.add_plugins((skin::plugin, sounds::plugin, announcements::plugin, window_title::plugin));
}
