//! The ship, each island's own look, and the opponents who join the player.

use std::time::Duration;

use bevy::prelude::*;
use engine::Effort;
use rules::Side;
use storage::{Preferences, Settings, Store};
use turncoat::probe;

use super::{assert_rests, play_well};
use crate::harness::TestGame;

/// The board that is drawn, and who plays black and white on it.
fn look(game: &TestGame) -> [String; 3] {
    let skin = skins::Skins::scan(None).find(probe::skin(game.app.world())).unwrap();
    [skin.board().id(), skin.character_id(Side::Black), skin.character_id(Side::White)].map(str::to_owned)
}

fn store(game: &TestGame) -> Store {
    probe::flush(game.app.world());
    Store::open(Some(&game.folder().join("data")))
}

fn on_the_first_island(mut game: TestGame) -> TestGame {
    for control in ["Voyage", "Driftwood Cove", "Play"] {
        game.choose(control);
    }
    game
}

/// A player who won the first two islands in an earlier run.
fn seasoned_sailor() -> TestGame {
    let game = TestGame::start("--theme fox-owl");
    probe::flush(game.app.world());
    std::fs::write(game.folder().join("data/progress.toml"), "version = 2\n[stars]\nbobbin = 2\nmango = 1\n").unwrap();
    game.restart("")
}

/// It is the one picture on the chart that is moved to its place.
fn ship(game: &mut TestGame) -> Val2 {
    let mut pictures = game.world().query_filtered::<&UiTransform, With<ImageNode>>();
    let moved: Vec<_> =
        pictures.iter(game.app.world()).map(|it| it.translation).filter(|&by| by != Val2::ZERO).collect();
    assert_eq!(moved.len(), 1);
    moved[0]
}

#[test]
fn an_island_has_its_own_board_and_leaves_the_players_skin_as_it_was() {
    let mut game = on_the_first_island(TestGame::start("--theme fox-owl"));
    assert_eq!(look(&game), ["island-bobbin", "island-bobbin--black", "fox-owl--white"]);
    game.play(&game.position().legal_moves().iter().next().unwrap().to_string());
    assert_eq!(probe::board_drawn(game.world()), *game.position().board());
    game.choose("Menu");
    game.choose("Main menu");
    assert_eq!(probe::skin(game.world()), "fox-owl");

    let mut game = game.restart("--theme sun-moon");
    game.choose("Continue");
    assert_eq!(look(&game), ["island-bobbin", "island-bobbin--black", "sun-moon--white"]);
    assert_eq!(store(&game).load::<Settings>().theme.unwrap(), "sun-moon");
}

#[test]
fn s_on_an_island_changes_the_players_character_and_high_contrast_keeps_its_board() {
    let mut game = on_the_first_island(TestGame::start("--theme red-blue"));
    game.press("s");
    assert_eq!(look(&game), ["high-contrast", "island-bobbin--black", "high-contrast--white"]);
    game.press("s");
    assert_eq!(look(&game), ["island-bobbin", "island-bobbin--black", "sun-moon--white"]);
    assert_eq!(game.title(), "Bobbin 2 – 2 Sun · Sun to move · Turncoat");
    assert_eq!(store(&game).load::<Settings>().theme.unwrap(), "sun-moon");
}

#[test]
fn the_character_that_the_player_picked_comes_along_unless_it_is_a_plain_black_disc() {
    for (skin, sails) in [("fox-owl", "fox-owl--black"), ("classic", "classic--white")] {
        let game = TestGame::start("");
        store(&game).update(|more: &mut Preferences| more.own_side = Some(Side::Black));
        assert_eq!(look(&on_the_first_island(game.restart(&format!("--theme {skin}"))))[2], sails);
    }
}

#[test]
fn a_game_on_an_island_keeps_its_character_when_the_player_picks_the_other() {
    let mut game = TestGame::start("--theme fox-owl");
    for control in ["Play as Owl", "Menu", "Main menu"] {
        game.choose(control);
    }
    let mut game = on_the_first_island(game);
    game.play(&game.position().legal_moves().iter().next().unwrap().to_string());
    let score = game.title().split(" · ").next().unwrap().to_owned();
    assert!(score.ends_with("Owl"), "{score}");
    let mut game = game.restart("");
    game.assert_shows(&score);
    for control in ["Play as Fox", "Menu", "My games"] {
        game.choose(control);
    }
    game.assert_shows(&score);
    for control in ["Back", "Menu", "Main menu", "Voyage", "Driftwood Cove", "Continue"] {
        game.choose(control);
    }
    assert_eq!(look(&game)[2], "fox-owl--black");
}

