//! Collections of games: importing, storing and searching them, the moves played from a position, and opening drills.
//!
//! [`import`] and [`Collection::from_records`] make a [`Collection`], [`CollectionStore`] keeps it, and a [`Library`]
//! answers questions about any number of them. All are `Send + Sync` and cheap to clone, and none starts a thread.
//!
//! ```
//! use records::{ReadOptions, read};
//! use rules::{Game, Rules};
//! use turncoat_library::{Collection, Library, Query};
//!
//! let file = read(b"f5d6c3d3c4\nc4e3f6e6f5\nf5f6e6f4", &ReadOptions::default())?;
//! let library = Library::new([Collection::from_records("Club night", &file.records)]);
//! assert_eq!(library.search(&Query::words("tiger")).len(), 2);
//!
//! let game = Game::from_transcript(Rules::default(), "f5")?;
//! let most_played = library.explore(game.position(), None).moves[0];
//! assert_eq!((most_played.square, most_played.games), ("d6".parse()?, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod builder;
mod checksum;
mod collection;
mod drill;
mod explorer;
mod import;
mod library;
mod search;
mod stored;
mod symmetry;
mod table;
mod words;

pub use collection::{Collection, CollectionId, Summary};
pub use drill::{Drill, DrillError, DrillProgress, DrillState, LineResult, Repertoire, WrongMove};
pub use explorer::{Exploration, PlayedMove};
pub use import::{FileProblem, ImportError, ImportReport, Imported, import};
pub use library::{GameRef, Library};
pub use search::{Query, Sort, find_openings};
pub use stored::{CollectionStore, Listed, Listing, StoreError};
