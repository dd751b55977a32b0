use std::thread;

use engine::Level;
use turncoat_storage::{Notice, Percent, Player, Settings, Store};

use crate::{Home, Tally};

#[test]
fn a_choice_lasts_across_runs() {
    let home = Home::new();
    assert!(home.run().load::<Settings>().music);
    let chosen = home.run().update::<Settings>(|settings| settings.music = false);
    assert!(!chosen.music);
    assert_eq!(home.run().load::<Settings>(), chosen);
}

#[test]
fn a_folder_is_made_only_when_something_is_kept() {
    let home = Home::new();
    let folder = home.path().join("not/yet");
    let store = Store::open(Some(&folder));
    assert_eq!((store.load(), store.current(), store.library().len()), (Settings::default(), None, 0));
    assert_eq!(store.themes_dir(), Some(folder.join("themes")));
    store.flush();
    assert!(!folder.exists());
    store.update::<Tally>(|tally| tally.count = 1);
    store.flush();
    assert!(folder.join("tally.toml").exists());
}

#[test]
fn settings_edited_by_hand_keep_their_other_defaults() {
    let home = Home::new();
    home.write("settings.toml", "\u{feff}version = 1\r\n# louder\r\nmusic_volume = 300\r\n");
    assert_eq!(home.run().load::<Settings>(), Settings { music_volume: Percent::new(100), ..Settings::default() });
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let home = Home::new();
    let hopeless = format!("version = 1\n{}", "?\n".repeat(101));
    let damages: [&[u8]; 4] = [b"", b"\0\xff\0", b"title = 'another program'", hopeless.as_bytes()];
    for (number, damage) in (1..).zip(damages) {
        home.write("settings.toml", damage);
        let store = home.run();
        store.update::<Settings>(|settings| settings.music = false);
        let place = |name: &str| home.path().join(name).display().to_string();
        let kept_as = place(&format!("settings.toml.damaged-{number}"));
        assert_eq!(store.take_notices(), [Notice::Damaged { file: place("settings.toml"), kept_as }]);
        assert_eq!(store.take_notices(), []);
    }
    for (number, damage) in (1..).zip(damages) {
        assert_eq!(home.read(&format!("settings.toml.damaged-{number}")), damage);
    }
    assert!(!home.run().load::<Settings>().music);
}

#[test]
fn deep_nesting_is_a_bad_line_and_no_crash() {
    let home = Home::new();
    home.write("settings.toml", format!("version = 1\nmusic = {}", "[".repeat(100_000)));
    let store = home.run();
    assert_eq!(store.load::<Settings>(), Settings::default());
    assert!(matches!(store.take_notices()[..], [Notice::BadLines { .. }]));
}

#[test]
fn a_newer_file_is_left_untouched_while_changes_last_for_the_run() {
    let home = Home::new();
    let newer = "version = 2\ncount = \"many\"\n";
    home.write("tally.toml", newer);
    let store = home.run();
    for _ in 0..3 {
        store.update::<Tally>(|tally| tally.count += 1);
        store.flush();
    }
    assert_eq!(store.load::<Tally>().count, 3);
    assert!(matches!(store.take_notices()[..], [Notice::NewerVersion { .. }]));
    drop(store);
    assert_eq!(home.read("tally.toml"), newer.as_bytes());
}

#[test]
fn a_file_past_the_size_limit_is_left_untouched() {
    let home = Home::new();
    let file = std::fs::File::create(home.path().join("tally.toml")).unwrap();
    file.set_len(1 << 30).unwrap();
    let store = home.run();
    store.update::<Tally>(|tally| tally.count += 1);
    store.flush();
    assert!(matches!(store.take_notices()[..], [Notice::CannotRead { why: std::io::ErrorKind::FileTooLarge, .. }]));
    assert_eq!(home.path().join("tally.toml").metadata().unwrap().len(), 1 << 30);
}

#[test]
fn threads_that_share_a_store_lose_no_update() {
    let home = Home::new();
    let store = home.run();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..200).for_each(|_| drop(store.update::<Tally>(|tally| tally.count += 1))));
        }
    });
    drop(store);
    assert_eq!(home.run().load::<Tally>().count, 800);
}

#[test]
fn a_player_reads_back_from_its_name() {
    for player in Level::ALL.map(Player::Computer).into_iter().chain([Player::Human]) {
        assert_eq!(player.to_string().parse(), Ok(player));
    }
    assert!("boss".parse::<Player>().unwrap_err().to_string().contains("choose human, novice, greedy"));
}
