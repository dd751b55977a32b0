//! Gamepads, as the keys that they stand for.

use std::time::Duration;

use bevy::prelude::*;
use rules::Direction;

use super::{Gesture, Gestures, Keystroke};
use crate::frames::Frames;

const BUTTONS: [(GamepadButton, Keystroke); 9] = [
    (GamepadButton::South, Keystroke::Choose),
    (GamepadButton::East, Keystroke::Escape),
    (GamepadButton::Start, Keystroke::Escape),
    (GamepadButton::West, Keystroke::Shortcut('u')),
    (GamepadButton::North, Keystroke::Shortcut('h')),
    (GamepadButton::Select, Keystroke::Shortcut('s')),
    (GamepadButton::RightTrigger2, Keystroke::Shortcut('y')),
    (GamepadButton::LeftTrigger, Keystroke::Previous),
    (GamepadButton::RightTrigger, Keystroke::Next),
];
const DEAD_ZONE: f32 = 0.55;
const FIRST_REPEAT: Duration = Duration::from_millis(380);
const NEXT_REPEAT: Duration = Duration::from_millis(110);

/// `held` is the direction being held, and when it next repeats.
pub(super) fn collect(
    gamepads: Query<&Gamepad>,
    time: Res<Time<Real>>,
    mut held: Local<Option<(Direction, Duration)>>,
    mut gestures: ResMut<Gestures>,
    mut frames: ResMut<Frames>,
) {
    let now = time.elapsed();
    let direction = gamepads.iter().find_map(|gamepad| direction(gamepad.dpad() + gamepad.left_stick()));
    held.take_if(|(held, _)| Some(*held) != direction);
    if let Some(direction) = direction {
        if held.is_none_or(|(_, due)| now >= due) {
            gestures.push_back(Gesture::Key(Keystroke::Arrow(direction)));
            *held = Some((direction, now + if held.is_some() { NEXT_REPEAT } else { FIRST_REPEAT }));
        }
        frames.want_in(NEXT_REPEAT / 2);
    }
    let pressed = BUTTONS.into_iter().filter(|(button, _)| gamepads.iter().any(|pad| pad.just_pressed(*button)));
    gestures.extend(pressed.map(|(_, key)| Gesture::Key(key)));
}

fn direction(tilt: Vec2) -> Option<Direction> {
    (tilt.length() > DEAD_ZONE).then(|| match (tilt.x.abs() > tilt.y.abs(), tilt.x > 0.0, tilt.y > 0.0) {
        (true, true, _) => Direction::RIGHT,
        (true, false, _) => Direction::LEFT,
        (false, _, true) => Direction::UP,
        (false, _, false) => Direction::DOWN,
    })
}
