//! Moves and zooms a side's picture in its disc: by buttons, by dragging it, and by the wheel.

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use rules::Side;
use skins::Picture;

use super::Workbench;
use super::files::{AskFor, Part};
use crate::base::Stage;
use crate::widgets::input::{Arrow, Pointer, Targets};
use crate::widgets::view::Key;

const ZOOM_STEP: f32 = 1.15;
/// As a share of the disc's width.
const MOVE_STEP: f32 = 0.06;
/// In physical pixels: a press that travels further is a drag.
const DRAG_FROM: f32 = 6.0;
const PIXELS_PER_LINE: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Grip>().add_observer(step);
    app.add_systems(Update, (drag_picture, zoom_by_wheel).in_set(Stage::Input));
}

#[derive(Event, Clone, Copy, Debug)]
pub(super) struct Crop(pub(super) Side, pub(super) Step);

#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    ZoomIn,
    ZoomOut,
    Move(Arrow),
}

/// The disc that the pointer holds.
#[derive(Resource, Default)]
pub(super) struct Grip(Option<Hold>);

struct Hold {
    side: Side,
    /// Where the pointer was when it last moved the picture, or else where it came down.
    at: Vec2,
    is_drag: bool,
}

impl Grip {
    pub(super) fn is_drag(&self, pointer: &Pointer) -> bool {
        let has_left = |from: Vec2| pointer.at.is_some_and(|at| at.distance(from) > DRAG_FROM);
        self.0.as_ref().is_some_and(|hold| hold.is_drag || has_left(hold.at))
    }
}

impl Workbench {
    pub(super) fn can_crop(&self, side: Side) -> bool {
        self.draft.sides[side].picture.is_some() || self.kept[side].is_some()
    }

    /// A side whose own picture is cropped anew stays the character that it was.
    fn crop(&mut self, side: Side, change: impl FnOnce(&mut Picture)) {
        let draft = &mut self.draft.sides[side];
        if draft.picture.is_none() && self.kept[side].is_some() {
            draft.picture.clone_from(&self.kept[side]);
            draft.keeps_character = true;
        }
        if let Some(picture) = &mut draft.picture {
            change(picture);
        }
    }
}

fn side_of(control: Option<Key>) -> Option<Side> {
    let control = control?;
    Side::BOTH.into_iter().find(|&side| Key::of(&AskFor(Part::Piece(side))) == control)
}

fn step(crop: On<Crop>, mut bench: ResMut<Workbench>) {
    bench.crop(crop.0, |picture| match crop.1 {
        Step::ZoomIn => picture.zoom_by(ZOOM_STEP),
        Step::ZoomOut => picture.zoom_by(ZOOM_STEP.recip()),
        Step::Move(Arrow::Left) => picture.move_by(-MOVE_STEP, 0.0),
        Step::Move(Arrow::Right) => picture.move_by(MOVE_STEP, 0.0),
        Step::Move(Arrow::Up) => picture.move_by(0.0, -MOVE_STEP),
        Step::Move(Arrow::Down) => picture.move_by(0.0, MOVE_STEP),
    });
}

fn drag_picture(pointer: Res<Pointer>, targets: Targets, mut grip: ResMut<Grip>, mut bench: ResMut<Workbench>) {
    // Before the grip is let go: the last stretch of a drag can come in one frame with its end.
    if grip.is_drag(&pointer)
        && let (Some(hold), Some(at)) = (&mut grip.0, pointer.at)
        && let Some(disc) = targets.control(Some(Key::of(&AskFor(Part::Piece(hold.side)))))
    {
        let by = (at - hold.at) / disc.rect.height();
        bench.crop(hold.side, |picture| picture.move_by(by.x, by.y));
        hold.at = at;
        hold.is_drag = true;
    }
    match side_of(pointer.pressed).filter(|&side| bench.can_crop(side)).zip(pointer.at) {
        Some((side, at)) => _ = grip.0.get_or_insert(Hold { side, at, is_drag: false }),
        None => grip.0 = None,
    }
}

fn zoom_by_wheel(mut events: MessageReader<WindowEvent>, pointer: Res<Pointer>, mut bench: ResMut<Workbench>) {
    for event in events.read() {
        if let WindowEvent::MouseWheel(wheel) = event
            && let Some(side) = side_of(pointer.hovered)
        {
            let lines = if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / PIXELS_PER_LINE };
            bench.crop(side, |picture| picture.zoom_by(ZOOM_STEP.powf(lines)));
        }
    }
}
