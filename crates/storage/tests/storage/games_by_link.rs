//! A link finds its game.

use records::{KeyedLink, Link};
use rules::{Game, Rules};

use crate::Home;
use crate::window::{AGAINST_GREEDY, PEOPLE, WIPE_OUT, Window, stored_moves, terms};

fn without_key(moves: &str) -> KeyedLink {
    let link = Link { game: Game::from_transcript(Rules::default(), moves).unwrap(), skin: "classic".into() };
    link.to_string().parse().unwrap()
}

fn open(home: &Home, link: &KeyedLink) -> Window {
    let store = home.run();
    let game = store.games().open_link(link).game;
    Window::with(store, &game)
}

fn answer(home: &Home, link: &KeyedLink, square: &str) -> KeyedLink {
    let mut window = open(home, link);
    window.play(square);
    window.game.to_link()
}

fn challenge(home: &Home, square: &str) -> KeyedLink {
    let mut window = Window::begin(home.run(), terms(PEOPLE));
    window.play(square);
    window.game.to_link()
}

#[test]
fn two_friends_who_open_alike_get_a_game_each() {
    let [me, ann, ben] = [(); 3].map(|()| Home::new());
    let mut links = [&ann, &ben].map(|friend| challenge(friend, "f5"));
    for (turn, squares) in [["d6", "d6"], ["c3", "c5"], ["d3", "f4"]].into_iter().enumerate() {
        for (index, friend) in [&ann, &ben].into_iter().enumerate() {
            links[index] = answer(if turn % 2 == 0 { &me } else { friend }, &links[index], squares[index]);
        }
    }
    assert_eq!(stored_moves(&me.run()), ["f5d6c3d3", "f5d6c5f4"]);
    assert_eq!(stored_moves(&ann.run()), ["f5d6c3"]);
}

#[test]
fn an_answered_link_opens_with_the_answer_with_or_without_a_key() {
    for link in [challenge(&Home::new(), "f5"), without_key("f5")] {
        let me = Home::new();
        answer(&me, &link, "d6");
        assert!(me.run().games().open_link(&link).is_answered);
        assert_eq!(open(&me, &link).moves(), "f5d6");
        assert_eq!(stored_moves(&me.run()), ["f5d6"]);
    }
}

#[test]
fn links_without_a_key_find_their_games_in_turn_to_the_end() {
    let me = Home::new();
    answer(&me, &without_key("e6"), "f4");
    answer(&me, &without_key("c4"), "e3");
    answer(&me, &without_key("e6f4e3"), "f6");
    answer(&me, &without_key("c4e3f6"), "e6");
    for _ in 0..2 {
        open(&me, &without_key(&WIPE_OUT.replace(' ', "")));
    }
    answer(&me, &without_key("e6"), "d6");
    assert_eq!(stored_moves(&me.run()), ["c4e3f6e6", "e6d6", "e6f4e3f6g5d6e7f5c5."]);
}

#[test]
fn a_link_plays_no_move_in_a_game_against_the_computer() {
    let me = Home::new();
    let mut window = Window::begin(me.run(), terms(AGAINST_GREEDY));
    window.play("f5");
    open(&me, &answer(&Home::new(), &window.game.to_link(), "d6"));
    assert_eq!(stored_moves(&me.run()), ["f5", "f5d6"]);
}
