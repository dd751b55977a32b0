//! Games against the server's computer.

use engine::Level;
use online::Action::{CallComputer, Propose, Resign};
use online::{News, Proposal, Refusal};
use rules::Side;

use super::world::*;

fn against_computer(world: &mut World, name: &str, offer: online::Offer) -> Who {
    let who = world.open(name, offer);
    world.act(who, CallComputer(Level::Club));
    who
}

#[test]
fn the_computer_plays_a_whole_game_which_is_not_rated() {
    let mut world = World::new();
    let ann = against_computer(&mut world, "Ann", small_and_rated());
    while let Some(turn) = world.view(ann).turn {
        match turn {
            Side::Black => world.play(ann, &world.view(ann).legal.iter().next().unwrap().to_string()),
            Side::White => {
                assert_eq!(world.questions.len(), 1);
                world.let_computer_answer(secs(0));
            }
        }
    }
    assert_eq!((world.view(ann).offer.rated, world.view(ann).result.unwrap().rating_change), (false, None));
}

#[test]
fn an_answer_to_a_move_that_was_taken_back_is_dropped() {
    let mut world = World::new();
    let ann = against_computer(&mut world, "Ann", offer(|_| {}));
    world.play(ann, "f5");
    world.act(ann, Propose(Proposal::Takeback));
    world.play(ann, "d3");
    world.let_computer_answer(secs(0));
    assert_eq!(world.board(ann), "d3");
    world.let_computer_answer(secs(0));
    assert_eq!(world.board(ann), "d3c3");
}

#[test]
fn the_computer_declines_a_draw_and_grants_a_rematch() {
    let mut world = World::new();
    let ann = against_computer(&mut world, "Ann", offer(|_| {}));
    world.act(ann, Propose(Proposal::Draw));
    assert_eq!(world.news(ann), [News::Declined(Side::White, Proposal::Draw)]);
    world.act(ann, Resign);
    world.act(ann, Propose(Proposal::Rematch));
    world.let_computer_answer(secs(0));
    assert_eq!((world.view(ann).you, world.board(ann)), (Some(Side::White), "d3".into()));
}

#[test]
fn the_computer_is_asked_again_after_a_restart_and_pays_only_for_its_own_thought() {
    let mut world = World::new();
    let ann = against_computer(&mut world, "Ann", timed(10, 0));
    world.play(ann, "f5");
    world.restart(secs(1));
    world.wait(secs(9));
    world.let_computer_answer(secs(1));
    assert_eq!((world.board(ann), world.clocks(ann)), ("f5f4".into(), [10_000, 9000]));
}

#[test]
fn the_computer_plays_only_so_many_games_rematches_included() {
    let busy = [News::Refused(Refusal::ComputerBusy)];
    let mut world = World::with_limits(|limits| limits.computer_games = 1);
    let ann = against_computer(&mut world, "Ann", offer(|_| {}));
    world.act(ann, CallComputer(Level::Club));
    assert_eq!(world.news(ann), [], "a repeat is harmless");
    let bob = against_computer(&mut world, "Bob", offer(|_| {}));
    assert_eq!(world.news(bob), busy);

    world.act(ann, Resign);
    world.act(bob, CallComputer(Level::Club));
    assert!(world.view(bob).has_begun());
    world.act(ann, Propose(Proposal::Rematch));
    assert_eq!(world.news(ann), busy);
}
