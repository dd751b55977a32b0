//! A private desktop with the game on it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use bevy::math::{IRect, Vec2};
use clap::Parser;
use image::RgbImage;
use tempfile::TempDir;
use turncoat::probe;

/// Only ever reached by a failing test.
const PATIENCE: Duration = Duration::from_secs(90);

/// A process that ends with the test.
pub(crate) struct Running(pub(crate) Child);

impl Running {
    pub(crate) fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|why| panic!("cannot run {command:?}: {why}; scripts/test installs it")))
    }

    /// Starts a server, and reads the line in which it says where it listens.
    pub(crate) fn server(command: &mut Command) -> (Self, String) {
        let mut server = Self::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut address = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
        (server, address.trim().to_owned())
    }
}

impl Drop for Running {
    /// Asked, not killed, so that a server removes its sockets.
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status();
            let _ = (0..100).find(|_| !matches!(self.0.try_wait(), Ok(None)) || pause());
            let _ = self.0.kill().and_then(|()| self.0.wait());
        }
    }
}

fn pause() -> bool {
    std::thread::sleep(Duration::from_millis(30));
    false
}

#[track_caller]
pub(crate) fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        pause();
    }
}

/// A program that sees nothing of the user's own display, sound, bus, language or files.
pub(crate) fn isolated(program: &str, home: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap_or_default()).current_dir(home);
    command.env("HOME", home).env("XDG_RUNTIME_DIR", home).env("LANG", "C.UTF-8");
    command
}

pub(crate) const GAME: &str = env!("CARGO_BIN_EXE_turncoat");

pub(crate) struct Desktop {
    pub(crate) game: Option<Running>,
    _servers: Vec<Running>,
    pub(crate) home: TempDir,
    pub(crate) environment: Vec<(&'static str, String)>,
    window: String,
    /// Software rendering takes a whole machine.
    _one_at_a_time: MutexGuard<'static, ()>,
}

impl Desktop {
    pub(crate) fn new() -> Self {
        Self::with_screen("1400x1000")
    }

    pub(crate) fn with_screen(size: &str) -> Self {
        static MACHINE: Mutex<()> = Mutex::new(());
        let turn = MACHINE.lock().unwrap_or_else(PoisonError::into_inner);
        let home = TempDir::new().unwrap();
        let arguments = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &format!("{size}x24")];
        let (screen, number) = Running::server(isolated("Xvfb", home.path()).args(arguments));
        let display = format!(":{number}");
        let mut manager = isolated("openbox", home.path());
        let (manager, _) = Running::server(manager.env("DISPLAY", &display).args(["--startup", "echo ready"]));
        let environment = vec![("DISPLAY", display)];
        Self {
            game: None,
            _servers: vec![manager, screen],
            home,
            environment,
            window: String::new(),
            _one_at_a_time: turn,
        }
    }

    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = isolated(program, self.home.path());
        command.envs(self.environment.iter().cloned());
        command
    }

    pub(crate) fn output(&self, program: &str, arguments: &[&str]) -> String {
        let output = self.command(program).args(arguments).output().expect("scripts/test installs it");
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    /// Starts the game at 800×600, and waits for its first screen.
    pub(crate) fn launch(&mut self, flags: &str) {
        self.launch_at_its_own_size(&format!("--window 800x600 {flags}"));
    }

    pub(crate) fn launch_at_its_own_size(&mut self, flags: &str) {
        self.game = None;
        let mut game = self.command(GAME);
        game.args(["--seed", "1"]).args(flags.split_whitespace());
        self.game = Some(Running::start(game.stderr(std::fs::File::create(self.home.path().join("errors")).unwrap())));
        self.window = wait_for("the window", || {
            let ended = self.game.as_mut().and_then(|game| game.0.try_wait().unwrap());
            assert_eq!(ended, None, "{}", self.errors());
            self.output("xdotool", &["search", "--onlyvisible", "--name", ". Turncoat$"])
                .lines()
                .next()
                .map(str::to_owned)
        });
        self.output("xdotool", &["windowfocus", "--sync", &self.window]);
    }

    pub(crate) fn errors(&self) -> String {
        std::fs::read_to_string(self.home.path().join("errors")).unwrap_or_default()
    }

    pub(crate) fn title(&self) -> String {
        self.output("xdotool", &["getwindowname", &self.window])
    }

    #[track_caller]
    pub(crate) fn wait_for_title(&self, part: &str) {
        wait_for(part, || self.title().contains(part).then_some(()));
    }

    /// In xdotool's names, apart by spaces.
    pub(crate) fn press(&self, keys: &str) {
        self.output("xdotool", &["key"].into_iter().chain(keys.split_whitespace()).collect::<Vec<_>>());
    }

    pub(crate) fn click(&self, at: Vec2) {
        let [x, y] = [at.x, at.y].map(|length| format!("{length:.0}"));
        self.output("xdotool", &["mousemove", "--window", &self.window, &x, &y, "click", "1"]);
    }

    pub(crate) fn resize(&self, width: u32, height: u32) {
        self.output("xdotool", &["windowsize", &self.window, &width.to_string(), &height.to_string()]);
    }

    /// Where the window's contents lie on the screen.
    pub(crate) fn place(&self) -> IRect {
        let report = self.output("xwininfo", &["-id", &self.window]);
        let [x, y, width, height] = ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"]
            .map(|label| report.lines().find_map(|line| line.trim().strip_prefix(label)?.trim().parse().ok()).unwrap());
        IRect::new(x, y, x + width, y + height)
    }

    /// Leaves by the keys, and waits for a clean exit.
    pub(crate) fn quit(&mut self) {
        self.press("ctrl+q");
        self.wait_for_exit();
    }

    pub(crate) fn wait_for_exit(&mut self) {
        let status = wait_for("the exit", || self.game.as_mut().unwrap().0.try_wait().unwrap());
        assert!(status.success(), "{}", self.errors());
    }

    pub(crate) fn picture(&self) -> RgbImage {
        let png = self.command("import").args(["-silent", "-window", &self.window, "png24:-"]).output().unwrap().stdout;
        image::load_from_memory(&png).unwrap().to_rgb8()
    }
}

/// Where each square lies in the window that `launch` opens with these flags.
pub(crate) fn squares(flags: &str) -> impl Fn(rules::Square) -> Vec2 + use<> {
    let data = TempDir::new().unwrap();
    let words = ["turncoat", "--window", "800x600", "--data-dir", data.path().to_str().unwrap()];
    let mut app =
        probe::headless(turncoat::Flags::parse_from(words.into_iter().chain(flags.split_whitespace()))).unwrap();
    wait_for("the board", || {
        (0..3).for_each(|_| app.update());
        probe::centre_of(app.world_mut(), "a1".parse().unwrap()).filter(|&at| at != Vec2::ZERO)
    });
    let size = probe::game(app.world()).rules().size;
    let places: std::collections::BTreeMap<_, _> =
        size.squares().map(|square| (square, probe::centre_of(app.world_mut(), square).unwrap())).collect();
    move |square| places[&square]
}