#[test]
fn a_game_that_is_played_on_from_an_islands_position_is_back_in_the_players_skin() {
    let mut game = on_the_first_island(TestGame::start("--theme fox-owl"));
    game.play_to_the_end();
    game.settle();
    for control in ["Review", "One move back", "Play on", "A friend"] {
        game.choose(control);
    }
    assert_eq!(probe::skin(game.world()), "fox-owl");
    assert!(game.stored_games().iter().all(|stored| stored.island.is_some() || stored.skin == "fox-owl"));
}

#[test]
fn a_beaten_opponent_becomes_a_character_and_the_ship_sails_on() {
    let mut game = TestGame::start("--theme fox-owl");
    for control in ["Skins", "Mix and match", "Bobbin, locked"] {
        game.choose(control);
    }
    game.assert_shows("Beat Bobbin on the voyage");
    assert_eq!(probe::skin(game.world()), "fox-owl");
    game.choose("Done");

    let mut game = on_the_first_island(game);
    play_well(&mut game, Effort::depth(6).exact_from(12));
    game.choose("Next island");
    assert!(!game.offers("Play"), "the ship is still at sea");
    game.settle();
    game.choose("Play");
    assert_eq!(look(&game)[0], "island-mango");

    for control in ["Menu", "Skins", "Mix and match", "Bobbin"] {
        game.choose(control);
    }
    assert!(game.offers("Mango, locked"));
    game.choose("Done");
    assert_eq!(look(&game), ["island-mango", "island-mango--black", "island-bobbin--black"]);
    assert!(game.title().starts_with("Mango 2 – 2 Bobbin"), "{}", game.title());
}

#[test]
fn stars_from_an_earlier_run_unlock_characters_and_boards() {
    let mut game = seasoned_sailor();
    for control in ["Skins", "Mix and match", "Mango"] {
        game.choose(control);
    }
    assert!(game.offers("Duchess Inka, locked"));
    game.choose("Board:");
    game.choose("Driftwood Cove");
    assert!(game.offers("Doubloon Atoll, locked"));
    assert_eq!(look(&game), ["island-bobbin", "fox-owl--black", "island-mango--black"]);
    game.press("Esc s");
    assert_eq!(probe::skin(game.world()), skins::Skins::scan(None).iter().next().unwrap().id());
}

#[test]
fn the_ship_sails_to_the_newest_island_and_to_a_chosen_one_and_then_the_chart_rests() {
    let mut game = seasoned_sailor();
    game.choose("Voyage");
    let mut places = vec![ship(&mut game)];
    for _ in 0..2 {
        game.wait(Duration::from_millis(700));
        assert!(!places.contains(&ship(&mut game)));
        places.push(ship(&mut game));
    }
    assert_rests(&mut game);

    game.choose("The Hollow Crown, locked");
    game.choose("Close");
    assert_eq!(ship(&mut game), places[2], "it does not sail to a locked island");
    game.choose("Chatter Falls");
    assert!(!game.offers("Play"));
    game.choose("Chatter Falls");
    assert!(game.offers("Play"), "a second click does not wait for the ship");
    game.choose("Close");
    assert_rests(&mut game);
    assert!(ship(&mut game) != places[2] && !game.offers("Play"));
}

#[test]
fn with_reduced_motion_the_ship_is_there_at_once() {
    let game = seasoned_sailor();
    store(&game).update(|settings: &mut Settings| settings.reduced_motion = true);
    let mut game = game.restart("");
    game.choose("Voyage");
    let before = ship(&mut game);
    game.choose("Driftwood Cove");
    let after = ship(&mut game);
    assert!(game.offers("Play") && after != before);
    assert_rests(&mut game);
    assert_eq!(ship(&mut game), after);
}
