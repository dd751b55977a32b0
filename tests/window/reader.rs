//! What a screen reader finds on the real accessibility bus (AT-SPI).

use std::process::Stdio;

use crate::desktop::{Desktop, Running, wait_for};

struct Bus<'a> {
    desktop: &'a Desktop,
    address: String,
}

/// The quoted values in a reply of `dbus-send`.
fn strings(reply: &str) -> Vec<String> {
    reply.lines().filter_map(|line| Some(line.split_once('"')?.1.strip_suffix('"')?.to_owned())).collect()
}

impl Bus<'_> {
    fn call(&self, [owner, path]: &[String; 2], method: &str, arguments: &[&str]) -> Vec<String> {
        let (bus, owner) = (format!("--bus={}", self.address), format!("--dest={owner}"));
        strings(
            &self.desktop.output("dbus-send", &[&[&*bus, "--print-reply", &owner, path, method], arguments].concat()),
        )
    }

    /// Every named thing below an object, in reading order.
    fn walk(&self, object: &[String; 2]) -> Vec<(String, [String; 2])> {
        let name = self.call(
            object,
            "org.freedesktop.DBus.Properties.Get",
            &["string:org.a11y.atspi.Accessible", "string:Name"],
        );
        let children = self.call(object, "org.a11y.atspi.Accessible.GetChildren", &[]);
        let own = name.into_iter().filter(|name| !name.is_empty()).map(|name| (name, object.clone()));
        own.chain(children.as_chunks().0.iter().flat_map(|child| self.walk(child))).collect()
    }

    fn find(&self, name: &str) -> [String; 2] {
        let root = ["org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root"].map(String::from);
        wait_for(name, || self.walk(&root).into_iter().find(|(other, _)| other == name)).1
    }

    fn activate(&self, name: &str) {
        self.call(&self.find(name), "org.a11y.atspi.Action.DoAction", &["int32:0"]);
    }
}

#[test]
fn squares_and_controls_have_names_and_moves_passes_and_the_result_are_announced() {
    let mut desktop = Desktop::new();
    let (_session, address) = Running::server(desktop.command("dbus-daemon").args(["--session", "--print-address"]));
    desktop.environment.push(("DBUS_SESSION_BUS_ADDRESS", address));
    desktop.environment.push(("GSETTINGS_BACKEND", "memory".into()));
    let ask = |desktop: &Desktop, words: &str| {
        let start = ["--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"];
        desktop.output("dbus-send", &start.into_iter().chain(words.split(' ')).collect::<Vec<_>>())
    };
    let address = strings(&ask(&desktop, "org.a11y.Bus.GetAddress")).pop().expect("at-spi2-core is installed");
    for property in ["IsEnabled", "ScreenReaderEnabled"] {
        ask(
            &desktop,
            &format!(
                "org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:{property} variant:boolean:true"
            ),
        );
    }
    let heard = desktop.home.path().join("heard");
    let mut monitor = desktop.command("dbus-monitor");
    monitor.args(["--address", &address, "member=Announcement"]).stdout(std::fs::File::create(&heard).unwrap());
    let _monitor = Running::start(monitor.stderr(Stdio::null()));

    // Black's only two moves, a1 and a4, leave white none in between.
    std::fs::write(desktop.home.path().join("game.txt"), "-OXX---------OXX X").unwrap();
    desktop.launch("game.txt --white human");
    let bus = Bus { desktop: &desktop, address };
    for name in ["b1, White", "b2, empty", "Hint", "Music on", "Black: 4, Your move"] {
        bus.find(name);
    }
    let hears =
        |words: &str| wait_for(words, || std::fs::read_to_string(&heard).unwrap().contains(words).then_some(()));
    bus.activate("a1, legal, flips 1 disc");
    hears("Black plays a1 and flips 1 disc");
    hears("White has no move, and passes");
    bus.activate("a4, legal, flips 1 disc");
    hears("Black wins. Black 8, White 0.");
    bus.activate("New game");
    desktop.wait_for_title("New game");
}
