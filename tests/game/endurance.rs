//! Long runs. `TURNCOAT_ENDURANCE=full` makes them as long as `docs/performance.md` says.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use turncoat::probe;

use crate::harness::{BEFORE_PASS, BEFORE_WIPE_OUT, TestGame};

const KEYS: [&str; 27] = [
    "Left",
    "Right",
    "Up",
    "Down",
    "Enter",
    "Enter",
    "Space",
    "Esc",
    "Tab",
    "Shift+Tab",
    "Home",
    "End",
    "PageDown",
    "Backspace",
    "u",
    "u",
    "y",
    "h",
    "s",
    "m",
    "n",
    "a",
    "ル",
    "t f 5 Enter",
    "Ctrl+c",
    "Ctrl+v",
    "Ctrl+s",
];
const PASTES: [&str; 6] =
    [BEFORE_PASS, BEFORE_WIPE_OUT, "", "f5f5", "-XO----------XO- O", "(;GM[2]SZ[16];B[hg])(;GM[2])"];

fn length(short: usize, full: usize) -> usize {
    if std::env::var("TURNCOAT_ENDURANCE").is_ok_and(|length| length == "full") { full } else { short }
}

fn act_at_random(game: &mut TestGame, chance: &mut SmallRng) {
    let anywhere = vec2(chance.random_range(-9.0..1400.0), chance.random_range(-9.0..900.0));
    match chance.random_range(0..100) {
        0..35 => {
            let square = game.position().legal_moves().iter().choose(chance);
            let at = square.and_then(|square| probe::centre_of(game.world(), square));
            game.send_click(at.unwrap_or(anywhere));
        }
        35..55 => {
            let at = probe::controls(game.world()).choose(chance).map(|(_, place)| place.center());
            game.send_click(at.unwrap_or(anywhere));
        }
        55..62 => game.send_click(anywhere),
        62..88 => game.send_keys(KEYS.choose(chance).unwrap()),
        88..93 => {
            let phases = [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled];
            game.send_touch(*phases.choose(chance).unwrap(), anywhere);
        }
        93..96 => game.send_wheel(chance.random_range(-4.0..4.0)),
        96..98 => {
            let (width, height) = (chance.random_range(1.0..1400.0), chance.random_range(1.0..900.0));
            game.send_resize(width, height, *[1.0, 1.0, 1.5].choose(chance).unwrap());
        }
        _ => {
            probe::set_clipboard(game.world(), (*PASTES.choose(chance).unwrap()).into());
            game.send_keys("Ctrl+v");
        }
    }
}

#[test]
fn a_monkey_breaks_nothing_and_the_settled_board_is_always_the_sessions() {
    let mut game = TestGame::start("--preset classic");
    let mut chance = SmallRng::seed_from_u64(2);
    let (steps, mut compared) = (length(2_500, 100_000), 0);
    for step in 0..steps {
        act_at_random(&mut game, &mut chance);
        for _ in 0..2 {
            game.frame(Duration::from_millis(chance.random_range(0..300)));
            // In the smallest windows a square has no pixel of its own.
            let is_legible =
                game.world().query::<&Window>().iter(game.app.world()).all(|w| w.size().min_element() > 99.0);
            if probe::is_settled(game.world()) && probe::place(game.world())[0] == "Board" && is_legible {
                assert_eq!(probe::board_drawn(game.world()), *game.position().board(), "at step {step}");
                compared += 1;
            }
        }
    }
    assert!(compared > steps / 4, "{compared}");
}

#[test]
fn many_games_with_changing_skins_and_screens_leave_nothing_behind() {
    let mut game = TestGame::start("--size 4 --black novice --white greedy");
    let skins = skins::Skins::scan(None).iter().len();
    let mut census = Vec::new();
    for round in 1..=length(3 * skins, 504) {
        game.settle();
        game.choose("Rematch");
        game.press("s n Esc Esc");
        game.choose("My games");
        game.press("Esc");
        if round.is_multiple_of(skins) {
            game.wait(Duration::from_millis(100));
            let world = game.world();
            let entities = world.query::<Entity>().iter(world).count();
            census.push([
                entities,
                world.resource::<Assets<Image>>().len(),
                world.resource::<Assets<AudioSource>>().len(),
            ]);
            let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
            let memory = status.lines().find(|line| line.starts_with("VmRSS")).unwrap_or_default();
            println!("after {round} games: entities, images and sounds {:?}; {memory}", census[census.len() - 1]);
        }
    }
    // The first round of skins fills the glyph atlases.
    let (early, late) = (census[1], census[census.len() - 1]);
    assert!(late[0] <= early[0] + 5 && late[1..] == early[1..], "{census:?}");
}

#[test]
fn resizing_the_window_leaves_no_glyphs_behind() {
    let mut game = TestGame::two_people("");
    let mut images_at = |width: f32| {
        game.resize(width, width * 0.625, 1.0);
        game.world().resource::<Assets<Image>>().len()
    };
    let before = images_at(1280.0);
    (8..20).for_each(|hundreds| _ = images_at(hundreds as f32 * 100.0));
    assert!(images_at(1280.0) <= before);
}
