//! Fits the screens to the window, in UI units: about a pixel each in a window of 1200×750.

use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use bevy::ui::UiSystems;

use crate::stages::Stage;

/// The least room, in UI units, that a screen can count on.
const LANDSCAPE: Vec2 = vec2(1120.0, 740.0);
const PORTRAIT: Vec2 = vec2(540.0, 920.0);
const PANEL_WIDTH: f32 = 372.0;
const PANEL_HEIGHT: f32 = 372.0;
/// In steps, so that dragging the window does not draw every letter anew in every frame.
const SCALES_PER_DOUBLING: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    let drop_old_glyphs = drop_old_glyphs.run_if(resource_changed::<Layout>);
    app.init_resource::<Layout>().add_systems(Update, (fit, drop_old_glyphs).chain().before(Stage::Input));
    app.add_systems(PostUpdate, wrap_as_measured.after(UiSystems::Layout).before(UiSystems::PostLayout));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Layout {
    pub(crate) size: Vec2,
    pub(crate) portrait: bool,
    /// The size of one physical pixel.
    pub(crate) pixel: f32,
    /// The board, with its frame.
    pub(crate) board: Rect,
    /// Beside the board, or beneath it.
    pub(crate) panel: Rect,
}

impl Layout {
    fn new(size: Vec2, portrait: bool, pixel: f32) -> Self {
        let (board, panel);
        if portrait {
            let side = (size.x - 12.0).min(size.y - PANEL_HEIGHT - 24.0);
            board = Rect::from_center_size(vec2(size.x / 2.0, 6.0 + side / 2.0), Vec2::splat(side));
            let width = (size.x - 24.0).min(side.max(640.0));
            panel = Rect::new((size.x - width) / 2.0, board.max.y + 8.0, (size.x + width) / 2.0, size.y - 10.0);
        } else {
            let (margin, gap) = (20.0, 28.0);
            let side = (size.y - 2.0 * margin).min(size.x - PANEL_WIDTH - gap - 2.0 * margin);
            let corner = (size - vec2(side + gap + PANEL_WIDTH, side)) / 2.0;
            board = Rect::from_corners(corner, corner + side);
            let height = side.max(LANDSCAPE.y - 2.0 * margin);
            let centre = vec2(board.max.x + gap + PANEL_WIDTH / 2.0, size.y / 2.0);
            panel = Rect::from_center_size(centre, vec2(PANEL_WIDTH, height));
        }
        Self { size, portrait, pixel, board, panel }
    }
}

fn fit(window: Single<&Window>, mut layout: ResMut<Layout>, mut ui_scale: ResMut<UiScale>) {
    let size = window.size().max(Vec2::splat(64.0));
    let portrait = size.x < size.y;
    let exact = (size / if portrait { PORTRAIT } else { LANDSCAPE }).min_element();
    let scale = ((exact.log2() * SCALES_PER_DOUBLING).floor() / SCALES_PER_DOUBLING).exp2();
    ui_scale.reborrow().map_unchanged(|scale| &mut scale.0).set_if_neq(scale);
    layout.set_if_neq(Layout::new(size / scale, portrait, (scale * window.scale_factor()).recip()));
}

/// Bevy keeps a megabyte for every size of text that it has ever drawn.
fn drop_old_glyphs(
    layout: Res<Layout>,
    mut pixel: Local<f32>,
    mut atlases: ResMut<FontAtlasSet>,
    mut texts: Query<&mut Text>,
) {
    if std::mem::replace(&mut *pixel, layout.pixel) != layout.pixel {
        atlases.clear();
        texts.iter_mut().for_each(|mut text| text.set_changed());
    }
}

/// Bevy measures a text at its exact width but wraps it at the rounded one, which can add a line that has no room.
fn wrap_as_measured(mut texts: Query<&mut ComputedNode, With<Text>>) {
    for mut node in &mut texts {
        let lost = (node.unrounded_size.x - node.size.x).max(0.0);
        node.bypass_change_detection().padding.max_inset.x = -lost;
    }
}
