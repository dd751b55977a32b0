//! The French federation's binary archive: games in `.wtb`, names in `.jou` and `.trn`.

use rules::{BySide, Game, Rules, Square};

use crate::moves::Token;
use crate::record::tidy;
use crate::replay::Replay;
use crate::{Problem, ReadError, Reading, Record, RecordedResult, decode};

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const PLAYER_BYTES: usize = 20;
const TOURNAMENT_BYTES: usize = 26;
const SQUARES: u16 = 64;

/// The lists that a `.wtb` file's numbers point into.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WthorNames {
    players: Vec<String>,
    tournaments: Vec<String>,
}

impl WthorNames {
    /// From the bytes of a `.jou` and a `.trn` file. Either may be empty.
    pub fn new(jou: &[u8], trn: &[u8]) -> Self {
        Self { players: names(jou, PLAYER_BYTES), tournaments: names(trn, TOURNAMENT_BYTES) }
    }
}

fn names(file: &[u8], width: usize) -> Vec<String> {
    let name =
        |field: &[u8]| decode::latin(field.split(|&byte| byte == 0).next().unwrap_or_default()).trim().to_owned();
    let fields = file.get(HEADER_BYTES..).filter(|_| recognises(file)).unwrap_or_default();
    fields.chunks_exact(width).take(1 << u16::BITS).map(name).collect()
}

struct Header {
    games: u32,
    names: u16,
    year: u16,
    holds_standard_games: bool,
}

impl Header {
    /// There is no magic number, but no text begins with a century, a year, a month and a day as bytes.
    fn read(bytes: &[u8]) -> Option<Self> {
        let header = bytes.first_chunk::<HEADER_BYTES>()?;
        let &[19..=21, _, 0..=12, 0..=31, a, b, c, d, _, _, _, _, size @ (0 | 8 | 10), kind @ (0 | 1), _, _] = header
        else {
            return None;
        };
        Some(Self {
            games: u32::from_le_bytes([a, b, c, d]),
            names: word(header, 8),
            year: word(header, 10),
            holds_standard_games: size != 10 && kind == 0,
        })
    }
}

fn word(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

pub(crate) fn recognises(bytes: &[u8]) -> bool {
    Header::read(bytes).is_some()
}

pub(crate) fn read(bytes: &[u8], names: &WthorNames, reading: &mut Reading) -> Result<(), ReadError> {
    let header = Header::read(bytes).ok_or(ReadError::NoGame)?;
    if !header.holds_standard_games {
        return Err(ReadError::WthorKind);
    }
    if header.games == 0 && header.names > 0 {
        return Err(ReadError::WthorNames);
    }
    let (games, _) = bytes[HEADER_BYTES..].as_chunks::<GAME_BYTES>();
    if games.len() > crate::limits::MAX_GAMES {
        return Err(ReadError::TooManyGames);
    }
    for game in games {
        reading.add(record(game, header.year, names))?;
    }
    if games.len() < header.games as usize {
        reading.add(Err(Problem::CutOff))?;
    }
    Ok(())
}

fn record(bytes: &[u8; GAME_BYTES], year: u16, names: &WthorNames) -> Result<Record, Problem> {
    let name = |list: &[String], at| list.get(usize::from(word(bytes, at))).and_then(|name| tidy(name));
    let black = u16::from(bytes[6]);
    Ok(Record {
        event: name(&names.tournaments, 0),
        names: BySide { black: name(&names.players, 2), white: name(&names.players, 4) },
        date: (year != 0).then(|| year.to_string()),
        result: SQUARES.checked_sub(black).map(|white| RecordedResult::Score(BySide { black, white })),
        ..Record::new(game(&bytes[8..])?)
    })
}

fn game(moves: &[u8]) -> Result<Game, Problem> {
    let mut replay = Replay::opening_with(None, Rules::default());
    let played = moves.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    for &byte in &moves[..played] {
        let square = Square::new((byte % 10).wrapping_sub(1), (byte / 10).wrapping_sub(1));
        replay.play(&square.map_or_else(|| Token::Other(byte.to_string().into()), Token::Square))?;
    }
    Ok(replay.game)
}
