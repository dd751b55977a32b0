//! `gtp`: the engine's side of the Go Text Protocol, version 2, as Othello programs speak it.

use std::io::{self, Write};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use engine::{Engine, Options, Stop};
use rules::{BySide, Game, Outcome, Position, RuleFlags, Rules, Side, Square};

use crate::diagram;
use crate::lines::{TooLong, lines, quoted};
use crate::skill::Skill;
use crate::thinking::Thinking;

const COMMANDS: &str = "boardsize clear_board final_score genmove known_command komi list_commands list_games name play \
    protocol_version quit reg_genmove set_game showboard time_left time_settings undo version";

/// Under a clock, no move takes longer than this unless `--movetime` says so.
const LONGEST_MOVE: Duration = Duration::from_millis(1500);

/// Speak the Go Text Protocol on standard input and output
#[derive(clap::Args)]
pub(crate) struct Gtp {
    #[command(flatten)]
    skill: Skill,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Gtp {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let mut session = Session::new(self);
        for line in lines(io::stdin().lock()) {
            let Ok(line) = line else {
                reply("", Err(TooLong.into()))?;
                continue;
            };
            let words: Vec<&str> = line.split('#').next().unwrap_or_default().split_whitespace().collect();
            let (id, words) = match words[..] {
                [] => continue,
                [id, ref rest @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => (id, rest),
                ref all => ("", all),
            };
            reply(id, session.obey(words))?;
            if words == ["quit"] {
                break;
            }
        }
        Ok(())
    }
}

fn reply(id: &str, answer: anyhow::Result<String>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    match answer {
        Ok(text) => write!(out, "={id} {text}\n\n"),
        Err(why) => write!(out, "?{id} {why:#}\n\n"),
    }?;
    out.flush()
}

/// What a side has left: so many seconds for so many moves, or with none, for the rest of the game.
#[derive(Clone, Copy)]
struct Clock {
    seconds: u32,
    moves: u32,
}

struct Session {
    flags: Gtp,
    engine: Engine,
    rules: Rules,
    game: Game,
    /// What `undo` takes back: a move, or a pass that was written out.
    history: Vec<Option<Square>>,
    clocks: BySide<Option<Clock>>,
}

impl Session {
    fn new(flags: Gtp) -> Self {
        let rules = flags.rules.rules();
        Self {
            flags,
            engine: Engine::new(),
            rules,
            game: Game::new(rules),
            history: Vec::new(),
            clocks: BySide::default(),
        }
    }

    fn obey(&mut self, words: &[&str]) -> anyhow::Result<String> {
        let is_known = |command: &str| COMMANDS.split(' ').any(|known| known == command);
        Ok(match *words {
            ["protocol_version"] => "2".to_owned(),
            ["name"] => "Turncoat".to_owned(),
            ["version"] => env!("CARGO_PKG_VERSION").to_owned(),
            ["list_commands"] => COMMANDS.replace(' ', "\n"),
            ["known_command", command] => is_known(command).to_string(),
            ["list_games"] => "Othello".to_owned(),
            ["showboard"] => picture(self.game.position())?,
            ["final_score"] => final_score(self.game.position())?,
            ["reg_genmove", side] => vertex(self.choose(colour(side)?)?),
            ["genmove", side] => {
                let square = self.choose(colour(side)?)?;
                self.play(colour(side)?, square)?;
                vertex(square)
            }
            [command, ..] if is_known(command) => self.set(words).map(|()| String::new())?,
            _ => bail!("unknown command"),
        })
    }

