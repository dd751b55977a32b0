//! Reads the window's own events, which alone keep keys, clicks and touches in their true order.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use rules::Direction;

use super::{Device, Gesture, Gestures, Keystroke, PointerGesture};

const PIXELS_PER_LINE: f32 = 40.0;

#[derive(Default)]
pub(super) struct Held {
    control: bool,
    shift: bool,
    /// Only the first finger down counts.
    finger: Option<u64>,
}

pub(super) fn collect(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window>,
    mut held: Local<Held>,
    mut gestures: ResMut<Gestures>,
) {
    use PointerGesture::*;
    for event in events.read() {
        let pointer = match event {
            WindowEvent::CursorMoved(moved) => vec![Move(moved.position * window.scale_factor())],
            WindowEvent::CursorLeft(_) => vec![Leave],
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                vec![if input.state.is_pressed() { Press(Device::Mouse) } else { Release(Device::Mouse) }]
            }
            WindowEvent::MouseWheel(wheel) if wheel.unit == MouseScrollUnit::Line => vec![Wheel(wheel.y)],
            WindowEvent::MouseWheel(wheel) => vec![Wheel(wheel.y / PIXELS_PER_LINE)],
            WindowEvent::TouchInput(touch) => held.touch(touch, touch.position * window.scale_factor()),
            _ => Vec::new(),
        };
        gestures.extend(pointer.into_iter().map(Gesture::Pointer));
        let key = match event {
            // A held key must not pile up faster than frames can take it.
            WindowEvent::KeyboardInput(input) if !input.repeat || gestures.is_empty() => held.key(input),
            WindowEvent::Ime(Ime::Commit { value, .. }) => Some(Keystroke::Text(value.clone())),
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                *held = default();
                None
            }
            _ => None,
        };
        gestures.extend(key.map(Gesture::Key));
    }
}

impl Held {
    fn touch(&mut self, touch: &TouchInput, at: Vec2) -> Vec<PointerGesture> {
        use PointerGesture::*;
        if *self.finger.get_or_insert(touch.id) != touch.id {
            return Vec::new();
        }
        self.finger.take_if(|_| matches!(touch.phase, TouchPhase::Ended | TouchPhase::Canceled));
        match touch.phase {
            TouchPhase::Started => vec![Move(at), Press(Device::Finger)],
            TouchPhase::Moved => vec![Move(at)],
            TouchPhase::Ended => vec![Move(at), Release(Device::Finger), Leave],
            TouchPhase::Canceled => vec![Leave],
        }
    }

    fn key(&mut self, input: &KeyboardInput) -> Option<Keystroke> {
        let pressed = input.state.is_pressed();
        match input.logical_key {
            Key::Control | Key::Super => self.control = pressed,
            Key::Shift => self.shift = pressed,
            _ => {}
        }
        Some(match &input.logical_key {
            _ if !pressed => return None,
            Key::Character(letter) if self.control => Keystroke::Control(letter.chars().next()?.to_ascii_lowercase()),
            Key::ArrowLeft => Keystroke::Arrow(Direction::LEFT),
            Key::ArrowRight => Keystroke::Arrow(Direction::RIGHT),
            Key::ArrowUp => Keystroke::Arrow(Direction::UP),
            Key::ArrowDown => Keystroke::Arrow(Direction::DOWN),
            Key::Tab if self.shift => Keystroke::Previous,
            Key::Tab => Keystroke::Next,
            Key::Enter if !input.repeat => Keystroke::Enter,
            Key::Escape if !input.repeat => Keystroke::Escape,
            Key::Backspace => Keystroke::Backspace,
            Key::Home => Keystroke::Home,
            Key::End => Keystroke::End,
            Key::PageUp => Keystroke::Page(-1.0),
            Key::PageDown => Keystroke::Page(1.0),
            Key::Space => Keystroke::Text(" ".into()),
            // The text, unlike the key, has any dead key's accent applied.
            Key::Character(letter) => Keystroke::Text(input.text.as_ref().unwrap_or(letter).to_string()),
            _ => Keystroke::Text(input.text.as_ref().filter(|text| !text.contains(char::is_control))?.to_string()),
        })
    }
}
