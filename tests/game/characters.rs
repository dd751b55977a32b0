//! The two characters: their opening, their talk, and when they stand still.

use std::collections::BTreeSet;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowFocused;
use rules::Side;
use turncoat::probe;

use crate::harness::{FRAME, TestGame};

fn bubbles(game: &mut TestGame) -> [Option<String>; 2] {
    Side::BOTH.map(|side| probe::talk(game.world(), side))
}

#[test]
fn the_computer_waits_for_the_opening_and_a_player_need_not() {
    let mut game = TestGame::start("--theme fox-owl --black greedy --white human");
    game.wait(Duration::from_secs(1));
    assert!(probe::is_opening(game.world()) && game.shows("VS") && game.transcript().is_empty());
    game.settle();
    assert!(!game.shows("VS") && game.game().moves().len() == 1);

    let mut game = TestGame::two_people("--theme fox-owl");
    assert!(probe::is_opening(game.world()));
    game.click("f5");
    assert!(!probe::is_opening(game.world()) && game.transcript() == "f5");
}

#[test]
fn classic_has_no_opening_and_no_talk_and_shows_the_moves() {
    let mut game = TestGame::two_people("");
    assert!(!probe::is_opening(game.world()));
    game.click("f5");
    assert!(bubbles(&mut game) == [None, None] && game.texts().contains(&"f5".to_owned()));
}

#[test]
fn the_moves_are_one_tap_away_from_the_players() {
    let mut game = TestGame::two_people("--theme fox-owl --moves f5d6c3d3c4");
    assert!(game.shows("55 squares left") && !game.shows("Tiger"));
    game.choose("Moves");
    assert!(game.shows("55 squares left") && game.shows("Tiger") && game.offers("Analysis"));
}

#[test]
fn they_talk_now_and_then_and_never_say_a_thing_twice_in_a_game() {
    let mut game = TestGame::two_people("--theme fox-owl --size 12");
    let (mut said, mut moves_with_talk) = (Vec::new(), 0);
    game.settle();
    assert!(bubbles(&mut game).iter().all(Option::is_some), "both greet");
    while let Some(square) = game.position().legal_moves().iter().last() {
        game.frame(Duration::from_secs(5));
        game.click(&square.to_string());
        let lines: Vec<_> = bubbles(&mut game).into_iter().flatten().collect();
        lines.iter().for_each(|line| game.assert_shows(line));
        moves_with_talk += usize::from(!lines.is_empty());
        said.extend(lines);
        game.settle();
    }
    assert!((5..game.game().moves().len() / 4).contains(&moves_with_talk), "{moves_with_talk}");
    assert_eq!(BTreeSet::from_iter(&said).len(), said.len(), "{said:#?}");
    assert!(said.iter().all(|line| !line.contains('{')), "{said:#?}");
}

#[test]
fn what_they_say_suits_what_happened_in_the_players_language() {
    let mut game = TestGame::two_people("--theme fox-owl --lang nb --moves d3c3b3b2f5a3");
    game.click("a1");
    let skin = skins::Skins::scan(None).get("fox-owl").unwrap().clone();
    for (side, occasion) in [(Side::Black, skins::Occasion::CornerWon), (Side::White, skins::Occasion::CornerLost)] {
        let said = probe::talk(game.world(), side).unwrap();
        assert!(skin.lines(side, "nb").unwrap().of(occasion).contains(&said), "{said}");
    }
}

#[test]
fn talk_stays_switched_off() {
    let mut game = TestGame::two_people("--theme fox-owl");
    game.change_setting("The characters talk");
    assert_eq!(bubbles(&mut game), [None, None]);
    let mut game = game.restart("--theme fox-owl --white human");
    game.settle();
    assert_eq!(bubbles(&mut game), [None, None]);
}

#[test]
fn ambient_motion_stops_within_twenty_seconds_of_the_last_input() {
    for flags in ["", "--theme fox-owl --white human"] {
        let mut game = TestGame::start(flags);
        for _ in 0..2 {
            game.send_pointer(Vec2::ONE);
            game.frame(FRAME);
            game.settle();
            game.frame(Duration::from_secs(5));
            assert!(probe::has_ambient_motion(game.world()));
            game.frame(Duration::from_secs(13));
            game.settle();
            assert!(!probe::has_ambient_motion(game.world()) && probe::next_frame_in(game.world()).is_none());
        }
    }
}

#[test]
fn ambient_motion_stops_at_once_when_the_window_loses_the_focus() {
    let mut game = TestGame::start("");
    let window = game.world().query_filtered::<Entity, With<Window>>().single(game.app.world()).unwrap();
    for focused in [false, true] {
        game.send_message(WindowFocused { window, focused });
        game.frame(FRAME);
        assert_eq!(probe::has_ambient_motion(game.world()), focused);
    }
}
