use std::collections::BTreeSet;
use std::path::Path;

use engine::Level;
use rules::Side::{self, Black, White};
use rules::{Board, BoardSize, Game, Goal, Outcome, Position, Rules, Stock};
use storage::{Date, Document, Store};
use tempfile::TempDir;
use turncoat_coach::Medal::{self, *};
use turncoat_coach::{Medals, Progress, daily_puzzle, lessons, puzzles, voyage};

use crate::games::{random_game, sized, square};
use crate::voyage::ending_with;

const SAMPLE: &str = include_str!("../samples/medals-v1.toml");
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

/// A position with black to move. The rows are apart by spaces, X is black and O white; what is left out is empty.
fn set_up(rules: Rules, rows: &str) -> Game {
    let mut board = Board::empty(rules.size);
    for (row, discs) in (0..).zip(rows.split(' ')) {
        for (column, disc) in (0..).zip(discs.chars()) {
            let side = [('X', Black), ('O', White)].into_iter().find(|(sign, _)| *sign == disc).map(|(_, side)| side);
            board.set(rules::Square::new(column, row).unwrap(), side);
        }
    }
    Game::from_position(Position::set_up(rules, board, Black))
}

fn blacks_feats(rules: Rules, rows: &str, moves: &str) -> Vec<Medal> {
    let mut game = set_up(rules, rows);
    game.play_transcript(moves).unwrap();
    assert!(game.position().outcome().is_some(), "{rows} is not over after {moves}");
    Medal::feats(&game, Black)
}

/// By a margin that earns every star.
fn wiped_out() -> Position {
    *set_up(sized(8), "O").position()
}

fn earned(progress: &Progress) -> Vec<Medal> {
    Medals::default().earned(progress)
}

fn stored(file: &str, text: &str) -> (Store, TempDir) {
    let dir = TempDir::new().unwrap();
    std::fs::write(dir.path().join(file), text).unwrap();
    (Store::open(Some(dir.path())), dir)
}

#[test]
fn a_wipe_out_rewards_the_winner_alone_and_only_once_it_is_over() {
    let mut game = Game::from_transcript(sized(8), WIPE_OUT).unwrap();
    let feats = Medal::feats(&game, Black);
    assert!(feats.contains(&WipeOut) && feats.contains(&Landslide));
    assert_eq!(Medal::feats(&game, White), []);
    game.undo();
    assert_eq!(Side::BOTH.map(|side| Medal::feats(&game, side)), [[], []]);
}

#[test]
fn corners_and_edges_count_even_in_a_lost_game() {
    assert_eq!(blacks_feats(sized(4), "OXXO OOOO OOOO OOOO", ""), []);
    assert_eq!(blacks_feats(sized(4), "XXXO OOOO OOOO OOOO", ""), [FirstCorner]);
    assert_eq!(blacks_feats(sized(4), "XOOX OOOO OOOO XOOO", ""), [FirstCorner]);
    assert_eq!(blacks_feats(sized(4), "XOOX OOOO OOOO XOOX", ""), [FirstCorner, FourCorners]);
    for edge in ["XXXX OOOO OOOO OOOO", "OOOO OOOO OOOO XXXX", "XOOO XOOO XOOO XOOO", "OOOX OOOX OOOX OOOX"] {
        assert_eq!(blacks_feats(sized(4), edge, ""), [FirstCorner, WholeEdge]);
    }
    assert_eq!(blacks_feats(sized(4), "OOOO XXXX OOOO OOOO", ""), []);
}

#[test]
fn the_margin_makes_a_whisker_or_a_landslide() {
    let by_margin = |rows| blacks_feats(sized(4), rows, "");
    assert_eq!(by_margin("OXXO XXXX XOOX OOOO"), [], "a draw");
    assert_eq!(by_margin("OXXO XXXX XXOX OOOO"), [ByAWhisker]);
    assert_eq!(by_margin("OXXO XXXX XXXX OOOO"), []);
    assert_eq!(by_margin("OXXO XXXX XXXX OXOO"), []);
    assert_eq!(by_margin("OXXO XXXX XXXX OXXO"), [Landslide]);
}

