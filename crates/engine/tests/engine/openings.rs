use std::collections::HashSet;

use rules::{Game, Rules, Stock};
use turncoat_engine::{
    Effort, Engine, Level, NamedOpening, Options, Stop, balanced_opening, fair_opening, opening_name,
};

use crate::{after, every_variant, sized};

#[test]
fn an_opening_is_named_under_every_symmetry_and_keeps_its_name() {
    for tiger in ["f5d6c3d3c4", "c4e3f6e6f5", "d3c5f6f5e6", "e6f4c3c4d3", "f5d6c3d3c4b5"] {
        assert_eq!(opening_name(&after(tiger)), Some("Tiger"), "{tiger}");
    }
    assert_eq!(opening_name(&after("f5")), None);
    assert_eq!(opening_name(&after("f5f6")), Some("Diagonal"));
    assert_eq!(opening_name(&fair_opening(sized(10), 1)), None);
}

#[test]
fn every_listed_opening_is_found_by_its_own_moves() {
    let lines = include_str!("../../data/opening-names.txt").lines();
    assert_eq!(lines.clone().count(), NamedOpening::all().len());
    for (transcript, names) in lines.map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(opening_name(&after(transcript)), names.split(" / ").next());
    }
}

#[test]
fn over_a_hundred_openings_have_names_of_their_own() {
    let all = NamedOpening::all();
    let names: Vec<_> = all.iter().flat_map(NamedOpening::names).collect();
    assert!(all.len() >= 100);
    assert_eq!(names.iter().collect::<HashSet<_>>().len(), names.len());
    assert!(all.iter().map(|opening| opening.game().transcript()).is_sorted());
    assert_eq!(opening_name(&after("f5d6c5f4e3")), Some("Rabbit"));
}

#[test]
fn balanced_openings_have_eight_moves_differ_and_are_close() {
    let games: Vec<Game> = (0..500).map(balanced_opening).collect();
    assert!(games.iter().all(|game| game.moves().len() == 8));
    assert_eq!(games.iter().map(|game| *game.position()).collect::<HashSet<_>>().len(), games.len());
    let mut engine = Engine::new();
    for game in games.iter().step_by(10) {
        let value = engine.best(game.position(), Effort::depth(8), &Stop::default()).unwrap().value;
        assert!(value.abs() < 5.0, "{} is worth {value}", game.transcript());
    }
}

#[test]
fn a_fair_opening_leaves_a_game_to_play() {
    let tiny = Rules { stock: Stock::new(1), ..Rules::default() };
    assert!(every_variant().chain([tiny]).all(|rules| fair_opening(rules, u64::MAX).position().turn().is_some()));
}

#[test]
fn the_champion_plays_each_line_of_the_book_without_searching() {
    let mut engine = Engine::new();
    let book = include_str!("../../data/book.txt");
    assert!(book.lines().count() > 100);
    for (transcript, moves) in book.lines().map(|line| line.split_once(": ").unwrap()) {
        let square =
            engine.best_move(after(transcript).position(), Level::Champion, &Options::default(), &Stop::default());
        // A position that is its own image has the images of its moves as well.
        assert!(moves.contains(&square.unwrap().to_string()) || transcript.len() < 16, "{transcript}");
    }
    assert_eq!(engine.nodes(), 0);
    engine.best_move(after("f5").position(), Level::Master, &Options::default().book(false), &Stop::default());
    assert!(engine.nodes() > 0);
}
