use engine::{Level, Strength};
use fastrand::Rng;
use rules::{BoardSize, Outcome, Side};
use storage::{Date, Store};
use turncoat_coach::{Progress, RivalResult};

const BOARD: BoardSize = BoardSize::STANDARD;
const TODAY: Date = Date::constant(2027, 1, 1);

fn finish(progress: &mut Progress, size: BoardSize, has_won: bool) {
    let (rival, winner) = (progress.rivalry(size).strength(), if has_won { Side::Black } else { Side::White });
    progress.finish_rival_game(size, rival, Side::Black, Outcome::Win(winner), TODAY);
}

/// A player of so many points wins as often as Elo's formula says.
fn play(progress: &mut Progress, points: f32, dice: &mut Rng) -> bool {
    let rival = f32::from(progress.rivalry(BOARD).strength().points());
    let has_won = dice.f32() < 1.0 / (1.0 + 10_f32.powf((rival - points) / 400.0));
    finish(progress, BOARD, has_won);
    has_won
}

/// In games 10 to 19 at `points`, after 30 games at the `earlier` points, if any.
fn share_of_wins(earlier: Option<f32>, points: f32) -> f32 {
    let wins = |seed| {
        let (mut progress, dice) = (Progress::default(), &mut Rng::with_seed(seed));
        for points in earlier.map_or(Vec::new(), |earlier| vec![earlier; 30]) {
            play(&mut progress, points, dice);
        }
        (1..20).filter(|&game| play(&mut progress, points, dice) && game >= 10).count()
    };
    (0..200).map(wins).sum::<usize>() as f32 / 2000.0
}

#[test]
fn from_the_tenth_game_any_player_wins_about_half() {
    for points in (200..=2800_u16).step_by(200) {
        let share = share_of_wins(None, points.into());
        assert!((0.42..=0.58).contains(&share), "{share} at {points}");
    }
}

#[test]
fn it_follows_a_player_who_gets_better_or_worse() {
    for points in [700.0, 1700.0] {
        let share = share_of_wins(Some(1200.0), points);
        assert!((0.4..=0.6).contains(&share), "{share} at {points}");
    }
}

#[test]
fn a_new_rivalry_starts_from_what_is_known_of_the_player() {
    let mut progress = Progress::default();
    progress.finish_game(Level::Greedy, Side::Black, Outcome::Win(Side::White));
    assert_eq!(progress.rivalry(BOARD).strength(), Strength::LEAST);
    progress.finish_game(Level::Club, Side::Black, Outcome::Win(Side::Black));
    assert_eq!(progress.rivalry(BOARD).strength(), Level::Club.into());

    finish(&mut progress, BOARD, true);
    assert_eq!(progress.rivalry(BoardSize::LARGEST).ratings(), [1700]);
    finish(&mut progress, BoardSize::LARGEST, false);
    assert_eq!([BOARD, BoardSize::LARGEST].map(|size| progress.rivalry(size).ratings()), [[1500, 1700], [1700, 1500]]);
}

#[test]
fn an_old_game_against_a_far_weaker_rival_earns_next_to_nothing() {
    let mut progress = Progress::default();
    progress.finish_game(Level::Expert, Side::Black, Outcome::Win(Side::Black));
    progress.finish_rival_game(BOARD, Strength::LEAST, Side::Black, Outcome::Win(Side::Black), TODAY);
    assert_eq!(progress.rivalry(BOARD).ratings(), [2050, 2050]);
}

#[test]
fn a_long_run_stays_within_bounds_and_is_soon_left() {
    for has_won in [true, false] {
        let mut progress = Progress::default();
        (0..300).for_each(|_| finish(&mut progress, BOARD, has_won));
        let bound = if has_won { Strength::MOST } else { Strength::LEAST };
        assert_eq!((progress.rivalry(BOARD).strength(), progress.rivalry(BOARD).games().len()), (bound, 200));
        finish(&mut progress, BOARD, !has_won);
        assert_ne!(progress.rivalry(BOARD).strength(), bound);
    }
}

#[test]
fn the_sample_of_version_3_reads() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("progress.toml"), include_str!("../samples/progress-v3.toml")).unwrap();
    let rivalry = Store::open(Some(home.path())).load::<Progress>().rivalry(BOARD);
    assert_eq!(rivalry.ratings(), [200, 400, 300]);
    assert_eq!(
        rivalry.games().iter().map(|game| game.result).collect::<Vec<_>>(),
        [RivalResult::Won, RivalResult::Lost]
    );
}
