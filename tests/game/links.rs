//! Two friends at two desktops, who play by sending each other links.

use clap::Parser;
use rules::Side;
use turncoat::probe;

use crate::harness::TestGame;

fn copy_link(game: &mut TestGame) -> String {
    game.press("Ctrl+s");
    game.choose("Copy a link");
    probe::clipboard(game.world()).unwrap()
}

#[test]
fn a_game_with_a_handicap_goes_out_as_an_argument_and_comes_back_pasted() {
    let mut here = TestGame::start("");
    here.choose_each(&["New game", "Red and blue", "Clock and handicap", "2", "Done", "Start"]);
    here.play("f5");
    let mut there = TestGame::start(&copy_link(&mut here));
    assert_eq!(there.title(), "Red 6 – 1 Blue · Blue to move · Turncoat");
    there.play("d6");
    here.paste(&format!("Your turn: {}", copy_link(&mut there)));
    here.settle();
    assert_eq!((here.transcript().as_str(), here.drawn("h8")), ("f5d6", Some(Side::Black)));
    assert_eq!(here.stored_games().len(), 1);
}

#[test]
fn a_link_that_is_cut_off_is_refused_before_a_window_opens() {
    let folder = tempfile::tempdir().unwrap();
    let link = "https://example.org/#v=1&rules=8x8+black_first&moves=f5";
    let flags = turncoat::Flags::parse_from(["turncoat", "--data-dir", folder.path().to_str().unwrap(), link]);
    let error = format!("{:#}", probe::headless(flags).err().unwrap());
    assert!(error.starts_with("cannot open the link: "), "{error}");
}
