//! Takes the pointer, touch, keys and gamepads to the control, the shortcut or the grid that they are meant for.
//!
//! Every device feeds one queue of [`Gesture`]s, in the order in which things happened. A frame takes gestures up to
//! the first that may change the screen, so each meets the screen that the one before it left, however slow the frames.

mod devices;
mod double_click;
mod focus;
mod gamepad;
mod keys;
mod layouts;
mod pointer;
mod shortcuts;
mod targets;
mod typing;

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::view::Cell;
use crate::base::{Frames, Listening};

pub(crate) use focus::Focus;
pub(crate) use pointer::{FINGER_WIDTH, Pointer};
pub(crate) use shortcuts::{AddShortcut, Shortcut, Shortcuts};
pub(crate) use targets::Targets;
pub(crate) use typing::{EditField, Field, LONGEST_NAME, Submitted, Typed, Typing};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gestures>().add_message::<Activity>();
    app.add_plugins((focus::plugin, keys::plugin, pointer::plugin, shortcuts::plugin, typing::plugin));
    let systems = (
        devices::collect_gestures,
        gamepad::collect_buttons,
        focus::settle_focus,
        dispatch_gestures,
        pointer::update_hover,
    );
    app.add_systems(Update, systems.chain().in_set(Listening));
}

/// The player has done something, whatever it was meant for.
#[derive(Message, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Activity {
    /// A key, a button or a finger has gone down.
    Press,
    Other,
}

/// What is done to the grid that is in reach. Whoever shows the grid says what it means.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) enum GridInput {
    /// The cell under the pointer, or the one that a first tap has previewed.
    Pointed(Option<Cell>),
    /// By a click, a tap or a screen reader.
    Chosen(Cell),
    /// By a screen reader.
    Focused(Cell),
    Arrow(Arrow),
    /// Enter, Space, or a gamepad's main button.
    Confirm,
    Home,
    End,
    /// One notch of the wheel.
    Wheel {
        up: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrow {
    Left,
    Right,
    Up,
    Down,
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
    Arrow(Arrow),
    Next,
    Previous,
    Enter,
    /// A gamepad's main button: like Enter, but it cannot type.
    Choose,
    /// Any other of a gamepad's buttons, which may be a shortcut.
    Button(GamepadButton),
    Escape,
    Backspace,
    Home,
    End,
    /// In pages; positive is down.
    Page(f32),
}

/// `pressed_in` is the field that had the focus when the last key went down.
fn dispatch_gestures(world: &mut World, mut pressed_in: Local<Option<Field>>) {
    while let Some(gesture) = world.resource_mut::<Gestures>().pop_front() {
        let is_press = matches!(gesture, Gesture::Key(_) | Gesture::Pointer(PointerGesture::Press(..)));
        world.write_message(if is_press { Activity::Press } else { Activity::Other });
        let field = world.resource::<Focus>().field;
        let may_change_the_screen = match gesture {
            Gesture::Pointer(gesture) => {
                world.trigger(gesture);
                matches!(gesture, PointerGesture::Press(..) | PointerGesture::Release(..))
            }
            Gesture::Repeat(key) if field != *pressed_in || !repeats(&key, field, world.resource()) => false,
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

/// Whether holding the key does it again. Choosing never repeats: by then another control may have the focus.
fn repeats(key: &Keystroke, field: Option<Field>, shortcuts: &Shortcuts) -> bool {
    match key {
        Keystroke::Text { letter, .. } => field.is_some() || letter.is_some_and(|letter| shortcuts.repeats(letter)),
        Keystroke::Arrow(_) | Keystroke::Next | Keystroke::Previous | Keystroke::Backspace | Keystroke::Page(_) => true,
        _ => false,
    }
}
