//! Side lines and comments: editing them, and keeping them through SGF and PGN.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rules::{BoardSize, Game, Rules, Square};
use turncoat_records::limits::MAX_TREE_MOVES;
use turncoat_records::{BadLine, Detail, Format, Mark, MoveTree, Record, RecordedResult, Warning, write};

use crate::{only, reading, standard};

fn path(transcript: &str) -> Vec<Square> {
    standard(transcript).moves().to_vec()
}

fn tree(main_line: &str, side_lines: &[&str]) -> MoveTree {
    let mut tree = MoveTree::new(&standard(main_line));
    for line in side_lines {
        tree.add(&path(line)).unwrap();
    }
    tree
}

fn lines(tree: &MoveTree) -> Vec<String> {
    tree.lines().iter().map(|line| line.iter().map(Square::to_string).collect()).collect()
}

fn comment(tree: &MoveTree, after: &str) -> String {
    tree.note(&path(after)).and_then(|note| note.comment()).unwrap_or_default().to_owned()
}

fn record_of(tree: &MoveTree) -> Record {
    let mut record = Record::new(tree.main_line());
    record.variations = Some(tree.clone());
    record
}

#[test]
fn a_nested_line_is_promoted_one_step_at_a_time() {
    let mut tree = tree("f5d6c3", &["f5f6e6f4", "f5f6e6d6"]);
    tree.promote(&path("f5f6e6d6"));
    assert_eq!(lines(&tree), ["f5d6c3", "f5f6e6d6", "f5f6e6f4"]);
    assert_eq!(tree.main_line(), standard("f5d6c3"));
    tree.promote(&path("f5f6e6d6"));
    assert_eq!(lines(&tree), ["f5f6e6d6", "f5f6e6f4", "f5d6c3"]);
    assert_eq!(tree.main_line(), standard("f5f6e6d6"));
}

#[test]
fn deleting_takes_all_that_follows_and_never_the_main_line() {
    let mut tree = tree("f5d6c3", &["f5f6e6f4", "f5f6e6d6"]);
    tree.delete(&path("f5d6"));
    tree.delete(&path("f5f6e6"));
    assert_eq!(lines(&tree), ["f5d6c3", "f5f6"]);
    tree.delete(&path("f5f6"));
    assert!(tree.is_plain());
}

#[test]
fn moves_after_the_end_of_a_game_are_a_side_line_and_leave_its_result() {
    let tree = tree("f5d6", &["f5d6c3d3"]);
    assert_eq!(tree.line_through(&path("f5")).undone(), &path("f5d6")[1..]);
    assert_eq!(tree.line_through(&path("f5d6c3")).undone(), &path("f5d6c3d3")[3..]);
    let mut record = record_of(&tree);
    record.result = Some(RecordedResult::Resigned(rules::Side::Black));
    for format in [Format::Sgf, Format::Pgn] {
        let back = only(write(std::slice::from_ref(&record), format).unwrap());
        assert_eq!((&back.game, back.result, back.tree()), (&record.game, record.result, tree.clone()), "{format}");
    }
}

#[test]
fn pgn_is_written_as_chess_players_know_it() {
    let mut tree = tree("f5d6c3d3", &["f5f6e6f4", "f5f6e6d6", "f5d6c5"]);
    tree.note_mut(&path("f5f6")).unwrap().set_comment("the diagonal");
    tree.note_mut(&path("f5d6c3")).unwrap().set_mark(Some(Mark::Dubious));
    let text = write(&[record_of(&tree)], Format::Pgn).unwrap();
    let moves = "1. F5 D6 (1... F6 {the diagonal} 2. E6 F4 (2... D6))\n2. C3 $6 (2. C5) 2... D3\n\n";
    assert!(text.ends_with(moves), "{text}");
}

#[test]
fn pgn_as_people_annotate_it() {
    let text = "[Event \"Club\"]\n{An old\nline} 1. F5 d6!? (1... f6 ; the diagonal\n 2. e6) (the Perpendicular) 2. C3 $1 $14 *";
    let record = only(text);
    let tree = record.tree();
    assert_eq!(lines(&tree), ["f5d6c3", "f5f6e6"]);
    assert_eq!(
        ["", "f5f6", "f5d6"].map(|after| comment(&tree, after)),
        ["An old line", "the diagonal", "the Perpendicular"]
    );
    let marks = ["f5d6", "f5d6c3"].map(|after| tree.note(&path(after)).unwrap().mark());
    assert_eq!((marks, record.warnings()), ([Some(Mark::Interesting), Some(Mark::Good)], vec![]));
}

#[test]
fn an_sgf_note_belongs_to_the_move_in_its_node() {
    let tree = only(r"(;GM[2]C[start](;C[first\] move]B[fe]BM[2](;W[df])(;W[ff]DO[];B[ef])))").tree();
    assert_eq!(lines(&tree), ["f5d6", "f5f6e6"]);
    assert_eq!(["", "f5"].map(|after| comment(&tree, after)), ["start", "first] move"]);
    let marks = ["f5", "f5f6"].map(|after| tree.note(&path(after)).unwrap().mark());
    assert_eq!(marks, [Some(Mark::Blunder), Some(Mark::Dubious)]);
}

