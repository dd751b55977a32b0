//! Medals: which there are, what earns each, and those that a player has.

mod feats;
mod milestones;
mod stored;

pub use stored::Medals;

/// A reward for a [feat](Self::feats) in one game, or for a milestone in the player's [`Progress`](crate::Progress).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Medal {
    /// A win against the computer.
    FirstWin,
    /// A corner taken.
    FirstCorner,
    /// All four corners in one game.
    FourCorners,
    /// Ten discs or more turned in one move.
    BigCapture,
    /// Twenty discs or more turned in one move.
    HugeCapture,
    /// A win that leaves the opponent no disc.
    WipeOut,
    /// A win after having, in the game's second half, at most half as many discs as the opponent.
    Comeback,
    /// A win by one disc or two.
    ByAWhisker,
    /// A win with three quarters of the discs or more.
    Landslide,
    /// A move that leaves the opponent, who still has discs to play, nowhere to play them.
    MakeThemPass,
    /// A whole edge, from corner to corner.
    WholeEdge,
    /// A win on the largest board.
    GrandBoard,
    /// A win where the fewest discs win.
    FewestWins,
    /// A win against Club or a stronger level.
    BeatClub,
    /// A win against Master or a stronger level.
    BeatMaster,
    /// A lesson finished.
    FirstLesson,
    /// Every lesson finished.
    AllLessons,
    /// Ten puzzles solved.
    TenPuzzles,
    /// The daily puzzle solved on seven days in a row.
    WeekStreak,
    /// An island won.
    FirstIsland,
    /// Every island won.
    AllIslands,
    /// Every star of the voyage.
    AllStars,
}

impl Medal {
    /// Every medal, in the order in which they are shown.
    pub const ALL: &[Self] = &[
        Self::FirstWin,
        Self::FirstCorner,
        Self::FourCorners,
        Self::BigCapture,
        Self::HugeCapture,
        Self::WipeOut,
        Self::Comeback,
        Self::ByAWhisker,
        Self::Landslide,
        Self::MakeThemPass,
        Self::WholeEdge,
        Self::GrandBoard,
        Self::FewestWins,
        Self::BeatClub,
        Self::BeatMaster,
        Self::FirstLesson,
        Self::AllLessons,
        Self::TenPuzzles,
        Self::WeekStreak,
        Self::FirstIsland,
        Self::AllIslands,
        Self::AllStars,
    ];

    /// The name that it is stored under, and that its picture and its message keys are called after.
    pub fn id(self) -> &'static str {
        match self {
            Self::FirstWin => "first-win",
            Self::FirstCorner => "first-corner",
            Self::FourCorners => "four-corners",
            Self::BigCapture => "big-capture",
            Self::HugeCapture => "huge-capture",
            Self::WipeOut => "wipe-out",
            Self::Comeback => "comeback",
            Self::ByAWhisker => "by-a-whisker",
            Self::Landslide => "landslide",
            Self::MakeThemPass => "make-them-pass",
            Self::WholeEdge => "whole-edge",
            Self::GrandBoard => "grand-board",
            Self::FewestWins => "fewest-wins",
            Self::BeatClub => "beat-club",
            Self::BeatMaster => "beat-master",
            Self::FirstLesson => "first-lesson",
            Self::AllLessons => "all-lessons",
            Self::TenPuzzles => "ten-puzzles",
            Self::WeekStreak => "week-streak",
            Self::FirstIsland => "first-island",
            Self::AllIslands => "all-islands",
            Self::AllStars => "all-stars",
        }
    }

    /// The message key of its name.
    pub fn name_key(self) -> String {
        format!("medal-{}", self.id())
    }

    /// The message key of a sentence on how it is earned.
    pub fn how_key(self) -> String {
        format!("medal-{}-how", self.id())
    }
}
