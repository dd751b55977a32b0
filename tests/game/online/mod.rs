//! Playing somebody at another screen, over real sockets on the loopback address.

mod club;
mod faults;
mod hosting;
mod others;

pub(crate) use others::{Club, Friend};
use turncoat::probe;

use crate::harness::TestGame;

/// Of the room whose invitation shows.
fn copy_link(game: &mut TestGame) -> String {
    game.wait_until(|game| game.offers("Copy the link"));
    game.choose("Copy the link");
    probe::clipboard(game.world()).unwrap()
}

/// Ada hosts, and Robin has taken the other seat.
fn hosting(flags: &str) -> (TestGame, Friend) {
    let mut game = TestGame::start(&format!("--host=127.0.0.1:0 --name Ada {flags}"));
    let friend = Friend::joins(&copy_link(&mut game));
    game.wait_for_text("Game with Robin");
    (game, friend)
}

/// The player's move, and the friend's answer.
fn exchange(game: &mut TestGame, friend: &Friend, own: &str, answer: &str) {
    let expected = format!("{}{own}{answer}", game.transcript());
    game.click(own);
    friend.plays(answer);
    game.wait_until(|game| game.transcript() == expected && probe::is_settled(game.world()));
}
