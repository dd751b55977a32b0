//! Gamepads, as the keys that they stand for.

use std::time::Duration;

use bevy::prelude::*;

use super::{Arrow, Gesture, Gestures, Keystroke};
use crate::base::Frames;

const DEAD_ZONE: f32 = 0.55;
const FIRST_REPEAT: Duration = Duration::from_millis(380);
const NEXT_REPEAT: Duration = Duration::from_millis(110);

/// `held` is the direction being held, and when it next repeats.
pub(super) fn collect_buttons(
    gamepads: Query<&Gamepad>,
    time: Res<Time<Real>>,
    mut held: Local<Option<(Arrow, Duration)>>,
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
    let pressed = gamepads.iter().flat_map(Gamepad::get_just_pressed);
    gestures.extend(pressed.filter_map(|&button| keystroke(button)).map(Gesture::Key));
}

fn keystroke(button: GamepadButton) -> Option<Keystroke> {
    use GamepadButton::*;
    Some(match button {
        DPadLeft | DPadRight | DPadUp | DPadDown => return None,
        South => Keystroke::Choose,
        East | Start => Keystroke::Escape,
        LeftTrigger => Keystroke::Previous,
        RightTrigger => Keystroke::Next,
        other => Keystroke::Button(other),
    })
}

fn direction(tilt: Vec2) -> Option<Arrow> {
    (tilt.length() > DEAD_ZONE).then(|| match (tilt.x.abs() > tilt.y.abs(), tilt.x > 0.0, tilt.y > 0.0) {
        (true, true, _) => Arrow::Right,
        (true, false, _) => Arrow::Left,
        (false, _, true) => Arrow::Up,
        (false, _, false) => Arrow::Down,
    })
}
