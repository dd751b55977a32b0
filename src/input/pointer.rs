//! The mouse, or a finger.

use bevy::prelude::*;
use rules::Square;

use super::double_click::{Click, Scene};
use super::{Aim, ChooseSquare, Device, EditField, Focus, PointerGesture, Targets};
use crate::navigation::{Menu, Screen, at_the_board};
use crate::session::{Mode, Session, SessionRequest};
use crate::ui::view::{ControlKind, Key, Target};

/// In logical pixels, as are the next two: a press that travels further is a drag.
const DRAG_FROM: f32 = 12.0;
const WHEEL_LINE: f32 = 56.0;
/// A smaller square is easy to miss with a finger, so it takes a second tap.
pub(crate) const FINGER_WIDTH: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().add_observer(point).add_observer(press).add_observer(release).add_observer(wheel);
}

#[derive(Resource, Default)]
pub(crate) struct Pointer {
    pub(crate) hovered: Option<Key>,
    pub(crate) pressed: Option<Key>,
    /// In physical pixels.
    pub(crate) at: Option<Vec2>,
    drag: Option<Drag>,
    /// Where a finger came down on the board, until it moves away.
    touched: Option<Vec2>,
    last_click: Option<Click>,
    /// The square that a first tap has previewed.
    tapped: Option<Square>,
    /// Lines of the wheel that have not yet added up to a step.
    wheel: f32,
}

struct Drag {
    from: Vec2,
    scroller: Entity,
    scrolling: bool,
}

fn point(
    gesture: On<PointerGesture>,
    window: Single<&Window>,
    mut pointer: ResMut<Pointer>,
    mut targets: Targets,
    mut aim: ResMut<Aim>,
) {
    let at = match *gesture {
        PointerGesture::Move(at) => at,
        PointerGesture::Leave => {
            // A finger leaves after every tap.
            let last_click = pointer.last_click.filter(|click| click.device == Device::Finger);
            *pointer = Pointer { tapped: pointer.tapped, last_click, ..default() };
            return aim.point_at(pointer.tapped);
        }
        _ => return,
    };
    let last = pointer.at.replace(at).unwrap_or(at);
    aim.point_at(match targets.at(at) {
        Some((Target::Square(square), _)) => Some(*square),
        _ => None,
    });
    pointer.touched.take_if(|from| at.distance(*from) > DRAG_FROM * window.scale_factor());
    let Some(drag) = &mut pointer.drag else { return };
    drag.scrolling |= (at.y - drag.from.y).abs() > DRAG_FROM * window.scale_factor();
    if drag.scrolling {
        targets.scroll(drag.scroller, last.y - at.y);
        pointer.pressed = None;
    }
}

fn press(
    gesture: On<PointerGesture>,
    scene: Scene,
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
        (Some((Target::Control(control), _)), _) => pointer.pressed = Some(control.key()),
        (Some((Target::Square(_), _)), Device::Finger) => pointer.touched = Some(at),
        (Some((Target::Square(square), _)), Device::Mouse) => {
            pointer.last_click = Some(click);
            commands.trigger(ChooseSquare(*square));
        }
        _ => {}
    }
}

fn release(
    gesture: On<PointerGesture>,
    scene: Scene,
    mut pointer: ResMut<Pointer>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let (PointerGesture::Release(device, when), Some(at)) = (*gesture, pointer.at) else { return };
    let (pressed, touched, tapped) = (pointer.pressed.take(), pointer.touched.take(), pointer.tapped.take());
    pointer.drag = None;
    // A finger rolls as it lifts, so a square is taken from where it landed.
    let at = touched.unwrap_or(at);
    match scene.targets.at(at) {
        Some((Target::Control(control), _)) if pressed == Some(control.key()) => match control.kind {
            ControlKind::Field(field) => {
                focus.set(Some(control));
                commands.trigger(EditField(field));
            }
            _ => control.choose(&mut commands),
        },
        Some((&Target::Square(square), rect)) if touched.is_some() => {
            let is_small = rect.width() < FINGER_WIDTH * scene.window.scale_factor();
            if is_small && tapped != Some(square) && scene.session.mode != Mode::Editor {
                pointer.tapped = Some(square);
                return;
            }
            commands.trigger(ChooseSquare(square));
        }
        _ => return,
    }
    pointer.last_click = Some(scene.click(device, at, when));
}

/// Scrolls what is under the pointer, or else steps through a replay.
fn wheel(
    gesture: On<PointerGesture>,
    window: Single<&Window>,
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    session: Res<Session>,
    mut pointer: ResMut<Pointer>,
    mut targets: Targets,
    mut commands: Commands,
) {
    let PointerGesture::Wheel(lines) = *gesture else { return };
    let replaying = session.mode == Mode::Replay && at_the_board(screen, menu);
    if let Some(scroller) = targets.scroller(pointer.at.filter(|_| replaying)) {
        targets.scroll(scroller, -lines * WHEEL_LINE * window.scale_factor());
    } else if replaying {
        let lines = (pointer.wheel + lines).clamp(-8.0, 8.0);
        pointer.wheel = lines.fract();
        let step = if lines > 0.0 { SessionRequest::Undo } else { SessionRequest::Redo };
        (0..lines.abs() as u8).for_each(|_| commands.trigger(step.clone()));
    }
}

/// Runs every frame, since a screen can change under a pointer that rests.
pub(super) fn hover(mut pointer: ResMut<Pointer>, targets: Targets) {
    pointer.hovered = match pointer.at.and_then(|at| targets.at(at)) {
        Some((Target::Control(control), _)) => Some(control.key()),
        _ => None,
    };
}
