//! A puzzle as the progress file holds it.

use records::{board_string, read_board};
use rules::{Game, Position, Rules, Square};
use serde::{Deserialize, Serialize};

use super::{LONGEST, Puzzle};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPuzzle {
    rules: Rules,
    start: String,
    moves: String,
    solution: Square,
    score: Option<i16>,
}

impl From<Puzzle> for StoredPuzzle {
    fn from(Puzzle { game, solution, score }: Puzzle) -> Self {
        let start = board_string(game.start().board());
        Self { rules: game.rules(), start, moves: game.transcript(), solution, score }
    }
}

impl TryFrom<StoredPuzzle> for Puzzle {
    type Error = Box<dyn std::error::Error>;

    fn try_from(StoredPuzzle { rules, start, moves, solution, score }: StoredPuzzle) -> Result<Self, Self::Error> {
        let board = read_board(&start).ok_or("a puzzle's start is not a board")?;
        let mut game = Game::from_position(Position::set_up(rules, board, rules.first));
        game.play_transcript(&moves)?;
        game.position().check(solution)?;
        // The solver would never finish a longer one.
        let score = score.filter(|_| game.position().board().empties().len() <= LONGEST);
        Ok(Self { game, solution, score })
    }
}
