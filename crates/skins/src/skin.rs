//! One skin: its manifest at once, its pictures, figures, lines and music on demand.

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use image::RgbaImage;
use resvg::tiny_skia::Pixmap;
use rules::{BySide, Side};
use serde::{Deserialize, Serialize};

use crate::artwork::{self, Artwork, Cache, Owner};
use crate::folder::{Folder, decode_text};
use crate::manifest::{self, Manifest};
use crate::{Colors, Fault, Figure, Lettering, SkinError, limits, music, pieces};

const LONGEST_NAME: usize = 60;

/// Shared, so that memory does not grow with the number of a player's skins. A built-in skin has a cache of its own.
static PLAYERS_PICTURES: LazyLock<Arc<Cache>> = LazyLock::new(Arc::default);

/// One of a skin's pictures. All are square but the background.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Part {
    /// 16:10, to be scaled until it covers the window.
    Background,
    /// Lies under the board; see [`FRAME_BAND`](crate::FRAME_BAND).
    Frame,
    /// The playing surface, without grid lines.
    Board,
    /// A side's disc, as it lies on the board.
    Piece(Side),
    /// A side's face on its card. A skin without this mood gives its calm portrait, or else its piece.
    Portrait(Side, Mood),
}

/// Which of a side's portraits to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mood {
    /// At rest: the manifest's `portrait`.
    #[default]
    Calm,
    /// When play goes its way.
    Pleased,
    /// When play goes against it.
    Dismayed,
    /// When it has won.
    Celebrating,
}

impl Part {
    /// Background, frame and board, then both pieces, then each side's portraits.
    pub fn all() -> impl Iterator<Item = Self> {
        let portraits = Side::BOTH.into_iter().flat_map(|side| Mood::ALL.map(|mood| Self::Portrait(side, mood)));
        [Self::Background, Self::Frame, Self::Board].into_iter().chain(Side::BOTH.map(Self::Piece)).chain(portraits)
    }
}

impl Mood {
    /// Every mood, calm first.
    pub const ALL: [Self; 4] = [Self::Calm, Self::Pleased, Self::Dismayed, Self::Celebrating];
}

/// A skin. Clones are cheap, and share their decoded pictures. Of a player's skins, only the last few
/// pictures stay decoded.
#[derive(Clone)]
pub struct Skin(Arc<Contents>);

struct Contents {
    id: String,
    name: String,
    side_names: BySide<String>,
    colors: Colors,
    manifest: Manifest,
    folder: Folder,
    /// Fills the gaps. Only the fallback itself has none.
    defaults: Option<Skin>,
    cache: Arc<Cache>,
    owner: Owner,
    figures: BySide<OnceLock<Result<Option<Figure>, SkinError>>>,
}

impl Skin {
    /// Reads the manifest, and sees that the files which it names are there.
    pub(crate) fn open(id: &str, folder: Folder, defaults: Option<&Self>) -> Result<Self, SkinError> {
        let (mut manifest, colors) = read_manifest(&folder, defaults).map_err(|fault| fault.at(id, manifest::FILE))?;
        let files = folder.file_names();
        let has_manifest = files.iter().any(|name| name == manifest::FILE);
        pieces::assign(&mut manifest, has_manifest, files).map_err(|fault| fault.at(id, ""))?;
        for file in manifest.files() {
            folder.probe(file, limits::FILE_BYTES).map_err(|fault| fault.at(id, file))?;
        }
        let side_names = BySide::from_fn(|side| {
            one_line(manifest.character(side).name.as_deref(), defaults.map_or("", |skin| skin.side_name(side)))
        });
        let name = one_line(manifest.name.as_deref(), id);
        let cache = match folder {
            Folder::Embedded(_) => Arc::default(),
            Folder::Disk(_) => PLAYERS_PICTURES.clone(),
        };
        let (id, defaults, owner) = (id.to_owned(), defaults.cloned(), Owner::unique());
        let figures = BySide::from_fn(|_| OnceLock::new());
        Ok(Self(Arc::new(Contents { id, name, side_names, colors, manifest, folder, defaults, cache, owner, figures })))
    }

    /// The name of its folder, as `--theme` takes it.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// Whether it is embedded in the program, and not one of the player's folders.
    pub fn is_built_in(&self) -> bool {
        matches!(self.0.folder, Folder::Embedded(_))
    }

    /// The name to show: one line of at most 60 characters, by default the folder's.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// What the skin calls a side, or else what the fallback skin does.
    pub fn side_name(&self, side: Side) -> &str {
        &self.0.side_names[side]
    }

    /// The typeface of its titles and names; plain unless it chooses one.
    pub fn lettering(&self) -> Lettering {
        self.0.manifest.lettering.unwrap_or_default()
    }

    /// Its own colours, and the fallback skin's for those that it leaves out.
    pub fn colors(&self) -> &Colors {
        &self.0.colors
    }

