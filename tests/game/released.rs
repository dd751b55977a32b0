//! What the released game stored opens whole.
//!
//! `tests/samples/released/` is a data folder as that game left it. It must never be written again.

use std::path::Path;
use std::rc::Rc;

use turncoat::probe;

use crate::harness::TestGame;

fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

#[test]
fn settings_scores_progress_games_and_skins_are_all_there() {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    copy_folder(Path::new("tests/samples/released"), &folder.path().join("data"));
    let mut game = TestGame::start_in(folder, "");
    assert!(!probe::music_is_on(game.world()));
    assert_eq!(probe::skin(game.world()), "fruit");

    game.choose("High scores");
    assert!(game.texts().contains(&"se".to_owned()));
    game.choose("My record");
    assert_eq!(game.texts().iter().filter(|text| *text == "1").count(), 1, "one win, against Greedy");
    game.press("Esc Esc");

    game.choose("Continue");
    assert_eq!((game.transcript().as_str(), game.game().undone().len()), ("e4", 1));
    assert_eq!((game.game().rules().size.get(), game.game().rules().goal), (6, rules::Goal::Fewest));

    for control in ["Menu", "My games", "Black 13 – 0 White, Black wins"] {
        game.choose(control);
    }
    assert_eq!(game.transcript(), "e6f4e3f6g5d6e7f5c5");
    let files = game.folder().join("data").read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    assert!(files.into_iter().all(|name| !name.to_string_lossy().contains("damaged")));
}
