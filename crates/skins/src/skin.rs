//! One skin: its manifest at once, its pictures, figures, lines and music on demand.

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, LazyLock};

use image::RgbaImage;
use resvg::tiny_skia::Pixmap;
use rules::{BySide, Side};
use serde::{Deserialize, Serialize};

use crate::artwork::{self, Artwork, Cache, Owner};
use crate::character::Role;
use crate::folder::{Folder, decode_text};
use crate::manifest::{self, Manifest};
use crate::member::{self, Member};
use crate::mix::Mix;
use crate::{Character, Colors, Fault, Figure, Lettering, SkinError, Sound, Tune, island, limits, pieces};

pub(crate) const LONGEST_NAME: usize = 60;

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

/// A skin, or a [mix](crate::Skins::mix) of several. Clones are cheap, and share their decoded pictures. Of a player's
/// skins, only the last few pictures stay decoded.
#[derive(Clone)]
pub struct Skin {
    /// In a mix, the board's.
    contents: Arc<Contents>,
    mix: Option<Arc<Mix>>,
}

struct Contents {
    id: String,
    name: String,
    colors: Colors,
    manifest: Manifest,
    folder: Folder,
    /// Fills the gaps. Only the fallback itself has none.
    defaults: Option<Skin>,
    cache: Arc<Cache>,
    owner: Owner,
    /// Black, white, and then the crew. An island has no white.
    members: Vec<Member>,
}

impl Skin {
    /// Reads the manifest and the crew, and sees that the files which they name are there.
    pub(crate) fn open(id: &str, folder: Folder, defaults: Option<&Self>) -> Result<Self, SkinError> {
        let (mut manifest, colors) = read_manifest(&folder, defaults).map_err(|fault| fault.at(id, manifest::FILE))?;
        let files = folder.file_names();
        let has_manifest = files.iter().any(|name| name == manifest::FILE);
        let sides: &[Side] = if island::name_in(id).is_some() { &[Side::Black] } else { &Side::BOTH };
        pieces::assign(&mut manifest, sides, has_manifest, files).map_err(|fault| fault.at(id, ""))?;
        let sides = sides.iter().map(|&side| {
            Member::of_side(id, side, manifest.character(side), defaults.map_or("", |skin| skin.side_name(side)))
        });
        let crew = member::read_crew(id, &folder)?;
        for file in manifest.files().into_iter().chain(crew.iter().flat_map(Member::files)) {
            folder.probe(file, limits::FILE_BYTES).map_err(|fault| fault.at(id, file))?;
        }
        let members = sides.chain(crew).collect();
        let name = one_line(manifest.name.as_deref(), id);
        let cache = match folder {
            Folder::Embedded(_) => Arc::default(),
            Folder::Disk(_) => PLAYERS_PICTURES.clone(),
        };
        let (id, defaults, owner) = (id.to_owned(), defaults.cloned(), Owner::unique());
        let contents = Arc::new(Contents { id, name, colors, manifest, folder, defaults, cache, owner, members });
        Ok(Self { contents, mix: None })
    }

    /// Its board with these characters.
    pub(crate) fn with_cast(&self, cast: BySide<&Character>) -> Self {
        let board = self.board();
        let is_mixed = Side::BOTH.into_iter().any(|side| cast[side].id() != board.character_id(side));
        if is_mixed { board.with_mix(Mix::new(board, cast)) } else { board.clone() }
    }

    pub(crate) fn with_mix(&self, mix: Mix) -> Self {
        Self { contents: self.contents.clone(), mix: Some(Arc::new(mix)) }
    }

    /// The name of its folder, as `--theme` takes it. A mix's id names its board and its characters, in ASCII letters,
    /// digits and hyphens.
    pub fn id(&self) -> &str {
        self.mix.as_ref().map_or(&self.contents.id, |mix| &mix.id)
    }

    /// Whether all of it is embedded in the program, and nothing comes from one of the player's folders.
    pub fn is_built_in(&self) -> bool {
        let homes = [self, self.visitor(), self.role(Side::Black).home, self.role(Side::White).home];
        homes.into_iter().all(|skin| matches!(skin.contents.folder, Folder::Embedded(_)))
    }

    /// The name to show: one line of at most 60 characters, by default the folder's. A mix has its board's.
    pub fn name(&self) -> &str {
        &self.contents.name
    }

    /// What the skin calls a side, or else what the fallback skin does. It ends with the
    /// [`name_suffix`](Self::name_suffix).
    pub fn side_name(&self, side: Side) -> &str {
        self.mix.as_ref().map_or(&self.role(side).member.name, |mix| &mix.names[side])
    }

    /// `" II"` for one of a mix's sides if both have the same name, and otherwise empty. Add it to a translated name.
    pub fn name_suffix(&self, side: Side) -> &str {
        self.mix.as_ref().map_or("", |mix| mix.name_suffix(side))
    }

    /// The skin that gives a mix all but its characters. Any other skin is its own board.
    pub fn board(&self) -> &Self {
        self.mix.as_ref().map_or(self, |mix| &mix.board)
    }

    /// In a [visit](crate::Skins::visit) to an island, the skin that the player chose. Any other skin gives itself.
    pub fn visitor(&self) -> &Self {
        self.mix.as_ref().and_then(|mix| mix.visit.as_ref()).map_or(self, |visit| &visit.visitor)
    }

