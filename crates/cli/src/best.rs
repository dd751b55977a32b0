//! `best`: the move that a level plays.

use std::io::{self, Write};

use anyhow::Context;
use engine::{Engine, Stop, Style};
use rules::RuleFlags;
use serde_json::json;

use crate::game_file::game_after;
use crate::output;
use crate::skill::Skill;
use crate::thinking::Thinking;

/// Print the move that a level plays after some moves
#[derive(clap::Args)]
pub(crate) struct Best {
    /// The moves so far, such as f5d6c3
    #[arg(long, value_name = "TRANSCRIPT")]
    moves: Option<String>,
    #[command(flatten)]
    skill: Skill,
    /// A taste in moves, for the levels from casual up
    #[arg(long, default_value = "plain")]
    style: Style,
    /// Print a JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Best {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let game = game_after(self.moves.as_deref().unwrap_or_default(), self.rules.rules())?;
        let (mut engine, options) = (Engine::new(), self.thinking.options().style(self.style));
        let square = engine.move_at(game.position(), self.skill.strength(), &options, &Stop::default());
        let square = square.context("the game is over, so there is no move")?;
        if self.json {
            let side = game.position().turn();
            output::json_line(&mut io::stdout(), &json!({ "move": square, "side": side, "nodes": engine.nodes() }))?;
        } else {
            writeln!(io::stdout(), "{square}")?;
        }
        Ok(())
    }
}
