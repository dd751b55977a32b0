//! A game in the fragment of a web address: `v=1&rules=8x8+black_first&moves=f5d6&skin=classic`.

use std::fmt;
use std::str::FromStr;

use percent_encoding::percent_decode_str;
use rules::{Board, Game, Position};

use crate::error::excerpt;
use crate::replay::Replay;
use crate::rules_line::{LABEL, RulesLine};
use crate::{LinkKey, Problem, board_string, moves, read_board};

const VERSION: &str = "1";

/// What two people send each other to play by turns. Its text needs no escaping in an address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// Its start and the moves on the board are written; those undone are not.
    pub game: Game,
    /// A skin's id. Only its ASCII letters, digits and hyphens are written.
    pub skin: String,
}

impl Link {
    /// The first link in a message, such as a whole address with words around it. `None` if there is none.
    ///
    /// # Errors
    ///
    /// If that link is cut off or of another version, or its rules, board or moves are wrong.
    pub fn find(message: &str) -> Option<Result<Self, Problem>> {
        message.lines().find_map(find).map(str::parse)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, None)
    }
}

impl Link {
    pub(crate) fn write(&self, f: &mut fmt::Formatter<'_>, key: Option<LinkKey>) -> fmt::Result {
        let start = self.game.start();
        let line = RulesLine::of(start).to_string();
        let rules = line[LABEL.len()..].trim_matches([' ', '.']).replace(", ", "+").replace(' ', "_");
        write!(f, "v={VERSION}&rules={rules}")?;
        if *start.board() != Board::start(start.board().size()) {
            write!(f, "&board={}", board_string(start.board()))?;
        }
        if let Some(key) = key {
            write!(f, "&game={key}")?;
        }
        let skin = self.skin.replace(|c| !is_written(c), "");
        // The skin comes last, so that a link which has lost some moves is seen to be cut off.
        write!(f, "&moves={}&skin={skin}", self.game.transcript())
    }
}

impl FromStr for Link {
    type Err = Problem;

    /// Reads the text after `#`, or a whole address. Fields that it does not know are skipped.
    fn from_str(address: &str) -> Result<Self, Problem> {
        Self::read(address).map(|(link, _)| link)
    }
}

impl Link {
    pub(crate) fn read(address: &str) -> Result<(Self, Option<LinkKey>), Problem> {
        // Mail and chat programs escape what needs no escaping.
        let address = percent_decode_str(address.trim()).decode_utf8_lossy();
        let fragment = address.find("#v=").map_or(&*address, |at| &address[at + 1..]);
        let field = |name: &str| fragment.split('&').find_map(|field| field.strip_prefix(name)?.strip_prefix('='));
        if field("v") != Some(VERSION) {
            return Err(Problem::Malformed { text: excerpt(fragment) });
        }
        let (Some(rules), Some(moves), Some(skin)) = (field("rules"), field("moves"), field("skin")) else {
            return Err(Problem::CutOff);
        };
        let mut replay = Replay::new(start(rules, field("board"))?);
        replay.play_all(&moves::scan(moves).tokens)?;
        // The full stop or the bracket of a sentence may cling to the end.
        let link = Self { game: replay.game, skin: skin.chars().take_while(|&c| is_written(c)).collect() };
        Ok((link, field("game").and_then(|key| key.parse().ok())))
    }
}

fn is_written(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '-'
}

/// The link in a line of text, be it a good one or not.
pub(crate) fn find(line: &str) -> Option<&str> {
    let begins = |at: &usize| ["#v=", "#v%3", "%23v"].iter().any(|mark| line[*at..].starts_with(mark));
    let start =
        if line.starts_with("v=") { 0 } else { line.match_indices(['#', '%']).map(|(at, _)| at).find(begins)? };
    line[start..].split(char::is_whitespace).next().filter(|link| link.contains("rules"))
}

fn start(rules: &str, board: Option<&str>) -> Result<Position, Problem> {
    let line = format!("{LABEL} {}", rules.replace(['+', ' '], ",").replace('_', " "));
    let (heading, _) = RulesLine::read(&line).unwrap_or_else(|| Err(Problem::BadRule { text: excerpt(rules) }))?;
    let rules = heading.rules;
    let Some(text) = board else { return heading.spend(&Position::start(rules)) };
    let board = read_board(text).filter(|board| board.size() == rules.size);
    let board = board.ok_or_else(|| Problem::BadBoard { text: excerpt(text) })?;
    heading.spend(&Position::set_up(rules, board, rules.first))
}
