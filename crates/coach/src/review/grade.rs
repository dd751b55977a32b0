//! How good a move was.

use std::fmt;

use rules::BoardSize;
use serde::{Deserialize, Serialize};

// In discs of the 8×8 board.
const NOTHING: f32 = 0.5;
const INACCURACY: f32 = 3.0;
const MISTAKE: f32 = 6.0;
const BLUNDER: f32 = 12.0;
/// An estimate nearer to zero than this does not say who wins.
const DOUBT: f32 = 4.0;
/// A game with a lead beyond this is as good as over.
const DECIDED: f32 = 16.0;

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Grade {
    /// Loses less than half a disc. All losses here are scaled to 8×8.
    Best,
    /// Loses less than 3 discs.
    Good,
    /// Loses less than 6 discs.
    Inaccuracy,
    /// Loses less than 12 discs, or more in a decided game, or gives up a sure win or draw.
    Mistake,
    /// Loses 12 discs or more in an open game, or turns a win into a loss.
    Blunder,
}

impl Grade {
    /// Every grade, best first.
    pub const ALL: [Self; 5] = [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// From the mover's values before and after: by the discs lost, and by whether the result changed.
    pub(super) fn of(before: f32, after: f32, exact: bool, size: BoardSize) -> Self {
        let (before, after) = (standard_discs(before, size), standard_discs(after, size));
        let by_loss = match before - after {
            ..NOTHING => Self::Best,
            ..INACCURACY => Self::Good,
            ..MISTAKE => Self::Inaccuracy,
            ..BLUNDER => Self::Mistake,
            _ => Self::Blunder,
        };
        let doubt = if exact { 0.0 } else { DOUBT };
        if before > doubt && after < -doubt {
            Self::Blunder
        } else if exact && before >= 0.0 && after <= 0.0 && before > after {
            by_loss.max(Self::Mistake)
        } else if after > DECIDED || before < -DECIDED {
            by_loss.min(Self::Mistake)
        } else {
            by_loss
        }
    }

    /// The message key of its name.
    pub fn key(self) -> &'static str {
        ["grade-best", "grade-good", "grade-inaccuracy", "grade-mistake", "grade-blunder"][self as usize]
    }
}

/// As the command line spells it.
impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key().trim_start_matches("grade-"))
    }
}

/// A margin as it would weigh on 8×8. A disc matters less on a larger board.
pub(super) fn standard_discs(discs: f32, size: BoardSize) -> f32 {
    discs * f32::from(BoardSize::STANDARD.get()) / f32::from(size.get().max(BoardSize::STANDARD.get()))
}

#[cfg(test)]
mod tests {
    use super::BoardSize;
    use super::Grade::{self, Best, Blunder, Good, Inaccuracy, Mistake};

    fn exact(before: f32, after: f32) -> Grade {
        Grade::of(before, after, true, BoardSize::STANDARD)
    }

    #[test]
    fn the_grade_falls_with_the_discs_lost() {
        assert_eq!(
            [14.0, 12.0, 10.0, 8.0, 2.0].map(|after| exact(14.0, after)),
            [Best, Good, Inaccuracy, Mistake, Blunder]
        );
    }

    #[test]
    fn a_small_loss_that_changes_the_result_is_grave() {
        assert_eq!(
            [exact(2.0, -2.0), exact(2.0, 0.0), exact(0.0, -2.0), exact(0.0, 0.0)],
            [Blunder, Mistake, Mistake, Best]
        );
    }

    #[test]
    fn an_estimate_that_wavers_round_zero_changes_no_result() {
        assert_eq!(Grade::of(1.0, -1.0, false, BoardSize::STANDARD), Good);
        assert_eq!(Grade::of(5.0, -5.0, false, BoardSize::STANDARD), Blunder);
    }

    #[test]
    fn nothing_is_a_blunder_in_a_game_that_stays_decided() {
        assert_eq!([exact(50.0, 30.0), exact(-30.0, -50.0)], [Mistake, Mistake]);
    }

    #[test]
    fn a_larger_board_forgives_more_discs() {
        assert_eq!(Grade::of(14.0, 4.0, true, BoardSize::LARGEST), Inaccuracy);
    }
}
