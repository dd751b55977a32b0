//! The stars that an island is won with.

use coach::Island;

use crate::widgets::Ui;
use crate::widgets::view::{View, row};

/// An island's stars, of which `earned` are filled.
pub(super) fn star_row(ui: &Ui, earned: u8, size: f32) -> View {
    let star = |index| match index < earned {
        true => ui.icon("star", size, ui.colors().accent),
        false => ui.icon("star-outline", size, ui.colors().muted),
    };
    row(size * 0.08).centre().rigid().children((0..Island::MOST_STARS).map(star))
}
