//! Known games, counts and edge cases.

use turncoat_rules::{
    Board, BoardSize, BySide, Game, Goal, IllegalMove, Outcome, Position, Preset, Rules, Side, Square, Stock,
};

const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
/// Black has no move after these.
const BLACK_PASSES: &str = "d3c3b3b2f5a3a1c1";

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn standard(transcript: &str) -> Game {
    Game::from_transcript(Rules::default(), transcript).unwrap()
}

fn black_to_move(rows: [&str; 4]) -> Position {
    let size = BoardSize::new(4).unwrap();
    let mut board = Board::empty(size);
    for (square, cell) in size.squares().zip(rows.concat().chars()) {
        board.set(square, (cell != '-').then_some(if cell == 'X' { Side::Black } else { Side::White }));
    }
    Position::set_up(Rules::default(), board, Side::Black)
}

fn perft(position: Position, depth: u32) -> u64 {
    let depth = depth.saturating_sub(position.passed().is_some().into());
    if depth == 0 || position.turn().is_none() {
        return 1;
    }
    position.legal_moves().iter().map(|square| perft(position.after(square).unwrap(), depth - 1)).sum()
}

#[test]
fn perft_matches_the_published_counts() {
    let counts: Vec<_> = (1..=9).map(|depth| perft(Position::start(Rules::default()), depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288]);
}

#[test]
fn the_largest_board_starts_like_the_standard_one() {
    let start = Position::start(Preset::OnePiece.rules());
    assert_eq!(start.board().discs(Side::White), [square("h8"), square("i9")].into_iter().collect());
    assert_eq!(start.turn(), Some(Side::White));
}

#[test]
fn a_game_ends_with_squares_left_when_nobody_can_move() {
    let end = *standard(WIPE_OUT).position();
    assert_eq!(end.outcome(), Some(Outcome::Win(Side::Black)));
    assert_eq!((end.board().count(Side::Black), end.score()), (13, BySide { black: 64, white: 0 }));
    assert_eq!(end.check(square("a1")), Err(IllegalMove::GameOver));
}

#[test]
fn with_fewest_wins_the_wiped_out_side_wins_by_the_whole_board() {
    let game = Game::from_transcript(Rules { goal: Goal::Fewest, ..Rules::default() }, WIPE_OUT).unwrap();
    assert_eq!(game.position().outcome(), Some(Outcome::Win(Side::White)));
    assert_eq!(game.position().margin(Side::White), Some(64));
}

#[test]
fn a_stuck_side_passes_and_undo_gives_the_turn_back() {
    let mut game = standard(BLACK_PASSES);
    assert_eq!((game.position().passed(), game.position().turn()), (Some(Side::Black), Some(Side::White)));
    game.undo();
    assert_eq!((game.position().passed(), game.position().turn()), (None, Some(Side::White)));
    assert_eq!(game.transcript(), "d3c3b3b2f5a3a1");
}

#[test]
fn a_side_without_discs_passes() {
    let rules = Rules { stock: Stock::new(5), ..Rules::default() };
    let mut game = Game::from_transcript(rules, BLACK_PASSES).unwrap();
    game.play(square("e3")).unwrap();
    let last = game.position().legal_moves().iter().next().unwrap();
    assert_eq!(game.play(last).unwrap().side, Side::Black);
    assert_eq!(game.position().turn(), None);
}

#[test]
fn equal_counts_are_a_draw_and_share_the_empty_squares() {
    let end = black_to_move(["X---", "----", "----", "---O"]);
    assert_eq!((end.outcome(), end.score()), (Some(Outcome::Draw), BySide { black: 8, white: 8 }));
}

#[test]
fn flips_neither_wrap_nor_jump_nor_chain() {
    let wraps = black_to_move(["---O", "X---", "----", "-OX-"]);
    assert_eq!(wraps.check(square("c1")), Err(IllegalMove::NoFlips));
    let gap = black_to_move(["-O-X", "----", "----", "-OX-"]);
    assert_eq!(gap.check(square("a1")), Err(IllegalMove::NoFlips));
    let chain = black_to_move(["-OX-", "-O--", "-X--", "----"]);
    assert_eq!(chain.check(square("a1")).unwrap().flips, [square("b1")].into_iter().collect());
}

#[test]
fn a_new_move_replaces_the_undone_ones() {
    let mut game = standard("f5d6c3");
    game.seek(1);
    assert_eq!(game.undone(), [square("d6"), square("c3")]);
    game.play(square("f6")).unwrap();
    assert_eq!((game.transcript().as_str(), game.undone()), ("f5f6", &[][..]));
}

#[test]
fn a_bad_transcript_names_the_move() {
    let fault = |transcript| Game::from_transcript(Rules::default(), transcript).unwrap_err().to_string();
    assert_eq!(fault("f5f5"), "move 2, f5, is illegal: the square is taken");
    assert_eq!(fault("j10"), "move 1, j10, is illegal: the square is not on the board");
    assert!(fault("f5é").starts_with("move 2: \"é\" is not a square"));
}
