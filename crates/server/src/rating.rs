//! Glicko-2, with each game as a rating period of its own.

use std::time::Duration;

use online::Rating;
use rules::{BySide, Side};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use crate::uptime::Uptime;

/// A rating with a larger deviation is provisional.
pub(crate) const SETTLED_DEVIATION: f64 = 110.0;
/// For each of these without a game, a rating grows less certain.
const IDLE_PERIOD: Duration = Duration::from_hours(7 * 24);

/// What is kept of a player's rated games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Standing {
    pub(crate) glicko: Glicko2Rating,
    pub(crate) games: u32,
    pub(crate) rated_at: Uptime,
}

impl Standing {
    pub(crate) fn rating(&self) -> Rating {
        Rating::new(self.glicko.rating.round() as i32, self.glicko.deviation > SETTLED_DEVIATION)
    }

    fn after_idling(&self, now: Uptime) -> Glicko2Rating {
        let periods = now.since(self.rated_at).as_secs() / IDLE_PERIOD.as_secs();
        (0..periods).fold(self.glicko, |rating, _| decay_deviation(&rating))
    }
}

pub(crate) fn rate(before: BySide<Standing>, winner: Option<Side>, now: Uptime) -> BySide<Standing> {
    let for_black = match winner {
        Some(Side::Black) => Outcomes::WIN,
        Some(Side::White) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let [black, white] = Side::BOTH.map(|side| before[side].after_idling(now));
    let (black, white) = glicko2(&black, &white, &for_black, &Glicko2Config::new());
    let after = BySide { black, white };
    BySide::from_fn(|side| Standing { glicko: after[side], games: before[side].games + 1, rated_at: now })
}
