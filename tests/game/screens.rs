//! Getting around, and setting a game up.

use std::collections::BTreeSet;

use bevy::prelude::*;
use rules::{BoardSize, Goal, Rules, Side, Stock};
use turncoat::probe;

use crate::harness::TestGame;

#[test]
fn each_screen_gives_the_window_its_name_and_escape_leads_back() {
    let mut game = TestGame::start("");
    for screen in ["New game", "How to play", "High scores", "My games", "Skins", "Settings"] {
        game.choose(screen);
        assert_eq!(game.title(), format!("{screen} · Turncoat"));
        game.press("Esc");
        assert_eq!(game.title(), "Main menu · Turncoat");
    }
}

#[test]
fn how_to_play_has_the_rules_the_keys_and_the_history() {
    let mut game = TestGame::start("");
    game.choose("How to play");
    for (chapter, words) in [("Rules", "must flip at least one"), ("Keys", "Undo and redo"), ("History", "Waterman")] {
        game.choose(chapter);
        game.assert_shows(words);
    }
}

#[test]
fn a_mixed_game_starts_as_chosen_and_is_remembered() {
    let mut game = TestGame::start("");
    game.press("n");
    for choice in
        ["Classic", "6×6", "White", "Novice", "Fewest discs wins", "Discs to place: less", "High contrast", "Start"]
    {
        game.choose(choice);
    }
    let mut game = game.restart("");
    game.press("n Enter");
    let rules = Rules { size: BoardSize::ALL[1], first: Side::Black, stock: Stock::new(16), goal: Goal::Fewest };
    assert_eq!((game.game().rules(), probe::skin(game.app.world())), (rules, "high-contrast"));
    game.settle();
    assert_eq!(game.game().moves().len(), 1, "the computer has black, and opens");
    game.assert_shows("Computer · Novice");
}

#[test]
fn every_level_says_whom_it_suits() {
    let mut game = TestGame::start("");
    game.press("n");
    for level in ["Novice", "Greedy", "Blocker", "Casual", "Club", "Expert", "Master", "Champion"] {
        game.choose(level);
        assert!(game.texts().iter().any(|text| text.starts_with("For ")), "{level}");
    }
}

#[test]
fn a_balanced_opening_starts_eight_moves_in() {
    let mut game = TestGame::start("");
    game.press("n");
    for choice in ["Classic", "Random fair opening", "Start"] {
        game.choose(choice);
    }
    assert_eq!(game.game().moves().len(), 8);
}

#[test]
fn music_is_on_at_first_and_stays_as_it_was_left() {
    let mut game = TestGame::start("");
    assert!(probe::music_is_on(game.world()));
    game.choose("Music");
    game.choose("Off");
    game.choose("Music volume: less");
    let volumes =
        |game: &mut TestGame| game.texts().into_iter().filter(|text| text.ends_with('%')).collect::<BTreeSet<_>>();
    let chosen = volumes(&mut game);
    let mut game = game.restart("--preset classic");
    assert!(!probe::music_is_on(game.world()));
    game.choose("Music off");
    assert!(probe::music_is_on(game.world()));
    game.press("Esc");
    game.choose("Music");
    assert_eq!(volumes(&mut game), chosen);
}

#[test]
fn exit_works_while_the_computer_thinks() {
    let mut game = TestGame::start("--size 16 --black champion --white human --moves h7g7");
    game.send_keys("Ctrl+q");
    game.frame(default());
    assert_eq!(game.app.should_exit(), Some(AppExit::Success));
}

#[test]
fn without_a_sound_device_no_sounds_pile_up() {
    let mut game = TestGame::two_people("--size 4");
    game.play_to_the_end();
    assert_eq!(sound_players(&mut game), 1, "only the music");
}

#[test]
fn music_that_is_off_keeps_no_player_busy() {
    let mut game = TestGame::two_people("");
    for players in [0, 1, 0] {
        game.press("m");
        game.settle();
        assert_eq!(sound_players(&mut game), players);
    }
}

fn sound_players(game: &mut TestGame) -> usize {
    game.app.world_mut().query::<&PlaybackSettings>().iter(game.app.world()).count()
}
