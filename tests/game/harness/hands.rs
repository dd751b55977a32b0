//! A player's input. What is named `send_…` only queues it; the rest also run the frames that take it.

use std::path::PathBuf;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowResized, WindowScaleFactorChanged};
use turncoat::probe;

use super::{FRAME, TestGame};

impl TestGame {
    pub(crate) fn send(&mut self, event: impl Into<WindowEvent>) {
        self.send_message(event.into());
    }

    /// For what reaches the app by another way than the window's events.
    pub(crate) fn send_message(&mut self, message: impl Message) {
        self.world().write_message(message);
        self.has_event = true;
    }

    fn logical(&self, physical: Vec2) -> Vec2 {
        physical / self.app.world().get::<Window>(self.window).unwrap().scale_factor()
    }

    pub(crate) fn send_pointer(&mut self, physical: Vec2) {
        self.send(CursorMoved { window: self.window, position: self.logical(physical), delta: None });
    }

    /// The pointer comes from elsewhere, so two of these are never a double click.
    pub(crate) fn send_click(&mut self, physical: Vec2) {
        self.send(CursorLeft { window: self.window });
        self.send_pointer(physical);
        self.send_click_in_place();
    }

    pub(crate) fn send_click_in_place(&mut self) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
        }
    }

    pub(crate) fn send_touch(&mut self, phase: TouchPhase, physical: Vec2) {
        self.send(TouchInput { phase, position: self.logical(physical), window: self.window, force: None, id: 1 });
    }

    pub(crate) fn send_wheel(&mut self, lines: f32) {
        let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
        self.send(MouseWheel { unit, x: 0.0, y: lines, window: self.window, phase });
    }

    fn send_key_state(&mut self, logical_key: Key, state: ButtonState) {
        self.send(KeyboardInput { state, ..self.key_press(logical_key) });
    }

    fn key_press(&self, logical_key: Key) -> KeyboardInput {
        let (key_code, state) = (KeyCode::Unidentified(NativeKeyCode::Unidentified), ButtonState::Pressed);
        KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window: self.window }
    }

    /// Presses the key at this place of the keyboard, to which the layout gives this letter.
    pub(crate) fn press_in_layout(&mut self, with_control: bool, key_code: KeyCode, letter: &str) {
        if with_control {
            self.send_key_state(Key::Control, ButtonState::Pressed);
        }
        self.send(KeyboardInput { key_code, ..self.key_press(key(letter)) });
        self.send_key_state(Key::Control, ButtonState::Released);
        self.frame(FRAME);
    }

    /// Holds a key down until it has repeated so many times.
    pub(crate) fn hold(&mut self, name: &str, repeats: usize) {
        for repeat in 0..=repeats {
            self.send(KeyboardInput { repeat: repeat > 0, ..self.key_press(key(name)) });
            self.wait(FRAME * 4);
        }
        self.send_key_state(key(name), ButtonState::Released);
        self.catch_up();
    }

    /// What an input method shows before the player has accepted it.
    pub(crate) fn compose(&mut self, text: &str) {
        self.send(Ime::Preedit { window: self.window, value: text.into(), cursor: None });
        self.catch_up();
    }

    pub(crate) fn commit(&mut self, text: &str) {
        self.compose("");
        self.send(Ime::Commit { window: self.window, value: text.into() });
        self.catch_up();
    }

    /// Keys apart by spaces, such as `t f 5 Enter` or `Ctrl+c`.
    pub(crate) fn send_keys(&mut self, keys: &str) {
        for chord in keys.split_whitespace() {
            let keys: Vec<Key> = chord.split('+').map(key).collect();
            keys.iter().for_each(|key| self.send_key_state(key.clone(), ButtonState::Pressed));
            keys.iter().rev().for_each(|key| self.send_key_state(key.clone(), ButtonState::Released));
        }
    }

    pub(crate) fn send_drop(&mut self, file: PathBuf) {
        let window = self.window;
        self.send_message(FileDragAndDrop::DroppedFile { window, path_buf: file });
    }

    pub(crate) fn press(&mut self, keys: &str) {
        for key in keys.split_whitespace() {
            self.send_keys(key);
            self.frame(Duration::ZERO);
        }
        self.catch_up();
    }

    pub(crate) fn type_text(&mut self, text: &str) {
        text.chars()
            .for_each(|letter| self.send_key_state(Key::Character(letter.to_string().into()), ButtonState::Pressed));
        self.catch_up();
    }

    pub(crate) fn centre_of(&mut self, square: &str) -> Vec2 {
        probe::centre_of(self.world(), square.parse().unwrap()).expect("the square is on the board")
    }

    pub(crate) fn point_at(&mut self, square: &str) {
        let at = self.centre_of(square);
        self.send_pointer(at);
        self.frame(FRAME);
    }

    /// Does not wait for the flips, or for the computer.
    pub(crate) fn click(&mut self, square: &str) {
        let at = self.centre_of(square);
        self.send_click(at);
        self.wait(FRAME * 2);
    }

    pub(crate) fn play(&mut self, square: &str) {
        self.click(square);
        self.settle();
    }

    /// Clicks legal squares until the game is over.
    pub(crate) fn play_to_the_end(&mut self) {
        self.settle();
        while let Some(square) = self.position().legal_moves().iter().last() {
            let before = self.game().moves().len();
            self.play(&square.to_string());
            assert_eq!(self.game().moves().get(before), Some(&square));
            assert_eq!(probe::board_drawn(self.world()), *self.position().board());
        }
    }

    pub(crate) fn place_of(&mut self, name: &str) -> Vec2 {
        self.find(name).1.center()
    }

    #[track_caller]
    fn find(&mut self, name: &str) -> (String, Rect) {
        let controls = probe::controls(self.world());
        let found = controls.iter().find(|(other, _)| other == name);
        let found = found.or_else(|| controls.iter().find(|(other, _)| other.starts_with(name)));
        found.unwrap_or_else(|| panic!("no control {name:?} among {:?}", self.controls())).clone()
    }

    /// Clicks the control of that name, or else the first whose name starts so.
    pub(crate) fn choose(&mut self, name: &str) {
        let at = self.place_of(name);
        self.send_click(at);
        self.catch_up();
    }

    /// One after another, each once the app has come to rest.
    pub(crate) fn choose_each(&mut self, names: &[&str]) {
        for name in names {
            self.choose(name);
            self.settle();
        }
    }

    /// Moves the focus to the control that `choose` would click, which scrolls it into view.
    pub(crate) fn tab_to(&mut self, name: &str) {
        let wanted = Some(self.find(name).0);
        for _ in 0..=self.controls().len() {
            self.press("Tab");
            if probe::focused(self.world()) == wanted {
                return;
            }
        }
        panic!("Tab does not reach {name}");
    }

    pub(crate) fn double_click(&mut self, at: Vec2) {
        self.send_click(at);
        self.catch_up();
        self.wait(Duration::from_millis(200));
        self.send_click_in_place();
        self.settle();
    }

    pub(crate) fn tap(&mut self, at: Vec2) {
        self.send_touch(TouchPhase::Started, at);
        self.send_touch(TouchPhase::Ended, at);
        self.catch_up();
    }

    pub(crate) fn paste(&mut self, text: &str) {
        probe::set_clipboard(self.world(), text.into());
        self.press("Ctrl+v");
    }

    /// From the board, and back to it.
    pub(crate) fn change_setting(&mut self, name: &str) {
        self.press("Esc");
        self.choose("Settings");
        self.choose(name);
        self.press("Esc");
    }

    pub(crate) fn drop_file(&mut self, file: PathBuf) {
        self.send_drop(file);
        self.catch_up();
    }

    /// In logical pixels.
    pub(crate) fn send_resize(&mut self, width: f32, height: f32, scale_factor: f32) {
        let window = self.window;
        let resolution = &mut self.app.world_mut().get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(scale_factor);
        resolution.set(width, height);
        self.send_message(WindowScaleFactorChanged { window, scale_factor: scale_factor.into() });
        self.send_message(WindowResized { window, width, height });
    }

    pub(crate) fn resize(&mut self, width: f32, height: f32, scale_factor: f32) {
        self.send_resize(width, height, scale_factor);
        self.catch_up();
    }
}

fn key(name: &str) -> Key {
    match name {
        "Enter" => Key::Enter,
        "Space" => Key::Space,
        "Esc" => Key::Escape,
        "Tab" => Key::Tab,
        "Backspace" => Key::Backspace,
        "Left" => Key::ArrowLeft,
        "Right" => Key::ArrowRight,
        "Up" => Key::ArrowUp,
        "Down" => Key::ArrowDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageDown" => Key::PageDown,
        "Ctrl" => Key::Control,
        "Shift" => Key::Shift,
        letter => {
            assert_eq!(letter.chars().count(), 1, "no such key: {letter}");
            Key::Character(letter.into())
        }
    }
}
