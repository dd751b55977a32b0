//! A room, as the server describes it.

use std::time::Duration;

use engine::Level;
use referee::{EarlyEnd, State};
use rules::{BySide, Outcome, Side, Square, SquareSet};
use serde::{Deserialize, Serialize};

use crate::{Epoch, Name, Offer, RoomId};

/// All that there is to know of a room, so that one message brings a client up to date.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoomView {
    /// As its link has it.
    pub id: RoomId,
    /// To be given with each move and action.
    pub epoch: Epoch,
    /// The games that the room has finished before this one.
    pub round: u32,
    /// This game's terms.
    pub offer: Offer,
    /// The game begins when both are taken.
    pub seats: BySide<Option<Occupant>>,
    /// The side of the player who is told this. `None` for a watcher.
    pub you: Option<Side>,
    /// All of them, without passes.
    pub moves: Vec<Square>,
    /// The discs after them.
    pub discs: BySide<SquareSet>,
    /// Who may move. Nobody before the game begins, or after it.
    pub turn: Option<Side>,
    /// Where they may.
    pub legal: SquareSet,
    /// Both clocks, as this is sent.
    pub time_left_ms: Option<BySide<Millis>>,
    /// Whether the clock of the side on turn is running.
    pub clock_runs: bool,
    /// What each side has asked for, and the other has not yet answered.
    pub proposals: BySide<Option<Proposal>>,
    /// Once the game is over.
    pub result: Option<GameResult>,
    /// Of all the room's games, this one included once it is over.
    pub tally: Tally,
    /// How many others are looking on.
    pub watchers: usize,
}

impl RoomView {
    /// Of a room's first game, with nobody in it and without clocks.
    pub fn new(id: RoomId, offer: Offer, state: &State) -> Self {
        let position = state.game.position();
        Self {
            id,
            epoch: Epoch::default(),
            round: 0,
            offer,
            seats: BySide::default(),
            you: None,
            moves: state.game.moves().to_vec(),
            discs: BySide::from_fn(|side| position.board().discs(side)),
            turn: state.turn(),
            legal: if state.turn().is_some() { position.legal_moves() } else { SquareSet::EMPTY },
            time_left_ms: None,
            clock_runs: false,
            proposals: BySide::default(),
            result: None,
            tally: Tally::default(),
            watchers: 0,
        }
    }

    /// Whether both seats are taken.
    pub fn has_begun(&self) -> bool {
        self.seats.black.is_some() && self.seats.white.is_some()
    }
}

/// Who sits in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Occupant {
    /// `None` for the computer, and for a player who gave none.
    pub name: Option<Name>,
    /// The level, if it is the server's computer.
    pub computer: Option<Level>,
    /// As the game began, if they have played a rated one.
    pub rating: Option<Rating>,
    /// Whether they are at the board.
    pub presence: Presence,
    /// While they are away, how long until the other may claim the game.
    pub claim_in_ms: Option<Millis>,
}

/// Whether a player is at the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Presence {
    /// Connected, with the board in sight.
    #[default]
    Here,
    /// Connected, from a tab or a window that is hidden.
    Hidden,
    /// Not connected.
    Away,
}

/// A Glicko-2 rating, rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rating {
    /// A newcomer has 1500.
    pub points: i32,
    /// Whether too few recent games stand behind it.
    pub provisional: bool,
}

impl Rating {
    /// From its two parts.
    pub fn new(points: i32, provisional: bool) -> Self {
        Self { points, provisional }
    }
}

/// With a question mark while it is provisional.
impl std::fmt::Display for Rating {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", self.points, if self.provisional { "?" } else { "" })
    }
}

/// What needs the other player's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Proposal {
    /// To take back the asker's last move, and any that followed. Any move withdraws it.
    Takeback,
    /// To end the game as a draw. The other's move declines it.
    Draw,
    /// To play again, with the sides changed.
    Rematch,
}

impl Proposal {
    /// Whether it stands after a move: one by the side that proposed it, or else one by the other.
    pub fn outlasts_move(self, is_own_move: bool) -> bool {
        self == Self::Draw && is_own_move
    }

    /// As a message spells it.
    pub fn name(self) -> &'static str {
        ["takeback", "draw", "rematch"][self as usize]
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameResult {
    /// `None` in a draw.
    pub winner: Option<Side>,
    /// `None` if it ended on the board.
    pub early_end: Option<EarlyEnd>,
    /// The points that each side has gained, if the game was rated.
    pub rating_change: Option<BySide<i32>>,
}

impl GameResult {
    /// Unrated. `None` while the game goes on.
    pub fn of(state: &State) -> Option<Self> {
        let winner = match state.outcome()? {
            Outcome::Win(side) => Some(side),
            Outcome::Draw => None,
        };
        Some(Self { winner, early_end: state.early_end, rating_change: None })
    }
}

/// The running score of a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// Of the player who now has each side.
    pub wins: BySide<u32>,
    /// Games that neither won.
    pub draws: u32,
}

/// A length of time, as messages give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Millis(u32);

impl From<Duration> for Millis {
    fn from(time: Duration) -> Self {
        Self(time.as_millis().try_into().unwrap_or(u32::MAX))
    }
}

impl From<Millis> for Duration {
    fn from(time: Millis) -> Self {
        Self::from_millis(time.0.into())
    }
}
