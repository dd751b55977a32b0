//! A copy of the program with a game on its board, which it saves after every change.

use std::time::Duration;

use engine::Level;
use referee::{Command, Moment, Origin, Seat, Terms};
use rules::{BySide, Game, Rules, Side};
use turncoat_storage::{GameId, Store, StoredGame};

pub(crate) const WIPE_OUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";
pub(crate) const PEOPLE: BySide<Seat> = BySide { black: Seat::Person, white: Seat::Person };
pub(crate) const AGAINST_GREEDY: BySide<Seat> = BySide { black: Seat::Person, white: Seat::Computer(Level::Greedy) };

pub(crate) fn terms(seats: BySide<Seat>) -> Terms {
    Terms::new(Game::new(Rules::default()), Origin::Start, seats)
}

pub(crate) struct Window {
    pub(crate) store: Store,
    pub(crate) game: StoredGame,
}

impl Window {
    pub(crate) fn begin(store: Store, terms: Terms) -> Self {
        Self::with(store, &StoredGame::new(terms, "classic"))
    }

    pub(crate) fn resume(store: Store, id: GameId) -> Self {
        let game = store.games().load(id).unwrap();
        Self::with(store, &game)
    }

    pub(crate) fn with(store: Store, game: &StoredGame) -> Self {
        let game = store.games().save(None, game);
        store.flush();
        Self { store, game }
    }

    pub(crate) fn change(&mut self, change: impl FnOnce(&mut StoredGame)) {
        let before = self.game.clone();
        change(&mut self.game);
        self.game = self.store.games().save(Some(&before), &self.game);
        self.store.flush();
    }

    pub(crate) fn command(&mut self, command: Command) {
        let side = self.game.referee.state().turn().unwrap_or(Side::Black);
        self.change(|game| _ = game.referee.apply(side, command, Moment::after(Duration::ZERO)).unwrap());
    }

    pub(crate) fn play(&mut self, squares: &str) {
        for square in squares.split(' ') {
            self.command(Command::Play(square.parse().unwrap()));
        }
    }

    pub(crate) fn moves(&self) -> String {
        self.game.game().transcript()
    }
}

/// The moves of every stored game, sorted. A finished one ends in a full stop.
pub(crate) fn stored_moves(store: &Store) -> Vec<String> {
    let text = |game: &StoredGame| game.game().transcript() + if game.is_finished() { "." } else { "" };
    let mut all: Vec<_> = store.games().page(0..usize::MAX).games.iter().map(text).collect();
    all.sort();
    all
}
