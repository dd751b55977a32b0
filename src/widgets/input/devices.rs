//! Reads the window's own events, which alone keep keys, clicks and touches in their true order.

use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::layouts::latin_letter;
use super::{Arrow, Device, Gesture, Gestures, Keystroke, PointerGesture};
use crate::base::Frames;

const PIXELS_PER_LINE: f32 = 40.0;

#[derive(Default)]
pub(super) struct Held {
    control: bool,
    shift: bool,
    /// Only the first finger down counts.
    finger: Option<u64>,
}

pub(super) fn collect_gestures(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
    frames: Res<Frames>,
    mut held: Local<Held>,
    mut gestures: ResMut<Gestures>,
) {
    use PointerGesture::*;
    // Events carry no time. One that woke the app has only just come; after a slow frame it may be as old as that.
    let was_busy = frames.asked == Some(Duration::ZERO);
    let when = if was_busy { time.elapsed().saturating_sub(time.delta()) } else { time.elapsed() };
    for event in events.read() {
        let pointer = match event {
            WindowEvent::CursorMoved(moved) => vec![Move(moved.position * window.scale_factor())],
            WindowEvent::CursorLeft(_) => vec![Leave],
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                vec![if input.state.is_pressed() { Press(Device::Mouse, when) } else { Release(Device::Mouse, when) }]
            }
            WindowEvent::MouseWheel(wheel) if wheel.unit == MouseScrollUnit::Line => vec![Wheel(wheel.y)],
            WindowEvent::MouseWheel(wheel) => vec![Wheel(wheel.y / PIXELS_PER_LINE)],
            WindowEvent::TouchInput(touch) => held.touch(touch, touch.position * window.scale_factor(), when),
            _ => Vec::new(),
        };
        gestures.extend(pointer.into_iter().map(Gesture::Pointer));
        let key = match event {
            WindowEvent::KeyboardInput(input) if !input.repeat => held.key(input).map(Gesture::Key),
            // A held key must not pile up faster than frames can take it.
            WindowEvent::KeyboardInput(input) if gestures.is_empty() => held.key(input).map(Gesture::Repeat),
            WindowEvent::Ime(Ime::Preedit { value, .. }) => Some(Gesture::Key(Keystroke::Composing(value.clone()))),
            WindowEvent::Ime(Ime::Commit { value, .. }) => Some(Gesture::Key(plain_text(value))),
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                *held = default();
                None
            }
            _ => None,
        };
        gestures.extend(key);
    }
}

fn plain_text(text: &str) -> Keystroke {
    Keystroke::Text { text: text.into(), letter: None }
}

impl Held {
    fn touch(&mut self, touch: &TouchInput, at: Vec2, when: Duration) -> Vec<PointerGesture> {
        use PointerGesture::*;
        if *self.finger.get_or_insert(touch.id) != touch.id {
            return Vec::new();
        }
        self.finger.take_if(|_| matches!(touch.phase, TouchPhase::Ended | TouchPhase::Canceled));
        match touch.phase {
            TouchPhase::Started => vec![Move(at), Press(Device::Finger, when)],
            TouchPhase::Moved => vec![Move(at)],
            TouchPhase::Ended => vec![Move(at), Release(Device::Finger, when), Leave],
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
            Key::Character(character) if self.control => Keystroke::Control(latin_letter(character, input.key_code)?),
            Key::ArrowLeft => Keystroke::Arrow(Arrow::Left),
            Key::ArrowRight => Keystroke::Arrow(Arrow::Right),
            Key::ArrowUp => Keystroke::Arrow(Arrow::Up),
            Key::ArrowDown => Keystroke::Arrow(Arrow::Down),
            Key::Tab if self.shift => Keystroke::Previous,
            Key::Tab => Keystroke::Next,
            Key::Enter => Keystroke::Enter,
            Key::Escape => Keystroke::Escape,
            Key::Backspace => Keystroke::Backspace,
            Key::Home => Keystroke::Home,
            Key::End => Keystroke::End,
            Key::PageUp => Keystroke::Page(-1.0),
            Key::PageDown => Keystroke::Page(1.0),
            Key::Space => plain_text(" "),
            // The text, unlike the key, has any dead key's accent applied.
            Key::Character(character) => Keystroke::Text {
                text: input.text.as_ref().unwrap_or(character).to_string(),
                letter: latin_letter(character, input.key_code),
            },
            _ => plain_text(input.text.as_ref().filter(|text| !text.contains(char::is_control))?),
        })
    }
}
