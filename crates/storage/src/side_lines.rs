//! The side lines and comments that a player has given a game. They have a file of their own, so that the game's file
//! and a collection stay as they are, and an older program loses none of them.

use records::{Mark, MoveTree, Record};
use rules::{Game, Square};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Document, GameId, Store};

/// Which game some side lines belong to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinesKey(String);

impl LinesKey {
    /// For one of the player's own games, however it goes on.
    pub fn of_game(id: GameId) -> Self {
        Self(id.to_string())
    }

    /// For a game from elsewhere, by its content. A file whose own notes have changed is another game, and so opens as
    /// it is.
    pub fn of_record(record: &Record) -> Self {
        let (start, file) = (record.game.start(), LinesFile::new(&record.game, &record.tree()));
        let names = [&record.names.black, &record.names.white].map(|name| name.clone().unwrap_or_default());
        let notes = file.notes.into_iter().flat_map(|note| [note.after, note.comment.unwrap_or_default()]);
        let parts = [records::board_string(start.board()), file.game].into_iter().chain(names).chain(file.lines);
        let digest = Sha256::digest(Vec::from_iter(parts.chain(notes)).join("\n"));
        Self(digest[..12].iter().map(|byte| format!("{byte:02x}")).collect())
    }

    pub(crate) fn file(&self) -> String {
        format!("{}/{}.toml", LinesFile::FILE, self.0)
    }
}

/// Every line is a transcript from the game's start. Without lines, nothing is stored.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct LinesFile {
    /// The game as it stood at the last change.
    game: String,
    main_line: String,
    lines: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<NoteRow>,
}

#[derive(Clone, Serialize, Deserialize)]
struct NoteRow {
    after: String,
    comment: Option<String>,
    mark: Option<Mark>,
}

impl Document for LinesFile {
    const FILE: &'static str = "lines";
    const VERSION: u32 = 1;
}

fn transcript(path: &[Square]) -> String {
    path.iter().map(Square::to_string).collect()
}

impl LinesFile {
    fn new(game: &Game, tree: &MoveTree) -> Self {
        let notes = tree.notes().into_iter().map(|(path, note)| NoteRow {
            after: transcript(&path),
            comment: note.comment().map(str::to_owned),
            mark: note.mark(),
        });
        Self {
            game: game.transcript(),
            main_line: tree.main_line().transcript(),
            lines: tree.lines().iter().map(|line| transcript(line)).collect(),
            notes: notes.collect(),
        }
    }

    /// `None` if one of its lines cannot be played.
    fn to_tree(&self, game: &Game) -> Option<MoveTree> {
        let mut tree = MoveTree::new(&Game::from_position(*game.start()));
        let add = |tree: &mut MoveTree, text: &str| {
            let mut line = Game::from_position(*game.start());
            line.play_transcript(text).ok()?;
            tree.add(line.moves()).ok().map(|()| line.moves().to_vec())
        };
        for line in &self.lines {
            add(&mut tree, line)?;
        }
        for row in &self.notes {
            let path = add(&mut tree, &row.after)?;
            let note = tree.note_mut(&path)?;
            note.set_comment(row.comment.as_deref().unwrap_or_default());
            note.set_mark(row.mark);
        }
        // A game that has gone on since is the main line again.
        let is_unchanged = self.game == game.transcript();
        let main_line = add(&mut tree, &if is_unchanged { self.main_line.clone() } else { game.transcript() })?;
        tree.set_main_line(&main_line);
        Some(tree)
    }
}

impl Store {
    /// The game with its side lines, if the player has changed them. A file with an illegal line is set aside.
    pub fn side_lines(&self, key: &LinesKey, game: &Game) -> Option<MoveTree> {
        let (name, files) = (key.file(), self.files());
        let opened = files.open::<LinesFile>(&name);
        let tree = Some(opened.document).filter(|file| !file.lines.is_empty())?.to_tree(game);
        if let Some(Err(error)) = opened.stored.filter(|_| tree.is_none()).map(|bytes| files.set_aside(&name, &bytes)) {
            files.cannot_write(&name, error.kind());
        }
        tree
    }

    /// Changes the stored side lines while other copies of the program are locked out. If there are none yet, it
    /// changes those that the game came with, which are `first`.
    pub fn update_side_lines(&self, key: &LinesKey, first: &MoveTree, change: impl FnOnce(&mut MoveTree)) {
        let game = first.main_line();
        // Reading sets a damaged file aside, so that it is not written over.
        self.side_lines(key, &game);
        self.update_named(&key.file(), |file: &mut LinesFile| {
            let stored = (!file.lines.is_empty()).then(|| file.to_tree(&game)).flatten();
            let mut tree = stored.unwrap_or_else(|| first.clone());
            change(&mut tree);
            *file = LinesFile::new(&game, &tree);
        });
    }
}
