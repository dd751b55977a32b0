//! The mouse, or a finger.

use bevy::prelude::*;

use super::double_click::{Click, ClickScene};
use super::focus::Focus;
use super::targets::{Hit, Targets};
use super::typing::EditField;
use super::{Device, GridInput, PointerGesture};
use crate::widgets::view::{Cell, ControlKind, Key};

/// In logical pixels, as are the next two: a press that travels further is a drag.
const DRAG_FROM: f32 = 12.0;
const WHEEL_LINE: f32 = 56.0;
/// A smaller cell is easy to miss with a finger, so it takes a second tap.
pub(crate) const FINGER_WIDTH: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>()
        .add_observer(move_pointer)
        .add_observer(press_pointer)
        .add_observer(release_pointer)
        .add_observer(turn_wheel);
}

#[derive(Resource, Default)]
pub(crate) struct Pointer {
    pub(crate) hovered: Option<Key>,
    pub(crate) pressed: Option<Key>,
    /// In physical pixels.
    pub(crate) at: Option<Vec2>,
    drag: Option<Drag>,
    /// Where a finger came down on the grid, until it moves away.
    touched: Option<Vec2>,
    last_click: Option<Click>,
    /// The cell that a first tap has previewed.
    tapped: Option<Cell>,
    /// Lines of the wheel that have not yet added up to a step.
    wheel: f32,
}

struct Drag {
    from: Vec2,
    scroller: Entity,
    scrolling: bool,
}

fn move_pointer(
    gesture: On<PointerGesture>,
    window: Single<&Window>,
    mut pointer: ResMut<Pointer>,
    mut targets: Targets,
    mut commands: Commands,
) {
    let at = match *gesture {
        PointerGesture::Move(at) => at,
        PointerGesture::Leave => {
            // A finger leaves after every tap.
            let last_click = pointer.last_click.filter(|click| click.device == Device::Finger);
            *pointer = Pointer { tapped: pointer.tapped, last_click, ..default() };
            return commands.trigger(GridInput::Pointed(pointer.tapped));
        }
        _ => return,
    };
    let last = pointer.at.replace(at).unwrap_or(at);
    commands.trigger(GridInput::Pointed(match targets.at(at) {
        Some(Hit::Cell { cell, .. }) => Some(cell),
        _ => None,
    }));
    pointer.touched.take_if(|from| at.distance(*from) > DRAG_FROM * window.scale_factor());
    let Some(drag) = &mut pointer.drag else { return };
    drag.scrolling |= (at.y - drag.from.y).abs() > DRAG_FROM * window.scale_factor();
    if drag.scrolling {
        targets.scroll(drag.scroller, last.y - at.y);
        pointer.pressed = None;
    }
}

fn press_pointer(
    gesture: On<PointerGesture>,
    scene: ClickScene,
    mut pointer: ResMut<Pointer>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let (PointerGesture::Press(device, when), Some(at)) = (*gesture, pointer.at) else { return };
    let click = scene.click(device, at, when);
    if pointer.last_click.is_some_and(|first| scene.is_second_half(&first, &click)) {
        return;
    }
    focus.visible = false;
    pointer.drag = scene.targets.scroller(Some(at)).map(|scroller| Drag { from: at, scroller, scrolling: false });
    match (scene.targets.at(at), device) {
        (Some(Hit::Control(control)), _) => pointer.pressed = Some(control.key()),
        (Some(Hit::Cell { .. }), Device::Finger) => pointer.touched = Some(at),
        (Some(Hit::Cell { cell, .. }), Device::Mouse) => {
            pointer.last_click = Some(click);
            commands.trigger(GridInput::Chosen(cell));
        }
        _ => {}
    }
}

fn release_pointer(
    gesture: On<PointerGesture>,
    scene: ClickScene,
    mut pointer: ResMut<Pointer>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let (PointerGesture::Release(device, when), Some(at)) = (*gesture, pointer.at) else { return };
    let (pressed, touched, tapped) = (pointer.pressed.take(), pointer.touched.take(), pointer.tapped.take());
    pointer.drag = None;
    // A finger rolls as it lifts, so a cell is taken from where it landed.
    let at = touched.unwrap_or(at);
    match scene.targets.at(at) {
        Some(Hit::Control(control)) if pressed == Some(control.key()) => match control.kind {
            ControlKind::Field(field) => {
                focus.set(Some(control));
                commands.trigger(EditField(field));
            }
            _ => control.choose(&mut commands),
        },
        Some(Hit::Cell { cell, width, confirms_taps }) if touched.is_some() => {
            let is_small = width < FINGER_WIDTH * scene.window.scale_factor();
            if is_small && confirms_taps && tapped != Some(cell) {
                pointer.tapped = Some(cell);
                return;
            }
            commands.trigger(GridInput::Chosen(cell));
        }
        _ => return,
    }
    pointer.last_click = Some(scene.click(device, at, when));
}

/// Scrolls what is under the pointer, or else leaves the wheel to the grid.
fn turn_wheel(
    gesture: On<PointerGesture>,
    window: Single<&Window>,
    mut pointer: ResMut<Pointer>,
    mut targets: Targets,
    mut commands: Commands,
) {
    let PointerGesture::Wheel(lines) = *gesture else { return };
    let has_grid = targets.grid().is_some();
    if let Some(scroller) = targets.scroller(pointer.at.filter(|_| has_grid)) {
        targets.scroll(scroller, -lines * WHEEL_LINE * window.scale_factor());
    } else if has_grid {
        let lines = (pointer.wheel + lines).clamp(-8.0, 8.0);
        pointer.wheel = lines.fract();
        for _ in 0..lines.abs() as u8 {
            commands.trigger(GridInput::Wheel { up: lines > 0.0 });
        }
    }
}

/// Runs every frame, since a screen can change under a pointer that rests.
pub(super) fn update_hover(mut pointer: ResMut<Pointer>, targets: Targets) {
    pointer.hovered = match pointer.at.and_then(|at| targets.at(at)) {
        Some(Hit::Control(control)) => Some(control.key()),
        _ => None,
    };
}
