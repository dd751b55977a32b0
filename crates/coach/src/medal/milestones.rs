//! The medals that follow from the player's progress, however long ago it was made.

use engine::Level;
use rules::Goal;

use super::Medal;
use crate::{Island, Progress, lessons, voyage};

const PUZZLES: usize = 10;
const STREAK_DAYS: usize = 7;

impl Medal {
    /// For a medal that is collected step by step: how many steps the player has, at most all, and how many it takes.
    pub fn steps(self, progress: &Progress) -> Option<(usize, usize)> {
        let islands = &voyage().islands;
        let (taken, needed) = match self {
            Self::AllLessons => (lessons_finished(progress), lessons().len()),
            Self::TenPuzzles => (progress.puzzles_solved(), PUZZLES),
            Self::WeekStreak => (progress.best_streak() as usize, STREAK_DAYS),
            Self::AllIslands => (islands_won(progress).count(), islands.len()),
            Self::AllStars => (
                islands.iter().map(|island| usize::from(progress.stars(island))).sum(),
                usize::from(Island::MOST_STARS) * islands.len(),
            ),
            _ => return None,
        };
        Some((taken.min(needed), needed))
    }

    pub(super) fn follows_from(self, progress: &Progress) -> bool {
        match self {
            Self::FirstWin => has_beaten(progress, Level::Novice) || progress.has_beaten_the_rival(),
            Self::BeatClub => has_beaten(progress, Level::Club),
            Self::BeatMaster => has_beaten(progress, Level::Master),
            Self::FewestWins => islands_won(progress).any(|island| island.rules.goal == Goal::Fewest),
            Self::FirstLesson => lessons_finished(progress) > 0,
            Self::FirstIsland => islands_won(progress).next().is_some(),
            _ => self.steps(progress).is_some_and(|(taken, needed)| taken == needed),
        }
    }
}

fn lessons_finished(progress: &Progress) -> usize {
    lessons().iter().filter(|lesson| progress.has_finished(lesson)).count()
}

fn islands_won(progress: &Progress) -> impl Iterator<Item = &'static Island> {
    voyage().islands.iter().filter(|island| progress.stars(island) > 0)
}

/// This level or a stronger one, on an island or off the voyage.
fn has_beaten(progress: &Progress, least: Level) -> bool {
    Level::ALL.into_iter().any(|level| level >= least && progress.tally(level).wins > 0)
        || islands_won(progress).any(|island| island.level >= least)
}
