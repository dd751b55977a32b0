//! Fits the screens to the window, in UI units: about a pixel each in a window of 1200×750.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::input::FINGER_WIDTH;
use crate::base::Listening;

const PANEL_WIDTH: RangeInclusive<f32> = 400.0..=520.0;
const PANEL_HEIGHT: f32 = 372.0;
/// In logical pixels: a window whose shorter side is less may be a phone's.
const PHONE_SIDE: f32 = 500.0;
/// In a window too small for any phone, controls as large as a fingertip would leave room for nothing else.
const LARGEST_LEAST_CONTROL: f32 = 76.0;
/// In steps, so that dragging the window does not draw every letter anew in every frame.
const SCALES_PER_DOUBLING: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().add_systems(Update, fit_the_window.before(Listening));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Layout {
    pub(crate) size: Vec2,
    pub(crate) shape: Shape,
    /// The size of one physical pixel.
    pub(crate) pixel: f32,
    /// On a phone, how wide and tall a control must be for a finger.
    pub(crate) least_control: Option<f32>,
    /// The board, with its frame.
    pub(crate) board: Rect,
    /// How many quarter turns clockwise the player has given the board.
    pub(crate) board_turns: u8,
    /// Beside the board, or beneath it.
    pub(crate) panel: Rect,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Shape {
    #[default]
    Landscape,
    Portrait,
    /// A phone held sideways.
    Strip,
}

impl Layout {
    pub(crate) fn is_portrait(&self) -> bool {
        self.shape == Shape::Portrait
    }

    /// A point of the layout, in the world. The camera makes a unit the same length in both.
    pub(crate) fn to_world(self, point: Vec2) -> Vec2 {
        (point - self.size / 2.0) * vec2(1.0, -1.0)
    }

    /// Whether the panel is wide and low, and not a column.
    pub(crate) fn has_low_panel(&self) -> bool {
        self.shape != Shape::Landscape
    }
}

impl Shape {
    fn of(window: Vec2) -> Self {
        if window.x < window.y {
            Self::Portrait
        } else if window.y < PHONE_SIDE && window.x > 1.6 * window.y {
            Self::Strip
        } else {
            Self::Landscape
        }
    }

    /// The least room, in UI units, that a screen can count on.
    fn room(self) -> Vec2 {
        match self {
            Self::Landscape => vec2(1120.0, 740.0),
            Self::Portrait => vec2(540.0, 920.0),
            Self::Strip => vec2(900.0, 420.0),
        }
    }

    fn board_and_panel(self, size: Vec2) -> (Rect, Rect) {
        let side_by_side = |side: f32, gap: f32, panel: Vec2| {
            let corner = (size - vec2(side + gap + panel.x, side)) / 2.0;
            let board = Rect::from_corners(corner, corner + side);
            (board, Rect::from_center_size(vec2(board.max.x + gap + panel.x / 2.0, size.y / 2.0), panel))
        };
        match self {
            Self::Landscape => {
                let (margin, gap) = (12.0, 14.0);
                let room = size - vec2(2.0 * margin + gap, 2.0 * margin);
                let side = room.y.min(room.x - PANEL_WIDTH.start());
                let panel = vec2(
                    (room.x - side).min(*PANEL_WIDTH.end()),
                    room.y.min(side + 110.0).max(self.room().y - 2.0 * margin),
                );
                side_by_side(side, gap, panel)
            }
            Self::Strip => {
                let (margin, gap, least_width) = (6.0, 10.0, 464.0);
                let room = size - vec2(3.0 * margin + gap, 2.0 * margin);
                let side = room.y.min(room.x - least_width);
                side_by_side(side, gap, vec2((room.x - side).min(560.0), room.y))
            }
            Self::Portrait => {
                let side = (size.x - 12.0).min(size.y - PANEL_HEIGHT - 24.0);
                let board = Rect::from_center_size(vec2(size.x / 2.0, 6.0 + side / 2.0), Vec2::splat(side));
                let width = (size.x - 24.0).min(side.max(640.0));
                (board, Rect::new((size.x - width) / 2.0, board.max.y + 8.0, (size.x + width) / 2.0, size.y - 10.0))
            }
        }
    }
}

fn fit_the_window(window: Single<&Window>, mut layout: ResMut<Layout>, mut ui_scale: ResMut<UiScale>) {
    let logical = window.size().max(Vec2::splat(64.0));
    let shape = Shape::of(logical);
    let exact = (logical / shape.room()).min_element();
    let scale = ((exact.log2() * SCALES_PER_DOUBLING).floor() / SCALES_PER_DOUBLING).exp2();
    ui_scale.reborrow().map_unchanged(|scale| &mut scale.0).set_if_neq(scale);

    let (size, pixel) = (logical / scale, (scale * window.scale_factor()).recip());
    let is_phone = shape != Shape::Landscape && logical.min_element() < PHONE_SIDE;
    // The layout rounds each edge to a pixel.
    let least_control = is_phone.then(|| (FINGER_WIDTH / scale + pixel).min(LARGEST_LEAST_CONTROL));
    let (board, panel) = shape.board_and_panel(size);
    let board_turns = layout.board_turns;
    layout.set_if_neq(Layout { size, shape, pixel, least_control, board, board_turns, panel });
}