#[test]
fn captures_are_big_from_ten_discs_and_huge_from_twenty() {
    for (flips, expected) in [(9, &[][..]), (10, &[BigCapture]), (19, &[BigCapture]), (20, &[BigCapture, HugeCapture])]
    {
        // One move at a1 turns a row and a column.
        let (across, down) = (flips / 2, flips - flips / 2);
        let rows = format!("-{}X {}X", "O".repeat(across), "O ".repeat(down));
        let mut feats = blacks_feats(sized(12), &rows, "a1");
        feats.retain(|medal| [BigCapture, HugeCapture].contains(medal));
        assert_eq!(feats, expected, "{flips}");
    }
}

#[test]
fn only_the_largest_board_is_grand() {
    for size in BoardSize::ALL {
        let feats = blacks_feats(sized(size.get()), "- -OX", "a2");
        assert_eq!(feats.contains(&GrandBoard), size.get() == 16);
    }
}

#[test]
fn where_the_fewest_win_taking_discs_is_no_feat() {
    let fewest = Rules { goal: Goal::Fewest, ..sized(4) };
    assert_eq!(blacks_feats(fewest, "XXXX OOOO OOOO XOOX", ""), [FewestWins]);
    assert_eq!(blacks_feats(fewest, "XXXX XXXX XXXX XXXX", ""), []);
}

#[test]
fn a_pass_counts_when_it_was_forced_and_not_when_the_discs_ran_out() {
    assert!(blacks_feats(sized(4), "XO - - XO", "c1c4").contains(&MakeThemPass));
    assert!(!blacks_feats(sized(4), "XO", "c1").contains(&MakeThemPass), "the end of the game is no pass");

    let start = set_up(Rules { stock: Stock::new(2), ..sized(4) }, "XO - - XO");
    let placed = rules::BySide { black: 0, white: 2 };
    let mut game =
        Game::from_position(Position::resume(start.rules(), *start.position().board(), Black, placed).unwrap());
    for name in ["c1", "c4"] {
        game.play(square(name)).unwrap();
    }
    assert!(game.position().outcome().is_some() && !Medal::feats(&game, Black).contains(&MakeThemPass));
}

#[test]
fn a_comeback_is_a_win_from_far_behind_late_in_the_game() {
    let mut seen = BTreeSet::new();
    for game in (0..60).map(|seed| random_game(Position::start(sized(6)), seed, 0)) {
        let Some(Outcome::Win(winner)) = game.position().outcome() else { continue };
        let share = |board: &Board| f32::from(board.count(winner)) / f32::from(board.count(!winner));
        let late = game.steps().skip(game.moves().len() / 2).map(|step| share(step.after.board()));
        let was_far_behind = late.fold(f32::INFINITY, f32::min) <= 0.5;
        assert_eq!(Medal::feats(&game, winner).contains(&Comeback), was_far_behind);
        assert!(!Medal::feats(&game, !winner).contains(&Comeback));
        seen.insert(was_far_behind);
    }
    assert_eq!(seen.len(), 2);
}

#[test]
fn progress_from_before_there_were_medals_counts_at_once() {
    let progress: Progress = stored(Progress::FILE, include_str!("../samples/progress-v1.toml")).0.load();
    assert_eq!(earned(&progress), [FirstWin, FirstLesson, WeekStreak, FirstIsland]);
    assert_eq!(
        [AllStars, WeekStreak, FirstWin].map(|medal| medal.steps(&progress)),
        [Some((2, 24)), Some((7, 7)), None]
    );
    assert_eq!(earned(&Progress::default()), []);
}

