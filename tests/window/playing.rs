//! Games by mouse and by keys, and what the window shows of them.

use std::time::{Duration, Instant};

use bevy::math::vec2;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rules::{BoardSize, Game, Rules, Side, Square};

use crate::desktop::{Desktop, squares, wait_for};

/// Plays both sides to the end, and checks the title after every move.
fn play_out(desktop: &Desktop, size: u8, play: impl Fn(Square)) {
    let mut game = Game::new(Rules { size: BoardSize::new(size).unwrap(), ..Rules::default() });
    while let Some(square) = game.position().legal_moves().iter().next() {
        play(square);
        game.play(square).unwrap();
        let [black, white] = Side::BOTH.map(|side| game.position().board().count(side));
        desktop.wait_for_title(&format!("Black {black} – {white} White"));
    }
    assert!(!desktop.title().contains("to move"));
}

#[test]
fn a_game_is_played_to_its_end_by_mouse() {
    let (mut desktop, flags) = (Desktop::new(), "--white human");
    let place = squares(flags);
    desktop.launch(flags);
    play_out(&desktop, 8, |square| desktop.click(place(square)));
}

#[test]
fn a_game_is_played_to_its_end_by_keys_and_the_game_exits() {
    let mut desktop = Desktop::new();
    desktop.launch("--size 6 --white human");
    play_out(&desktop, 6, |square| desktop.press(&format!("t {} {} Return", square.column_letter(), square.row() + 1)));
    desktop.quit();
}

#[test]
fn shortcuts_work_on_a_russian_and_a_greek_keyboard() {
    let mut desktop = Desktop::new();
    for layout in ["ru", "gr"] {
        desktop.output("setxkbmap", &[layout]);
        desktop.launch("--white human");
        // By their X key codes, the keys where T, F, 5, Enter, Ctrl and Q are.
        desktop.press("28 41 14 36");
        desktop.wait_for_title("Black 4 – 1 White");
        desktop.press("37+24");
        desktop.wait_for_exit();
    }
}

#[test]
fn the_computer_replies_with_no_further_input_and_a_killed_game_continues() {
    let mut desktop = Desktop::new();
    desktop.launch("--preset classic --data-dir data");
    desktop.press("Up Return");
    desktop.wait_for_title("Black 3 – 3 White · Black to move");
    let data = desktop.home.path().join("data");
    wait_for("the save", || storage::Store::open(Some(&data)).current().filter(|saved| saved.game.moves().len() == 2));
    desktop.game.as_mut().unwrap().0.kill().unwrap();
    desktop.launch("--data-dir data");
    desktop.press("Return");
    desktop.wait_for_title("Black 3 – 3 White · Black to move");
}

#[test]
fn at_a_scale_factor_of_one_and_a_half_a_click_lands_under_the_pointer() {
    let (mut desktop, flags) = (Desktop::new(), "--size 16 --white human");
    let place = squares(flags);
    desktop.environment.push(("WINIT_X11_SCALE_FACTOR", "1.5".into()));
    desktop.launch(flags);
    wait_for("the larger window", || (desktop.picture().width() == 1200).then_some(()));
    desktop.click(place("j9".parse().unwrap()) * 1.5);
    desktop.wait_for_title("Black 4 – 1 White");
}

#[test]
fn a_skin_switch_is_seen_in_the_pixels() {
    let (mut desktop, flags) = (Desktop::new(), "--theme classic --white human");
    let on_black_disc = squares(flags)("e4".parse().unwrap()) + vec2(-18.0, 4.0);
    desktop.launch(flags);
    let color = || desktop.picture().get_pixel(on_black_disc.x as u32, on_black_disc.y as u32).0;
    wait_for("a black disc", || color().iter().all(|channel| (12..90).contains(channel)).then_some(()));
    desktop.press("s");
    wait_for("a red disc", || matches!(color(), [120..=255, 0..70, 0..70]).then_some(()));
    assert_eq!(desktop.title(), "Red 2 – 2 Blue · Red to move · Turncoat");
}

#[test]
fn a_players_skin_reloads_when_its_files_change() {
    let mut desktop = Desktop::new();
    let skin = desktop.home.path().join("data/themes/mine");
    std::fs::create_dir_all(&skin).unwrap();
    for side in Side::BOTH {
        image::RgbImage::new(8, 8).save(skin.join(format!("{side}.png"))).unwrap();
    }
    let name_black = |name: &str| {
        let manifest =
            format!("version = 1\n[black]\nname = \"{name}\"\npiece = \"black.png\"\n[white]\npiece = \"white.png\"");
        std::fs::write(skin.join("theme.toml"), manifest).unwrap();
    };
    name_black("Tom");
    desktop.launch("--data-dir data --theme mine --white human");
    desktop.wait_for_title("Tom 2");
    name_black("Bjørn");
    desktop.wait_for_title("Bjørn 2");
}

#[test]
fn a_game_goes_to_the_systems_clipboard_and_comes_from_it() {
    let mut desktop = Desktop::new();
    desktop.launch("--white human --moves f5d6c3");
    desktop.press("ctrl+c");
    wait_for("the copy", || (desktop.output("xclip", &["-o", "-selection", "clipboard"]) == "f5d6c3").then_some(()));
    std::fs::write(desktop.home.path().join("moves"), "E6 F4 E3 F6 G5 D6 E7 F5 C5").unwrap();
    let mut xclip = desktop.command("xclip");
    let _owner = crate::desktop::Running::start(
        xclip.args(["-quiet", "-selection", "clipboard", "moves"]).stderr(std::process::Stdio::null()),
    );
    wait_for("the paste", || {
        desktop.press("ctrl+v");
        desktop.title().starts_with("Black 13 – 0 White").then_some(())
    });
}

/// `TURNCOAT_ENDURANCE=full` makes it a minute.
#[test]
fn a_monkey_does_not_bring_the_window_down() {
    const KEYS: [&str; 16] = [
        "Left", "Right", "Up", "Down", "Return", "Escape", "Tab", "u", "y", "h", "s", "m", "n", "a", "ctrl+c", "ctrl+v",
    ];
    let mut desktop = Desktop::new();
    desktop.launch("--preset one-piece");
    let full = std::env::var("TURNCOAT_ENDURANCE").is_ok_and(|length| length == "full");
    let (mut chance, start) = (SmallRng::seed_from_u64(3), Instant::now());
    while start.elapsed() < Duration::from_secs(if full { 60 } else { 6 }) {
        match chance.random_range(0..20) {
            0 => desktop.resize(chance.random_range(320..1000), chance.random_range(320..800)),
            1..10 => desktop.press(KEYS.choose(&mut chance).unwrap()),
            _ => desktop.click(
                vec2(chance.random_range(0.0..320.0), chance.random_range(0.0..320.0)) * chance.random_range(1.0..1.8),
            ),
        }
        // The monkey may find an Exit button.
        if let Some(status) = desktop.game.as_mut().unwrap().0.try_wait().unwrap() {
            assert!(status.success(), "{}", desktop.errors());
            desktop.launch("--preset one-piece");
        }
    }
    assert!(!desktop.errors().contains("panicked"), "{}", desktop.errors());
}
