//! The opponent that fits the player.

use engine::Effort;

use super::{assert_fits, assert_rests, play_well};
use crate::harness::TestGame;

const WELL: Effort = Effort::depth(6).exact_from(12);

fn resign(game: &mut TestGame) {
    game.choose_each(&["Menu", "Resign", "Yes, I resign"]);
}

fn win_the_first_game() -> TestGame {
    let mut game = TestGame::start("");
    game.choose_each(&["Rival", "6×6"]);
    game.assert_shows("the Rival will find your strength");
    game.choose("Play the Rival");
    game.assert_shows("Rival 200");
    play_well(&mut game, WELL);
    game.assert_shows("Your strength: 400 (+200)");
    game
}

#[test]
fn the_rival_changes_between_games_and_keeps_its_strength_within_one() {
    let mut game = win_the_first_game();
    assert!(!game.offers("Your name") && !game.shows("Against Novice"), "it has no top ten and no record");
    game.choose("Rematch");
    game.assert_shows("Rival 400");
    game.play(&game.position().legal_moves().iter().next().unwrap().to_string());

    let mut game = game.restart("");
    game.assert_shows("Your strength: 400");
    game.choose("Continue");
    game.assert_shows("Rival 400");
    resign(&mut game);
    game.choose("Your strength: 300 (−100)");
    game.assert_shows("2 games since");
    assert_fits(&mut game);
    assert_rests(&mut game);
    game.choose("16×16");
    game.assert_shows("the Rival will find your strength");
}

#[test]
fn an_ending_that_is_played_again_and_a_win_with_help_change_nothing() {
    let mut game = win_the_first_game();
    game.choose("Undo");
    play_well(&mut game, WELL);
    game.assert_shows("first ending changes your strength");
    game.choose("Rematch");
    game.assert_shows("Rival 400");
    game.settle();
    game.press("h");
    game.assert_shows("a win does not count");
    play_well(&mut game, WELL);
    game.choose("Rematch");
    game.assert_shows("Rival 400");
}

#[test]
fn each_player_has_a_rival_of_their_own() {
    let mut game = win_the_first_game();
    game.choose_each(&["Menu", "Main menu", "Who is playing?"]);
    for name in ["Ada", "Bo"] {
        game.tab_to(if name == "Ada" { "Your name" } else { "Another player" });
        game.type_text(name);
        game.press("Enter");
    }
    game.choose_each(&["Back", "Rival", "6×6", "Play the Rival"]);
    game.assert_shows("Rival 200");
}

#[test]
fn a_heavy_loss_offers_the_rival_and_new_game_has_it_too() {
    let mut game = TestGame::start("--preset classic");
    game.play("f5");
    resign(&mut game);
    assert_fits(&mut game);
    game.choose("Try the Rival");
    game.assert_shows("Rival 200");

    game.choose_each(&["Menu", "Main menu", "New game", "Rival", "10×10", "Clock and handicap", "2", "Done", "Start"]);
    game.assert_shows("Rival 200");
    resign(&mut game);
    game.assert_shows("first ending changes your strength");
    game.choose_each(&["New game", "Club", "Start"]);
    game.assert_shows("Computer · Club");
}

#[test]
fn a_player_who_only_loses_is_told_that_the_rival_can_be_no_gentler() {
    let mut game = TestGame::start("");
    game.choose_each(&["Rival", "4×4", "Play the Rival"]);
    resign(&mut game);
    game.assert_shows("Your strength: 0 (−200)");
    game.choose("Rematch");
    resign(&mut game);
    assert!(!game.shows("(+0)"));
    game.choose("Your strength: 0");
    game.assert_shows("The Rival is at its gentlest");
    assert!(!game.shows("Level reached"));
}
