//! Getting around, and setting a game up.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use rules::{BoardSize, Goal, Rules, Side, Stock};
use turncoat::probe;

use crate::harness::TestGame;
use crate::tour::visit_every_screen;

#[test]
fn each_screen_gives_the_window_a_name_of_its_own() {
    let mut names = BTreeMap::new();
    visit_every_screen("", |game| {
        let [screen, _] = probe::place(game.world());
        assert!(game.title().ends_with(" · Turncoat"), "{screen}: {}", game.title());
        assert_eq!(*names.entry(game.title().to_owned()).or_insert(screen.clone()), screen, "{}", game.title());
    });
}

#[test]
fn escape_leads_back_from_each_screen_that_the_title_leads_to() {
    let mut game = TestGame::start("");
    let screens = [
        "New game",
        "How to play",
        "High scores",
        "My games",
        "Skins",
        "Settings",
        "Lessons",
        "Puzzles",
        "Voyage",
        "Medals",
    ];
    for screen in screens {
        game.choose(screen);
        assert_eq!(game.title(), format!("{screen} · Turncoat"));
        game.press("Esc");
        assert_eq!(game.title(), "Main menu · Turncoat");
    }
}

#[test]
fn a_control_behind_a_dialog_does_not_light_up_with_its_twin() {
    let mut game = TestGame::two_people("");
    game.press("Esc");
    let before = probe::outlines(game.world(), "New game");
    let twin = game.place_of("New game");
    game.send_pointer(twin);
    game.catch_up();
    let after = probe::outlines(game.world(), "New game");
    assert_eq!((before.len(), after.iter().filter(|outline| !before.contains(outline)).count()), (2, 1));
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
    let mut game = TestGame::with_the_computer_thinking();
    game.send_keys("Ctrl+q");
    game.frame(default());
    assert!(probe::is_thinking(game.world()));
    assert_eq!(game.app.should_exit(), Some(AppExit::Success));
}

#[test]
fn sounds_that_had_no_device_do_not_pile_up_for_the_next() {
    let mut game = TestGame::two_people("--size 4");
    game.press("m");
    game.play_to_the_end();
    let mut speaker = probe::speaker(game.world());
    game.settle();
    assert_eq!(speaker.next(), None);
    game.choose("Rematch");
    assert!(speaker.any(|sample| sample.abs() > 0.01), "the click is heard");
}

#[test]
fn music_that_is_off_leaves_the_mixer_and_goes_on_from_its_place() {
    let listen = |pauses: bool| {
        let mut game = TestGame::two_people("");
        let mut speaker = probe::speaker(game.world());
        game.settle();
        let mut heard: Vec<_> = speaker.by_ref().take(200_000).collect();
        if pauses {
            game.press("m");
            game.settle();
            assert!(speaker.by_ref().take(10_000).count() < 10_000, "the mixer is still at work");
            game.press("m");
            game.settle();
        }
        heard.extend(speaker.take(200_000));
        let energy = |samples: &[f32]| samples.iter().map(|sample| sample * sample).sum::<f32>();
        [energy(&heard[..200_000]), energy(&heard[200_000..])]
    };
    let ([opening, unbroken], [_, resumed]) = (listen(false), listen(true));
    assert!((resumed - unbroken).abs() < (resumed - opening).abs() / 4.0, "{opening}, {unbroken}, {resumed}");
}

#[test]
fn back_from_new_game_leads_to_the_board_that_was_started_there() {
    let mut game = TestGame::start("");
    game.press("n Enter");
    game.settle();
    let at_the_board = game.title().to_owned();
    game.press("n Esc");
    assert_eq!(game.title(), at_the_board);
}
