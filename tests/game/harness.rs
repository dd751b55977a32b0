//! A player's hands and eyes on the headless app.
//!
//! Like the real event loop, it runs a frame only after input or when the app asks for one, so whatever forgets to
//! wake the app stalls here too.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{WindowEvent, WindowResized, WindowScaleFactorChanged};
use clap::Parser;
use rules::{Game, Position, Square};
use tempfile::TempDir;
use turncoat::probe;

/// Black wipes white out with c5.
pub(crate) const BEFORE_WIPE_OUT: &str = "e6f4e3f6g5d6e7f5";
/// After white's c1, black has to pass.
pub(crate) const BEFORE_PASS: &str = "d3c3b3b2f5a3a1";

pub(crate) const FRAME: Duration = Duration::from_millis(16);
/// Longer than any pause between two moves, shorter than a notice shows.
const LONGEST_PAUSE: Duration = Duration::from_millis(1500);

pub(crate) struct TestGame {
    pub(crate) app: App,
    folder: Rc<TempDir>,
    window: Entity,
}

/// Starting, and the passing of time.
impl TestGame {
    /// As `turncoat FLAGS`, in English unless the flags say otherwise, with an empty data directory.
    pub(crate) fn start(flags: &str) -> Self {
        Self::start_in(Rc::new(TempDir::new().unwrap()), flags)
    }

    pub(crate) fn two_people(flags: &str) -> Self {
        Self::start(&format!("--black human --white human {flags}"))
    }

    /// Exits, and starts again with the same data directory.
    pub(crate) fn restart(self, flags: &str) -> Self {
        let folder = self.folder.clone();
        drop(self);
        Self::start_in(folder, flags)
    }

    pub(crate) fn start_in(folder: Rc<TempDir>, flags: &str) -> Self {
        let data = folder.path().join("data");
        let mut words = vec!["turncoat", "--data-dir", data.to_str().unwrap()];
        words.extend(flags.split_whitespace());
        for default in [["--seed", "1"], ["--lang", "en"]] {
            words.extend(default.into_iter().filter(|_| !flags.contains(default[0])));
        }
        let mut app = probe::headless(turncoat::Flags::parse_from(words)).unwrap();
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut game = Self { app, folder, window };
        game.catch_up();
        game
    }

    /// A folder for the test's own files. The data directory is `data` within it.
    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub(crate) fn frame(&mut self, after: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(after));
        self.app.update();
    }

    /// Lets this much time pass, frame by frame.
    pub(crate) fn wait(&mut self, time: Duration) {
        (0..time.as_millis().div_ceil(FRAME.as_millis())).for_each(|_| self.frame(FRAME));
    }

    /// Lets background work finish and the screen follow, while hardly any time passes.
    pub(crate) fn catch_up(&mut self) {
        let mut quiet = 0;
        while quiet < 3 {
            self.frame(Duration::from_micros(10));
            quiet += 1;
            if probe::is_working(self.app.world()) {
                quiet = 0;
                std::thread::sleep(Duration::from_millis(2));
            }
        }
    }

    /// Runs until the app waits for the player.
    pub(crate) fn settle(&mut self) {
        self.frame(FRAME);
        for _ in 0..20_000 {
            if probe::is_working(self.app.world()) {
                self.catch_up();
            }
            match probe::next_frame_in(self.app.world()) {
                Some(delay) if delay < LONGEST_PAUSE => self.frame(delay.max(FRAME * 12)),
                _ => return,
            }
        }
        panic!("the app never came to rest");
    }
}

/// Hands. What is named `send_…` only queues input; the rest also run the frames that take it.
impl TestGame {
    pub(crate) fn send(&mut self, event: impl Into<WindowEvent>) {
        self.world().write_message(event.into());
    }

    fn logical(&self, physical: Vec2) -> Vec2 {
        physical / self.app.world().get::<Window>(self.window).unwrap().scale_factor()
    }

    pub(crate) fn send_pointer(&mut self, physical: Vec2) {
        self.send(CursorMoved { window: self.window, position: self.logical(physical), delta: None });
    }

    pub(crate) fn send_click(&mut self, physical: Vec2) {
        self.send_pointer(physical);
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
        let key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window: self.window });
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
        self.world().write_message(FileDragAndDrop::DroppedFile { window, path_buf: file });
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
        self.frame(FRAME);
        self.frame(FRAME);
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
        let controls = probe::controls(self.world());
        let found = controls.iter().find(|(other, _)| other == name);
        let found = found.or_else(|| controls.iter().find(|(other, _)| other.starts_with(name)));
        found.unwrap_or_else(|| panic!("no control {name:?} among {:?}", self.controls())).1.center()
    }

    /// Clicks the control of that name, or else the first whose name starts so.
    pub(crate) fn choose(&mut self, name: &str) {
        let at = self.place_of(name);
        self.send_click(at);
        self.catch_up();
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
        self.world().write_message(WindowScaleFactorChanged { window, scale_factor: scale_factor.into() });
        self.world().write_message(WindowResized { window, width, height });
    }

    pub(crate) fn resize(&mut self, width: f32, height: f32, scale_factor: f32) {
        self.send_resize(width, height, scale_factor);
        self.catch_up();
    }
}

/// Eyes.
impl TestGame {
    pub(crate) fn game(&self) -> &Game {
        probe::game(self.app.world())
    }

    pub(crate) fn position(&self) -> Position {
        *self.game().position()
    }

    pub(crate) fn transcript(&self) -> String {
        self.game().transcript()
    }

    pub(crate) fn title(&self) -> &str {
        &self.app.world().get::<Window>(self.window).unwrap().title
    }

    pub(crate) fn drawn(&mut self, square: &str) -> Option<rules::Side> {
        probe::board_drawn(self.world()).get(square.parse::<Square>().unwrap())
    }

    pub(crate) fn controls(&mut self) -> Vec<String> {
        probe::controls(self.world()).into_iter().map(|(name, _)| name).collect()
    }

    pub(crate) fn offers(&mut self, name: &str) -> bool {
        self.controls().iter().any(|other| other == name)
    }

    pub(crate) fn texts(&mut self) -> Vec<String> {
        self.app.world_mut().query::<&Text>().iter(self.app.world()).map(|text| text.0.clone()).collect()
    }

    pub(crate) fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub(crate) fn assert_shows(&mut self, words: &str) {
        assert!(self.shows(words), "{words:?} is not among {:?}", self.texts());
    }
}

impl Drop for TestGame {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(probe::missing_messages(self.app.world()), [""; 0], "messages are missing");
        }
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
