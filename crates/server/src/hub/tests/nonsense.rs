//! Any request that can be read, from anybody, at any time.

use online::{Destination, Request};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::world::*;

fn one_of(choices: Value, chance: &mut SmallRng) -> Value {
    choices.as_array().unwrap().choose(chance).unwrap().clone()
}

fn any_offer(chance: &mut SmallRng) -> Value {
    let mut any = |choices| one_of(choices, chance);
    let clock = json!({"time_ms": any(json!([0, 1000, 10_800_000])), "increment_ms": any(json!([0, 10_800_000]))});
    json!({
        "rules": {
            "size": any(json!([4, 4, 16])),
            "first": any(json!(["black", "white"])),
            "stock": any(json!([null, 1, u16::MAX])),
            "goal": any(json!(["most", "fewest"])),
        },
        "side": any(json!([null, "white"])),
        "clocks": any(json!([null, {"black": clock, "white": clock}])),
        "days": any(json!([null, null, null, 14, 255])),
        "handicap": any(json!([null, null, {"side": "black", "corners": 4}])),
        "rated": any(json!([false, true])),
        "listed": true,
    })
}

#[test]
fn no_request_makes_the_hub_panic_or_disturbs_another_game() {
    let (mut chance, mut world) = (SmallRng::seed_from_u64(1), World::new());
    let (ann, bob) = world.game(offer(|_| {}));
    let vandals = ["Eve", "Eve", "Mal", "Trudy"].map(|name| world.enter(name, Destination::Lobby));
    for _ in 0..20_000 {
        let who = *vandals.choose(&mut chance).unwrap();
        let mut rooms: Vec<_> = world.hub.rooms.keys().copied().collect();
        rooms.sort_unstable();
        let own = world.hub.rooms.get(&world.room_at_hub(who).unwrap_or(rooms[0])).unwrap().view(None, world.hub.now());
        let epoch = one_of(json!([own.epoch, own.epoch, own.epoch, u32::MAX]), &mut chance);
        let proposal = one_of(json!(["draw", "takeback", "rematch"]), &mut chance);
        let request = match chance.random_range(0..20) {
            0 => json!({"type": "open", "nonce": chance.random_range(0..8), "offer": any_offer(&mut chance)}),
            1 => json!({"type": "join", "room": rooms.choose(&mut chance), "watch": chance.random_bool(0.2)}),
            2 => one_of(
                json!([{"type": "attention", "looking": false}, {"type": "pong"}, {"type": "lobby"}]),
                &mut chance,
            ),
            3..8 => json!({"type": "act", "epoch": epoch, "action": one_of(json!([
                "resign", "claim", "cancel", {"call-computer": "champion"}, {"emote": "wow"},
                {"propose": proposal}, {"propose": proposal}, {"accept": proposal}, {"decline": proposal},
            ]), &mut chance)}),
            _ => json!({
                "type": "move",
                "epoch": epoch,
                "ply": one_of(json!([own.moves.len() + 1, own.moves.len() + 1, 0, usize::MAX]), &mut chance),
                "square": own.legal.iter().next().map_or(json!("p16"), |square| json!(square)),
                "thought_ms": one_of(json!([null, 0, u32::MAX]), &mut chance),
            }),
        };
        world.send(who, serde_json::from_value::<Request>(request).unwrap());
        world.let_computer_answer(millis(10));
        world.wait(millis(chance.random_range(0..100)));
    }
    assert!(world.log.len() > 50 && world.log.iter().all(|line| line.contains(" against ")), "{:?}", world.log);
    assert_eq!((world.board(ann), world.news(ann), world.news(bob)), (String::new(), vec![], vec![]));
    assert_eq!(world.play_out(ann, bob).early_end, None);
}
