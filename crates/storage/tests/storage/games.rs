use std::time::Duration;

use rules::{BySide, Game, Preset, Side};
use turncoat_storage::{GameId, Notice, SavedGame};

use crate::{Home, all_games, played_on, saved};

#[test]
fn a_game_continues_with_everything_about_it() {
    let under_way = Game::from_transcript(Preset::RedBlue.rules(), "f5d6c3").unwrap();
    let mut game = Game::from_position(*under_way.position());
    game.play_transcript("d3c4f4").unwrap();
    game.undo();
    let in_play = SavedGame {
        game,
        names: BySide { black: Some("ルフィ".into()), white: None },
        undo_used: true,
        island: Some("drum".into()),
        clock: Some(BySide { black: Duration::from_millis(61_500), white: Duration::ZERO }),
        lost_on_time: Some(Side::White),
        ..saved("")
    };
    let home = Home::new();
    home.run().save_current(&in_play);
    assert_eq!(home.run().current(), Some(in_play));
}

#[test]
fn a_loss_on_time_is_the_outcome_only_at_the_move_where_it_happened() {
    let mut lost = SavedGame { lost_on_time: Some(Side::Black), ..saved("f5d6") };
    assert_eq!(lost.outcome(), Some(rules::Outcome::Win(Side::White)));
    lost.game.undo();
    assert_eq!(lost.outcome(), None);
}

#[test]
fn a_game_continued_over_many_runs_is_offered_once_and_not_after_its_end() {
    let home = Home::new();
    home.run().save_current(&saved("f5"));
    for next in ["d6", "c3", "d3"] {
        let store = home.run();
        store.save_current(&played_on(store.current().unwrap(), next));
    }
    assert_eq!(home.names_in("current").len(), 1);
    let store = home.run();
    let game = store.current().unwrap();
    assert_eq!(game.game.transcript(), "f5d6c3d3");
    store.archive(&game);
    store.clear_current(game.id);
    assert_eq!(store.current(), None);
    drop(store);
    assert_eq!((home.run().current(), all_games(&home.run())), (None, vec![game]));
}

#[test]
fn a_new_game_replaces_this_runs_game_and_no_other() {
    let home = Home::new();
    let (yesterdays, abandoned, latest) = (saved("d3"), saved("f5"), saved("c4"));
    home.run().save_current(&yesterdays);
    let store = home.run();
    store.save_current(&abandoned);
    store.save_current(&latest);
    store.clear_current(abandoned.id);
    assert_eq!(store.current().as_ref(), Some(&latest));
    store.clear_current(latest.id);
    assert_eq!(store.current().as_ref(), Some(&yesterdays));
    drop(store);
    home.run().clear_current(yesterdays.id);
    assert_eq!(home.run().current(), None);
}

#[test]
fn two_copies_that_continue_one_game_keep_both_endings() {
    let home = Home::new();
    home.run().save_current(&saved("f5"));
    let (first, second) = (home.run(), home.run());
    let (one, other) = (played_on(first.current().unwrap(), "d6"), played_on(second.current().unwrap(), "f6"));
    first.save_current(&one);
    second.save_current(&other);
    second.flush();
    first.archive(&one);
    first.clear_current(one.id);
    drop(first);
    assert_eq!(home.run().current().as_ref(), Some(&other));
    second.archive(&other);
    second.archive(&other);
    drop(second);
    let mut endings: Vec<_> = all_games(&home.run()).iter().map(|saved| saved.game.transcript()).collect();
    endings.sort();
    assert_eq!(endings, ["f5d6", "f5f6"]);
}

#[test]
fn the_library_lists_the_newest_first_replaces_by_id_and_deletes() {
    let home = Home::new();
    let [old, middle, new] = ["f5", "d3", "c4"].map(saved);
    for game in [&middle, &new, &old] {
        home.run().archive(game);
    }
    let store = home.run();
    let longer = played_on(middle, "c5");
    store.archive(&longer);
    assert_eq!(store.library().page(1..9), [longer.clone(), old.clone()]);
    assert_eq!(store.library().page(7..9), []);
    store.delete_game(new.id);
    assert_eq!(store.library().len(), 2);
    drop(store);
    assert_eq!(all_games(&home.run()), [longer, old]);
}

#[test]
fn a_library_of_ten_thousand_reads_only_the_page_that_is_asked_for() {
    let home = Home::new();
    let older: Vec<_> = (0..9_999).map(|_| GameId::fresh()).collect();
    let newest = saved("f5");
    home.run().archive(&newest);
    older.iter().for_each(|id| home.write(&format!("games/{id}.toml"), ""));
    home.write("games/notes.txt", "");
    let store = home.run();
    let library = store.library();
    assert_eq!((library.len(), library.page(0..1), store.take_notices()), (10_000, vec![newest], vec![]));
    assert_eq!(library.page(1..3), []);
    assert!(matches!(store.take_notices()[..], [Notice::Damaged { .. }, Notice::Damaged { .. }]));
}

#[test]
fn a_stored_game_with_an_illegal_move_is_set_aside_and_the_one_before_is_offered() {
    let home = Home::new();
    let earlier = saved("d3");
    home.run().save_current(&earlier);
    home.run().save_current(&saved("f5d6"));
    for name in home.names_in("current") {
        home.write(&name, String::from_utf8(home.read(&name)).unwrap().replace("\"f5d6\"", "\"f5a1\""));
    }
    let store = home.run();
    assert_eq!(store.current(), Some(earlier));
    assert!(matches!(store.take_notices()[..], [Notice::Damaged { .. }]));
}

#[test]
fn an_archived_game_is_offered_again_only_if_it_was_played_on_afterwards() {
    let home = Home::new();
    let (crashed, mut taken_back, latest) = (saved("d3"), saved("f5d6"), saved("c4"));
    home.run().save_current(&crashed);
    home.run().archive(&crashed);
    home.run().archive(&taken_back);
    taken_back.game.undo();
    home.run().save_current(&taken_back);
    home.run().save_current(&latest);
    let store = home.run();
    for expected in [latest, taken_back] {
        assert_eq!(store.current().as_ref(), Some(&expected));
        store.clear_current(expected.id);
    }
    assert_eq!(store.current(), None);
}
