//! Games on a sound network: moves, proposals, watchers and what is refused.

use online::Action::{Accept, Cancel, Decline, Propose, Resign};
use online::Proposal::{Draw, Rematch, Takeback};
use online::{Action, Destination, Emote, Epoch, News, Refusal, Request};
use referee::{EarlyEnd, Handicap};
use rules::{BySide, Side};

use super::world::*;

fn forged(ply: usize, square: &str) -> Request {
    Request::Move { epoch: Epoch::default(), ply, square: square.parse().unwrap(), thought_ms: None }
}

#[test]
fn two_players_and_a_watcher_see_the_same_game_to_its_end() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|_| {}));
    let cat = world.join("Cat", ann);
    assert_eq!([ann, bob, cat].map(|who| world.view(who).you), [Some(Side::Black), Some(Side::White), None]);
    assert_eq!(world.view(ann).watchers, 1);

    let result = world.play_out(ann, bob);

    assert_eq!(result.early_end, None);
    assert!(world.room(ann).game().position().outcome().is_some());
    for who in [bob, cat] {
        assert_eq!((world.board(who), world.view(who).result), (world.board(ann), Some(result)));
    }
}

#[test]
fn a_watcher_leaves_the_free_seat_free() {
    let mut world = World::new();
    let ann = world.open("Ann", offer(|_| {}));
    let cat = world.enter("Cat", Destination::Watch(world.room_id(ann)));
    assert_eq!((world.view(cat).you, world.view(ann).has_begun()), (None, false));

    world.join("Bob", ann);
    assert!(world.view(cat).has_begun());
}

#[test]
fn moves_that_are_not_the_senders_to_make_are_refused_and_nobody_else_hears_of_them() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|_| {}));
    let (cat, dan) = (world.join("Cat", ann), world.enter("Dan", Destination::Lobby));
    world.wait(secs(1));

    for (who, request, refusal) in [
        (bob, forged(1, "f5"), Refusal::NotYourTurn),
        (cat, forged(1, "f5"), Refusal::NotSeated),
        (dan, forged(1, "f5"), Refusal::NotSeated),
        (cat, Request::Act { epoch: Epoch::default(), action: Resign }, Refusal::NotSeated),
        (ann, forged(1, "a1"), Refusal::Illegal),
        (ann, forged(1, "d4"), Refusal::Illegal),
        (ann, forged(1, "p16"), Refusal::Illegal),
        (ann, forged(2, "f5"), Refusal::NotNow),
        (ann, forged(usize::MAX, "f5"), Refusal::NotNow),
    ] {
        world.send(who, request);
        assert_eq!(world.news(who), [News::Refused(refusal)]);
        assert!([ann, bob, cat].into_iter().all(|who| world.news(who).is_empty() && world.board(who).is_empty()));
    }
    world.play(ann, "f5");
    assert_eq!(world.board(cat), "f5");
}

#[test]
fn nobody_moves_before_both_are_seated() {
    let mut world = World::new();
    let ann = world.open("Ann", offer(|_| {}));
    world.send(ann, forged(1, "f5"));
    assert_eq!(world.news(ann), [News::Refused(Refusal::NotNow)]);
}

#[test]
fn a_late_copy_of_a_move_that_was_taken_back_is_not_played_again() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|_| {}));
    world.play(ann, "f5");
    world.play(bob, "d6");
    world.act(ann, Propose(Takeback));
    assert_eq!(world.view(bob).proposals.black, Some(Takeback));
    world.act(bob, Accept(Takeback));
    assert_eq!((world.board(ann), world.board(bob)), (String::new(), String::new()));

    world.send(ann, forged(1, "f5"));
    assert_eq!(world.board(bob), "");

    world.play(ann, "d3");
    world.restart(secs(1));
    assert_eq!(world.board(bob), "d3");
}

#[test]
fn what_was_declined_cannot_be_asked_again_at_once() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|_| {}));
    world.act(ann, Propose(Draw));
    world.act(bob, Decline(Draw));
    world.act(ann, Propose(Draw));
    assert_eq!(world.news(ann), [News::Declined(Side::White, Draw), News::Refused(Refusal::NotNow)]);

    world.wait(secs(30));
    world.act(ann, Propose(Draw));
    assert_eq!(world.view(bob).proposals.black, Some(Draw));
}

#[test]
fn a_draw_stands_after_ones_own_move_and_falls_with_the_others() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|_| {}));
    world.act(ann, Propose(Draw));
    world.play(ann, "f5");
    assert_eq!(world.view(bob).proposals.black, Some(Draw));
    world.play(bob, "d6");
    world.act(bob, Accept(Draw));
    assert_eq!(world.view(ann).result, None);

    world.act(bob, Propose(Draw));
    world.act(ann, Propose(Draw));
    assert_eq!(world.view(ann).result.unwrap().early_end, Some(EarlyEnd::DrawAgreed));
}

#[test]
fn nobody_accepts_their_own_proposal() {
    let mut world = World::new();
    let (ann, _) = world.game(offer(|_| {}));
    world.act(ann, Propose(Draw));
    world.act(ann, Accept(Draw));
    assert_eq!(world.view(ann).result, None);
}

#[test]
fn in_a_rematch_the_players_change_sides_and_keep_their_wins_and_handicap() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|it| it.handicap = Handicap::new(Side::Black, 2)));
    world.act(bob, Resign);
    world.act(bob, Propose(Rematch));
    world.act(ann, Accept(Rematch));
    world.restart(secs(1));

    let view = world.view(ann);
    assert_eq!((view.you, view.round, view.result), (Some(Side::White), 1, None));
    assert_eq!(view.tally.wins, BySide { black: 0, white: 1 });
    assert!(view.discs.white.contains("a1".parse().unwrap()));
}

#[test]
fn emotes_are_passed_on_once_in_two_seconds() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|_| {}));
    for emote in [Emote::Hello, Emote::Wow, Emote::Oops] {
        world.act(ann, Action::Emote(emote));
        world.wait(secs(1));
    }
    assert_eq!(world.news(bob), [Emote::Hello, Emote::Oops].map(|emote| News::Emote(Side::Black, emote)));
}

#[test]
fn a_room_can_be_closed_only_until_its_game_begins() {
    let mut world = World::new();
    let ann = world.open("Ann", offer(|_| {}));
    world.act(ann, Cancel);
    let late = world.join("Bob", ann);
    assert_eq!([ann, late].map(|who| world.turned_away(who)), [Some(Refusal::NoSuchRoom); 2]);

    let (ann, _) = world.game(offer(|_| {}));
    world.act(ann, Cancel);
    assert_eq!(world.news(ann), [News::Refused(Refusal::NotNow)]);
}

#[test]
fn names_stay_text_in_the_database_and_the_log() {
    let name = r#"x'); DROP TABLE games;-- " against \"#;
    let mut world = World::new();
    let ann = world.enter_as("Ann", name, Destination::NewRoom(0.into(), small_and_rated()));
    let bob = world.join("Bob", ann);
    world.play_out(ann, bob);
    world.restart(secs(1));

    assert_eq!(world.view(bob).seats.black.as_ref().unwrap().name, name.parse().ok());
    let cat = world.enter("Cat", Destination::Lobby);
    assert!(world.lobby(cat).ladder.iter().any(|rung| rung.name == name.parse().ok()));
    assert!(world.log[0].starts_with(r#""x'); DROP TABLE games;-- \" against \\" against "Bob": "#), "{:?}", world.log);
}
