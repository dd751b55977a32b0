//! Clocks, a handicap, and playing without advice.

use std::time::Duration;

use referee::{Seat, Terms, TimeControl};
use rules::{BySide, Rules, Side};
use storage::{Settings, Store, StoredGame};
use turncoat::probe;

use crate::harness::{FRAME, TestGame};

fn start(game_choices: &[&str], conditions: &[&str]) -> TestGame {
    let mut game = TestGame::start("");
    for name in [&["New game"], game_choices, &["Clock and handicap"], conditions, &["Done", "Start"]].concat() {
        game.choose(name);
    }
    game
}

fn time_left(game: &TestGame) -> BySide<Duration> {
    game.stored_games()[0].referee.state().time_left.unwrap()
}

#[test]
fn a_handicap_is_kept_by_saving_and_by_a_rematch_and_not_by_a_preset() {
    let mut game = start(&["Classic"], &["3", "To help White"]);
    let start = game.position();
    assert_eq!((start.board().count(Side::White), start.board().count(Side::Black)), (5, 2));
    game.play("f5");

    let mut game = game.restart("");
    game.choose_each(&["Continue", "Menu", "Resign", "Yes, I resign", "Rematch"]);
    assert_eq!(game.position(), start);
    game.choose("New game");
    game.assert_shows("White: 3 corners ahead");
    game.choose_each(&["Classic", "Start"]);
    assert!(game.game().has_usual_start());
}

#[test]
fn with_advice_off_no_way_leads_to_it_until_the_game_has_ended() {
    let has_advice = |game: &mut TestGame| probe::hint(game.world()).is_some() || game.shows("≈") || game.shows("%");
    for preset in ["Classic", "Red and blue"] {
        let mut game = start(&[preset], &["Hints and analysis"]);
        game.play("f5");
        let mut game = game.restart("");
        game.choose("Continue");
        let moves = game.transcript();
        game.press("h a");
        assert!(!has_advice(&mut game) && !game.offers("Hint") && !game.offers("Analysis"));
        game.assert_shows("Hints and analysis are off");

        game.choose_each(&["Menu", "Replay", "One move back"]);
        game.press("h a");
        assert!(!has_advice(&mut game));
        assert!(["Play on", "Explorer", "Analysis", "Review it anyway"].iter().all(|name| !game.offers(name)));
        game.choose("Tools");
        assert!(!game.offers("Edit"));
        game.choose("Close");
        game.choose_each(&["Menu", "My games", "Board editor"]);
        assert!(game.game().has_usual_start());

        if preset == "Classic" {
            game.paste(&moves);
            game.press("a");
            assert!(!has_advice(&mut game) && !game.offers("Play on"));
        }
        game.choose_each(&["Menu", "Continue", "Menu", "Resign"]);
        game.choose_each(&[if preset == "Classic" { "Yes, I resign" } else { "Red resigns" }, "Review"]);
        game.press("a");
        assert!(has_advice(&mut game));
    }
}

#[test]
fn each_side_can_have_a_time_and_an_increment_of_its_own() {
    let clocks =
        ["Game clock: more", "Different times", "Blue: time: more", "Red: per move: more", "Red: per move: more"];
    let mut game = start(&["Red and blue"], &clocks);
    game.wait(Duration::from_millis(10_500));
    game.click("f5");
    assert!(game.shows("0:52") && game.shows("3:00"), "{:?}", game.texts());
    game.choose("New game");
    game.assert_shows("Red 1 min + 2 s, Blue 3 min");
}

#[test]
fn against_the_computer_only_thinking_is_charged_and_the_person_can_run_out() {
    let mut game = start(&["Classic"], &["Game clock: more"]);
    game.click("f5");
    while game.game().moves().len() < 2 || !probe::is_settled(game.world()) {
        game.catch_up();
        game.wait(FRAME);
    }
    let left = time_left(&game);
    assert!(left.black.min(left.white) > Duration::from_millis(59_800), "{left:?}");
    game.wait(Duration::from_secs(62));
    game.assert_shows("Black ran out of time");
}

#[test]
fn the_computer_does_not_lose_on_time_even_if_every_frame_takes_a_minute() {
    let mut game = start(&["Classic", "Champion", "Just watch", "6×6"], &["Game clock: more"]);
    while game.position().turn().is_some() {
        game.frame(Duration::from_secs(60));
        game.frame(Duration::from_secs(60));
        game.catch_up();
        assert!(!game.shows("ran out of time"));
    }
    assert!(time_left(&game).white < Duration::from_secs(60));
}

#[test]
fn a_long_clock_shows_hours_or_days() {
    let game = TestGame::start("");
    let mut terms = Terms::from_start(Rules::default(), None, BySide::from_fn(|_| Seat::Person));
    let [black, white] =
        [90, 71 * 60 + 30].map(|minutes| TimeControl::new(Duration::from_mins(minutes), Duration::ZERO));
    terms.clocks = Some(BySide { black, white });
    Store::open(Some(&game.folder().join("data"))).games().save(None, &StoredGame::new(terms, "classic"));
    let mut game = game.restart("");
    game.choose("Continue");
    assert!(game.shows("1:30:00") && game.shows("2 d 23 h"), "{:?}", game.texts());
}

#[test]
fn the_clock_that_an_older_game_had_chosen_stands_until_it_is_switched_off() {
    let mut game = TestGame::start("");
    game.choose_each(&["New game", "Red and blue"]);
    probe::flush(game.world());
    let one_minute = |settings: &mut Settings| settings.last_setup.as_mut().unwrap().clock_minutes = Some(1);
    Store::open(Some(&game.folder().join("data"))).update(one_minute);
    let mut game = game.restart("");
    game.choose("New game");
    game.assert_shows("1 minute each");
    game.choose("Game clock: less");
    assert!(!game.shows("1 min"));
}
