//! What a listener hears, recorded from a private sound server.

use std::io::Read;
use std::process::Stdio;

use crate::desktop::{Desktop, Running, wait_for};

const RATE: usize = 8000;

struct Ear {
    recorder: Running,
    _server: Running,
}

impl Ear {
    fn new(desktop: &mut Desktop) -> Self {
        let socket = desktop.home.path().join("sound");
        std::fs::write(desktop.home.path().join(".asoundrc"), "pcm.!default pulse\nctl.!default pulse\n").unwrap();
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
        desktop.environment.push(("PULSE_SERVER", format!("unix:{}", socket.display())));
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
    let mut desktop = Desktop::new();
    let mut ear = Ear::new(&mut desktop);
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
