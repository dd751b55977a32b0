//! Whose time runs, and what is given back.

use std::num::NonZeroU8;
use std::time::Duration;

use online::{Action, Epoch, News, Proposal, Refusal, Request};
use referee::EarlyEnd;
use rules::Side;

use super::world::*;

#[test]
fn clocks_start_with_the_first_move_and_gain_their_increment() {
    let mut world = World::new();
    let (ann, bob) = world.game(timed(60, 2));
    world.wait(secs(100));
    world.play(ann, "f5");
    world.wait(secs(10));
    world.play(bob, "d6");
    world.wait(secs(1));
    assert_eq!([world.clocks(ann), world.clocks(bob)], [[61_000, 52_000]; 2]);
}

#[test]
fn a_slow_line_costs_no_time() {
    let mut world = World::new();
    let (ann, bob) = world.game(timed(60, 0));
    world.set_lag(bob, millis(400));
    world.play(ann, "f5");
    world.wait(millis(400 + 5000));
    world.play(bob, "d6");
    world.wait(millis(400));
    assert_eq!(world.clocks(ann), [60_000, 55_000]);
}

#[test]
fn a_player_who_claims_never_to_think_gains_only_the_quota() {
    let mut world = World::new();
    let (ann, bob) = world.game(timed(60, 0));
    for (ply, hers, his, left) in [(2, "f5", "d6", 53_000), (4, "c3", "d3", 44_000)] {
        world.play(ann, hers);
        world.wait(secs(10));
        let (square, thought_ms) = (his.parse().unwrap(), Some(Duration::ZERO.into()));
        world.send(bob, Request::Move { epoch: Epoch::default(), ply, square, thought_ms });
        assert_eq!(world.clocks(ann)[1], left);
    }
}

#[test]
fn a_flag_falls_two_seconds_late_even_with_nobody_there() {
    let mut world = World::new();
    let (ann, bob) = world.game(timed(10, 0));
    world.play(ann, "f5");
    world.cut(ann);
    world.cut(bob);
    world.wait(millis(11_999));
    assert_eq!(world.log, [""; 0]);
    world.wait(millis(1));
    assert_eq!(world.log, [r#""Ann" against "Bob": won by black after 1 moves"#]);

    world.wait(secs(60));
    world.connect(bob);
    assert_eq!(world.view(bob).result.unwrap().early_end, Some(EarlyEnd::OutOfTime(Side::White)));
    assert_eq!(world.clocks(bob), [10_000, 0]);
}

#[test]
fn a_move_made_in_time_counts_though_it_arrives_late_and_the_other_tries_to_hurry_the_flag() {
    let mut world = World::new();
    let (ann, bob) = world.game(timed(10, 0));
    world.play(ann, "f5");
    world.wait(millis(9900));
    world.set_lag(bob, secs(1));
    world.play(bob, "d6");
    world.wait(millis(500));

    world.send(ann, Request::Move { epoch: Epoch::default(), ply: 2, square: "c3".parse().unwrap(), thought_ms: None });
    assert_eq!(world.news(ann), [News::Refused(Refusal::NotYourTurn)]);
    world.wait(millis(500));
    assert_eq!((world.board(ann), world.clocks(ann)), ("f5d6".into(), [10_000, 100]));
}

#[test]
fn a_move_made_too_late_loses_on_time() {
    let mut world = World::new();
    let (ann, bob) = world.game(timed(10, 5));
    world.play(ann, "f5");
    world.wait(millis(10_500));
    world.play(bob, "d6");
    assert_eq!(world.view(bob).result.unwrap().early_end, Some(EarlyEnd::OutOfTime(Side::White)));
    assert_eq!(world.board(bob), "f5");
}

#[test]
fn a_takeback_makes_no_time() {
    let mut world = World::new();
    let (ann, bob) = world.game(timed(60, 5));
    world.play(ann, "f5");
    world.wait(secs(10));
    world.play(bob, "d6");
    world.act(bob, Action::Propose(Proposal::Takeback));
    world.act(ann, Action::Accept(Proposal::Takeback));
    assert_eq!(world.clocks(ann), [65_000, 50_000]);
}

#[test]
fn nobody_pays_for_the_time_that_the_server_was_down_or_the_five_seconds_after() {
    let mut world = World::new();
    let (ann, bob) = world.game(timed(60, 0));
    world.play(ann, "f5");
    world.wait(secs(20));
    for _ in 0..3 {
        world.restart(secs(3600));
        world.wait(secs(5));
        assert_eq!(world.clocks(ann), [60_000, 40_000]);
    }
    world.wait(secs(3));
    assert_eq!(world.clocks(ann), [60_000, 37_000]);
    world.play(bob, "d6");
    assert_eq!(world.clocks(ann), [60_000, 37_000]);
}

#[test]
fn a_game_of_days_gives_each_move_its_days_and_cannot_be_claimed() {
    let day = secs(24 * 3600);
    let mut world = World::new();
    let ann = world.open("Ann", offer(|it| it.days = NonZeroU8::new(1)));
    world.cut(ann);
    let bob = world.join("Bob", ann);
    world.wait(day / 2);
    world.act(bob, Action::Claim);
    assert_eq!(world.news(bob), [News::Refused(Refusal::NotNow)]);

    world.restart(7 * day);
    assert_eq!(world.clocks(bob), [day.as_millis() / 2, day.as_millis()]);
    world.play(ann, "f5");
    assert_eq!(world.clocks(bob), [day.as_millis(); 2]);
    world.cut(bob);
    world.wait(day + secs(2));
    assert_eq!(world.view(ann).result.unwrap().early_end, Some(EarlyEnd::OutOfTime(Side::White)));
}
