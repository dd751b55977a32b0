//! Side lines, comments and the other tools of a replay.

use records::MoveTree;
use rules::Side;
use turncoat::probe;

use crate::harness::{BEFORE_WIPE_OUT, TestGame};

const GAME: &str = "f5d6c3d3c4";

fn studying(moves: &str) -> TestGame {
    let mut game = TestGame::start("--theme classic");
    game.paste(moves);
    game
}

/// Goes to the position after so many moves of the game, and plays these.
fn try_line(game: &mut TestGame, after: usize, moves: &[&str]) {
    game.press("g Home");
    (0..after).for_each(|_| game.press("Right"));
    // While the analysis is on, no square is starred.
    game.press("a");
    moves.iter().for_each(|square| game.play(square));
    game.press("a");
}

fn comment(game: &mut TestGame, text: &str) {
    game.press("c");
    game.type_text(text);
    game.press("Enter");
}

fn exported(game: &mut TestGame, format: &str) -> (std::path::PathBuf, MoveTree) {
    let file = game.folder().join(format);
    probe::answer_dialog(game.world(), file.clone());
    game.press("Ctrl+s");
    game.choose(format);
    let tree = records::read_path(&file, &Default::default()).unwrap().records[0].tree();
    (file, tree)
}

fn lines(game: &mut TestGame) -> Vec<String> {
    exported(game, "SGF").1.lines().iter().map(|line| line.iter().map(ToString::to_string).collect()).collect()
}

#[test]
fn a_move_starts_a_side_line_and_one_key_returns_to_the_game() {
    let mut game = studying(GAME);
    try_line(&mut game, 1, &["f6", "e6"]);
    assert_eq!(game.transcript(), "f5f6e6");
    game.settle();
    game.assert_shows("e6 · ");
    game.press("g End");
    assert_eq!(game.transcript(), GAME);
    game.choose_each(&["Side line, move 2: f6"]);
    assert_eq!(probe::board_drawn(game.world()), *game.position().board());
    game.press("v");
    assert_eq!(game.transcript(), "f5d6");
    game.press("v Home End");
    assert_eq!(game.transcript(), GAME, "stepping back past a fork leaves the side line");
}

#[test]
fn a_line_is_promoted_and_deleted_but_the_game_itself_never_is() {
    let mut game = studying(GAME);
    try_line(&mut game, 1, &["f6", "e6", "f4"]);
    game.press("Left a");
    game.play("d6");
    assert_eq!(lines(&mut game), [GAME, "f5f6e6f4", "f5f6e6d6"]);
    let delete = game.place_of("Delete this side line");
    game.double_click(delete);
    assert_eq!(lines(&mut game), [GAME, "f5f6e6f4"]);

    game.choose("Promote");
    assert_eq!(lines(&mut game), ["f5f6e6f4", GAME]);
    game.press("Left v");
    assert!(game.offers("Promote") && !game.offers("Delete this side line"));
}

#[test]
fn a_line_with_a_comment_is_deleted_only_after_a_question() {
    let mut game = studying(GAME);
    try_line(&mut game, 1, &["f6", "e6"]);
    comment(&mut game, "Worth keeping");
    game.press("Left");
    game.choose("Delete this side line");
    game.assert_shows("Delete the line from f6, with its comments?");
    game.press("Esc");
    assert_eq!(lines(&mut game), [GAME, "f5f6e6"]);
    game.choose_each(&["Delete this side line", "Delete"]);
    assert_eq!(lines(&mut game), [GAME]);
}

#[test]
fn lines_and_comments_go_out_as_sgf_and_pgn_and_come_back() {
    let mut game = studying(GAME);
    try_line(&mut game, 1, &["f4"]);
    try_line(&mut game, 1, &["f6", "e6"]);
    comment(&mut game, "Safe [for now] (I hope)");
    let (_, tree) = exported(&mut game, "SGF");
    for format in ["SGF", "PGN"] {
        let mut other = TestGame::start("");
        other.drop_file(exported(&mut game, format).0);
        assert_eq!(other.transcript(), GAME);
        other.press("Home Right Right v v Right");
        other.assert_shows("Safe [for now] (I hope)");
        assert_eq!(exported(&mut other, "SGF").1, tree);
    }
}

#[test]
fn a_played_games_lines_are_saved_with_it_and_leave_it_as_it_was() {
    let mut game = TestGame::two_people(&format!("--moves {BEFORE_WIPE_OUT}"));
    game.play("c5");
    game.choose("Review");
    let played = game.stored_games();
    try_line(&mut game, 1, &["d6"]);
    comment(&mut game, "Holds");
    game.choose("Promote");
    assert_eq!(game.stored_games(), played);

    let mut game = game.restart("");
    game.choose("My games");
    let file = game.folder().join("game.sgf");
    probe::answer_dialog(game.world(), file.clone());
    game.choose_each(&["Export", "SGF", "Black 13"]);
    assert!(std::fs::read_to_string(file).unwrap().contains("C[Holds]"));
    game.press("g End");
    assert_eq!(game.transcript(), "e6d6");
    game.assert_shows("Holds");
}

