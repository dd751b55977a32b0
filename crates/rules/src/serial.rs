//! Positions and games for serde. What is read back is checked, so it is as legal as any other.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, BySide, Game, IllegalMove, Position, Rules, Side, Square, SquareSet};

impl Serialize for SquareSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for SquareSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Square>::deserialize(deserializer).map(Self::from_iter)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PlainPosition {
    rules: Rules,
    discs: BySide<SquareSet>,
    due: Side,
    placed: BySide<u16>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PlainGame {
    start: Position,
    moves: Vec<Square>,
    undone: Vec<Square>,
}

impl From<Position> for PlainPosition {
    fn from(position: Position) -> Self {
        let discs = BySide::from_fn(|side| position.board().discs(side));
        Self { rules: position.rules(), discs, due: position.due(), placed: position.placed() }
    }
}

impl TryFrom<PlainPosition> for Position {
    type Error = &'static str;

    fn try_from(PlainPosition { rules, discs, due, placed }: PlainPosition) -> Result<Self, Self::Error> {
        let mut board = Board::empty(rules.size);
        for side in Side::BOTH {
            for square in discs[side].iter() {
                if !board.empties().contains(square) {
                    return Err("a disc is off the board, or on top of another");
                }
                board.set(square, Some(side));
            }
        }
        Self::resume(rules, board, due, placed).ok_or("a side has placed more discs than it could")
    }
}

impl From<Game> for PlainGame {
    fn from(game: Game) -> Self {
        Self { start: *game.start(), moves: game.moves().to_vec(), undone: game.undone().to_vec() }
    }
}

impl TryFrom<PlainGame> for Game {
    type Error = IllegalMove;

    fn try_from(PlainGame { start, moves, undone }: PlainGame) -> Result<Self, IllegalMove> {
        let mut game = Self::from_position(start);
        moves.iter().chain(&undone).try_for_each(|&square| game.play(square).map(drop))?;
        game.seek(moves.len());
        Ok(game)
    }
}
