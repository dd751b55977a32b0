//! How far a shallow search tends to be from a deep one.

use super::phase::dot;

pub(crate) const SPREAD_TERMS: usize = 8;

/// A shallow search that stands in for a deep one.
#[derive(Clone, Copy)]
pub(crate) struct Forecast {
    /// The share of the board that is empty.
    pub(crate) openness: f32,
    pub(crate) shallow: u8,
    pub(crate) deep: u8,
    /// Whether the deep search reaches the end of the game.
    pub(crate) solving: bool,
}

impl Forecast {
    /// Each levels off with depth, so the fit holds beyond the depths that were measured.
    #[inline(always)]
    pub(crate) fn terms(self) -> [f32; SPREAD_TERMS] {
        let skipped = f32::from(self.deep - self.shallow);
        let gap = skipped / (skipped + 3.0);
        let rough = gap * 4.0 / (4.0 + f32::from(self.shallow));
        let t = self.openness;
        if self.solving {
            [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, gap, rough]
        } else {
            [gap, gap * t, gap * t * t, rough, rough * t, rough * t * t, 0.0, 0.0]
        }
    }
}

/// A model of a forecast's standard error, fitted to measured errors.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Spread(pub(crate) [f32; SPREAD_TERMS]);

impl Spread {
    /// In discs.
    #[inline(always)]
    pub(crate) fn of(&self, forecast: Forecast) -> f32 {
        dot(&self.0, &forecast.terms()).max(1.0)
    }
}
