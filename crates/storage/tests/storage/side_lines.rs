//! Side lines and comments, beside the game that they belong to.

use records::{Mark, MoveTree, Record};
use rules::{Game, Rules};
use turncoat_storage::{GameId, LinesKey, Notice};

use crate::Home;

const SAMPLE: &str = include_str!("../samples/lines/000617900c7b4000-00000001.toml");
const FILE: &str = "lines/000617900c7b4000-00000001.toml";

fn game(transcript: &str) -> Game {
    Game::from_transcript(Rules::default(), transcript).unwrap()
}

fn id() -> GameId {
    "000617900c7b4000-00000001".parse().unwrap()
}

fn home_with(text: &str) -> Home {
    let home = Home::new();
    std::fs::create_dir(home.path().join("lines")).unwrap();
    home.write(FILE, text);
    home
}

#[test]
fn version_1_reads_and_is_written_back_to_the_letter() {
    let tree = home_with(SAMPLE).run().side_lines(&LinesKey::of_game(id()), &game("f5d6")).unwrap();
    let note = tree.note(game("f5f6").moves()).unwrap();
    assert_eq!((note.comment(), note.mark()), (Some("Diagonal: 対角"), Some(Mark::Interesting)));
    assert_eq!(tree.main_line(), game("f5f6e6"));

    let home = Home::new();
    home.run().update_side_lines(&LinesKey::of_game(id()), &MoveTree::new(&game("f5d6")), |first| *first = tree);
    assert_eq!(String::from_utf8(home.read(FILE)).unwrap(), SAMPLE);
}

#[test]
fn a_game_that_has_gone_on_is_the_main_line_again() {
    let tree = home_with(SAMPLE).run().side_lines(&LinesKey::of_game(id()), &game("f5d6c3")).unwrap();
    assert_eq!(tree.lines(), [game("f5d6c3").moves(), game("f5f6e6").moves()]);
    assert_eq!(tree.main_line(), game("f5d6c3"));
}

#[test]
fn two_windows_keep_each_others_lines() {
    let (home, key, first) = (Home::new(), LinesKey::of_game(id()), MoveTree::new(&game("f5d6")));
    let windows = [home.run(), home.run()];
    for (store, line) in windows.iter().zip(["f5f6", "f5f4"]) {
        store.update_side_lines(&key, &first, |tree| tree.add(game(line).moves()).unwrap());
    }
    drop(windows);
    assert_eq!(home.run().side_lines(&key, &game("f5d6")).unwrap().lines().len(), 3);
}

#[test]
fn a_file_with_an_illegal_line_is_set_aside_and_never_written_over() {
    let damaged = SAMPLE.replace("\"f5d6\"]", "\"f5a1\"]");
    let home = home_with(&damaged);
    let store = home.run();
    store.update_side_lines(&LinesKey::of_game(id()), &MoveTree::new(&game("f5d6")), |_| {});
    assert!(matches!(store.take_notices()[..], [Notice::Damaged { .. }]));
    assert_eq!(home.read(&format!("{FILE}.damaged-1")), damaged.as_bytes());
}

#[test]
fn they_are_deleted_with_their_game() {
    let home = home_with(SAMPLE);
    home.run().games().delete(id());
    assert_eq!(home.names_in("lines"), [""; 0]);
}

#[test]
fn a_files_game_is_known_by_its_moves_names_and_notes_in_every_version() {
    let (home, plain) = (Home::new(), Record::new(game("f5d6")));
    home.run().update_side_lines(&LinesKey::of_record(&plain), &plain.tree(), |_| {});
    assert_eq!(home.names_in("lines"), ["lines/d4387edc3b0cdab67a27e5c1.toml"]);

    let (mut named, mut noted, mut tree) = (plain.clone(), plain.clone(), plain.tree());
    named.names.black = Some("Fox".into());
    tree.note_mut(&[]).unwrap().set_comment("An old line");
    noted.variations = Some(tree);
    for other in [named, noted, Record::new(game("f5f6"))] {
        assert_ne!(LinesKey::of_record(&other), LinesKey::of_record(&plain));
    }
}
