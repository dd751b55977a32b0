//! Real processes: killed, side by side, and refused by the system. Each is this test program, run again in a role.

use std::env;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rules::{Game, Preset};
use turncoat_storage::{SavedGame, Store, TopTen};

use crate::bad_disks::assert_play_goes_on_with_one_notice;
use crate::{Home, Tally, all_games, entry, saved, table};

const ROLE: &str = "TURNCOAT_TEST_ROLE";
const HOME: &str = "TURNCOAT_TEST_HOME";
const ROUNDS: u32 = 40;
const MOVES_A_GAME: usize = 3;

fn in_role<'a>(command: &'a mut Command, role: &str, home: &Home) -> &'a mut Command {
    command.args(["--exact", "processes::role", "--ignored", "--nocapture"]);
    command.env(ROLE, role).env(HOME, home.path()).stdout(Stdio::piped())
}

fn this_program() -> Command {
    Command::new(env::current_exe().unwrap())
}

#[test]
#[ignore = "the other tests run it as a process"]
fn role() {
    let (Ok(role), Some(home)) = (env::var(ROLE), env::var_os(HOME)) else { return };
    let store = Store::open(Some(&PathBuf::from(home)));
    match role.as_str() {
        "endless" => play_until_killed(&store),
        "refused" => assert_play_goes_on_with_one_notice(&store),
        name => play_beside_another(&store, name),
    }
}

/// Long enough that half a write would show.
fn marks_for(count: u32) -> String {
    format!("{count} ").repeat(2_000)
}

/// Plays short games one after another. The theme numbers them, so that a lost one leaves a gap.
fn play_until_killed(store: &Store) {
    let new_game =
        |number: usize| SavedGame { game: Game::new(Preset::OnePiece.rules()), theme: number.to_string(), ..saved("") };
    let mut playing = store.current().unwrap_or_else(|| new_game(store.library().len()));
    println!("\nready");
    loop {
        if playing.game.moves().len() == MOVES_A_GAME {
            store.archive(&playing);
            store.clear_current(playing.id);
            playing = new_game(store.library().len());
        }
        playing.game.play(playing.game.position().legal_moves().iter().next().unwrap()).unwrap();
        store.save_current(&playing);
        store.update::<Tally>(|tally| *tally = Tally { count: tally.count + 1, marks: marks_for(tally.count + 1) });
        store.flush();
        println!("saved");
    }
}

/// Kills the writer after `delay`, and returns how many moves it had reported as saved.
fn kill_after(mut writer: Child, delay: Duration) -> u32 {
    let mut lines = BufReader::new(writer.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line == "ready"));
    thread::sleep(delay);
    writer.kill().unwrap();
    writer.wait().unwrap();
    lines.filter(|line| line == "saved").count().try_into().unwrap()
}

/// The moves of all games so far, after checking that no game is missing.
fn moves_kept(store: &Store) -> u32 {
    let library = store.library();
    let number = |saved: &SavedGame| saved.theme.parse::<usize>().unwrap();
    assert!(library.page(0..5).iter().map(number).eq((0..library.len()).rev().take(5)));
    let in_play = store.current().map_or(0, |saved| number(&saved) * MOVES_A_GAME + saved.game.moves().len());
    in_play.max(library.len() * MOVES_A_GAME).try_into().unwrap()
}

#[test]
fn two_hundred_kills_each_leave_the_old_state_or_the_new() {
    let home = Home::new();
    let mut chance = StdRng::seed_from_u64(1883);
    let (mut count, mut moves) = (0, 0);
    for _ in 0..200 {
        let writer = in_role(&mut this_program(), "endless", &home).spawn().unwrap();
        let reported = kill_after(writer, Duration::from_micros(chance.random_range(0..20_000)));
        let store = home.run();
        let (tally, kept) = (store.load::<Tally>(), moves_kept(&store));
        assert_eq!(store.take_notices(), []);
        assert!(tally == Tally::default() || tally.marks == marks_for(tally.count));
        for (before, after) in [(count, tally.count), (moves, kept)] {
            assert!((reported..=reported + 1).contains(&(after - before)), "{before} + {reported} became {after}");
        }
        (count, moves) = (tally.count, kept);
    }
    assert!(count > 0, "the writer never got as far as writing");
    assert_eq!(all_games(&home.run()).len(), home.run().library().len());
    home.run().save_current(&saved("f5"));
    assert!(home.names_in("current").len() <= 2, "{:?}", home.names_in("current"));
}

fn play_beside_another(store: &Store, name: &str) {
    for round in 0..ROUNDS {
        store.archive(&saved("f5"));
        store.save_current(&SavedGame { theme: name.to_owned(), ..saved("d3") });
        store.update::<Tally>(|tally| tally.count += 1);
        if round.is_multiple_of(ROUNDS / 5) {
            store.update::<TopTen>(|top_ten| assert!(top_ten.enter(table(), entry(name, 40)).is_some()));
        }
        store.flush();
        thread::sleep(Duration::from_millis(1));
    }
    assert_eq!(store.take_notices(), []);
}

#[test]
fn two_copies_at_once_lose_none_of_each_others_scores_or_games() {
    let home = Home::new();
    let copies = ["Ann", "Bob"].map(|name| in_role(&mut this_program(), name, &home).spawn().unwrap());
    assert_eq!(copies.map(|copy| copy.wait_with_output().unwrap().status.success()), [true; 2]);
    let store = home.run();
    assert_eq!((store.load::<Tally>().count, all_games(&store).len()), (2 * ROUNDS, 2 * ROUNDS as usize));
    assert_eq!(store.load::<TopTen>().rows(table()).len(), 10);
    let last = store.current().unwrap();
    store.clear_current(last.id);
    assert_ne!(store.current().unwrap().theme, last.theme);
}

#[cfg(unix)]
fn assert_refusal_harms_nothing(home: &Home, command: &mut Command) {
    let before = home.read("tally.toml");
    let output = in_role(command, "refused", home).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!((home.read("tally.toml"), home.names_in("games")), (before, vec![]));
}

#[cfg(unix)]
#[test]
fn where_the_system_refuses_every_byte_the_old_files_stay_whole() {
    let home = Home::new();
    home.run().update::<Tally>(|tally| tally.count = 7);
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"trap "" XFSZ; ulimit -f 0; exec "$0" "$@""#]).arg(env::current_exe().unwrap());
    assert_refusal_harms_nothing(&home, &mut limited);
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_still_read() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    const NOBODY: u32 = 65_534;
    let home = Home::new();
    home.run().update::<Tally>(|tally| tally.count = 7);
    let set_mode = |name, mode| fs::set_permissions(home.path().join(name), Permissions::from_mode(mode)).unwrap();
    // Permissions do not bind root, so root runs the game as another user, from a place that this user can reach.
    let mut command = this_program();
    if home.path().metadata().unwrap().uid() == 0 {
        let copy = home.path().join("program");
        assert!(Command::new("install").arg(env::current_exe().unwrap()).arg(&copy).status().unwrap().success());
        command = Command::new(copy);
        command.uid(NOBODY).current_dir(home.path());
    }
    set_mode("tally.toml", 0o444);
    set_mode("", 0o555);
    assert_refusal_harms_nothing(&home, &mut command);
    set_mode("", 0o755);
}
