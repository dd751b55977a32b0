//! The flags that say how well the computer plays.

use engine::{Level, Strength};

#[derive(clap::Args)]
pub(crate) struct Skill {
    /// Who plays
    #[arg(long, default_value = "champion")]
    level: Level,
    /// In place of a level: any strength from 200 (novice) to 3100 (champion)
    #[arg(long, value_name = "POINTS", conflicts_with = "level")]
    strength: Option<Strength>,
}

impl Skill {
    pub(crate) fn strength(&self) -> Strength {
        self.strength.unwrap_or(self.level.into())
    }
}
