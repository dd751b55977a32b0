//! Games of the engine against itself, with enough random moves to meet positions that it would not choose.

use fastrand::Rng;

use super::games::Ply;
use super::{Care, Games, Trainer};
use crate::board::{Bits, Cell, Node, Task, Variant, dispatch};
use crate::eval::Evaluator;
use crate::score::DISC;
use crate::search::{Limits, Plan, Search, Table};

const TABLE_BYTES: usize = 1 << 18;

/// How many moves after the opening are random, in an average game.
const SLIPS_PER_GAME: u16 = 3;

/// The share of a net's games that are kept close. A game is decided in level positions, which random slips soon leave.
const CLOSE_SHARE: f32 = 0.8;

impl Trainer {
    /// Plays this many games against itself, on one thread. The same seed gives the same games.
    pub fn play(&self, games: u32, care: Care, seed: u64) -> Games {
        let rules = self.start.rules();
        let plies =
            dispatch(&self.start, SelfPlay { evaluator: self.evaluator(), games, care, dice: Rng::with_seed(seed) });
        Games { size: rules.size, goal: rules.goal, plies }
    }
}

struct SelfPlay<'a> {
    evaluator: Evaluator<'a>,
    games: u32,
    care: Care,
    dice: Rng,
}

/// A game in play.
struct Playing<V: Variant> {
    /// `None` once it is over.
    node: Option<Node<V>>,
    random_moves: usize,
    /// Whether it is mostly the side ahead that slips.
    is_kept_close: bool,
    plies: Vec<Ply>,
}

impl<V: Variant> Playing<V> {
    /// Whether the next move is random, if the mover leads by so many discs.
    fn slips(&self, lead: i32, area: u16, dice: &mut Rng) -> bool {
        if self.plies.len() < self.random_moves {
            return !self.is_kept_close || self.plies.len() < 4 || lead > -3;
        }
        let per_game = match lead {
            _ if !self.is_kept_close => SLIPS_PER_GAME,
            ..=0 => 1,
            _ => 2 + lead.min(20) as u16 / 2,
        };
        dice.u16(..area) < per_game
    }
}

impl Task for SelfPlay<'_> {
    type Output = Vec<Ply>;

    /// The games keep step until the endgame, so that one phase's weights stay in the cache.
    fn run<V: Variant>(mut self, start: Node<V>) -> Vec<Ply> {
        let table = &mut Table::new(TABLE_BYTES);
        let search = &mut Search { evaluator: self.evaluator, table, limits: Limits::default() };
        let area = usize::from(start.variant.size().area());
        let has_net = matches!(self.evaluator, Evaluator::Net(_));
        let begin = |_| Playing {
            node: Some(start),
            random_moves: self.dice.usize(area / 16..=area / 4),
            is_kept_close: has_net && self.dice.f32() < CLOSE_SHARE,
            plies: Vec::new(),
        };
        let mut games: Vec<_> = (0..self.games).map(begin).collect();
        for _ in u32::from(self.care.exact_from)..start.moves_left() {
            games.iter_mut().for_each(|game| self.advance(game, search));
        }
        for game in &mut games {
            while game.node.is_some() {
                self.advance(game, search);
            }
        }
        games.into_iter().flat_map(|game| game.plies).collect()
    }
}

impl SelfPlay<'_> {
    fn advance<V: Variant>(&mut self, game: &mut Playing<V>, search: &mut Search) {
        let Some(node) = game.node else { return };
        let mut cells: Vec<Cell> = node.moves().cells().collect();
        self.dice.shuffle(&mut cells);
        let plan = Plan { depth: self.care.depth, exact_from: self.care.exact_from, margin: 0, threads: 1 };
        let best = search.run(node, &cells, plan).moves[0];
        let slips = game.slips(best.score / DISC, node.variant.size().area(), &mut self.dice);
        let cell = if slips { cells[0] } else { best.cell };
        game.plies.push(Ply { cell, random: cell != best.cell, value: best.score as i16 });
        game.node = node.play(cell).playable();
    }
}
