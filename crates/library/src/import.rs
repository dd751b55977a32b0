//! Makes a collection from files and folders.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use engine::Stop;
use records::limits::MAX_GAMES;
use records::{Fault, ReadError, ReadOptions, read_path};
use walkdir::WalkDir;

use crate::builder::Builder;
use crate::{Collection, CollectionId};

/// In a folder, only these are read: a page of prose may well name a square or two.
const GAME_ENDINGS: [&str; 9] = ["wtb", "pgn", "ggf", "sgf", "txt", "obf", "csv", "tsv", "json"];
/// These are read with the games beside them.
const NAME_LIST_ENDINGS: [&str; 2] = ["jou", "trn"];
/// How much of a file's time has passed when it has been read, and its games are still to be listed.
const READING_SHARE: f32 = 0.5;
const GAMES_PER_REPORT: usize = 1000;

/// A new collection, which is not yet [stored](crate::CollectionStore::save).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// It has at least one game.
    pub collection: Collection,
    /// What was left out of it.
    pub report: ImportReport,
}

/// What an import left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImportReport {
    /// In the order met.
    pub problems: Vec<FileProblem>,
    /// How many games an earlier file had too.
    pub repeats: usize,
    /// The files in a folder whose endings are not those of games.
    pub ignored: Vec<PathBuf>,
}

/// Something that could not be read. The rest is imported all the same.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileProblem {
    /// A file or a folder gave no game.
    #[error("cannot read {}: {why}", file.display())]
    Unreadable {
        /// The file or folder.
        file: PathBuf,
        /// The cause.
        why: ReadError,
    },
    /// One game is bad, in a file that has good ones.
    #[error("{}: {fault}", file.display())]
    BadGame {
        /// The file.
        file: PathBuf,
        /// Which game, and what is wrong with it.
        fault: Fault,
    },
}

/// Why there is no collection.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// The [`Stop`] was raised.
    #[error("the import was cancelled")]
    Cancelled,
    /// Not one game could be read. Without a problem in the report, there was no file of games.
    #[error("{}", .0.problems.first().map_or("there is no file of games".to_owned(), ToString::to_string))]
    NoGame(ImportReport),
    /// The files have more than [`MAX_GAMES`] games between them.
    #[error("a collection holds at most {MAX_GAMES} games")]
    TooManyGames,
}

/// Reads files, and folders with all that is beneath them, into one collection. `progress` is told how much is done,
/// from 0 to 1, after each file is read and then every thousand games; `stop` is heeded as often.
///
/// # Errors
///
/// If it is stopped, or finds no good game, or too many.
pub fn import(
    name: &str,
    paths: &[impl AsRef<Path>],
    options: &ReadOptions,
    stop: &Stop,
    mut progress: impl FnMut(f32),
) -> Result<Imported, ImportError> {
    let go_on = || if stop.is_stopped() { Err(ImportError::Cancelled) } else { Ok(()) };
    let (mut files, mut report) = (Vec::new(), ImportReport::default());
    for path in paths {
        for found in files_at(path.as_ref()) {
            go_on()?;
            match found {
                Found::Games(file) => files.push(file),
                Found::Other(file) => report.ignored.push(file),
                Found::Problem(problem) => report.problems.push(problem),
            }
        }
    }
    let weights: Vec<u64> = files.iter().map(|file| file.metadata().map_or(0, |about| about.len()).max(1)).collect();
    let (total, mut done) = (weights.iter().map(|&weight| weight as f64).sum::<f64>(), 0.0);
    let (mut builder, is_alone) = (Builder::default(), files.len() == 1);
    for (file, weight) in files.into_iter().zip(weights) {
        let mut report_share = |share: f32| {
            progress(((done + f64::from(share) * weight as f64) / total) as f32);
            go_on()
        };
        report_share(0.0)?;
        match read_path(&file, options) {
            Ok(reading) => {
                builder.next_file();
                let chunks = reading.records.chunks(GAMES_PER_REPORT);
                let step = (1.0 - READING_SHARE) / chunks.len() as f32;
                for (number, records) in chunks.enumerate() {
                    report_share(READING_SHARE + step * number as f32)?;
                    report.repeats += records.iter().filter(|record| !builder.add(record)).count();
                }
                let bad_games =
                    reading.faults.into_iter().map(|fault| FileProblem::BadGame { file: file.clone(), fault });
                report.problems.extend(bad_games);
            }
            // Whoever picks every file of WTHOR picks its lists of names too.
            Err(ReadError::WthorNames) if !is_alone => {}
            Err(why) => report.problems.push(FileProblem::Unreadable { file, why }),
        }
        if builder.len() > MAX_GAMES {
            return Err(ImportError::TooManyGames);
        }
        done += weight as f64;
    }
    go_on()?;
    if builder.len() == 0 {
        return Err(ImportError::NoGame(report));
    }
    progress(1.0);
    Ok(Imported { collection: Collection::new(CollectionId::named(name), name, builder.finish()), report })
}

enum Found {
    Games(PathBuf),
    Other(PathBuf),
    Problem(FileProblem),
}

/// The path itself, whatever its ending, or a folder's files in the order of their names, without the hidden ones.
fn files_at(path: &Path) -> impl Iterator<Item = Found> {
    let is_hidden = |name: &OsStr| name.as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    walk.filter_entry(move |entry| entry.depth() == 0 || !is_hidden(entry.file_name())).filter_map(move |entry| {
        let entry = match entry {
            Ok(entry) => entry,
            // A link back to a folder above leads to nothing new.
            Err(error) if error.loop_ancestor().is_some() => return None,
            Err(error) => {
                let why = ReadError::Io(error.io_error().map_or(ErrorKind::Other, io::Error::kind));
                return Some(Found::Problem(FileProblem::Unreadable {
                    file: error.path().unwrap_or(path).into(),
                    why,
                }));
            }
        };
        let ending = entry.path().extension().unwrap_or_default();
        let ends_in = |endings: &[&str]| endings.iter().any(|known| ending.eq_ignore_ascii_case(known));
        if entry.file_type().is_dir() || entry.depth() > 0 && ends_in(&NAME_LIST_ENDINGS) {
            None
        } else if entry.depth() == 0 || entry.file_type().is_file() && ends_in(&GAME_ENDINGS) {
            Some(Found::Games(entry.into_path()))
        } else {
            Some(Found::Other(entry.into_path()))
        }
    })
}
