//! What a player has done, kept across runs.

use std::collections::{BTreeMap, BTreeSet};

use engine::{Level, Strength};
use rules::{BoardSize, Outcome, Position, Side};
use serde::{Deserialize, Serialize};
use storage::{Date, Document};

use crate::{Island, Lesson, Puzzle, RivalResult, Rivalry, lessons, puzzles, voyage};

/// This many wins or losses in a row call for another level.
const TELLING_RUN: u32 = 3;
/// The oldest blunders make room for new ones.
const KEPT_BLUNDERS: usize = 100;
const KEPT_MENDED: usize = 500;

/// Change it inside [`Store::update`](storage::Store::update).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    lessons: BTreeSet<String>,
    puzzles: BTreeSet<String>,
    daily: Option<Daily>,
    blunders: Vec<Puzzle>,
    /// The positions of the blunders that have been put right, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mended: Vec<String>,
    stars: BTreeMap<String, u8>,
    levels: BTreeMap<Level, Tally>,
    run: Option<Run>,
    /// The one that was played last comes last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rivalries: Vec<Rivalry>,
}

impl Document for Progress {
    const FILE: &'static str = "progress.toml";
    const VERSION: u32 = 3;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Daily {
    last: Date,
    #[serde(default)]
    streak: u32,
    #[serde(default)]
    best: u32,
}

/// The player's record against a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    /// Games that the player won.
    pub wins: u32,
    /// Games that ended level.
    pub draws: u32,
    /// Games that the computer won.
    pub losses: u32,
}

/// The latest games, for as long as they had one level and one result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Run {
    level: Level,
    won: bool,
    games: u32,
}

/// Another level to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Suggestion {
    /// The next level up, after a run of wins.
    Stronger(Level),
    /// The next level down, after a run of losses.
    Gentler(Level),
}

impl Suggestion {
    /// The level to try, not the one that was played.
    pub fn level(self) -> Level {
        let (Self::Stronger(level) | Self::Gentler(level)) = self;
        level
    }

    /// Its message takes the level's name as `$level`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Stronger(_) => "suggest-stronger",
            Self::Gentler(_) => "suggest-gentler",
        }
    }
}

/// Lessons and puzzles.
impl Progress {
    /// Ticks off a lesson. A second time changes nothing.
    pub fn finish_lesson(&mut self, lesson: &Lesson) {
        self.lessons.insert(lesson.id().to_owned());
    }

    /// Whether the lesson was ever ticked off.
    pub fn has_finished(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(lesson.id())
    }

    /// The first that is not finished.
    pub fn next_lesson(&self) -> Option<&'static Lesson> {
        lessons().iter().find(|lesson| !self.has_finished(lesson))
    }

    /// Ticks off a built-in puzzle, or drops one of the player's own. Today's puzzle also counts for the streak.
    pub fn solve(&mut self, puzzle: &Puzzle, today: Date) {
        if self.blunders.contains(puzzle) {
            self.blunders.retain(|blunder| blunder != puzzle);
            self.mended.push(puzzle.obf());
            self.mended.drain(..self.mended.len().saturating_sub(KEPT_MENDED));
        }
        if puzzles().contains(puzzle) {
            self.puzzles.insert(puzzle.obf());
        }
        if puzzle == crate::daily_puzzle(today) && !self.has_solved_daily(today) {
            let streak = self.streak(today).saturating_add(1);
            self.daily = Some(Daily { last: today, streak, best: self.best_streak().max(streak) });
        }
    }

    /// Whether a built-in puzzle was ever solved. The player's own are dropped, not ticked off.
    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.puzzles.contains(&puzzle.obf())
    }

    /// How many different puzzles were solved: built-in ones, and the player's own blunders.
    pub(crate) fn puzzles_solved(&self) -> usize {
        self.puzzles.len() + self.mended.iter().filter(|mended| !self.puzzles.contains(*mended)).count()
    }

    /// Whether the last daily puzzle solved is today's, or tomorrow's.
    pub fn has_solved_daily(&self, today: Date) -> bool {
        // A flight to the west can bring yesterday back.
        self.daily.is_some_and(|daily| daily.last == today || daily.last.yesterday().ok() == Some(today))
    }

    /// The days in a row on which the daily puzzle was solved. It stands until a whole day is missed.
    pub fn streak(&self, today: Date) -> u32 {
        let is_alive = |daily: &Daily| self.has_solved_daily(today) || daily.last.tomorrow().ok() == Some(today);
        self.daily.filter(is_alive).map_or(0, |daily| daily.streak)
    }

    /// The longest [`streak`](Self::streak) so far, in days.
    pub fn best_streak(&self) -> u32 {
        self.daily.map_or(0, |daily| daily.best.max(daily.streak))
    }

    /// Keeps [a review's blunders](crate::Review::blunders), each position once, unless it has been solved.
    pub fn add_blunders(&mut self, blunders: impl IntoIterator<Item = Puzzle>) {
        for blunder in blunders.into_iter().filter(|blunder| !self.mended.contains(&blunder.obf())) {
            self.blunders.retain(|known| known.position() != blunder.position());
            self.blunders.push(blunder);
        }
        self.blunders.drain(..self.blunders.len().saturating_sub(KEPT_BLUNDERS));
    }

    /// Those not yet solved, oldest first.
    pub fn blunders(&self) -> &[Puzzle] {
        &self.blunders
    }
}

