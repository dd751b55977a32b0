//! A game keeps its identity, whatever other games and other copies do.

use std::time::Duration;

use referee::{Command, Moment, Origin, Terms};
use rules::{Game, Rules};
use turncoat_storage::StoredGame;

use crate::window::{AGAINST_GREEDY, PEOPLE, WIPE_OUT, Window, stored_moves, terms};
use crate::{Home, saved};

/// Two copies that have the same game on their boards.
fn two_windows(home: &Home, terms: Terms, moves: &str) -> [Window; 2] {
    let mut first = Window::begin(home.run(), terms);
    first.play(moves);
    let second = Window::resume(home.run(), first.game.id);
    [first, second]
}

fn spend(window: &mut Window, seconds: u64) {
    window.change(|game| {
        game.referee.start_clock(Moment::after(Duration::ZERO));
        game.referee.stop_clock(Moment::after(Duration::from_secs(seconds)));
    });
}

#[test]
fn every_game_stays_in_play_whole_and_the_one_opened_last_comes_first() {
    let home = Home::new();
    let mut picked = Terms::new(Game::from_transcript(Rules::default(), "f5d6").unwrap(), Origin::Picked, PEOPLE);
    picked.clocks = Some(rules::BySide::from_fn(|_| referee::TimeControl::new(Duration::from_mins(3), Duration::ZERO)));
    let games = [terms(AGAINST_GREEDY), picked, terms(PEOPLE)].map(|terms| {
        let mut game = StoredGame::new(terms, "classic");
        game.island = Some("mango".into());
        let mut window = Window::with(home.run(), &game);
        window.play("c4");
        window.game
    });
    Window::resume(home.run(), games[0].id);
    let [first, second, third] = games;
    assert_eq!(home.run().games().in_play(), [first.clone(), third, second]);
    assert_eq!(home.run().current().map(|saved| saved.id), Some(first.id));
}

#[test]
fn a_game_without_a_move_makes_way_for_the_next() {
    let home = Home::new();
    Window::begin(home.run(), terms(PEOPLE));
    let window = Window::begin(home.run(), terms(AGAINST_GREEDY));
    assert_eq!(home.run().games().in_play(), [window.game]);
}

#[test]
fn going_back_from_the_end_leaves_the_ending_and_another_ending_is_another_entry() {
    let home = Home::new();
    let mut window = Window::begin(home.run(), terms(PEOPLE));
    window.play(WIPE_OUT);
    let (id, file) = (window.game.id, home.read(&format!("games/{}.toml", window.game.id)));
    window.command(Command::Undo);
    window.command(Command::Undo);
    assert_eq!(window.moves(), "e6f4e3f6g5d6e7");
    assert_eq!(stored_moves(&window.store), ["e6f4e3f6g5d6e7f5c5."]);
    window.play("f8");
    assert_eq!(stored_moves(&window.store), ["e6f4e3f6g5d6e7f5c5.", "e6f4e3f6g5d6e7f8"]);
    assert_eq!(home.read(&format!("games/{id}.toml")), file);
    assert!(window.game.id != id && !window.game.referee.state().counts);
}

#[test]
fn a_stale_copy_changes_only_what_it_changed_and_catches_up() {
    let home = Home::new();
    let [mut live, mut stale] = two_windows(&home, terms(AGAINST_GREEDY), "f5 d6");
    live.play("c3 d3 c4 f4");
    stale.change(|game| game.skin = "fox-owl".into());
    assert_eq!(stale.moves(), live.moves());
    stale.command(Command::TakeAdvice);
    live.play("f6");
    assert_eq!((live.game.skin.as_str(), live.game.referee.is_ranked()), ("fox-owl", false));
    assert_eq!(stored_moves(&home.run()), ["f5d6c3d3c4f4f6"]);
}

#[test]
fn a_stale_undo_takes_nothing_back_and_a_stale_move_is_a_game_of_its_own() {
    let home = Home::new();
    let [mut live, mut undoer] = two_windows(&home, terms(PEOPLE), "f5 d6");
    let mut mover = Window::resume(home.run(), live.game.id);
    live.play("c3 d3");
    undoer.command(Command::Undo);
    mover.play("c5 f4");
    assert_eq!(stored_moves(&home.run()), ["f5d6c3d3", "f5d6c5f4"]);
    assert_eq!(undoer.moves(), "f5d6c3d3");
}

#[test]
fn one_ending_is_counted_by_one_copy() {
    let home = Home::new();
    let [mut first, mut second] = two_windows(&home, terms(AGAINST_GREEDY), WIPE_OUT.trim_end_matches(" c5"));
    first.play("c5");
    second.play("c5");
    let counts = |window: &Window| window.store.games().first_ending(window.game.id).is_some();
    assert_eq!([counts(&first), counts(&second)], [true, false]);
    assert_eq!(stored_moves(&home.run()), ["e6f4e3f6g5d6e7f5c5."]);
}

#[test]
fn a_deleted_game_comes_back_only_by_a_move() {
    let home = Home::new();
    let [mut window, other] = two_windows(&home, terms(PEOPLE), "f5");
    other.store.games().delete(other.game.id);
    other.store.flush();
    window.change(|game| game.skin = "fox-owl".into());
    window.command(Command::TakeAdvice);
    assert_eq!(stored_moves(&home.run()), [""; 0]);
    window.play("d6");
    assert_eq!(stored_moves(&home.run()), ["f5d6"]);
}

#[test]
fn time_spent_in_either_copy_is_spent() {
    let (home, mut terms) = (Home::new(), terms(PEOPLE));
    terms.clocks = Some(rules::BySide::from_fn(|_| referee::TimeControl::new(Duration::from_mins(1), Duration::ZERO)));
    let [mut first, mut second] = two_windows(&home, terms, "f5");
    spend(&mut first, 20);
    second.play("d6");
    assert_eq!(home.run().games().in_play()[0].referee.state().time_left.unwrap().white, Duration::from_secs(40));
    spend(&mut first, 60);
    assert_eq!(stored_moves(&home.run()), ["f5d6"], "a stale clock ends no game");
}

#[test]
fn moves_made_while_locked_out_survive_the_other_copys() {
    let home = Home::new();
    let [mut locked_out, mut other] = two_windows(&home, terms(PEOPLE), "f5");
    let lock = std::fs::File::create(home.path().join("lock")).unwrap();
    lock.lock().unwrap();
    locked_out.play("d6 c3 d3");
    drop(lock);
    other.play("f6");
    drop(locked_out);
    other.store.games().tidy();
    assert_eq!(stored_moves(&other.store), ["f5d6c3d3", "f5f6"]);
}

#[test]
fn games_that_were_saved_one_to_a_copy_or_left_unfinished_go_on_as_themselves() {
    let home = Home::new();
    let (current, left) = (saved("f5d6"), saved("c4e3"));
    let older = home.run();
    older.save_current(&current);
    older.archive(&left);
    drop(older);
    assert_eq!(stored_moves(&home.run()), ["c4e3", "f5d6"]);
    for (id, square) in [(current.id, "c3"), (left.id, "f6")] {
        let mut window = Window::resume(home.run(), id);
        window.play(square);
        window.store.games().tidy();
        assert!(window.game.id == id && window.game.referee.is_ranked());
    }
    assert_eq!(stored_moves(&home.run()), ["c4e3f6", "f5d6c3"]);
    assert_eq!([home.names_in("current"), home.names_in("games")].concat(), [""; 0]);
}
