use engine::Level;
use rules::{Game, Goal, Rules, Side};
use turncoat_storage::{Table, TopTen};

use crate::{Home, entry, table};

fn names(top_ten: &TopTen) -> Vec<&str> {
    top_ten.rows(table()).iter().map(|row| row.name.as_str()).collect()
}

#[test]
fn only_a_win_scores_and_a_wipe_out_scores_highest() {
    let scores = |goal, transcript| {
        let game = Game::from_transcript(Rules { goal, ..Rules::default() }, transcript).unwrap();
        Side::BOTH.map(|side| TopTen::score(game.position(), side))
    };
    assert_eq!(scores(Goal::Most, "e6f4e3f6g5d6e7f5c5"), [Some(64), None]);
    assert_eq!(scores(Goal::Fewest, "e6f4e3f6g5d6e7f5c5"), [None, Some(64)]);
    assert_eq!(scores(Goal::Most, "e6f4"), [None, None]);
}

#[test]
fn a_draw_has_no_row() {
    let game = Game::from_transcript(Rules { stock: rules::Stock::new(1), ..Rules::default() }, "f5d6").unwrap();
    assert_eq!(game.position().outcome(), Some(rules::Outcome::Draw));
    assert_eq!(TopTen::score(game.position(), Side::Black), None);
}

#[test]
fn a_full_table_takes_only_a_score_that_betters_its_last_row() {
    let mut top_ten = TopTen::default();
    for score in 40..50 {
        assert_eq!(top_ten.enter(table(), entry(&score.to_string(), score)), Some(0));
    }
    assert_eq!(top_ten.enter(table(), entry("late", 40)), None);
    assert_eq!(top_ten.enter(table(), entry("tie", 48)), Some(2));
    assert_eq!(names(&top_ten), ["49", "48", "tie", "47", "46", "45", "44", "43", "42", "41"]);
    assert!(top_ten.tables().eq([table()]));
    assert_eq!(top_ten.enter(Table { level: Level::Club, ..table() }, entry("elsewhere", 33)), Some(0));
}

#[test]
fn the_right_row_is_renamed_after_another_copy_has_moved_it_down() {
    let home = Home::new();
    let (first, second) = (home.run(), home.run());
    first.update::<TopTen>(|top_ten| assert_eq!(top_ten.enter(table(), entry("Ann", 40)), Some(0)));
    second.update::<TopTen>(|top_ten| assert_eq!(top_ten.enter(table(), entry("Ann", 50)), Some(0)));
    first.update::<TopTen>(|top_ten| assert_eq!(top_ten.rename(table(), &entry("Ann", 40), "Bob"), Some(1)));
    drop((first, second));
    assert_eq!(names(&home.run().load()), ["Ann", "Bob"]);
}

#[test]
fn names_in_any_script_are_stored_whole() {
    let home = Home::new();
    let typed = ["Muñoz", "ルフィ", "لوفي", "🏴‍☠️", "\"]\nversion = 9 '''\\", ""];
    for name in typed {
        home.run().update::<TopTen>(|top_ten| assert!(top_ten.enter(table(), entry(name, 40)).is_some()));
    }
    assert_eq!(names(&home.run().load()), typed);
}
