//! `play`: a game in the terminal.

use std::io::{self, IsTerminal, Write};

use engine::{Effort, Engine, Level, Options, Stop, Strength, opening_name};
use rules::{Game, Outcome, Preset, RuleFlags, Side, Square};

use crate::diagram;
use crate::lines::lines;
use crate::thinking::Thinking;

const HELP: &str = "Type a marked square, such as f5, or hint (h), undo (u) or quit (q).";
const HINT: Effort = Effort::depth(10).exact_from(16).nodes(3_000_000);

/// Play a game in the terminal
#[derive(clap::Args)]
pub(crate) struct Play {
    /// The computer's level [default: the preset's; in red-blue, two people play]
    #[arg(long)]
    level: Option<Level>,
    /// In place of a level: any strength from 200 (novice) to 3100 (champion)
    #[arg(long, value_name = "POINTS", conflicts_with = "level")]
    strength: Option<Strength>,
    /// Your side [default: the one that moves first]
    #[arg(long)]
    side: Option<Side>,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Play {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let rules = self.rules.rules();
        let level = self.level.or(match self.rules.preset.unwrap_or_default() {
            Preset::OnePiece => Some(Level::Blocker),
            Preset::RedBlue => None,
            _ => Some(Level::Greedy),
        });
        let strength = self.strength.or(level.map(Strength::from));
        let computer = strength.map(|strength| (!self.side.unwrap_or(rules.first), strength));
        let mut table =
            Table { game: Game::new(rules), engine: Engine::new(), options: self.thinking.options(), computer };
        writeln!(io::stdout(), "{HELP}")?;
        table.go_on()?;
        let mut input = lines(io::stdin().lock());
        loop {
            table.prompt()?;
            let Some(line) = input.next() else { break };
            match line.unwrap_or_default().to_lowercase().as_str() {
                "q" | "quit" | "exit" => break,
                "h" | "hint" => table.hint()?,
                "u" | "undo" => table.undo()?,
                "" | "?" | "help" => writeln!(io::stdout(), "{HELP}")?,
                square => table.try_move(square)?,
            }
        }
        Ok(writeln!(io::stdout(), "\nMoves: {}", table.game.transcript())?)
    }
}

struct Table {
    game: Game,
    engine: Engine,
    options: Options,
    computer: Option<(Side, Strength)>,
}

impl Table {
    fn prompt(&self) -> io::Result<()> {
        match self.game.position().turn() {
            Some(side) => write!(io::stdout(), "{} to move> ", title(side)),
            None => write!(io::stdout(), "undo or quit> "),
        }?;
        io::stdout().flush()
    }

    fn try_move(&mut self, text: &str) -> io::Result<()> {
        match text.parse::<Square>().map(|square| (square, self.game.play(square))) {
            Err(why) => writeln!(io::stdout(), "{why}."),
            Ok((square, Err(why))) => writeln!(io::stdout(), "You cannot play {square}: {why}."),
            Ok(_) => self.tell_of_pass().and_then(|()| self.go_on()),
        }
    }

    /// Lets the computer move until it is a person's turn, and shows the board.
    fn go_on(&mut self) -> io::Result<()> {
        while let Some((side, strength)) = self.computer.filter(|&(side, _)| self.game.position().turn() == Some(side))
            && let Some(square) = self.engine.move_at(self.game.position(), strength, &self.options, &Stop::default())
            && let Ok(played) = self.game.play(square)
        {
            let level = strength.level();
            let name = if strength == level.into() { level.to_string() } else { format!("strength {strength}") };
            writeln!(io::stdout(), "{} ({name}) plays {square} and flips {}.", title(side), played.flips.len())?;
            self.tell_of_pass()?;
        }
        self.show()
    }

    fn tell_of_pass(&self) -> io::Result<()> {
        self.game
            .position()
            .passed()
            .map_or(Ok(()), |side| writeln!(io::stdout(), "{} cannot move, and passes.", title(side)))
    }

    fn hint(&mut self) -> io::Result<()> {
        match self.engine.best(self.game.position(), HINT, &Stop::default()) {
            Some(best) if best.exact => {
                writeln!(io::stdout(), "Try {}: perfect play ends at {:+}.", best.square, best.value)
            }
            Some(best) => writeln!(io::stdout(), "Try {}: it is worth about {:+.0} discs.", best.square, best.value),
            None => writeln!(io::stdout(), "The game is over."),
        }
    }

    /// Back to before a person's last move.
    fn undo(&mut self) -> io::Result<()> {
        let by_computer = |side| self.computer.is_some_and(|(computer, _)| computer == side);
        match self.game.steps().enumerate().filter(|(_, step)| !by_computer(step.played.side)).last() {
            Some((ply, _)) => self.game.seek(ply),
            None => return writeln!(io::stdout(), "There is nothing to undo."),
        }
        self.show()
    }

    fn show(&self) -> io::Result<()> {
        let position = self.game.position();
        let coloured = io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let mut facts = Vec::from(Side::BOTH.map(|side| {
            let stock = position.stock(side).map(|left| format!(" ({left} in stock)")).unwrap_or_default();
            format!("{} {}{stock}", title(side), position.board().count(side))
        }));
        facts.extend(opening_name(&self.game).map(|name| format!("{name} opening")));
        facts.extend(position.outcome().map(|outcome| match outcome {
            Outcome::Win(side) => format!("{} wins", title(side)),
            Outcome::Draw => "Draw".to_owned(),
        }));
        let out = &mut io::stdout().lock();
        writeln!(out)?;
        if coloured { diagram::coloured(out, &self.game) } else { diagram::plain(out, position) }?;
        writeln!(out, "\n{}", facts.join(" · "))
    }
}

fn title(side: Side) -> &'static str {
    if side == Side::Black { "Black" } else { "White" }
}
