//! The opening book: lines of play in which our own search found every move close to the best.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::LazyLock;

use fastrand::Rng;
use rules::{Game, Position, Rules, Square};

use crate::engine::legal_moves;
use crate::score::DISC;
use crate::symmetry::{Shape, Symmetry};
use crate::{Effort, Engine, Stop};

/// One position a line: its transcript, and the moves to choose from.
const BOOK: &str = include_str!("../data/book.txt");

/// The book plays moves that lose less than this many discs.
const PLAYED_LOSS: f32 = 0.75;

/// It knows the lines in which all moves together lose less than this.
const EXPECTED_LOSS: f32 = 3.0;

/// One of the book's moves, if it knows this position under any symmetry.
pub(crate) fn choose(position: &Position, dice: &mut Rng) -> Option<Square> {
    static ENTRIES: LazyLock<HashMap<Shape, Vec<Square>>> = LazyLock::new(|| BOOK.lines().filter_map(entry).collect());
    if (Rules { first: Rules::default().first, ..position.rules() }) != Rules::default() {
        return None;
    }
    let size = position.rules().size;
    let known = Symmetry::all().filter_map(|symmetry| Some((symmetry, ENTRIES.get(&Shape::of(position, symmetry))?)));
    let listed: Vec<_> = known.collect();
    let is_listed =
        |square: &Square| listed.iter().any(|(symmetry, moves)| moves.contains(&symmetry.apply(*square, size)));
    dice.choice(position.legal_moves().iter().filter(is_listed).collect::<Vec<_>>())
}

fn entry(line: &str) -> Option<(Shape, Vec<Square>)> {
    let (transcript, moves) = line.split_once(": ")?;
    let game = Game::from_transcript(Rules::default(), transcript).ok()?;
    let moves = moves.split(' ').map(|name| name.parse().ok()).collect::<Option<_>>()?;
    Some((Shape::of(game.position(), Symmetry::IDENTITY), moves))
}

/// The lines of a new book, as they are searched: shortest first, every position that both sides together reach by
/// giving away only a few discs.
pub fn book_lines(effort: Effort) -> impl Iterator<Item = String> {
    let (mut engine, mut seen) = (Engine::new(), HashSet::new());
    let mut open = VecDeque::from([(Game::new(Rules::default()), 0.0)]);
    std::iter::from_fn(move || {
        let (game, lost) = open.pop_front()?;
        let margin = (DISC as f32 * f32::max(EXPECTED_LOSS - lost, PLAYED_LOSS)) as _;
        let values =
            engine.compare(game.position(), &legal_moves(game.position()), margin, effort, &Stop::default())?;
        let mut line = format!("{}:", game.transcript());
        for value in &values {
            let (loss, mut next) = (values[0].value - value.value, game.clone());
            next.play(value.square).ok()?;
            if loss < PLAYED_LOSS {
                line += &format!(" {}", value.square);
            }
            if next.position().turn().is_some()
                && lost + loss < EXPECTED_LOSS
                && seen.insert(Shape::canonical(next.position()))
            {
                open.push_back((next, lost + loss));
            }
        }
        Some(line)
    })
}
