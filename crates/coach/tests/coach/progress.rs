use engine::Level;
use rules::{Outcome, Position, Rules, Side, Stock};
use storage::{Date, Document, Notice, Store};
use tempfile::TempDir;
use turncoat_coach::{Progress, Puzzle, Suggestion, Tally, daily_puzzle, lessons, puzzles, voyage};

use crate::games::{random_game, reviewed, sized};
use crate::voyage::ending_with;

const SAMPLE: &str = include_str!("../samples/progress-v1.toml");
const WIN: Outcome = Outcome::Win(Side::White);
const LOSS: Outcome = Outcome::Win(Side::Black);

fn march(day: i8) -> Date {
    Date::new(2026, 3, day).unwrap()
}

fn stored(text: &str) -> (Store, TempDir) {
    let dir = TempDir::new().unwrap();
    std::fs::write(dir.path().join(Progress::FILE), text).unwrap();
    (Store::open(Some(dir.path())), dir)
}

fn blunders_with_a_stock() -> Vec<Puzzle> {
    let start = Position::start(Rules { stock: Stock::new(5), ..sized(4) });
    (0..6).flat_map(|seed| reviewed(&random_game(start, seed, 0)).blunders(Side::White)).collect()
}

#[test]
fn version_1_still_loads() {
    let progress: Progress = stored(SAMPLE).0.load();
    assert_eq!(progress.next_lesson(), Some(&lessons()[1]));
    assert_eq!((progress.streak(march(2)), progress.best_streak()), (4, 9));
    assert_eq!(progress.blunders()[0].position().stock(Side::Black), Some(4));
    assert_eq!(progress.stars(&voyage().islands[0]), 2);
    assert_eq!(progress.tally(Level::Casual), Tally { wins: 3, draws: 1, losses: 2 });
    assert_eq!(progress.suggestion(), Some(Suggestion::Stronger(Level::Club)));
}

#[test]
fn version_2_still_loads() {
    let mut progress: Progress = stored(include_str!("../samples/progress-v2.toml")).0.load();
    progress.add_blunders(stored(SAMPLE).0.load::<Progress>().blunders().to_vec());
    assert_eq!((progress.blunders(), progress.stars(&voyage().islands[0])), (&[][..], 2));
}

#[test]
fn everything_lasts_across_runs() {
    let (store, dir) = stored(SAMPLE);
    let saved = store.update::<Progress>(|progress| {
        progress.finish_lesson(&lessons()[1]);
        progress.solve(&puzzles()[0], march(2));
        progress.add_blunders(blunders_with_a_stock());
    });
    drop(store);
    assert_eq!(Store::open(Some(dir.path())).load::<Progress>(), saved);
    assert_eq!(saved.next_lesson(), Some(&lessons()[2]));
    assert!(saved.has_solved(&puzzles()[0]) && !saved.has_solved(&puzzles()[1]));
}

/// What is read, and the lines that the player is told of.
fn read_with_slips(text: &str) -> (Progress, Vec<usize>) {
    let (store, _dir) = stored(text);
    let progress = store.load();
    let [Notice::BadLines { lines, .. }] = &store.take_notices()[..] else { panic!("no lines are named") };
    (progress, lines.clone())
}

#[test]
fn a_puzzle_that_cannot_be_played_is_all_that_is_left_out() {
    let unplayable = "\n[[blunders]]\nstart = '-----OX--XO-----'\nmoves = ''\nsolution = 'b2'\nrules = { size = 4 }\n";
    let line = SAMPLE.lines().count() + 2;
    assert_eq!(read_with_slips(&format!("{SAMPLE}{unplayable}")), (stored(SAMPLE).0.load(), vec![line]));
}

#[test]
fn a_bad_value_costs_only_itself() {
    for (good, bad, rest, line) in [
        (r#"["flipping"]"#, r#"[7, "flipping"]"#, r#"["flipping"]"#, 2),
        ("streak = 4", "streak = four", "streak = 0", 7),
        ("best = 9", "best = -9", "best = 0", 8),
        ("bobbin = 2", "bobbin = 300", "", 22),
        ("wins = 3", "wins = 3.5", "wins = 0", 25),
        ("[run]", "[levels.wizard]\nwins = 1\n[run]", "[run]", 29),
    ] {
        let expected = stored(&SAMPLE.replace(good, rest)).0.load();
        assert_eq!(read_with_slips(&SAMPLE.replace(good, bad)), (expected, vec![line]), "{bad}");
    }
    assert_eq!(read_with_slips(&SAMPLE.replace("best = 9", "best = -9")).0.best_streak(), 4);
}

#[test]
fn the_streak_grows_once_a_day_and_ends_with_a_missed_one() {
    let mut progress = Progress::default();
    for day in [1, 2, 2, 3, 2] {
        progress.solve(daily_puzzle(march(day)), march(day));
    }
    progress.solve(daily_puzzle(march(3)), march(4));
    assert_eq!([3, 4, 5].map(|day| progress.streak(march(day))), [3, 3, 0]);
    assert_eq!([3, 4].map(|day| progress.has_solved_daily(march(day))), [true, false]);
    progress.solve(daily_puzzle(march(5)), march(5));
    assert_eq!((progress.streak(march(5)), progress.best_streak()), (1, 3));
}

#[test]
fn a_blunder_is_kept_once_until_it_is_solved() {
    let (mut progress, blunder) = (Progress::default(), blunders_with_a_stock().remove(0));
    progress.add_blunders([blunder.clone(), blunder.clone()]);
    assert_eq!(progress.blunders().len(), 1);
    progress.solve(&blunder, march(1));
    assert_eq!(progress.blunders(), []);
    progress.add_blunders([blunder]);
    assert_eq!(progress.blunders(), [], "a second review of the game does not bring it back");

    progress.add_blunders(puzzles()[..120].to_vec());
    assert_eq!(progress.blunders(), &puzzles()[20..120]);
}

#[test]
fn a_win_opens_the_next_island_and_stars_are_never_lost() {
    let (mut progress, islands) = (Progress::default(), &voyage().islands);
    let open = |progress: &Progress| islands.iter().filter(|island| progress.is_open(island)).count();
    progress.finish_island(&islands[0], &ending_with(18));
    assert_eq!(open(&progress), 1);
    for discs in [30, 19, 5] {
        progress.finish_island(&islands[0], &ending_with(discs));
    }
    assert_eq!((open(&progress), progress.stars(&islands[0])), (2, 3));
}

#[test]
fn three_like_results_against_one_level_suggest_the_next() {
    let after = |games: &[(Level, Outcome)]| {
        let mut progress = Progress::default();
        games.iter().for_each(|&(level, outcome)| progress.finish_game(level, Side::White, outcome));
        progress.suggestion()
    };
    let (win, loss) = ((Level::Club, WIN), (Level::Club, LOSS));
    assert_eq!(after(&[loss, win, win, win]), Some(Suggestion::Stronger(Level::Expert)));
    assert_eq!(after(&[loss; 3]), Some(Suggestion::Gentler(Level::Casual)));
    for interruption in [loss, (Level::Club, Outcome::Draw), (Level::Greedy, WIN)] {
        assert_eq!(after(&[win, win, interruption, win]), None);
    }
    assert_eq!([after(&[(Level::Champion, WIN); 3]), after(&[(Level::Novice, LOSS); 3])], [None, None]);
}
