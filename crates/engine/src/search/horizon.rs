//! How far a search looks, and how sure it is of what it prunes.

/// Solving overtakes the midgame search when that would stop this many squares short of the end.
const SOLVING_HEAD_START: u8 = 12;

/// How far outside the window a shallow search must land before the deep one is skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Confidence {
    Hasty,
    Usual,
    Careful,
    Wary,
    /// Nothing is skipped.
    Certain,
}

impl Confidence {
    pub(super) const ALL: [Self; 5] = [Self::Hasty, Self::Usual, Self::Careful, Self::Wary, Self::Certain];

    /// The distance, in standard errors.
    pub(super) fn sigmas(self) -> Option<f32> {
        match self {
            Self::Hasty => Some(0.7),
            Self::Usual => Some(1.2),
            Self::Careful => Some(1.7),
            Self::Wary => Some(2.4),
            Self::Certain => None,
        }
    }
}

/// Ordered by depth first. The depth counts moves, not passes, and is never more than the moves that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Horizon {
    pub(crate) depth: u8,
    pub(crate) confidence: Confidence,
}

impl Horizon {
    pub(super) const fn usual(depth: u8) -> Self {
        Self { depth, confidence: Confidence::Usual }
    }

    /// What is left of it one move on.
    pub(super) const fn nearer(self) -> Self {
        Self { depth: self.depth - 1, ..self }
    }

    /// Whether a result from this horizon may stand for one from `other`.
    pub(super) fn covers(self, other: Self) -> bool {
        self.depth >= other.depth && self.confidence >= other.confidence
    }
}

/// The horizons of iterative deepening: to `depth`, or if that is the end of the game, then at rising confidence.
pub(super) fn schedule(depth: u8, moves_left: u8, empties: u8) -> Vec<Horizon> {
    if depth < moves_left {
        return deepening(depth).collect();
    }
    let midgame = empties.saturating_sub(SOLVING_HEAD_START).clamp(1, moves_left.max(2) - 1);
    // A selective pass fills the table with good moves for the next, which pays only in a large tree.
    let worthwhile = |confidence: &Confidence| match confidence {
        Confidence::Hasty => empties >= 18,
        Confidence::Usual => empties >= 20,
        Confidence::Careful => empties >= 22,
        Confidence::Wary => empties >= 26,
        Confidence::Certain => true,
    };
    let solving = Confidence::ALL.into_iter().filter(worthwhile);
    deepening(midgame).chain(solving.map(|confidence| Horizon { depth: moves_left, confidence })).collect()
}

/// The first is always one move, which cannot be interrupted; the other cheap ones go in steps of two.
fn deepening(last: u8) -> impl Iterator<Item = Horizon> {
    (1..=last).filter(move |&depth| depth == 1 || depth > 6 || depth % 2 == last % 2).map(Horizon::usual)
}
