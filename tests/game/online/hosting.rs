//! A room that the game itself hosts.

use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use online::{Action, Emote, Link, News, Presence, Proposal};
use referee::EarlyEnd;
use rules::Side;
use turncoat::probe;

use super::{Friend, copy_link, exchange, hosting};
use crate::harness::{BEFORE_WIPE_OUT, TestGame};

fn is_listening(link: &str) -> bool {
    TcpStream::connect(link.parse::<Link>().unwrap().place()).is_ok()
}

fn play_to_the_wipe_out(game: &mut TestGame, friend: &Friend) {
    for pair in BEFORE_WIPE_OUT.as_bytes().chunks(4).map(|pair| str::from_utf8(pair).unwrap()) {
        exchange(game, friend, &pair[..2], &pair[2..]);
    }
    game.click("c5");
    game.wait_for_text("You win");
    friend.sees(|room| room.result.is_some());
}

#[test]
fn a_room_is_opened_from_the_title_with_the_rules_and_the_skin_that_were_chosen() {
    let mut game = TestGame::start("--name Ada");
    game.choose_each(&["Play together", "Host a game", "Red and blue", "6×6", "Blue", "Clock and handicap", "1"]);
    game.choose_each(&["Done", "Open the room"]);
    game.wait_for_text("Waiting for an opponent");
    let room = Friend::joins(&copy_link(&mut game)).sees(|room| room.has_begun());
    assert_eq!((room.offer.skin.as_str(), room.offer.rules.size.get()), ("red-blue", 6));
    assert_eq!((room.you, room.offer.handicap.map(|it| it.side())), (Some(Side::Black), Some(Side::White)));
    game.wait_for_title("Red 2 – 3 Blue · Red to move");
}

#[test]
fn it_listens_only_while_it_hosts() {
    for way_out in ["Stop hosting", "Back"] {
        let mut game = TestGame::start("");
        game.choose_each(&["Play together", "Host a game", "Open the room"]);
        let link = copy_link(&mut game);
        assert!(is_listening(&link));
        game.choose(way_out);
        game.settle();
        game.wait_until(|_| !is_listening(&link));
        assert!(!game.shows("Unfinished games"));
    }
}

#[test]
fn a_whole_game_lands_in_my_games_once_and_a_rematch_changes_sides() {
    let (mut game, friend) = hosting("");
    play_to_the_wipe_out(&mut game, &friend);
    game.wait_until(|game| !game.stored_games().is_empty());
    game.choose("Rematch");
    game.wait_for_text("You asked for a rematch");
    friend.sees(|room| room.proposals.black.is_some());
    friend.acts(Action::Accept(Proposal::Rematch));
    game.wait_for_text("Games won: Robin 0 – 1 Ada");
    friend.plays("f5");
    game.wait_for_title("White to move");
    game.assert_shows("Your move");

    let [stored] = &game.stored_games()[..] else { panic!("{:?}", game.stored_games()) };
    assert_eq!(stored.game().transcript(), format!("{BEFORE_WIPE_OUT}c5"));
    assert_eq!([stored.names.black.as_deref(), stored.names.white.as_deref()], [Some("Ada"), Some("Robin")]);
    let mut game = game.restart("");
    game.choose_each(&["My games", "Ada 13 – 0 Robin"]);
    game.wait_for_text("Accuracy");
}

#[test]
fn two_windows_play_each_other_by_the_hosts_bare_address() {
    let mut host = TestGame::start("--host=127.0.0.1:0 --size 6 --theme red-blue --name Ada");
    let address = copy_link(&mut host).parse::<Link>().unwrap().place().to_owned();
    let mut guest = host.beside("--name Bo --theme classic");
    guest.choose("Play together");
    guest.tab_to("Link or address");
    guest.type_text(&address);
    guest.press("Enter");
    guest.wait_for_text("Game with Ada");
    guest.wait_until(|guest| probe::skin(guest.world()) == "red-blue");
    host.wait_for_text("Game with Bo");
    while let Some(square) = host.position().legal_moves().iter().last() {
        let is_hosts = host.position().turn() == Some(Side::Black);
        let (mover, other) = if is_hosts { (&mut host, &mut guest) } else { (&mut guest, &mut host) };
        mover.play(&square.to_string());
        other.wait_until(|other| other.transcript() == mover.transcript());
        other.settle();
        assert_eq!(probe::board_drawn(other.world()), *mover.position().board());
    }
    assert_eq!(host.title(), guest.title());
    guest.wait_until(|guest| guest.stored_games().len() == 1);
    probe::flush(host.world());
    assert_eq!(guest.stored_games().len(), 1);
    assert_eq!(probe::skin(guest.restart("").world()), "classic");
}