    /// Draws a part, with straight alpha. Transparent pixels take their neighbours' colour, so that filtering
    /// leaves no dark fringe. The width is held between 1 and 4,096.
    ///
    /// # Errors
    ///
    /// If the part's file cannot be read, is no sound picture, or is past a limit.
    pub fn picture(&self, part: Part, width: u32) -> Result<RgbaImage, SkinError> {
        self.pixmap(part, width).map(artwork::straighten)
    }

    /// A side's cut-out figure, if it has one. The first call reads its file, and decodes no picture.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, has a fault, is past a limit, or names a picture that is not there.
    pub fn figure(&self, side: Side) -> Result<Option<Figure>, SkinError> {
        Ok(self.kept_figure(side)?.cloned())
    }

    /// The skin's own tune, if it has one, ready for the game's decoder.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, does not decode, or is past a limit.
    pub fn music(&self) -> Result<Option<Arc<[u8]>>, SkinError> {
        let Some(file) = &self.0.manifest.music else { return Ok(None) };
        let tune = Arc::from(self.read(file)?);
        if !self.is_built_in() {
            music::prove(&tune).map_err(|fault| fault.at(self.id(), file))?;
        }
        Ok(Some(tune))
    }

    /// Reads the figures and the lines, decodes every picture and the tune, and gives the first fault.
    ///
    /// # Errors
    ///
    /// As [`picture`](Self::picture), [`figure`](Self::figure), [`lines`](Self::lines) and [`music`](Self::music).
    pub fn check(&self) -> Result<(), SkinError> {
        Part::all().try_for_each(|part| self.pixmap(part, 16).map(drop))?;
        self.check_extras()?;
        Side::BOTH.into_iter().try_for_each(|side| self.lines(side, "en").map(drop))?;
        self.music().map(drop)
    }

    pub(crate) fn manifest(&self) -> &Manifest {
        &self.0.manifest
    }

    pub(crate) fn read(&self, file: &str) -> Result<Cow<'static, [u8]>, SkinError> {
        self.0.folder.read(file, limits::FILE_BYTES).map_err(|fault| fault.at(self.id(), file))
    }

    pub(crate) fn read_text(&self, file: &str, limit: u64) -> Result<String, SkinError> {
        let text = self.0.folder.read(file, limit).and_then(|bytes| decode_text(&bytes).map(Cow::into_owned));
        text.map_err(|fault| fault.at(self.id(), file))
    }

    pub(crate) fn probe(&self, file: &str) -> Result<(), SkinError> {
        self.0.folder.probe(file, limits::FILE_BYTES).map_err(|fault| fault.at(self.id(), file))
    }

    pub(crate) fn kept_figure(&self, side: Side) -> Result<Option<&Figure>, SkinError> {
        let opened = self.0.figures[side].get_or_init(|| Figure::open(self, side));
        opened.as_ref().map(Option::as_ref).map_err(SkinError::clone)
    }

    /// The pictures of both figures.
    pub(crate) fn figure_files(&self) -> Result<Vec<&str>, SkinError> {
        let figures = [self.kept_figure(Side::Black)?, self.kept_figure(Side::White)?];
        Ok(figures.into_iter().flatten().flat_map(Figure::files).collect())
    }

    pub(crate) fn pixmap(&self, part: Part, width: u32) -> Result<Pixmap, SkinError> {
        let Some(file) = self.0.manifest.file(part) else {
            let defaults = self.0.defaults.as_ref().ok_or_else(|| Fault::Missing.at(self.id(), manifest::FILE))?;
            return defaults.pixmap(part, width);
        };
        let artwork = self.artwork(file)?;
        let width = width.clamp(1, limits::DRAWN_SIDE);
        match part {
            Part::Background => artwork.cover(width, width * 10 / 16),
            Part::Frame | Part::Board => artwork.cover(width, width),
            Part::Piece(side) | Part::Portrait(side, _) => {
                artwork.disc(side, self.0.manifest.character(side).rim, width)
            }
        }
        .map_err(|fault| fault.at(self.id(), file))
    }

    fn artwork(&self, file: &str) -> Result<Arc<Artwork>, SkinError> {
        let decode = || Artwork::decode(&self.read(file)?).map_err(|fault| fault.at(self.id(), file));
        self.0.cache.get_or_decode(self.0.owner, file, decode)
    }
}

impl fmt::Debug for Skin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Skin").field(&self.id()).finish()
    }
}

fn read_manifest(folder: &Folder, defaults: Option<&Skin>) -> Result<(Manifest, Colors), Fault> {
    let bytes = match folder.read(manifest::FILE, limits::MANIFEST_BYTES) {
        Err(Fault::Missing) => Cow::default(),
        other => other?,
    };
    let text = decode_text(&bytes)?;
    let manifest = Manifest::parse(&text)?;
    let colors = manifest.colors(&text, defaults.map(Skin::colors))?;
    Ok((manifest, colors))
}

/// A name fit for a label or a window's title.
pub(crate) fn one_line(name: Option<&str>, default: &str) -> String {
    let name = name.map(str::trim).filter(|name| !name.is_empty()).unwrap_or(default);
    name.chars().take(LONGEST_NAME).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
