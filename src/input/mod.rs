//! Stage 1: turns the pointer, touch, keys and gamepads into requests.
//!
//! Every device feeds one queue of [`Gesture`]s, in the order in which things happened. A frame takes gestures up to
//! the first that may change the screen, so each meets the screen that the one before it left, however slow the frames.

mod board;
mod devices;
mod double_click;
mod focus;
mod gamepad;
mod keys;
mod layouts;
mod pointer;
mod targets;
mod typing;

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
pub(crate) use board::{Aim, ChooseSquare};
pub(crate) use focus::Focus;
pub(crate) use pointer::{FINGER_WIDTH, Pointer};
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
    /// A key that is still held down.
    Repeat(Keystroke),
}

/// Positions are in physical pixels, like the layout's.
#[derive(Event, Clone, Copy)]
enum PointerGesture {
    Move(Vec2),
    /// With the time at which it happened, as has the next.
    Press(Device, Duration),
    Release(Device, Duration),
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
    Text {
        text: String,
        /// The lower-case Latin letter that the key stands for, in a shortcut or a square's name.
        letter: Option<char>,
    },
    /// What an input method offers, until the player accepts it as text.
    Composing(String),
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

impl Keystroke {
    /// Whether holding the key does it again. Choosing never repeats: by then another control may have the focus.
    fn repeats(&self, field: Option<Field>) -> bool {
        match self {
            Self::Text { letter, .. } => field.is_some() || matches!(letter, Some('u' | 'y')),
            Self::Arrow(_) | Self::Next | Self::Previous | Self::Backspace | Self::Page(_) => true,
            _ => false,
        }
    }
}

/// `pressed_in` is the field that had the focus when the last key went down.
fn dispatch(world: &mut World, mut pressed_in: Local<Option<Field>>) {
    while let Some(gesture) = world.resource_mut::<Gestures>().pop_front() {
        let field = world.resource::<Focus>().field;
        let may_change_the_screen = match gesture {
            Gesture::Pointer(gesture) => {
                world.trigger(gesture);
                matches!(gesture, PointerGesture::Press(..) | PointerGesture::Release(..))
            }
            Gesture::Repeat(key) if field != *pressed_in || !key.repeats(field) => false,
            Gesture::Key(key) | Gesture::Repeat(key) => {
                *pressed_in = field;
                let is_typed = matches!(key, Keystroke::Text { .. } | Keystroke::Composing(_)) && field.is_some();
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
