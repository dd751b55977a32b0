//! What a move sets off on the board, and what is spared those who want less.

use std::collections::BTreeSet;
use std::time::Duration;

use rules::{Board, BoardSize, Side, Square};
use turncoat::probe;

use crate::harness::{BEFORE_PASS, BEFORE_WIPE_OUT, FRAME, TestGame, lacks_one_piece};

const BEFORE_CORNER: &str = "d3c3b3b2f5a3";

/// Two people at a 16×16 board on which a8 takes so many discs along its row, and the game goes on.
fn before_a_capture(theme: &str, mover: Side, discs: u8) -> TestGame {
    let mut board = Board::empty(BoardSize::LARGEST);
    let mut place = |column, row, side| board.set(Square::new(column, row).unwrap(), Some(side));
    (1..=discs).for_each(|column| place(column, 7, !mover));
    place(discs + 1, 7, mover);
    place(5, 12, mover);
    place(6, 12, !mover);
    let mut game = TestGame::two_people(&format!("--theme {theme}"));
    game.paste(&format!("{} {}", records::board_string(&board), if mover == Side::Black { 'X' } else { 'O' }));
    game.choose("Play on");
    game.choose("A friend");
    game.settle();
    game
}

fn effects_of(game: &mut TestGame, square: &str) -> Vec<&'static str> {
    game.click(square);
    probe::effects(game.world()).into_iter().collect()
}

#[test]
fn the_payoff_grows_with_the_capture() {
    let effects = [2, 4, 14].map(|discs| effects_of(&mut before_a_capture("fox-owl", Side::Black, discs), "a8"));
    assert_eq!(effects, [&["Ripple"][..], &["Ripple", "Trail"], &["Burst", "Count", "Ripple", "Sparks", "Trail"]]);
}

#[test]
fn luffy_stretches_and_law_spreads_a_dome_for_their_best_moves_only() {
    if lacks_one_piece() {
        return;
    }
    for (side, signature) in [(Side::White, "Stretch"), (Side::Black, "Dome")] {
        let has_it = |discs| effects_of(&mut before_a_capture("one-piece", side, discs), "a8").contains(&signature);
        assert_eq!([6, 14].map(has_it), [false, true], "{signature}");
    }
}

#[test]
fn a_corner_a_pass_and_a_wipe_out_each_have_an_effect_and_a_word() {
    for (moves, square, effect, word) in [
        (BEFORE_CORNER, "a1", "Corner", "Corner!"),
        (BEFORE_PASS, "c1", "Pass", "No move!"),
        (BEFORE_WIPE_OUT, "c5", "Wipe-out", "Wipe-out!"),
    ] {
        let mut game = TestGame::two_people(&format!("--theme fox-owl --moves {moves}"));
        assert!(effects_of(&mut game, square).contains(&effect), "{effect}");
        game.assert_shows(word);
    }
}

#[test]
fn a_change_of_lead_is_cheered_only_after_the_lead_was_long_held() {
    let mut game = TestGame::two_people("--theme fox-owl --size 10");
    let (mut leads, mut cheered) = (Vec::new(), Vec::new());
    while let Some(square) = game.position().legal_moves().iter().last() {
        if effects_of(&mut game, &square.to_string()).contains(&"Lead") {
            cheered.push(leads.len());
        }
        let [black, white] = Side::BOTH.map(|side| game.position().board().count(side));
        leads.push(black.cmp(&white));
        game.settle();
    }
    assert!(!cheered.is_empty());
    for ply in cheered {
        assert!(leads[ply].is_ne() && !leads[ply - 6..ply].contains(&leads[ply]), "move {ply} of {leads:?}");
    }
}

#[test]
fn classic_has_only_a_ripple() {
    assert_eq!(effects_of(&mut before_a_capture("classic", Side::Black, 14), "a8"), ["Ripple"]);
}

#[test]
fn a_click_during_the_effects_skips_them_and_plays_its_move() {
    let mut game = before_a_capture("fox-owl", Side::Black, 14);
    assert!(!effects_of(&mut game, "a8").is_empty());
    assert_eq!(effects_of(&mut game, "e13"), [""; 0]);
    assert_eq!(game.transcript(), "a8e13");
}

#[test]
fn however_fast_the_moves_come_effects_start_at_most_three_times_a_second() {
    let mut game = TestGame::two_people("--theme fox-owl");
    game.change_setting("Fast");
    let (mut now, mut starts) = (Duration::ZERO, Vec::new());
    for _ in 0..30 {
        let square = game.position().legal_moves().iter().last().unwrap();
        let at = game.centre_of(&square.to_string());
        game.send_click(at);
        let mut before = BTreeSet::new();
        for _ in 0..6 {
            game.frame(FRAME);
            now += FRAME;
            let effects = probe::effects(game.world());
            starts.extend((!effects.is_subset(&before)).then_some(now));
            before = effects;
        }
    }
    assert!(
        starts.len() > 3 && starts.windows(4).all(|four| four[3] - four[0] >= Duration::from_secs(1)),
        "{starts:?}"
    );
}

#[test]
fn reduced_motion_leaves_only_the_number() {
    let mut game = before_a_capture("fox-owl", Side::Black, 14);
    game.change_setting("Reduced motion");
    assert_eq!(effects_of(&mut game, "a8"), ["Count"]);
    assert!(!probe::has_ambient_motion(game.world()));
    game.press("s");
    assert_eq!(probe::effects(game.world()), BTreeSet::new());
}

#[test]
fn a_new_skin_ripples_across_the_board() {
    let mut game = TestGame::two_people("--moves f5");
    game.press("s");
    assert_eq!(probe::effects(game.world()), BTreeSet::from(["New skin"]));
}
