//! The game that the title's Play starts.

use rules::Side;
use turncoat::probe;

use crate::harness::{TestGame, lacks_one_piece};

#[test]
fn either_character_can_be_picked_and_is_remembered() {
    if lacks_one_piece() {
        return;
    }
    let mut game = TestGame::start("");
    assert_eq!(probe::focused(game.world()).unwrap(), "Play");
    game.choose("Play as Law");
    game.settle();
    assert_eq!(game.title(), "Law 1 – 4 Luffy · Law to move · Turncoat");
    let mut game = game.restart("");
    game.choose("Play");
    game.settle();
    assert_eq!((game.game().moves().len(), game.position().turn()), (1, Some(Side::Black)));
}

#[test]
fn the_opponent_and_the_board_are_each_one_tap_away_and_are_remembered() {
    let mut game = TestGame::start("");
    for control in ["Easier opponent", "Easier opponent", "8×8"] {
        game.choose(control);
    }
    assert!(game.shows("Novice") && !game.offers("Easier opponent"));
    let mut game = game.restart("");
    game.choose("Harder opponent");
    game.choose("Play");
    assert_eq!(game.game().rules().size.get(), 8);
    game.assert_shows("Computer · Greedy");
}

#[test]
fn play_is_in_the_players_skin_and_leaves_the_other_games_their_own() {
    let mut game = TestGame::start("");
    game.choose("Skins");
    game.choose("Fox");
    game.choose("Back");
    game.choose("Play");
    assert_eq!(probe::skin(game.world()), "fox-owl");
    for control in ["Menu", "Main menu", "Classic"] {
        game.choose(control);
    }
    assert_eq!((probe::skin(game.app.world()), game.game().rules().size.get()), ("classic", 8));
}
