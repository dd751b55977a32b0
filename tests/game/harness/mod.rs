//! A player's hands and eyes on the headless app.
//!
//! Like the real event loop, it runs a frame only after input, when the app has asked for one, or when background work
//! wakes it. So whatever forgets to do either stalls here too. Only `frame` runs one unasked.

mod eyes;
mod hands;

use std::path::Path;
use std::rc::Rc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use clap::Parser;
use tempfile::TempDir;
use turncoat::probe;

/// Black wipes white out with c5.
pub(crate) const BEFORE_WIPE_OUT: &str = "e6f4e3f6g5d6e7f5";
/// After white's c1, black has to pass.
pub(crate) const BEFORE_PASS: &str = "d3c3b3b2f5a3a1";

pub(crate) const FRAME: Duration = Duration::from_millis(16);
/// Longer than any pause between two moves, shorter than a notice shows.
const LONGEST_PAUSE: Duration = Duration::from_millis(1500);
/// An alarm that is set for later than this is no answer to finished work.
const LONGEST_POLL: Duration = Duration::from_millis(50);
/// Only ever reached by a failing test.
const PATIENCE: Duration = Duration::from_secs(90);

/// The game builds without that skin, and a test that needs it then says so and passes.
pub(crate) fn lacks_one_piece() -> bool {
    let is_missing = skins::Skins::scan(None).get("one-piece").is_none();
    if is_missing {
        eprintln!("skipped: the one-piece skin has been removed");
    }
    is_missing
}

pub(crate) struct TestGame {
    pub(crate) app: App,
    folder: Rc<TempDir>,
    window: Entity,
    wake_ups: Receiver<()>,
    /// Input or a wake-up has come since the last frame.
    has_event: bool,
    /// The time that has passed since the last frame.
    slept: Duration,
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

    /// On a board that has no book, where the search takes seconds.
    pub(crate) fn with_the_computer_thinking() -> Self {
        let mut game = Self::start("--size 16 --white champion");
        game.click("j9");
        assert!(probe::is_thinking(game.world()));
        game
    }

    /// In the game that the flags describe, as if the player had made its moves here and come back to it.
    pub(crate) fn having_played(flags: &str) -> Self {
        Self::start(flags).come_back_to_it(flags)
    }

    /// The same, in this data directory.
    pub(crate) fn restart_having_played(self, flags: &str) -> Self {
        self.restart(flags).come_back_to_it(flags)
    }

    fn come_back_to_it(self, flags: &str) -> Self {
        let folder = self.folder.clone();
        drop(self);
        let store = storage::Store::open(Some(&folder.path().join("data")));
        store.save_current(&storage::SavedGame { scored: false, ..store.current().unwrap() });
        drop(store);
        let words: Vec<_> = flags.split_whitespace().collect();
        let of_the_window = words.windows(2).filter(|pair| ["--lang", "--window"].contains(&pair[0]));
        let mut game = Self::start_in(folder, &of_the_window.flatten().copied().collect::<Vec<_>>().join(" "));
        game.press("Enter");
        game.catch_up();
        game
    }

    /// A second window on the same data directory, once this one's changes are on the disk.
    pub(crate) fn beside(&self, flags: &str) -> Self {
        probe::flush(self.app.world());
        Self::start_in(self.folder.clone(), flags)
    }

    /// Every game in the data directory, once this window's changes are on the disk.
    pub(crate) fn stored_games(&self) -> Vec<storage::StoredGame> {
        probe::flush(self.app.world());
        storage::Store::open(Some(&self.folder().join("data"))).games().page(0..usize::MAX).games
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
        let wake_ups = probe::wake_ups(app.world_mut());
        let mut game = Self { app, folder, window, wake_ups, has_event: true, slept: Duration::ZERO };
        game.frame(Duration::ZERO);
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
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(std::mem::take(&mut self.slept) + after));
        self.has_event = false;
        self.app.update();
    }

    /// Whether the event loop would run a frame now.
    fn is_frame_due(&mut self) -> bool {
        self.has_event |= self.wake_ups.try_iter().count() > 0;
        self.has_event || probe::next_frame_in(self.app.world()) == Some(Duration::ZERO)
    }

    /// Lets this much time pass, with the frames that are asked for in it.
    pub(crate) fn wait(&mut self, mut time: Duration) {
        loop {
            let asked = if self.is_frame_due() { Some(FRAME) } else { probe::next_frame_in(self.app.world()) };
            match asked.map(|delay| delay.saturating_sub(self.slept).max(FRAME)) {
                Some(delay) if delay <= time => {
                    self.frame(delay);
                    time -= delay;
                }
                _ => return self.slept += time,
            }
        }
    }

    /// Lets background work finish and the screen follow, while hardly any time passes.
    pub(crate) fn catch_up(&mut self) {
        let began = Instant::now();
        // An animation asks for frames without end, so the screen gets only the few that it needs to follow.
        let mut followed = 0;
        loop {
            if probe::is_working(self.world()) {
                assert!(began.elapsed() < PATIENCE, "background work never ended, or ended without waking the app");
                followed = 0;
                self.sleep();
            } else if followed >= 3 || !self.is_frame_due() {
                return;
            }
            if self.is_frame_due() {
                self.frame(Duration::from_micros(10));
                followed += 1;
            }
        }
    }

    /// Leaves the processor to the background work for a moment. An app that polls it gets its frame.
    fn sleep(&mut self) {
        let polls = probe::next_frame_in(self.app.world()).is_some_and(|delay| delay <= LONGEST_POLL);
        self.has_event |= self.wake_ups.recv_timeout(Duration::from_millis(2)).is_ok() || polls;
    }

    /// For what comes over the network, in real time. Only a wake-up brings the frame that shows it.
    #[track_caller]
    pub(crate) fn wait_until(&mut self, mut is_there: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        while !is_there(self) {
            assert!(began.elapsed() < PATIENCE, "it never came: {:?}, {:?}", self.title().to_owned(), self.texts());
            self.sleep();
            self.wait(FRAME);
        }
        self.catch_up();
    }

    #[track_caller]
    pub(crate) fn wait_for_text(&mut self, words: &str) {
        self.wait_until(|game| game.shows(words));
    }

    #[track_caller]
    pub(crate) fn wait_for_title(&mut self, words: &str) {
        self.wait_until(|game| game.title().contains(words));
    }

    /// Runs until the app waits for the player.
    pub(crate) fn settle(&mut self) {
        for _ in 0..20_000 {
            if probe::is_working(self.world()) {
                self.catch_up();
            }
            let asked = if self.is_frame_due() { Some(FRAME) } else { probe::next_frame_in(self.app.world()) };
            match asked {
                Some(delay) if delay < LONGEST_PAUSE => self.frame(delay.max(FRAME * 12)),
                _ => return,
            }
        }
        panic!("the app never came to rest");
    }
}

impl Drop for TestGame {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(probe::missing_messages(self.app.world()), [""; 0], "messages are missing");
        }
    }
}
