//! Copies on one store do things at random. Whatever any of them has played must still be there.

use std::collections::BTreeSet;

use rand::prelude::*;
use referee::{Command, Origin, Terms};
use rules::{BoardSize, Game, Rules};
use turncoat_storage::{Store, StoredGame};

use crate::bad_disks::Disk;
use crate::window::{AGAINST_GREEDY, PEOPLE, Window};

fn small_game(random: &mut StdRng) -> StoredGame {
    let rules = Rules { size: BoardSize::ALL[0], ..Rules::default() };
    let seats = if random.random() { PEOPLE } else { AGAINST_GREEDY };
    StoredGame::new(Terms::new(Game::new(rules), Origin::Start, seats), "classic")
}

fn all(store: &Store) -> Vec<StoredGame> {
    store.games().page(0..usize::MAX).games
}

/// What a step may take away from the store.
enum Given {
    Nothing,
    /// The moves that the player saw on the board, and took back.
    TakenBack(StoredGame),
    Deleted(StoredGame),
}

fn step(mut window: Window, disk: &std::sync::Arc<Disk>, random: &mut StdRng) -> (Window, Given) {
    let (on_the_board, stored) = (window.game.clone(), all(&window.store));
    let legal: Vec<_> = on_the_board.game().position().legal_moves().iter().collect();
    match (random.random_range(0..20), stored.choose(random), legal.choose(random)) {
        (0, ..) => return (Window::with(window.store, &small_game(random)), Given::Nothing),
        (1 | 2, Some(game), _) if !game.is_finished() => return (Window::resume(disk.run(), game.id), Given::Nothing),
        (3, Some(game), _) => {
            let mut link = game.to_link();
            link.link.game.seek(random.random_range(0..=game.game().moves().len()));
            let opened = window.store.games().open_link(&link.to_string().parse().unwrap());
            return (Window::with(window.store, &opened.game), Given::Nothing);
        }
        (4, Some(game), _) => {
            window.store.games().delete(game.id);
            window.store.flush();
            return (window, Given::Deleted(game.clone()));
        }
        (5 | 6, ..) if on_the_board.referee.ply_after_undo().is_some() => {
            window.command(Command::Undo);
            return (window, Given::TakenBack(on_the_board));
        }
        (7, ..) => window.change(|game| game.skin.push('s')),
        (8, ..) => window.command(Command::TakeAdvice),
        (.., Some(&square)) => {
            window.command(Command::Play(square));
            let played = on_the_board.game().transcript() + &square.to_string();
            assert!(all(&disk.run()).iter().any(|game| game.game().transcript().starts_with(&played)), "{played}");
        }
        _ => {}
    }
    (window, Given::Nothing)
}

#[test]
fn every_finished_game_and_the_furthest_line_of_every_live_one_is_still_there() {
    let (mut endings, mut branches) = (0, 0);
    for seed in 0..50 {
        let (disk, mut random) = (std::sync::Arc::new(Disk::default()), StdRng::seed_from_u64(seed));
        let first = small_game(&mut random);
        let mut windows = vec![Window::with(disk.run(), &first), Window::with(disk.run(), &first)];
        for _ in 0..150 {
            let before = all(&disk.run());
            let (window, given) = step(windows.swap_remove(random.random_range(0..2)), &disk, &mut random);
            windows.push(window);
            let after = all(&disk.run());
            for old in before.iter().filter(|game| !game.game().moves().is_empty()) {
                let new = after.iter().find(|game| game.id == old.id);
                match &given {
                    Given::Deleted(deleted) if deleted.id == old.id => assert_eq!(new, None, "seed {seed}"),
                    _ if old.is_finished() => assert_eq!(new, Some(old), "seed {seed}"),
                    Given::TakenBack(seen) if seen.game().moves().starts_with(old.game().moves()) => {}
                    _ => assert!(new.unwrap().game().moves().starts_with(old.game().moves()), "seed {seed}"),
                }
            }
        }
        let left = all(&disk.run());
        endings += left.iter().filter(|game| game.is_finished()).count();
        branches += left.len() - left.iter().map(|game| game.started).collect::<BTreeSet<_>>().len();
    }
    assert!(endings > 30 && branches > 30, "the walk reached {endings} endings and {branches} branches");
}
