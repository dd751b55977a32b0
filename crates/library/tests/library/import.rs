use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use engine::Stop;
use records::{ReadError, ReadOptions};
use turncoat_library::{FileProblem, ImportError, Imported, import};

fn folder_of(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

pub(crate) fn imported(paths: &[impl AsRef<Path>]) -> Result<Imported, ImportError> {
    import("Games", paths, &ReadOptions::default(), &Stop::default(), |_| {})
}

#[test]
fn a_folder_gives_its_good_games_and_names_the_rest() {
    let folder = folder_of(&[
        ("b/deep.TXT", "f5f4\n"),
        ("a.txt", "f5d6\nf5d6c3d3a1\nf5f6\n"),
        ("c.pgn", "Nothing to see"),
        ("README.md", "f5d6c3"),
        (".git/old.txt", "d3"),
    ]);
    let Imported { collection, report, .. } = imported(&[folder.path()]).unwrap();
    assert_eq!(Vec::from_iter(collection.records().map(|record| record.game.transcript())), ["f5d6", "f5f6", "f5f4"]);
    assert_eq!(report.ignored, [folder.path().join("README.md")]);
    let [FileProblem::BadGame { file, fault }, unreadable] = &report.problems[..] else { panic!("{report:?}") };
    assert_eq!((file, fault.game), (&folder.path().join("a.txt"), 2));
    assert_eq!(*unreadable, FileProblem::Unreadable { file: folder.path().join("c.pgn"), why: ReadError::NoGame });
    assert_eq!(imported(&[folder.path().join("README.md")]).unwrap().collection.len(), 1);
}

#[test]
fn a_game_that_an_earlier_file_had_only_brings_its_comments() {
    let folder =
        folder_of(&[("a.txt", "f5d6\nf5f6\nf5f6\n"), ("b.sgf", "(;GM[2];B[fe];W[df]C[Solid])"), ("c.txt", "f5f6")]);
    let Imported { collection, report, .. } = imported(&[folder.path()]).unwrap();
    assert_eq!((collection.len(), report.repeats), (3, 2));
    assert_eq!(collection.record(0).unwrap().tree().notes()[0].1.comment(), Some("Solid"));
}

#[test]
fn without_a_game_the_error_names_the_cause() {
    let folder = folder_of(&[("photo.png", "")]);
    assert_eq!(imported(&[folder.path()]).unwrap_err().to_string(), "there is no file of games");
    let file = folder.path().join("absent.pgn");
    let Err(ImportError::NoGame(report)) = imported(&[&file]) else { panic!("there is no such file") };
    assert_eq!(report.problems, [FileProblem::Unreadable { file, why: ReadError::Io(ErrorKind::NotFound) }]);
}

#[test]
fn progress_rises_to_one_and_an_import_can_be_stopped_within_a_file() {
    let folder = folder_of(&[("a.txt", &"f5d6\n".repeat(3500))]);
    let (options, stop, mut reports) = (ReadOptions::default(), Stop::default(), Vec::new());
    import("Games", &[folder.path()], &options, &stop, |done| reports.push(done)).unwrap();
    assert!(reports.is_sorted() && reports.len() > 4 && reports.last() == Some(&1.0), "{reports:?}");

    let stopped = import("Games", &[folder.path()], &options, &stop, |done| {
        assert!(!stop.is_stopped(), "it went on");
        if done > 0.6 {
            stop.stop();
        }
    });
    assert_eq!(stopped.unwrap_err(), ImportError::Cancelled);
}

#[cfg(unix)]
#[test]
fn a_link_that_leads_back_up_is_passed_over() {
    let folder = folder_of(&[("inner/a.txt", "f5d6")]);
    std::os::unix::fs::symlink(folder.path(), folder.path().join("inner/up")).unwrap();
    let Imported { collection, report, .. } = imported(&[folder.path()]).unwrap();
    assert_eq!((collection.len(), report), (1, Default::default()));
}