#[test]
fn a_bad_side_line_is_cut_with_a_warning_and_costs_nothing_else() {
    let pgn = "[Event \"?\"]\n1. F5 D6 (1... F6 2. A1 {lost} B2) (1... F4) 2. C3";
    let sgf = "(;GM[2];B[fe](;W[df];B[cc])(;W[ff];B[aa]C[lost];W[bb])(;W[fd]))";
    for record in [only(pgn), only(sgf)] {
        assert_eq!(lines(&record.tree()), ["f5d6c3", "f5f6", "f5f4"]);
        assert_eq!(record.tree().notes(), []);
        assert_eq!(record.warnings(), [Warning::SideLineCut { number: 3, text: "a1".into() }]);
    }
}

#[test]
fn a_comment_stays_text() {
    let texts = [r#"[Event "x"] (;GM[2]) \ ] ; ( { 1. F5 $2 1-0"#, "% two\nlines", "黒の勝ち\u{1b}[31m"];
    for (text, format) in texts.into_iter().flat_map(|text| [(text, Format::Sgf), (text, Format::Pgn)]) {
        let mut tree = tree("f5d6", &[]);
        for after in ["", "f5d6"] {
            tree.note_mut(&path(after)).unwrap().set_comment(text);
        }
        let back = only(write(&[record_of(&tree)], format).unwrap());
        assert_eq!((back.tree(), back.result), (tree, None), "{format}");
    }
    let mut braced = tree("f5", &[]);
    braced.note_mut(&path("f5")).unwrap().set_comment("} D6 {");
    let back = only(write(&[record_of(&braced)], Format::Pgn).unwrap());
    assert_eq!((back.game.transcript(), comment(&back.tree(), "f5")), ("f5".into(), "｝ D6 {".into()));
}

#[test]
fn the_formats_without_side_lines_say_so() {
    let records = [record_of(&tree("f5d6", &["f5f6"]))];
    let keeps = |format: &&Format| !format.omits(&records).contains(&Detail::Variations);
    assert_eq!(Format::ALL.iter().filter(keeps).collect::<Vec<_>>(), [&Format::Pgn, &Format::Sgf]);
}

fn random_line(tree: &MoveTree, most: usize, dice: &mut StdRng) -> Vec<Square> {
    let line = tree.lines().choose(dice).unwrap().clone();
    let mut game = tree.line_through(&line[..dice.random_range(0..=line.len())]);
    for _ in 0..dice.random_range(0..=most) {
        if let Some(square) = game.position().legal_moves().iter().choose(dice) {
            game.play(square).unwrap();
        }
    }
    game.moves().to_vec()
}

#[test]
fn any_edited_tree_comes_back_whole() {
    for seed in 0..200 {
        let dice = &mut StdRng::seed_from_u64(seed);
        // The smallest board brings passes and finished games.
        let size = BoardSize::new([8, 8, 4, 16][seed as usize % 4]).unwrap();
        let mut tree = MoveTree::new(&Game::new(Rules { size, ..Rules::default() }));
        for step in 0..dice.random_range(0..30) {
            let line = random_line(&tree, 30, dice);
            tree.add(&line).unwrap();
            match dice.random_range(0..6) {
                0 | 1 => tree.promote(&line),
                2 => tree.delete(&line),
                3 => tree.note_mut(&line).unwrap().set_comment(&format!("note {step}")),
                4 if !line.is_empty() => tree.note_mut(&line).unwrap().set_mark(Some(Mark::Mistake)),
                _ => {}
            }
        }
        let records = [record_of(&tree), record_of(&tree)];
        for format in
            [Format::Sgf, Format::Pgn].into_iter().filter(|format| format.obstacle(&records[0].game).is_none())
        {
            let text = write(&records, format).unwrap();
            let back: Vec<_> = reading(&text).records.iter().map(|record| (record.tree(), record.warnings())).collect();
            assert_eq!(back, [(tree.clone(), vec![]), (tree.clone(), vec![])], "seed {seed}: {text}");
        }
        assert_eq!(serde_json::from_str::<MoveTree>(&serde_json::to_string(&tree).unwrap()).unwrap(), tree);
    }
}

#[test]
fn a_full_tree_refuses_more_and_a_file_past_the_limit_warns() {
    let (mut tree, dice) = (tree("f5", &[]), &mut StdRng::seed_from_u64(1));
    let refusal = std::iter::repeat_with(|| {
        let mut game = standard("f5");
        while let Some(square) = game.position().legal_moves().iter().choose(dice) {
            game.play(square).unwrap();
        }
        tree.add(game.moves())
    });
    assert_eq!(refusal.take(MAX_TREE_MOVES).find_map(Result::err), Some(BadLine::TooMany));
    let mut other = standard("d3");
    while let Some(square) = other.position().legal_moves().iter().next() {
        other.play(square).unwrap();
    }
    let record = only(format!("{}({})", write(&[record_of(&tree)], Format::Pgn).unwrap(), other.transcript()));
    assert_eq!((record.game.transcript(), record.warnings()), ("f5".into(), vec![Warning::TooManySideLines]));
}
