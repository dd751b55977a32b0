//! Measures the review: how often an error gets an explanation, and how accuracy compares between players and sizes.
//! `docs/coach.md` gives the method and the figures.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use engine::{Engine, Level, Options, Stop};
use records::ReadOptions;
use rules::{BoardSize, Game, Goal, Rules, Side};
use turncoat_coach::{Explanation, Grade, Review, Reviewer, Verdict};

const USAGE: &str = "usage: measure games FILE [CACHE] | measure sizes MOVES | measure fewest GAMES";
/// The accuracy was calibrated on games from lower seeds.
const FIRST_SEED: u64 = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["games", file] => measure_games(file.as_ref(), None)?,
        ["games", file, cache] => measure_games(file.as_ref(), Some(cache.as_ref()))?,
        ["sizes", moves] => measure_sizes(moves.parse()?),
        ["fewest", games] => {
            let rules = Rules { goal: Goal::Fewest, ..Rules::default() };
            let reviews: Vec<_> = (0..games.parse()?).map(|seed| reviewed(&play(rules, seed, |_| true))).collect();
            println!("{}", Tally::of(&reviews));
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

/// The cache keeps the verdicts, a game a line, so that the explanations can be tuned without a new search.
fn measure_games(file: &Path, cache: Option<&Path>) -> Result<(), Box<dyn Error>> {
    let records = records::read_path(file, &ReadOptions::with_rules(Rules::default()))?.records;
    let mut lines: Vec<_> =
        cache.and_then(|cache| fs::read_to_string(cache).ok()).unwrap_or_default().lines().map(str::to_owned).collect();
    for record in records.iter().skip(lines.len()) {
        lines.push(serde_json::to_string(&Vec::from_iter(reviewed(&record.game).verdicts()))?);
    }
    cache.map(|cache| fs::write(cache, lines.join("\n"))).transpose()?;
    let mut reviews = Vec::new();
    for (record, line) in records.iter().zip(&lines) {
        let mut review = Review::new(&record.game);
        serde_json::from_str::<Vec<Verdict>>(line)?.into_iter().for_each(|verdict| review.add(verdict));
        reviews.push(review);
    }

    let mut players = BTreeMap::<_, Vec<f32>>::new();
    for (record, review) in records.iter().zip(&reviews) {
        for side in Side::BOTH {
            players.entry(&record.names[side]).or_default().extend(review.accuracy(side));
        }
    }
    println!("accuracy of all: {:.0}%", mean(players.values().flatten().copied()));
    for (name, marks) in players.iter().filter(|(_, marks)| marks.len() >= 20) {
        println!(
            "  {}, {} games: {:.0}%",
            name.as_deref().unwrap_or("no name"),
            marks.len(),
            mean(marks.iter().copied())
        );
    }
    for (part, skipped) in [("odd games, tuned on", 0), ("even games, held out", 1)] {
        let tally = Tally::of(reviews.iter().skip(skipped).step_by(2));
        println!("{part}: {tally}");
        for (name, [found, swapped]) in &tally.kinds {
            println!("  {name:<18} {:>4.1}% {:>4.1}%", tally.percent(*found), tally.percent(*swapped));
        }
    }
    Ok(())
}

/// Plays about this many moves of each pairing on each size.
fn measure_sizes(moves: u64) {
    println!("size  games  random  random against expert  expert  expert's errors");
    for size in BoardSize::ALL {
        let (rules, games) = (Rules { size, ..Rules::default() }, moves.div_ceil(size.area().into()));
        let side_of = |seed: u64| Side::BOTH[seed as usize % 2];
        let pairing = |is_expert: &dyn Fn(u64, Side) -> bool| -> Vec<_> {
            (FIRST_SEED..)
                .take(games as usize)
                .map(|seed| reviewed(&play(rules, seed, |side| is_expert(seed, side))))
                .collect()
        };
        let both = |reviews: &[Review]| {
            mean(reviews.iter().flat_map(|review| Side::BOTH.map(|side| review.accuracy(side))).flatten())
        };
        let (random, expert) = (pairing(&|_, _| false), pairing(&|_, _| true));
        let mixed = pairing(&|seed, side| side != side_of(seed));
        let outplayed = mean((FIRST_SEED..).zip(&mixed).filter_map(|(seed, review)| review.accuracy(side_of(seed))));
        let (side, errors) = (size.get(), Tally::of(&expert));
        println!("{side:>4}  {games:>5}  {:>6.0}  {outplayed:>21.0}  {:>6.0}  {errors}", both(&random), both(&expert));
    }
}

/// A side that is not `expert` gives every legal move the same chance.
fn play(rules: Rules, seed: u64, is_expert: impl Fn(Side) -> bool) -> Game {
    let (mut game, mut dice, options) =
        (Game::new(rules), fastrand::Rng::with_seed(seed), Options::default().seed(seed));
    while let Some(side) = game.position().turn() {
        let square = match is_expert(side) {
            true => Engine::new().best_move(game.position(), Level::Expert, &options, &Stop::default()),
            false => dice.choice(Vec::from_iter(game.position().legal_moves().iter())),
        };
        game.play(square.expect("the side on turn has a move")).expect("the move is legal");
    }
    game
}

fn reviewed(game: &Game) -> Review {
    let mut review = Review::new(game);
    Reviewer::new(game, 1, Stop::default()).for_each(|verdict| review.add(verdict));
    review
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let values: Vec<_> = values.collect();
    values.iter().sum::<f32>() / values.len() as f32
}

#[derive(Default)]
struct Tally {
    errors: usize,
    /// How often each kind is found: as played, and in the control, where the best move is taken for the error.
    kinds: BTreeMap<String, [usize; 2]>,
}

impl Tally {
    fn of<'a>(reviews: impl IntoIterator<Item = &'a Review>) -> Self {
        let mut tally = Self::default();
        for error in reviews.into_iter().flat_map(Review::verdicts).filter(|verdict| verdict.grade >= Grade::Inaccuracy)
        {
            tally.errors += 1;
            let (played, best) = (&error.played_line, &error.best_line);
            for (column, (worse, better)) in [(played, best), (best, played)].into_iter().enumerate() {
                if let Some(explanation) = Explanation::find(&error.position, worse, better, error.exact) {
                    tally.kinds.entry(explanation.to_string()).or_default()[column] += 1;
                }
            }
        }
        tally
    }

    fn percent(&self, count: usize) -> f32 {
        100.0 * count as f32 / self.errors.max(1) as f32
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [found, swapped] =
            [0, 1].map(|column| self.percent(self.kinds.values().map(|counts| counts[column]).sum()));
        write!(f, "{} errors, {found:.1}% explained, {swapped:.1}% when swapped", self.errors)
    }
}