/// The voyage, and games against the computer.
impl Progress {
    /// Keeps the most stars that any game on the island has earned.
    pub fn finish_island(&mut self, island: &Island, end: &Position) {
        let stars = self.stars(island).max(island.stars_for(end));
        self.stars.insert(island.id.clone(), stars);
    }

    /// The most earned there, from 0 to 3; 0 until it is won.
    pub fn stars(&self, island: &Island) -> u8 {
        self.stars.get(&island.id).map_or(0, |&stars| stars.min(Island::MOST_STARS))
    }

    /// The first island is open, and a win opens the next.
    pub fn is_open(&self, island: &Island) -> bool {
        let before = voyage().islands.iter().take_while(|other| other.id != island.id).last();
        before.is_none_or(|before| self.stars(before) > 0)
    }

    /// Counts a game in which the player took this side against a level.
    pub fn finish_game(&mut self, level: Level, player: Side, outcome: Outcome) {
        let (tally, won) = (self.levels.entry(level).or_default(), outcome == Outcome::Win(player));
        let count = match outcome {
            Outcome::Draw => &mut tally.draws,
            _ if won => &mut tally.wins,
            _ => &mut tally.losses,
        };
        *count = count.saturating_add(1);
        let earlier = self.run.filter(|run| (run.level, run.won) == (level, won)).map_or(0, |run| run.games);
        self.run = (outcome != Outcome::Draw).then_some(Run { level, won, games: earlier.saturating_add(1) });
    }

    /// The record against a level, over all sizes and variants; zeros if it was never played.
    pub fn tally(&self, level: Level) -> Tally {
        self.levels.get(&level).copied().unwrap_or_default()
    }

    /// The next level up or down, once the latest three games against one level were all won or all lost.
    pub fn suggestion(&self) -> Option<Suggestion> {
        let run = self.run.filter(|run| run.games >= TELLING_RUN)?;
        let mut levels = Level::ALL.into_iter();
        match run.won {
            true => levels.find(|&level| level > run.level).map(Suggestion::Stronger),
            false => levels.rfind(|&level| level < run.level).map(Suggestion::Gentler),
        }
    }
}

/// Games against the Rival.
impl Progress {
    /// The games on this board. With none yet, the rating is that of the board played last; or else that of the
    /// strongest level that the player beats more often than not.
    pub fn rivalry(&self, size: BoardSize) -> Rivalry {
        let is_mastered = |level: &Level| self.tally(*level).wins > self.tally(*level).losses;
        let by_record = || Level::ALL.into_iter().rfind(is_mastered).map_or(Strength::LEAST, Strength::from);
        let first = || Rivalry::new(size, self.rivalries.last().map_or_else(by_record, Rivalry::strength));
        self.rivalries.iter().find(|rivalry| rivalry.size() == size).cloned().unwrap_or_else(first)
    }

    /// The board on which the Rival was last played.
    pub fn last_rival_board(&self) -> Option<BoardSize> {
        self.rivalries.last().map(Rivalry::size)
    }

    /// Counts a game in which the player took this side against the Rival at this strength.
    pub fn finish_rival_game(&mut self, size: BoardSize, rival: Strength, player: Side, outcome: Outcome, today: Date) {
        let result = match outcome {
            Outcome::Draw => RivalResult::Drawn,
            Outcome::Win(winner) if winner == player => RivalResult::Won,
            Outcome::Win(_) => RivalResult::Lost,
        };
        let mut rivalry = self.rivalry(size);
        rivalry.finish_game(rival, result, today);
        self.rivalries.retain(|other| other.size() != size);
        self.rivalries.push(rivalry);
    }

    pub(crate) fn has_beaten_the_rival(&self) -> bool {
        self.rivalries.iter().flat_map(Rivalry::games).any(|game| game.result == RivalResult::Won)
    }
}
