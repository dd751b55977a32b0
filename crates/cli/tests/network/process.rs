//! The real program, running beside a test.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use serde_json::Value;

/// Only a test that fails waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) fn cli(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_turncoat-cli"));
    command.args(args);
    command
}

/// It is killed without warning when it is dropped: by SIGKILL, where there are signals.
pub(crate) struct Process {
    child: Child,
    lines: Receiver<String>,
}

impl Process {
    pub(crate) fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), channel());
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { child, lines }
    }

    pub(crate) fn serve(listen: &str, folder: &Path) -> Self {
        Self::start(cli(&["serve", "--listen", listen, "--data-dir"]).arg(folder))
    }

    /// From a server's first line.
    pub(crate) fn address(&self) -> String {
        self.line().unwrap().strip_prefix("listening on ").unwrap().to_owned()
    }

    /// `None` at the end.
    pub(crate) fn line(&self) -> Option<String> {
        let line = self.lines.recv_timeout(PATIENCE);
        assert_ne!(line, Err(RecvTimeoutError::Timeout));
        line.ok()
    }

    pub(crate) fn object(&self) -> Option<Value> {
        self.line().map(|line| serde_json::from_str(&line).unwrap())
    }

    /// All that it has yet to print, before it ends well.
    pub(crate) fn finish(mut self) -> Vec<Value> {
        let rest = std::iter::from_fn(|| self.object()).collect();
        assert!(self.child.wait().unwrap().success());
        rest
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
