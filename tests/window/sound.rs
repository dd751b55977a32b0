//! What a listener hears, recorded from a private sound server.

use std::io::Read;
use std::process::Stdio;

use crate::desktop::{Desktop, Running, wait_for};

const RATE: usize = 8000;

/// One whose programs look for sound at a private server, whether it runs or not.
fn desktop() -> Desktop {
    let mut desktop = Desktop::new();
    std::fs::write(desktop.home.path().join(".asoundrc"), "pcm.!default pulse\nctl.!default pulse\n").unwrap();
    desktop.environment.push(("PULSE_SERVER", format!("unix:{}", desktop.home.path().join("sound").display())));
    desktop
}

struct Ear {
    recorder: Running,
    _server: Running,
}

impl Ear {
    /// Starts the sound server, and listens to it.
    fn new(desktop: &Desktop) -> Self {
        let socket = desktop.home.path().join("sound");
        let mut server = desktop.command("pulseaudio");
        server.args([
            "-n",
            "--exit-idle-time=-1",
            "--disable-shm",
            "-L",
            "module-null-sink sink_name=room norewinds=1",
            "-L",
        ]);
        server.arg(format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()));
        let server = Running::start(server.stderr(Stdio::null()));
        wait_for("the sound server", || {
            desktop.output("pactl", &["list", "short", "sinks"]).contains("room").then_some(())
        });
        let mut recorder = desktop.command("parec");
        recorder.args([
            "-d",
            "room.monitor",
            "--format=s16le",
            "--channels=1",
            "--latency-msec=100",
            &format!("--rate={RATE}"),
        ]);
        Self { recorder: Running::start(recorder.stdout(Stdio::piped())), _server: server }
    }

    /// The loudest sample of the next half second.
    fn peak(&mut self) -> u16 {
        let mut bytes = [0; RATE];
        self.recorder.0.stdout.as_mut().unwrap().read_exact(&mut bytes).unwrap();
        bytes.as_chunks().0.iter().map(|&sample| i16::from_le_bytes(sample).unsigned_abs()).max().unwrap()
    }

    /// Three seconds on end, which no effect or pause in a tune lasts.
    fn wait_for(&mut self, what: &str, holds: fn(u16) -> bool) {
        wait_for(what, || (0..6).all(|_| holds(self.peak())).then_some(()));
    }
}

#[test]
fn music_plays_fades_to_true_silence_and_resumes() {
    let mut desktop = desktop();
    let mut ear = Ear::new(&desktop);
    desktop.launch("--preset one-piece --black human");
    ear.wait_for("music", |peak| peak > 200);
    desktop.press("m");
    ear.wait_for("silence", |peak| peak == 0);
    desktop.press("Down Down Return");
    wait_for("the sound of a move", || (ear.peak() > 200).then_some(()));
    ear.wait_for("silence again", |peak| peak == 0);
    desktop.press("m");
    ear.wait_for("music again", |peak| peak > 200);
}

#[test]
fn sound_comes_when_its_server_does_and_each_loss_costs_one_line() {
    let mut desktop = desktop();
    desktop.launch("--preset one-piece --black human");
    for losses in 1..=2 {
        // The listener takes the server along as it leaves.
        Ear::new(&desktop).wait_for("music", |peak| peak > 200);
        wait_for("word of the loss", || (desktop.errors().lines().count() > losses).then_some(()));
    }
    let mut ear = Ear::new(&desktop);
    ear.wait_for("music", |peak| peak > 200);
    let errors = desktop.errors();
    let lines: Vec<_> = errors.lines().take(9).collect();
    assert!(lines.len() == 3 && lines.iter().all(|line| line.contains("no sound device")), "{lines:?}");
}

#[test]
fn a_skins_mp3_at_a_low_sample_rate_plays_and_loops() {
    let mut desktop = desktop();
    let mut ear = Ear::new(&desktop);
    let skin = desktop.home.path().join("themes/mine");
    std::fs::create_dir_all(&skin).unwrap();
    for picture in ["black.png", "white.png"] {
        image::RgbImage::new(8, 8).save(skin.join(picture)).unwrap();
    }
    std::fs::write(skin.join("theme.toml"), "version = 1\nmusic = \"tune.mp3\"").unwrap();
    for rate in [22_050, 24_000] {
        std::fs::copy(format!("crates/skins/tests/samples/beep-{rate}.mp3"), skin.join("tune.mp3")).unwrap();
        desktop.launch("--data-dir . --theme mine");
        ear.wait_for("three seconds of a tune that lasts one", |peak| peak > 200);
        desktop.quit();
        ear.wait_for("silence", |peak| peak == 0);
    }
}
