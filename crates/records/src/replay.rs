//! Plays a file's moves, and says exactly where they go wrong.

use rules::{Board, Game, Position, Rules, Side, Square};

use crate::Problem;
use crate::moves::Token;

pub(crate) struct Replay {
    pub(crate) game: Game,
    /// The passes written since the last move.
    passes: u8,
}

impl Replay {
    pub(crate) fn new(start: Position) -> Self {
        Self::resume(Game::from_position(start))
    }

    pub(crate) fn resume(game: Game) -> Self {
        Self { game, passes: 0 }
    }

    /// From the usual start; or, under the standard rules, from its mirror image if `opening` is legal there.
    /// No first move is legal from both.
    pub(crate) fn opening_with(opening: Option<Square>, rules: Rules) -> Self {
        let usual = Position::start(rules);
        let Some(opening) = opening.filter(|&square| rules == Rules::default() && usual.check(square).is_err()) else {
            return Self::new(usual);
        };
        let mut board = Board::empty(rules.size);
        for square in rules.size.centre() {
            board.set(square, usual.board().get(square).map(|side| !side));
        }
        let mirrored = Position::set_up(rules, board, rules.first);
        Self::new(if mirrored.check(opening).is_ok() { mirrored } else { usual })
    }

    /// The starts that a game may have had, where nothing says who moved first.
    pub(crate) fn likely_starts(opening: Option<Square>, rules: Rules) -> [Self; 2] {
        [Self::opening_with(opening, rules), Self::new(Position::start(Rules { first: !rules.first, ..rules }))]
    }

    /// Whose turn it is in a file that writes its passes.
    pub(crate) fn side_due(&self) -> Side {
        let position = self.game.position();
        position.turn().filter(|_| self.passes > 0).unwrap_or(position.due())
    }

    fn next_number(&self) -> usize {
        self.game.moves().len() + 1
    }

    pub(crate) fn play_all(&mut self, tokens: &[Token]) -> Result<(), Problem> {
        let mut colour = None;
        for token in tokens {
            match (colour.take(), token) {
                (_, &Token::Colour(side)) => colour = Some(side),
                (Some(side), _) => self.play_as(side, token)?,
                (None, _) => self.play(token)?,
            }
        }
        Ok(())
    }

    pub(crate) fn play(&mut self, token: &Token) -> Result<(), Problem> {
        let number = self.next_number();
        match *token {
            Token::Square(square) => {
                self.passes = 0;
                self.game.play(square).map(drop).map_err(|why| Problem::IllegalMove { number, square, why })
            }
            Token::Pass => self.pass(),
            Token::Colour(_) => Ok(()),
            Token::Other(ref text) => Err(Problem::NotAMove { number, text: text.to_string() }),
        }
    }

    pub(crate) fn rewind(&mut self, ply: usize) {
        if ply < self.game.moves().len() {
            self.game.seek(ply);
            self.game.forget_undone();
        }
    }

    /// For the formats that say whose move each is.
    pub(crate) fn play_as(&mut self, side: Side, token: &Token) -> Result<(), Problem> {
        let (turn, number) = (self.game.position().turn(), self.next_number());
        match *token {
            Token::Square(square) if turn == Some(!side) => Err(Problem::OutOfTurn { number, square, side }),
            Token::Pass if turn == Some(side) => Err(Problem::IllegalPass { number, side }),
            _ => self.play(token),
        }
    }

    /// The rules have made a forced pass already, so a written one is only checked. Both sides may pass at the end.
    fn pass(&mut self) -> Result<(), Problem> {
        let (position, number) = (self.game.position(), self.next_number());
        self.passes = self.passes.saturating_add(1);
        match position.turn() {
            Some(side) if position.passed().is_none() || self.passes > 1 => Err(Problem::IllegalPass { number, side }),
            None if self.passes > 2 => Err(Problem::NotAMove { number, text: "pass".to_owned() }),
            _ => Ok(()),
        }
    }
}