#[test]
fn two_windows_on_one_game_keep_both_their_lines() {
    let mut game = studying(GAME);
    let mut other = game.beside("");
    other.paste(GAME);
    try_line(&mut game, 1, &["f6"]);
    probe::flush(game.world());
    try_line(&mut other, 1, &["f4"]);
    probe::flush(other.world());
    game.paste(GAME);
    assert_eq!(lines(&mut game), [GAME, "f5f6", "f5f4"]);
}

#[test]
fn a_comment_is_edited_and_removed() {
    let mut game = studying(GAME);
    comment(&mut game, "Tiger");
    comment(&mut game, " again");
    game.assert_shows("Tiger again");
    game.choose_each(&["Comment", "Delete"]);
    assert!(exported(&mut game, "PGN").1.is_plain());
}

#[test]
fn a_side_line_may_follow_a_resignation_which_stays_the_result() {
    let mut game = studying("(;GM[2]PB[Fox]PW[Owl]RE[W+R];B[fe];W[df])");
    try_line(&mut game, 2, &["c3"]);
    let (file, tree) = exported(&mut game, "SGF");
    assert!(std::fs::read_to_string(file).unwrap().contains("RE[W+R]"));
    assert_eq!((tree.main_line().transcript().as_str(), tree.lines()[0].len()), ("f5d6", 3));
}

#[test]
fn moves_cannot_be_tried_on_a_game_that_still_counts() {
    let mut game = TestGame::having_played("--preset classic --moves f5d6");
    game.choose_each(&["Menu", "Replay", "One move back"]);
    game.play("f6");
    game.assert_shows("still in play");
    game.press("e");
    assert!(game.transcript() == "f5" && !game.offers("Explorer"));
    game.choose_each(&["Review it anyway", "Analysis"]);
    game.play("f6");
    assert_eq!(game.transcript(), "f5f6");
}

#[test]
fn a_turned_board_is_drawn_and_clicked_turned_until_a_game_begins() {
    let mut game = studying("f5");
    let upright = ["d6", "c6"].map(|square| game.centre_of(square));
    game.press("r a");
    // A quarter turn clockwise takes f5 to where d6 was, and f6 to c6.
    assert_eq!(["f5", "f6"].map(|square| game.centre_of(square)), upright);
    assert_eq!([game.drawn("f5"), game.drawn("d6")], [Some(Side::Black), None]);
    game.play("f6");
    assert_eq!(game.transcript(), "f5f6");
    game.choose_each(&["Play on", "A friend"]);
    assert_eq!(game.centre_of("d6"), upright[0]);
    assert_eq!(probe::board_drawn(game.world()), *game.position().board());
}

#[test]
fn moves_are_numbered_one_by_one_on_the_list_and_on_the_discs() {
    // Black passes after the eighth move.
    let mut game = studying("d3c3b3b2f5a3a1c1e3");
    game.settle();
    assert!(game.offers("Move 9: e3") && game.texts().contains(&"9.".into()) && !game.texts().contains(&"9".into()));
    game.choose_each(&["Tools", "Move numbers", "Close"]);
    assert!(game.texts().contains(&"9".into()));
}

#[test]
fn stable_discs_are_marked() {
    let mut game = studying("d3c3b3b2f5a3a1c1e3");
    game.settle();
    let pictures =
        |game: &mut TestGame| game.world().query::<&bevy::prelude::ImageNode>().iter(game.app.world()).count();
    let before = pictures(&mut game);
    game.choose_each(&["Tools", "Mark the stable discs", "Close"]);
    assert_eq!(pictures(&mut game), before + 1, "the corner");
}

#[test]
fn a_copied_position_is_pasted_as_the_same_on_any_board() {
    for flags in ["--moves f5d6c3", "--size 6 --anti --moves e4e5", "--preset red-blue --moves f5d6"] {
        let mut game = TestGame::two_people(flags);
        game.choose_each(&["Menu", "Replay", "One move back", "Tools", "Copy the position"]);
        let (position, text) = (game.position(), probe::clipboard(game.world()).unwrap());
        game.paste(&text);
        let facts = |position: rules::Position| {
            (*position.board(), position.turn(), position.rules().goal, position.stock(Side::Black))
        };
        assert_eq!((facts(game.position()), game.transcript().as_str()), (facts(position), ""), "{text}");
    }
}

#[test]
fn whole_names_and_the_event_are_shown() {
    let mut game =
        studying("[Event \"Championnat du Monde\"]\n[Date \"1980\"]\n[Black \"Maruoka Hidenori-Alexandre\"]\n1. F5");
    game.assert_shows("Maruoka Hidenori-Alexandre");
    game.assert_shows("Championnat du Monde · 1980");
}
