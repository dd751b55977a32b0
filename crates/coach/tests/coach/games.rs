//! Games to test with, and a solver that shares no code with the engine.

use engine::{Engine, Level, Options, Stop};
use rules::{Board, BoardSize, Game, Position, Rules, Side, Square};
use turncoat_coach::{Review, Reviewer, Verdict};

pub(crate) fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub(crate) fn sized(side: u8) -> Rules {
    Rules { size: BoardSize::new(side).unwrap(), ..Rules::default() }
}

/// Plays at random until this many squares are empty, or the game ends.
pub(crate) fn random_game(start: Position, seed: u64, empties: u16) -> Game {
    let (mut game, mut engine, options) = (Game::from_position(start), Engine::new(), Options::default().seed(seed));
    while game.position().board().empties().len() > empties
        && let Some(square) = engine.best_move(game.position(), Level::Novice, &options, &Stop::default())
    {
        game.play(square).unwrap();
    }
    game
}

/// The end of a random game, from this many empty squares.
pub(crate) fn random_ending(rules: Rules, seed: u64, empties: u16) -> Game {
    random_game(*random_game(Position::start(rules), seed, empties).position(), seed, 0)
}

pub(crate) fn reviewed(game: &Game) -> Review {
    let mut review = Review::new(game);
    Reviewer::new(game, 1, Stop::default()).for_each(|verdict| review.add(verdict));
    review
}

/// The final margin for `side`, by trying everything.
pub(crate) fn minimax(position: &Position, side: Side) -> i16 {
    let values = position.legal_moves().iter().map(|square| minimax(&position.after(square).unwrap(), side));
    let best = if position.turn() == Some(side) { values.max() } else { values.min() };
    best.or(position.margin(side)).unwrap()
}

/// Where a square lands when the board is given a quarter turn.
pub(crate) fn turned_square(square: Square, size: BoardSize) -> Square {
    Square::new(size.get() - 1 - square.row(), square.column()).unwrap()
}

/// The same position, a quarter turn on.
pub(crate) fn turned(position: &Position) -> Position {
    let size = position.rules().size;
    let mut board = Board::empty(size);
    size.squares().for_each(|square| board.set(turned_square(square, size), position.board().get(square)));
    Position::resume(position.rules(), board, position.due(), position.placed()).unwrap()
}

pub(crate) fn judged(position: &Position, played: Square) -> Verdict {
    Verdict::reach(1, position, played, 1, &mut Engine::new(), &Stop::default()).unwrap()
}