#[test]
fn a_takeback_and_a_draw_take_the_others_consent() {
    let (mut game, friend) = hosting("");
    exchange(&mut game, &friend, "f5", "d6");
    game.press("u");
    friend.sees(|room| room.proposals.black == Some(Proposal::Takeback));
    assert_eq!(game.transcript(), "f5d6");
    friend.acts(Action::Accept(Proposal::Takeback));
    game.wait_for_title("Black 2 – 2 White");
    game.settle();
    assert_eq!(game.drawn("f5"), None);

    exchange(&mut game, &friend, "e6", "f4");
    friend.acts(Action::Propose(Proposal::Takeback));
    game.wait_for_text("Robin asks to take a move back");
    game.choose("No");
    friend.hears(News::Declined(Side::Black, Proposal::Takeback));
    game.choose("Draw");
    friend.sees(|room| room.proposals.black == Some(Proposal::Draw));
    friend.acts(Action::Decline(Proposal::Draw));
    game.wait_for_text("Robin says no to a draw");
    friend.acts(Action::Propose(Proposal::Draw));
    game.wait_for_text("Robin offers a draw");
    game.choose("Yes");
    game.wait_for_text("Draw by agreement");
    assert_eq!(game.transcript(), "e6f4");
    assert!(!game.offers("Undo"));
}

#[test]
fn a_resignation_goes_by_the_server() {
    let (mut game, friend) = hosting("");
    exchange(&mut game, &friend, "f5", "d6");
    game.choose_each(&["Menu", "Resign", "Yes, I resign"]);
    let result = friend.sees(|room| room.result.is_some()).result.unwrap();
    assert_eq!(result.early_end, Some(EarlyEnd::Resigned(Side::Black)));
    game.wait_for_text("Ada resigned");
    assert!(!game.shows("You win"));
}

#[test]
fn nobody_moves_for_the_other() {
    let (mut game, _friend) = hosting("");
    game.play("f5");
    game.click("d6");
    assert_eq!(game.transcript(), "f5");
    game.assert_shows("turn");
}

#[test]
fn emotes_come_from_the_characters_mouth_and_can_be_muted() {
    let (mut game, friend) = hosting("--theme fox-owl");
    friend.acts(Action::Emote(Emote::Wow));
    game.wait_for_text("Robin: Wow!");
    assert_eq!(probe::talk(game.world(), Side::White).as_deref(), Some("Wow!"));
    game.wait(Duration::from_secs(5));
    assert!(!game.shows("Wow!"));
    game.choose_each(&["Say something", "Hello!"]);
    friend.hears(News::Emote(Side::Black, Emote::Hello));

    let (mut game, friend) = hosting("--theme fox-owl");
    game.choose_each(&["Say something", "Show what others say", "Close"]);
    friend.acts(Action::Emote(Emote::Wow));
    friend.looks(false);
    game.wait_for_text("Robin is not looking at the board");
    assert!(!game.shows("Wow!"));
}

#[test]
fn waiting_for_the_other_player_draws_no_frames() {
    let (mut game, _friend) = hosting("");
    game.play("f5");
    game.wait(Duration::from_secs(20));
    game.wait_until(|game| probe::next_frame_in(game.world()).is_none());
    game.assert_shows("Thinking");
}

#[test]
fn the_game_goes_on_behind_other_screens() {
    let (mut game, friend) = hosting("");
    game.play("f5");
    game.choose_each(&["Menu", "Main menu"]);
    friend.sees(|room| room.seats.black.as_ref().unwrap().presence == Presence::Hidden);
    friend.plays("d6");
    game.wait_for_text("Robin is waiting for your move");
    game.choose_each(&["Continue", "Menu", "Replay"]);
    assert_eq!(game.transcript(), "f5d6");
    // A move in the replay is a side line, of which the other player hears nothing.
    game.click("c4");
    game.press("g");
    game.choose("Continue");
    game.play("c3");
    friend.plays("d3");
    game.wait_until(|game| game.transcript() == "f5d6c3d3");
    assert_eq!(game.stored_games().len(), 0);
}

#[test]
fn a_hosted_game_goes_on_after_another_game_and_after_a_restart() {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut game = TestGame::start(&format!("--host={address}"));
    let link = copy_link(&mut game);
    let friend = Friend::joins(&link);
    game.wait_for_text("Game with Robin");
    exchange(&mut game, &friend, "f5", "d6");
    game.press("n");
    game.choose("Start");
    game.assert_shows("You have left an unfinished game");
    game.wait_until(|_| !is_listening(&link));

    let mut game = game.restart("");
    game.choose_each(&["Play together", "Game with Robin"]);
    game.wait_for_title("Black 3 – 3 White");
    exchange(&mut game, &friend, "c3", "d3");
    // Its own link leads to where it is already.
    game.paste(&link);
    exchange(&mut game, &friend, "c4", "f4");
}