#[test]
fn a_win_counts_for_every_level_beneath_and_a_loss_for_none() {
    let after = |level, winner| {
        let mut progress = Progress::default();
        progress.finish_game(level, White, Outcome::Win(winner));
        earned(&progress)
    };
    assert_eq!(after(Level::Casual, White), [FirstWin]);
    assert_eq!([Level::Club, Level::Expert].map(|level| after(level, White)), [[FirstWin, BeatClub]; 2]);
    assert_eq!(
        [Level::Master, Level::Champion].map(|level| after(level, White)),
        [[FirstWin, BeatClub, BeatMaster]; 2]
    );
    assert_eq!(after(Level::Champion, Black), []);
}

#[test]
fn each_collected_medal_comes_with_its_last_step() {
    /// How many of these steps it takes.
    fn steps_to<T>(medal: Medal, steps: impl IntoIterator<Item = T>, take: fn(&mut Progress, T)) -> Option<usize> {
        let mut progress = Progress::default();
        let last = steps.into_iter().position(|step| {
            take(&mut progress, step);
            earned(&progress).contains(&medal)
        });
        last.map(|index| index + 1)
    }
    fn march(day: i8) -> Date {
        Date::new(2026, 3, day).unwrap()
    }
    assert_eq!(steps_to(AllLessons, lessons(), Progress::finish_lesson), Some(lessons().len()));
    assert_eq!(steps_to(TenPuzzles, puzzles(), |progress, puzzle| progress.solve(puzzle, march(1))), Some(10));
    assert_eq!(steps_to(TenPuzzles, [0; 12], |progress, at| progress.solve(&puzzles()[at], march(1))), None);
    let solve_daily = |progress: &mut Progress, day| progress.solve(daily_puzzle(march(day)), march(day));
    assert_eq!(steps_to(WeekStreak, (1..4).chain(5..20), solve_daily), Some(10));
    let islands = &voyage().islands;
    let narrowly = |progress: &mut Progress, island| progress.finish_island(island, &ending_with(19));
    assert_eq!(
        [FirstIsland, FewestWins, AllIslands].map(|medal| steps_to(medal, islands, narrowly)),
        [1, 6, 8].map(Some)
    );
    assert_eq!(steps_to(AllStars, islands, narrowly), None);
    assert_eq!(steps_to(AllStars, islands, |progress, island| progress.finish_island(island, &wiped_out())), Some(8));
}

#[test]
fn a_medal_is_new_only_once_and_only_if_earlier_progress_had_not_earned_it() {
    let (mut medals, mut before) = (Medals::default(), Progress::default());
    before.finish_lesson(&lessons()[0]);
    let mut after = before.clone();
    after.finish_game(Level::Novice, White, Outcome::Win(White));
    assert_eq!(medals.award(&[WipeOut], &before, &after), [FirstWin, WipeOut]);
    assert_eq!(medals.award(&[FirstCorner, WipeOut], &after, &after), [FirstCorner]);
    assert_eq!(medals.earned(&Progress::default()), [FirstWin, FirstCorner, WipeOut, FirstLesson]);
}

#[test]
fn version_1_still_loads_and_a_medal_from_a_later_game_is_kept() {
    let (store, dir) = stored(Medals::FILE, &SAMPLE.replace("\"]", "\", \"moon-landing\"]"));
    let none = Progress::default();
    assert_eq!(store.load::<Medals>().earned(&none), [FirstWin, FirstCorner, BigCapture]);
    store.update(|medals: &mut Medals| _ = medals.award(&[WipeOut], &none, &none));
    drop(store);
    let text = std::fs::read_to_string(dir.path().join(Medals::FILE)).unwrap();
    assert!(text.contains("moon-landing") && text.contains("wipe-out"), "{text}");
}

#[test]
fn every_medal_has_a_picture_and_its_words() {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    let words = std::fs::read_to_string(assets.join("locales/en/rewards.ftl")).unwrap();
    for medal in Medal::ALL {
        assert!(assets.join(format!("art/medals/{}.svg", medal.id())).is_file(), "{medal:?}");
        assert!([medal.name_key(), medal.how_key()].iter().all(|key| words.contains(&format!("\n{key} = "))));
    }
    assert_eq!(assets.join("art/medals").read_dir().unwrap().count(), Medal::ALL.len());
}