    /// The commands that have nothing to say.
    fn set(&mut self, words: &[&str]) -> anyhow::Result<()> {
        match *words {
            ["quit"] => {}
            ["set_game", game] => ensure!(["othello", "reversi"].contains(&&*game.to_lowercase()), "unsupported game"),
            ["komi", komi] => _ = number::<f32>(komi)?,
            ["boardsize", size] => self.clear(Rules { size: size.parse().context("unacceptable size")?, ..self.rules }),
            ["clear_board"] => self.clear(self.rules),
            ["play", side, square] if square.eq_ignore_ascii_case("pass") => self.play(colour(side)?, None)?,
            ["play", side, square] => self.play(colour(side)?, Some(square.parse().context("syntax error")?))?,
            ["undo"] => _ = self.history.pop().context("cannot undo")?.and_then(|_| self.game.undo()),
            ["time_settings", main, period, moves] => {
                let clock = first_clock(number(main)?, Clock { seconds: number(period)?, moves: number(moves)? });
                self.clocks = BySide::from_fn(|_| clock);
            }
            ["time_left", side, seconds, moves] => {
                self.clocks[colour(side)?] = Some(Clock { seconds: number(seconds)?, moves: number(moves)? });
            }
            _ => bail!("syntax error: the wrong number of arguments"),
        }
        Ok(())
    }

    fn clear(&mut self, rules: Rules) {
        (self.rules, self.game) = (rules, Game::new(rules));
        self.history.clear();
    }

    /// The protocol cannot say who starts, so either side may.
    fn game_for(&self, side: Side) -> Game {
        if self.game.moves().is_empty() { Game::new(Rules { first: side, ..self.rules }) } else { self.game.clone() }
    }

    fn play(&mut self, side: Side, square: Option<Square>) -> anyhow::Result<()> {
        let mut game = self.game_for(side);
        match square {
            None => ensure!(is_blocked(game.position(), side), "illegal move: {side} cannot pass here"),
            Some(square) => {
                ensure!(game.position().turn() != Some(!side), "illegal move: it is {}'s turn", !side);
                game.play(square).context("illegal move")?;
            }
        }
        self.game = game;
        self.history.push(square);
        Ok(())
    }

    /// `None` is a pass.
    fn choose(&mut self, side: Side) -> anyhow::Result<Option<Square>> {
        let position = *self.game_for(side).position();
        if is_blocked(&position, side) {
            return Ok(None);
        }
        ensure!(position.turn() == Some(side), "it is {}'s turn", !side);
        let strength = self.flags.skill.strength();
        Ok(self.engine.move_at(&position, strength, &self.options(&position, side), &Stop::default()))
    }

    fn options(&self, position: &Position, side: Side) -> Options {
        let thinking = self.flags.thinking;
        let Some(Clock { seconds, moves }) = self.clocks[side] else { return thinking.options() };
        let moves = if moves > 0 { moves } else { u32::from(position.board().empties().len()) / 2 };
        let share = Duration::from_secs(seconds.into()) / moves.saturating_add(2);
        thinking.options().movetime(share.min(thinking.movetime().unwrap_or(LONGEST_MOVE)))
    }
}

/// A period with no moves in it means that there is no limit.
fn first_clock(main: u32, period: Clock) -> Option<Clock> {
    match period {
        Clock { moves: 1.., .. } if main == 0 => Some(period),
        Clock { seconds: 1.., moves: 0 } => None,
        _ => (main > 0).then_some(Clock { seconds: main, moves: 0 }),
    }
}

fn is_blocked(position: &Position, side: Side) -> bool {
    position.turn().is_none() || position.passed() == Some(side)
}

fn picture(position: &Position) -> anyhow::Result<String> {
    let mut text = vec![b'\n'];
    diagram::plain(&mut text, position)?;
    Ok(String::from_utf8(text)?.trim_end().to_owned())
}

fn final_score(position: &Position) -> anyhow::Result<String> {
    Ok(match position.outcome().context("cannot score")? {
        Outcome::Draw => "0".to_owned(),
        Outcome::Win(side) => {
            format!("{}+{}", if side == Side::Black { 'B' } else { 'W' }, position.margin(side).unwrap_or_default())
        }
    })
}

fn vertex(square: Option<Square>) -> String {
    square.map_or_else(|| "pass".to_owned(), |square| square.to_string().to_uppercase())
}

fn colour(word: &str) -> anyhow::Result<Side> {
    match &*word.to_lowercase() {
        "b" | "black" => Ok(Side::Black),
        "w" | "white" => Ok(Side::White),
        _ => bail!("syntax error: {} is not a colour", quoted(word)),
    }
}

fn number<T: FromStr>(word: &str) -> anyhow::Result<T> {
    word.parse().ok().with_context(|| format!("syntax error: {} is not a number", quoted(word)))
}
