//! A match's score, and how sure it is.

use std::fmt;

use serde::Serialize;

use super::Report;

/// The standard errors on each side that hold 95% of a normal distribution.
const Z: f64 = 1.96;

#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
    /// By either player.
    forfeits: u32,
    #[serde(skip)]
    margins: f64,
    #[serde(skip)]
    seconds: [f64; 2],
}

#[derive(Serialize)]
pub(super) struct Summary {
    #[serde(flatten)]
    tally: Tally,
    /// From 0 to 1. A draw is half a win.
    pub(super) score: f64,
    pub(super) interval: [f64; 2],
    pub(super) margin: f64,
    pub(super) seconds: [f64; 2],
}

impl Tally {
    pub(super) fn add(&mut self, report: &Report) {
        self.wins += u32::from(report.margin > 0);
        self.draws += u32::from(report.margin == 0);
        self.losses += u32::from(report.margin < 0);
        self.forfeits += u32::from(report.forfeit.is_some());
        self.margins += f64::from(report.margin);
        self.seconds = [0, 1].map(|seat| self.seconds[seat] + report.seconds[seat]);
    }

    pub(super) fn summary(self) -> Summary {
        let games = f64::from(self.wins + self.draws + self.losses);
        let score = (f64::from(self.wins) + f64::from(self.draws) / 2.0) / games;
        Summary {
            tally: self,
            score,
            interval: wilson(score, games),
            margin: self.margins / games,
            seconds: self.seconds,
        }
    }
}

/// Wilson's interval, which stays honest when one side wins every game.
fn wilson(score: f64, games: f64) -> [f64; 2] {
    let prior = Z * Z / games;
    let reach = Z * ((score * (1.0 - score) + prior / 4.0) / games).sqrt();
    [-reach, reach].map(|offset| ((score + prior / 2.0 + offset) / (1.0 + prior)).clamp(0.0, 1.0))
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} won, {} drawn, {} lost", self.wins, self.draws, self.losses)
    }
}

#[test]
fn the_interval_is_the_one_in_the_textbooks() {
    let rounded = |score, games| wilson(score, games).map(|end| (1000.0 * end).round());
    assert_eq!(rounded(0.5, 100.0), [404.0, 596.0]);
    assert_eq!(rounded(1.0, 20.0), [839.0, 1000.0]);
}
