//! Games of the engine against itself, with enough random moves to meet positions that it would not choose.

use fastrand::Rng;

use super::games::Ply;
use super::{Care, Games, Trainer};
use crate::board::{Bits, Cell, Node, Task, Variant, dispatch};
use crate::eval::Evaluator;
use crate::search::{Limits, Plan, Search, Table};

const TABLE_BYTES: usize = 1 << 20;

/// How many moves after the opening are random, in an average game.
const SLIPS_PER_GAME: u16 = 3;

impl Trainer {
    pub fn play(&self, games: u32, care: Care, seed: u64) -> Games {
        let rules = self.start.rules();
        let plies =
            dispatch(&self.start, SelfPlay { evaluator: &self.evaluator, games, care, dice: Rng::with_seed(seed) });
        Games { size: rules.size, goal: rules.goal, plies }
    }
}

struct SelfPlay<'a> {
    evaluator: &'a Evaluator,
    games: u32,
    care: Care,
    dice: Rng,
}

impl Task for SelfPlay<'_> {
    type Output = Vec<Ply>;

    fn run<V: Variant>(mut self, start: Node<V>) -> Vec<Ply> {
        let table = &mut Table::new(TABLE_BYTES);
        let mut search = Search { evaluator: self.evaluator, table, limits: Limits::default() };
        let mut plies = Vec::new();
        for _ in 0..self.games {
            self.play_game(&mut search, start, &mut plies);
        }
        plies
    }
}

impl SelfPlay<'_> {
    fn play_game<V: Variant>(&mut self, search: &mut Search, start: Node<V>, plies: &mut Vec<Ply>) {
        let area = start.variant.size().area();
        let plan = Plan { depth: self.care.depth, exact_from: self.care.exact_from, margin: 0, threads: 1 };
        let opening_ends = plies.len() + usize::from(self.dice.u16(area / 16..=area / 4));
        let mut next = Some(start);
        while let Some(node) = next {
            let mut cells: Vec<Cell> = node.moves().cells().collect();
            self.dice.shuffle(&mut cells);
            let best = search.run(node, &cells, plan).moves[0];
            let slips = plies.len() < opening_ends || self.dice.u16(..area) < SLIPS_PER_GAME;
            let cell = if slips { cells[0] } else { best.cell };
            plies.push(Ply { cell, random: cell != best.cell, value: best.score as i16 });
            next = node.play(cell).playable();
        }
    }
}
