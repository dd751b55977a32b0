//! A moment in a game: the board, whose turn it is, and what each side has left.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::serial::PlainPosition;
use crate::{Board, BySide, Goal, Rules, Side, Square, SquareSet};

/// A position in which forced passes have been made: the side on turn always has a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "PlainPosition", into = "PlainPosition")]
pub struct Position {
    rules: Rules,
    board: Board,
    placed: BySide<u16>,
    due: Side,
    turn: Option<Side>,
}

/// A disc placed, and the discs that it turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Who placed the disc.
    pub side: Side,
    /// Where it was placed.
    pub square: Square,
    /// The discs turned, without the one placed.
    pub flips: SquareSet,
}

/// Why a square cannot be played. Of several causes, the first listed here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// Neither side can move.
    #[error("the game is over")]
    GameOver,
    /// The square lies beyond the edge of this board.
    #[error("the square is not on the board")]
    OffBoard,
    /// A disc is there already.
    #[error("the square is taken")]
    Occupied,
    /// A disc there would close no line of the opponent's.
    #[error("it flips no disc")]
    NoFlips,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won, whichever the goal.
    Win(Side),
    /// Both sides have as many discs.
    Draw,
}

impl Position {
    /// The usual start under these rules.
    pub fn start(rules: Rules) -> Self {
        Self::set_up(rules, Board::start(rules.size), rules.first)
    }

    /// A start from any board, with full stocks. The board's size and `first` replace those in `rules`.
    pub fn set_up(rules: Rules, board: Board, first: Side) -> Self {
        let rules = Rules { size: board.size(), first, ..rules };
        let mut position = Self { rules, board, placed: BySide::default(), due: first, turn: None };
        position.hand_turn_to(first);
        position
    }

    /// A game under way, from its [`board`](Self::board), [`due`](Self::due) and [`placed`](Self::placed).
    /// `None` if the board is not of the rules' size, or a side has placed more than it could.
    pub fn resume(rules: Rules, board: Board, due: Side, placed: BySide<u16>) -> Option<Self> {
        let most = rules.stock.map_or(u16::MAX, |stock| stock.get()).min(rules.size.area());
        let mut position = Self { rules, board, placed, due, turn: None };
        (board.size() == rules.size && placed.black.max(placed.white) <= most).then(|| {
            position.hand_turn_to(due);
            position
        })
    }

    /// How many discs each side has placed.
    pub fn placed(&self) -> BySide<u16> {
        self.placed
    }

    /// Their `first` is who began the game, not who moves now.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The discs as they stand.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Who moves, or `None` once the game is over.
    pub fn turn(&self) -> Option<Side> {
        self.turn
    }

    /// Whose turn it would be if nobody had to pass.
    pub fn due(&self) -> Side {
        self.due
    }

    /// The side that has just had to pass.
    pub fn passed(&self) -> Option<Side> {
        (self.turn == Some(!self.due)).then_some(self.due)
    }

    /// The discs that a side may still place, or `None` if they are unlimited.
    pub fn stock(&self, side: Side) -> Option<u16> {
        self.rules.stock.map(|stock| stock.get() - self.placed[side])
    }

    /// The squares open to the side on turn; empty only once the game is over.
    pub fn legal_moves(&self) -> SquareSet {
        self.turn.map_or(SquareSet::EMPTY, |side| self.board.moves(side))
    }

    /// What playing on `square` would do.
    ///
    /// # Errors
    ///
    /// If the game is over, or the square is off the board, is taken or flips nothing.
    #[inline]
    pub fn check(&self, square: Square) -> Result<Move, IllegalMove> {
        let side = self.turn.ok_or(IllegalMove::GameOver)?;
        if !self.board.size().contains(square) {
            return Err(IllegalMove::OffBoard);
        }
        if self.board.get(square).is_some() {
            return Err(IllegalMove::Occupied);
        }
        let flips = self.board.flips(side, square);
        if flips.is_empty() { Err(IllegalMove::NoFlips) } else { Ok(Move { side, square, flips }) }
    }

    /// Plays on `square`, and passes for the opponent if it must.
    ///
    /// # Errors
    ///
    /// As [`check`](Self::check). Nothing changes then.
    pub fn play(&mut self, square: Square) -> Result<Move, IllegalMove> {
        let played = self.check(square)?;
        self.board.capture(played.side, square, played.flips);
        self.placed[played.side] += 1;
        self.hand_turn_to(!played.side);
        Ok(played)
    }

    /// The position after playing on `square`.
    ///
    /// # Errors
    ///
    /// As [`check`](Self::check).
    pub fn after(mut self, square: Square) -> Result<Self, IllegalMove> {
        self.play(square).map(|_| self)
    }

    fn hand_turn_to(&mut self, due: Side) {
        self.due = due;
        self.turn = [due, !due].into_iter().find(|&side| self.stock(side) != Some(0) && self.board.has_move(side));
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.turn.is_some() {
            return None;
        }
        let counts = self.board.count(Side::Black).cmp(&self.board.count(Side::White));
        Some(match (counts, self.rules.goal) {
            (Ordering::Equal, _) => Outcome::Draw,
            (Ordering::Greater, Goal::Most) | (Ordering::Less, Goal::Fewest) => Outcome::Win(Side::Black),
            _ => Outcome::Win(Side::White),
        })
    }

    /// The disc counts; once the game is over, with the empty squares given to the winner, or halved in a draw.
    pub fn score(&self) -> BySide<u16> {
        let empties = self.board.empties().len();
        let bonus = |side| match self.outcome() {
            Some(Outcome::Win(winner)) if winner == side => empties,
            Some(Outcome::Draw) => empties / 2,
            _ => 0,
        };
        BySide::from_fn(|side| self.board.count(side) + bonus(side))
    }

    /// By how much `side` won (or lost, if negative) under either goal: the gap in discs plus the empty squares.
    pub fn margin(&self, side: Side) -> Option<i16> {
        let gap = self.board.count(side).abs_diff(self.board.count(!side)) + self.board.empties().len();
        self.outcome().map(|outcome| match outcome {
            Outcome::Draw => 0,
            Outcome::Win(winner) if winner == side => gap.cast_signed(),
            Outcome::Win(_) => -gap.cast_signed(),
        })
    }
}
