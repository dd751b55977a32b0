//! Runs a test again in a process with mounts and a network of its own, where it can harm nothing.

use std::io::Write;
use std::process::Command;

/// Names the network namespace that the process was started from.
const OUTSIDE: &str = "TURNCOAT_TEST_OUTSIDE";

fn network() -> std::ffi::OsString {
    std::fs::read_link("/proc/self/ns/net").unwrap().into()
}

/// The running test once more, by `unshare` with these flags. It has no network but a loopback that is down.
pub(crate) fn this_test(flags: &[&str]) -> Command {
    let mut command = Command::new("unshare");
    command.arg("--net").args(flags).arg(std::env::current_exe().unwrap()).env(OUTSIDE, network());
    command.args(["--exact", std::thread::current().name().unwrap(), "--nocapture"]);
    command
}

pub(crate) fn isolated(test: impl FnOnce()) {
    if let Some(outside) = std::env::var_os(OUTSIDE) {
        assert_ne!(network(), outside);
        run("ip link set lo up");
        return test();
    }
    let flags = ["--map-root-user", "--mount"];
    let probe = Command::new("unshare").args(flags).args(["--net", "ip", "link", "add", "type", "veth"]).output();
    if !probe.is_ok_and(|probe| probe.status.success()) {
        // Past the test harness, which would hide it.
        let name = std::thread::current().name().unwrap().to_owned();
        let notice = format!("SKIPPED {name}: it needs namespaces, unshare and iproute2\n");
        return std::io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    let output = this_test(&flags).output().unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success() && said.contains("1 passed"), "{said}");
}

pub(crate) fn run(line: &str) {
    let mut words = line.split(' ');
    assert!(Command::new(words.next().unwrap()).args(words).status().unwrap().success(), "{line}");
}
