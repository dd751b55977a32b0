//! Stage 1: turns the pointer, touch, keys and gamepads into requests.
//!
//! Every device feeds one queue of [`Gesture`]s, in the order in which things happened. A frame takes gestures up to
//! the first that may change the screen, so each meets the screen that the one before it left, however slow the frames.

mod board;
mod devices;
mod focus;
mod gamepad;
mod keys;
mod pointer;
mod targets;
mod typing;

use std::collections::VecDeque;

use bevy::prelude::*;
pub(crate) use board::{Aim, ChooseSquare};
pub(crate) use focus::Focus;
pub(crate) use pointer::Pointer;
use rules::Direction;
pub(crate) use targets::Targets;
pub(crate) use typing::{EditField, Field, Submitted, Typed, Typing};

use crate::frames::Frames;
use crate::stages::Stage;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Gestures>();
    app.add_plugins((board::plugin, focus::plugin, keys::plugin, pointer::plugin, typing::plugin));
    app.add_systems(
        Update,
        (devices::collect, gamepad::collect, focus::settle, dispatch, pointer::hover).chain().in_set(Stage::Input),
    );
}

#[derive(Resource, Default, Deref, DerefMut)]
struct Gestures(VecDeque<Gesture>);

enum Gesture {
    Pointer(PointerGesture),
    Key(Keystroke),
}

/// Positions are in physical pixels, like the layout's.
#[derive(Event, Clone, Copy)]
enum PointerGesture {
    Move(Vec2),
    Press(Device),
    Release(Device),
    Leave,
    /// In lines; positive is up.
    Wheel(f32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Device {
    Mouse,
    Finger,
}

/// What a key or a gamepad's button means, whichever it was.
#[derive(Event, Clone, PartialEq)]
enum Keystroke {
    Text(String),
    /// A lower-case letter with Ctrl.
    Control(char),
    Arrow(Direction),
    Next,
    Previous,
    Enter,
    /// A gamepad's main button: like Enter, but it cannot type.
    Choose,
    /// A gamepad's button that stands for a letter's shortcut.
    Shortcut(char),
    Escape,
    Backspace,
    Home,
    End,
    /// In pages; positive is down.
    Page(f32),
}

fn dispatch(world: &mut World) {
    while let Some(gesture) = world.resource_mut::<Gestures>().pop_front() {
        let may_change_the_screen = match gesture {
            Gesture::Pointer(gesture) => {
                world.trigger(gesture);
                matches!(gesture, PointerGesture::Press(_) | PointerGesture::Release(_))
            }
            Gesture::Key(key) => {
                let is_typed = matches!(key, Keystroke::Text(_)) && world.resource::<Focus>().field.is_some();
                let only_moves = matches!(key, Keystroke::Arrow(_));
                world.trigger(key);
                !is_typed && !only_moves
            }
        };
        world.flush();
        if may_change_the_screen {
            world.resource_mut::<Frames>().want();
            break;
        }
    }
}
