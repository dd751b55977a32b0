//! The rule flags, which both programs share.

use crate::{BoardSize, Goal, Preset, Rules, Side, Stock};

/// Rules as a command line gives them: a preset, and what overrides it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::Args)]
#[command(about = None, long_about = None)]
#[non_exhaustive]
pub struct RuleFlags {
    /// The rules to start from [default: classic]
    #[arg(long, value_name = "NAME", help_heading = "Rules")]
    pub preset: Option<Preset>,
    /// The board's side: even, from 4 to 16
    #[arg(long, value_name = "N", help_heading = "Rules")]
    size: Option<BoardSize>,
    /// Who moves first
    #[arg(long, value_name = "SIDE", help_heading = "Rules")]
    first: Option<Side>,
    /// Discs per player, beside the four at the centre
    #[arg(long, value_name = "N", help_heading = "Rules")]
    stock: Option<Stock>,
    /// Fewest discs wins
    #[arg(long, help_heading = "Rules")]
    anti: bool,
}

impl RuleFlags {
    /// The preset's rules, with each flag that was given laid over them.
    pub fn rules(&self) -> Rules {
        let base = self.preset.unwrap_or_default().rules();
        Rules {
            size: self.size.unwrap_or(base.size),
            first: self.first.unwrap_or(base.first),
            stock: self.stock.or(base.stock),
            goal: if self.anti { Goal::Fewest } else { base.goal },
        }
    }

    /// Whether any rule flag was given.
    pub fn any(&self) -> bool {
        *self != Self::default()
    }
}
