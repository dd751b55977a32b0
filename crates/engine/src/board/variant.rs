//! The rules as a type, so that the standard game pays nothing for the others.

use rules::{BoardSize, Goal, Position, Side};

use super::cpu::Portable;
use super::geometry::Geometry;
use super::wide::Wide;
use super::{Bits, Cpu, Node};

/// More discs than any game can use.
const UNLIMITED: u16 = u16::MAX;

/// Everything about a position but its discs.
pub(crate) trait Variant: Copy + Send + Sync + 'static {
    type Bits: Bits;

    /// 8×8, most discs wins, no stock.
    const STANDARD: bool;

    fn cpu(self) -> impl Cpu;
    fn size(self) -> BoardSize;
    fn geometry(self) -> &'static Geometry<Self::Bits>;
    fn goal(self) -> Goal;

    /// The discs that the mover and its opponent may still place.
    fn stocks(self) -> [u16; 2];

    /// Hands the turn over, after the mover has placed one disc or none.
    fn next_turn(self, placed: u16) -> Self;
}

#[derive(Clone, Copy)]
struct Standard<C>(C);

impl<C: Cpu> Variant for Standard<C> {
    type Bits = u64;
    const STANDARD: bool = true;

    fn cpu(self) -> impl Cpu {
        self.0
    }

    fn size(self) -> BoardSize {
        BoardSize::STANDARD
    }

    fn geometry(self) -> &'static Geometry<u64> {
        &Geometry::STANDARD
    }

    fn goal(self) -> Goal {
        Goal::Most
    }

    fn stocks(self) -> [u16; 2] {
        [UNLIMITED; 2]
    }

    fn next_turn(self, _: u16) -> Self {
        self
    }
}

#[derive(Clone, Copy)]
struct Custom<B: 'static, C> {
    cpu: C,
    size: BoardSize,
    geometry: &'static Geometry<B>,
    goal: Goal,
    stocks: [u16; 2],
}

impl<B: Bits, C: Cpu> Custom<B, C> {
    fn new(cpu: C, position: &Position, mover: Side) -> Self {
        let (size, goal) = (position.rules().size, position.rules().goal);
        let stocks = [mover, !mover].map(|side| position.stock(side).unwrap_or(UNLIMITED));
        Self { cpu, size, geometry: B::geometry(size), goal, stocks }
    }
}

impl<B: Bits, C: Cpu> Variant for Custom<B, C> {
    type Bits = B;
    const STANDARD: bool = false;

    fn cpu(self) -> impl Cpu {
        self.cpu
    }

    fn size(self) -> BoardSize {
        self.size
    }

    fn geometry(self) -> &'static Geometry<B> {
        self.geometry
    }

    fn goal(self) -> Goal {
        self.goal
    }

    fn stocks(self) -> [u16; 2] {
        self.stocks
    }

    fn next_turn(self, placed: u16) -> Self {
        Self { stocks: [self.stocks[1], self.stocks[0] - placed], ..self }
    }
}

/// Work that can be done on a node of any variant: a closure, if closures could be generic.
pub(crate) trait Task {
    type Output;

    fn run<V: Variant>(self, node: Node<V>) -> Self::Output;
}

/// Runs a task on the quickest kind of node that can hold this position on this processor.
pub(crate) fn dispatch<T: Task>(position: &Position, task: T) -> T::Output {
    // Only for the standard game, since each further copy of the search makes the program larger and slower to build.
    #[cfg(target_arch = "x86_64")]
    if let Some(node) = super::avx512::Avx512::detect().and_then(|avx512| standard_node(avx512, position)) {
        return task.run(node);
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = super::avx2::Avx2::detect() {
        return dispatch_on(avx2, position, task);
    }
    dispatch_on(Portable, position, task)
}

pub(super) fn dispatch_on<C: Cpu, T: Task>(cpu: C, position: &Position, task: T) -> T::Output {
    let (board, mover) = (position.board(), mover(position));
    if let Some(node) = standard_node(cpu, position) {
        task.run(node)
    } else if position.rules().size <= BoardSize::STANDARD {
        task.run(Node::new(board, mover, Custom::<u64, C>::new(cpu, position, mover)))
    } else {
        task.run(Node::new(board, mover, Custom::<Wide, C>::new(cpu, position, mover)))
    }
}

fn standard_node<C: Cpu>(cpu: C, position: &Position) -> Option<Node<Standard<C>>> {
    let rules = position.rules();
    let is_standard = rules.size == BoardSize::STANDARD && rules.goal == Goal::Most && rules.stock.is_none();
    is_standard.then(|| Node::new(position.board(), mover(position), Standard(cpu)))
}

fn mover(position: &Position) -> Side {
    position.turn().unwrap_or(position.due())
}
