//! What a player keeps: settings, scores, games in play and finished games.
//!
//! No call fails and none waits for the disk to finish writing, though a call may wait to read, or for another copy's
//! lock. What goes wrong becomes a [`Notice`] for the player, and play goes on from memory.
//!
//! ```
//! use turncoat_storage::{Settings, Store};
//!
//! let store = Store::in_memory();
//! store.update::<Settings>(|settings| settings.music = false);
//! assert!(!store.load::<Settings>().music);
//! assert_eq!(store.take_notices(), []);
//! ```

#![warn(missing_docs)]

mod backend;
mod blobs;
mod clock;
mod conditions;
mod document;
mod files;
mod game_file;
mod game_id;
mod game_text;
mod games;
mod in_play;
mod library;
mod match_score;
mod notice;
mod player;
mod preferences;
mod roster;
mod salvage;
mod saved_game;
mod settings;
mod side_lines;
mod store;
mod stored_game;
mod top_ten;
#[cfg(not(target_family = "wasm"))]
mod whole_file;
mod writer;

pub use backend::{Backend, Lock};
pub use blobs::Blobs;
pub use clock::today;
pub use conditions::Conditions;
pub use document::Document;
pub use game_id::{BadGameId, GameId};
pub use games::{Games, OpenedLink, Page};
pub use jiff::Timestamp;
pub use jiff::civil::Date;
pub use library::Library;
pub use match_score::MatchScore;
pub use notice::Notice;
pub use player::{BadPlayer, Player};
pub use preferences::Preferences;
pub use roster::{BadName, PlayerName, Profile, ProfileId, Roster};
pub use saved_game::SavedGame;
pub use settings::{AnimationSpeed, Percent, Settings, Setup, TextSize};
pub use side_lines::LinesKey;
pub use store::Store;
pub use stored_game::StoredGame;
pub use top_ten::{Entry, Table, TopTen};
#[cfg(not(target_family = "wasm"))]
pub use whole_file::write_file;