    /// In a visit, the side of the [visitor](Self::visitor) whose character has come along.
    pub fn visiting_side(&self) -> Option<Side> {
        Some(self.mix.as_ref()?.visit.as_ref()?.own)
    }

    /// The character that plays a side.
    pub fn character(&self, side: Side) -> Character {
        Character::playing(self.role(side))
    }

    /// The [id](Character::id) of the character that plays a side.
    pub fn character_id(&self, side: Side) -> &str {
        &self.role(side).member.id
    }

    /// The [home](Character::home) of the character that plays a side.
    pub fn origin(&self, side: Side) -> (&Self, Option<Side>) {
        let role = self.role(side);
        (role.home, role.member.side())
    }

    /// The typeface of its titles and names; plain unless it chooses one.
    pub fn lettering(&self) -> Lettering {
        self.contents.manifest.lettering.unwrap_or_default()
    }

    /// Its own colours, and the fallback skin's for those that it leaves out.
    pub fn colors(&self) -> &Colors {
        &self.contents.colors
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
        Ok(self.role(side).figure(side)?.cloned())
    }

    /// Reads the figures and the lines, decodes every picture, tune and sound, and gives the first fault. A mix is
    /// checked for what it uses, and any other skin with its crew.
    ///
    /// # Errors
    ///
    /// As [`picture`](Self::picture), [`figure`](Self::figure), [`lines`](Self::lines), [`tune`](Self::tune) and
    /// [`sound`](Self::sound).
    pub fn check(&self) -> Result<(), SkinError> {
        Part::all().try_for_each(|part| self.pixmap(part, 16).map(drop))?;
        self.roles().into_iter().try_for_each(Role::check)?;
        Tune::ALL.into_iter().try_for_each(|tune| self.tune(tune).map(drop))?;
        Sound::ALL.into_iter().try_for_each(|sound| self.sound(sound).map(drop))
    }

    pub(crate) fn members(&self) -> &[Member] {
        &self.contents.members
    }

    /// Who plays a side.
    pub(crate) fn role(&self, side: Side) -> Role<'_> {
        if let Some(mix) = &self.mix {
            return mix.cast[side].role();
        }
        match (self.members().iter().find(|member| member.side() == Some(side)), &self.contents.defaults) {
            (Some(member), _) => Role { home: self, member },
            (None, Some(defaults)) => defaults.role(side),
            (None, None) => unreachable!("the fallback skin has both sides"),
        }
    }

    /// A mix's two characters, or else both sides and the crew.
    pub(crate) fn roles(&self) -> Vec<Role<'_>> {
        match self.mix {
            Some(_) => Side::BOTH.map(|side| self.role(side)).into(),
            None => self.members().iter().map(|member| Role { home: self, member }).collect(),
        }
    }

    pub(crate) fn manifest(&self) -> &Manifest {
        &self.contents.manifest
    }

    pub(crate) fn read(&self, file: &str) -> Result<Cow<'static, [u8]>, SkinError> {
        self.contents.folder.read(file, limits::FILE_BYTES).map_err(|fault| fault.at(&self.contents.id, file))
    }

    pub(crate) fn read_text(&self, file: &str, limit: u64) -> Result<String, SkinError> {
        let text = self.contents.folder.read(file, limit).and_then(|bytes| decode_text(&bytes).map(Cow::into_owned));
        text.map_err(|fault| fault.at(&self.contents.id, file))
    }

    pub(crate) fn probe(&self, file: &str) -> Result<(), SkinError> {
        self.contents.folder.probe(file, limits::FILE_BYTES).map_err(|fault| fault.at(&self.contents.id, file))
    }

    pub(crate) fn pixmap(&self, part: Part, width: u32) -> Result<Pixmap, SkinError> {
        let (manifest, width) = (self.manifest(), width.clamp(1, limits::DRAWN_SIDE));
        let (file, height) = match part {
            Part::Background => (&manifest.background, width * 10 / 16),
            Part::Frame => (&manifest.frame, width),
            Part::Board => (&manifest.board, width),
            Part::Piece(side) => return self.disc(side, None, width),
            Part::Portrait(side, mood) => return self.disc(side, Some(mood), width),
        };
        match (file, &self.contents.defaults) {
            (Some(file), _) => self.draw(file, |art| art.cover(width, height)),
            (None, Some(defaults)) => defaults.pixmap(part, width),
            (None, None) => Err(Fault::Missing.at(&self.contents.id, manifest::FILE)),
        }
    }

    fn disc(&self, side: Side, mood: Option<Mood>, width: u32) -> Result<Pixmap, SkinError> {
        match &self.mix {
            Some(mix) => mix.draw(side, mood, width),
            None => self.role(side).painted(side, mood, width),
        }
    }

    /// Works on one of its pictures, which stays decoded for a while.
    pub(crate) fn draw<T>(&self, file: &str, work: impl FnOnce(&Artwork) -> Result<T, Fault>) -> Result<T, SkinError> {
        let blame = |fault: Fault| fault.at(&self.contents.id, file);
        let decode = || Artwork::decode(&self.read(file)?).map_err(blame);
        let artwork = self.contents.cache.get_or_decode(self.contents.owner, file, decode)?;
        work(&artwork).map_err(blame)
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
