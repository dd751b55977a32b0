//! Two windows on one data directory, used at random. Whatever was played in either must still be there.

use rand::prelude::*;
use records::Link;
use storage::StoredGame;
use turncoat::probe;

use crate::harness::TestGame;

const NEW_GAME: &str = "--size 4 --black human --white human";

/// What a step may take away from the store.
#[derive(PartialEq)]
enum Given {
    Nothing,
    /// The moves that the player saw on the board, of which some were taken back.
    TakenBack(Vec<rules::Square>),
    OneGame,
}

fn choose_if_offered(window: &mut TestGame, controls: &[&str]) -> bool {
    controls.iter().all(|control| window.offers(control).then(|| window.choose(control)).is_some())
}

fn open_any_game(window: &mut TestGame, random: &mut StdRng) {
    choose_if_offered(window, &["Menu", "My games"]);
    let mut entries = probe::controls(window.world());
    entries.retain(|(name, _)| name.contains(" – "));
    if let Some((_, place)) = entries.choose(random) {
        window.send_click(place.center());
    }
}

fn step(mut window: TestGame, stored: &[StoredGame], random: &mut StdRng) -> (TestGame, Given) {
    // A move in a replay is only a side line, so the walk soon leaves one.
    let is_stuck = window.offers("Tools") && random.random_bool(0.7) && !choose_if_offered(&mut window, &["Continue"]);
    if is_stuck || probe::place(window.world()) != ["Board", "None"] {
        window = window.restart("");
        if !choose_if_offered(&mut window, &["Continue"]) {
            window = window.restart(NEW_GAME);
        }
    }
    let (seen, mut given) = (window.game().moves().to_vec(), Given::Nothing);
    let legal: Vec<_> = window.position().legal_moves().iter().collect();
    match (random.random_range(0..32), stored.choose(random), legal.choose(random)) {
        (0, ..) => window = window.restart(NEW_GAME),
        (1, ..) => _ = choose_if_offered(&mut window, &["Menu", "Main menu"]),
        (2 | 3, ..) => open_any_game(&mut window, random),
        (4, ..) => {
            _ = choose_if_offered(&mut window, &["Menu", "Replay"]) || choose_if_offered(&mut window, &["Close"])
        }
        (5, Some(game), _) => {
            let mut link = Link { game: game.game().clone(), skin: game.skin.clone() };
            link.game.seek(random.random_range(0..=link.game.moves().len()));
            window.paste(&link.to_string());
        }
        (6, ..) => {
            let has_deleted = choose_if_offered(&mut window, &["Menu", "My games", "Delete", "Delete"]);
            choose_if_offered(&mut window, &["Back"]);
            given = if has_deleted { Given::OneGame } else { Given::Nothing };
        }
        (7 | 8, ..) => {
            window.press("u");
            given = Given::TakenBack(seen);
        }
        (9, ..) => window.press("s"),
        _ if window.offers("Tools") => {}
        (.., Some(square)) => {
            window.play(&square.to_string());
            let played = [&seen[..], &[*square]].concat();
            let is_kept = window.stored_games().iter().any(|game| game.game().moves().starts_with(&played));
            assert!(is_kept || window.game().moves() == seen, "{played:?} was played, and is not kept");
        }
        _ => _ = choose_if_offered(&mut window, &["Rematch"]),
    }
    window.settle();
    (window, given)
}

#[test]
fn every_finished_game_and_the_furthest_line_of_every_live_one_is_still_there() {
    let seeds = if std::env::var_os("TURNCOAT_ENDURANCE").is_some() { 0..20 } else { 0..2 };
    let mut endings = 0;
    for seed in seeds {
        let mut random = StdRng::seed_from_u64(seed);
        let first = TestGame::start(NEW_GAME);
        let mut windows = vec![first.beside(""), first];
        let mut before = windows[1].stored_games();
        for turn in 0..120 {
            let (window, given) = step(windows.swap_remove(random.random_range(0..2)), &before, &mut random);
            let after = window.stored_games();
            windows.push(window);
            let is_harmed = |old: &&StoredGame| match after.iter().find(|game| game.id == old.id) {
                None => !old.game().moves().is_empty(),
                Some(new) if old.is_finished() => new != *old,
                Some(_) if matches!(&given, Given::TakenBack(seen) if seen.starts_with(old.game().moves())) => false,
                Some(new) => !new.game().moves().starts_with(old.game().moves()),
            };
            let harmed: Vec<_> = before.iter().filter(is_harmed).collect();
            assert!(harmed.len() <= usize::from(given == Given::OneGame), "seed {seed}, turn {turn}: {harmed:?}");
            endings += after.iter().filter(|game| game.is_finished() && !before.contains(game)).count();
            before = after;
        }
    }
    assert!(endings >= 2, "the walk reached {endings} endings");
}
