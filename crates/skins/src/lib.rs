//! Skins: a game's pictures, colours, characters and music. Reads, makes and shares them, and draws games in them.
//!
//! ```
//! use rules::Side;
//! use turncoat_skins::{Part, Skins};
//!
//! let skins = Skins::scan(None);
//! let piece = skins.fallback().picture(Part::Piece(Side::Black), 128)?;
//! assert_eq!(piece.dimensions(), (128, 128));
//! # Ok::<(), turncoat_skins::SkinError>(())
//! ```

#![warn(missing_docs)]

mod archive;
mod artwork;
mod audio;
mod catalog;
mod character;
mod clutter;
mod colors;
mod drawing;
mod error;
mod extra;
mod figure;
mod flair;
mod folder;
mod identity;
mod ids;
mod island;
pub mod limits;
mod lines;
mod maker;
mod manifest;
mod member;
mod mix;
mod music;
mod pieces;
mod playlist;
mod skin;
mod staging;
mod toml_text;

pub use archive::{install_zip, install_zip_file};
pub use artwork::render_svg;
pub use audio::{Sound, Tune};
pub use catalog::{Fingerprint, Skins, fingerprint};
pub use character::Character;
pub use colors::{Colors, Rgba};
pub use drawing::{game_gif, position_png};
pub use error::{Fault, SkinError};
pub use extra::Extra;
pub use figure::{Area, Figure, Limb, Piece, Pose};
pub use flair::{Flair, Signature};
pub use lines::{Lines, Occasion};
pub use maker::{Draft, DraftSide, NewSkin, Picture, create, delete, picture_preview};
pub use manifest::Lettering;
pub use playlist::{Playlist, TuneFile};
pub use skin::{Mood, Part, Skin};

/// The share of the frame's side that each of its four bands takes. The playing surface covers the rest.
pub const FRAME_BAND: f32 = 0.045;
