//! Another program as a player, over GTP.

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use rules::{Game, Side, Square};

use super::player::Player;
use crate::lines::{lines, quoted};

/// How long a peer has to leave by itself.
const FAREWELL: Duration = Duration::from_millis(200);

pub(super) struct Peer {
    command: Vec<String>,
    timeout: Duration,
    /// `None` after a failure, until the next game.
    process: Option<Process>,
    /// How many of the game's moves it knows, once its board is set up.
    told: Option<usize>,
}

impl Peer {
    pub(super) fn start(command: &[String], timeout: Duration) -> anyhow::Result<Self> {
        Ok(Self { command: command.to_vec(), timeout, process: Some(Process::spawn(command, timeout)?), told: None })
    }

    /// Passes are never sent: some programs refuse them, and all accept the other colour's move.
    fn ask_for_move(&mut self, process: &mut Process, game: &Game, side: Side) -> anyhow::Result<Square> {
        if self.told.is_none() {
            // A program that plays only Othello need not know this command.
            process.exchange("set_game Othello")?.ok();
            process.ask(&format!("boardsize {}", game.rules().size.get()))?;
            process.ask("clear_board")?;
        }
        for step in game.steps().skip(self.told.unwrap_or_default()) {
            process.ask(&format!("play {} {}", step.played.side, step.played.square))?;
        }
        self.told = Some(game.moves().len() + 1);
        let answer = process.ask(&format!("genmove {side}"))?;
        answer.parse().ok().with_context(|| format!("it has a move, but answered {}", quoted(&answer)))
    }
}

impl Player for Peer {
    fn new_game(&mut self) {
        self.told = None;
    }

    fn choose(&mut self, game: &Game, side: Side) -> anyhow::Result<Square> {
        let mut process = self.process.take().map_or_else(|| Process::spawn(&self.command, self.timeout), Ok)?;
        let square = self.ask_for_move(&mut process, game, side)?;
        self.process = Some(process);
        Ok(square)
    }
}

struct Process {
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
    timeout: Duration,
}

impl Process {
    fn spawn(command: &[String], timeout: Duration) -> anyhow::Result<Self> {
        let (program, arguments) = command.split_first().context("there is no command")?;
        let spawned = Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.with_context(|| format!("cannot start {program}"))?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).context("it has no pipes")?;
        let (sender, output) = mpsc::sync_channel(16);
        thread::spawn(move || lines(BufReader::new(stdout)).flatten().try_for_each(|line| sender.send(line)));
        Ok(Self { child, input, output, timeout })
    }

    fn ask(&mut self, command: &str) -> anyhow::Result<String> {
        self.exchange(command)?.or_else(|refusal| bail!("it refused `{command}`: {}", quoted(&refusal)))
    }

    /// The first line of its answer, or of its refusal. Any other line is passed over.
    fn exchange(&mut self, command: &str) -> anyhow::Result<Result<String, String>> {
        self.input.write_all(format!("{command}\n").as_bytes()).context("it has exited")?;
        let deadline = Instant::now() + self.timeout;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.output.recv_timeout(left) {
                Ok(ref line) if let Some(answer) = line.strip_prefix('=') => return Ok(Ok(answer.trim().to_owned())),
                Ok(ref line) if let Some(refusal) = line.strip_prefix('?') => {
                    return Ok(Err(refusal.trim().to_owned()));
                }
                Err(RecvTimeoutError::Disconnected) => bail!("it has exited"),
                _ => {}
            }
        }
        bail!("it did not answer `{command}` in {} s", self.timeout.as_secs())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.input.write_all(b"quit\n").ok();
        let deadline = Instant::now() + FAREWELL;
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(FAREWELL / 40);
        }
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
