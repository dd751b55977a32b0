//! One skin's board with any two characters, whose discs are kept easy to tell apart.

use std::sync::OnceLock;

use resvg::tiny_skia::Pixmap;
use rules::{BySide, Side};

use crate::artwork::{GLANCE, Inset, Opening, Tone};
use crate::character::Role;
use crate::island::Visit;
use crate::skin::LONGEST_NAME;
use crate::{Character, Fault, Mood, Skin, SkinError, ids, manifest};

/// Follows the second of two names that are the same.
const SECOND: &str = " II";

pub(crate) struct Mix {
    pub id: String,
    /// Never a mix.
    pub board: Skin,
    pub cast: BySide<Character>,
    pub names: BySide<String>,
    pub visit: Option<Visit>,
    /// The side whose name has [`SECOND`].
    second: Option<Side>,
    /// Judged when a disc is first drawn, so that mixing decodes no picture.
    discs: BySide<OnceLock<Result<Disc, SkinError>>>,
}

/// How a side's piece and portraits are drawn.
#[derive(Clone, Copy)]
enum Disc {
    /// As in its own skin.
    Painted,
    /// In a dark or a light disc with a broad rim.
    Set(Opening),
}

impl Mix {
    pub(crate) fn new(board: &Skin, cast: BySide<&Character>) -> Self {
        let id = ids::of_mix(board.id(), BySide::from_fn(|side| cast[side].id()));
        // Whoever is at home on its side keeps the name.
        let guest = if cast.white.home().1 == Some(Side::White) { Side::Black } else { Side::White };
        let second = (cast.black.name().to_lowercase() == cast.white.name().to_lowercase()).then_some(guest);
        let names = BySide::from_fn(|side| {
            let suffix = if second == Some(side) { SECOND } else { "" };
            cast[side].name().chars().take(LONGEST_NAME - suffix.len()).chain(suffix.chars()).collect()
        });
        let cast = BySide::from_fn(|side| cast[side].clone());
        Self { id, board: board.clone(), cast, names, visit: None, second, discs: BySide::from_fn(|_| OnceLock::new()) }
    }

    pub(crate) fn on_visit(self, id: String, visit: Visit) -> Self {
        Self { id, visit: Some(visit), ..self }
    }

    pub(crate) fn name_suffix(&self, side: Side) -> &'static str {
        if self.second == Some(side) { SECOND } else { "" }
    }

    /// A side's piece, or with a mood its portrait.
    pub(crate) fn draw(&self, side: Side, mood: Option<Mood>, width: u32) -> Result<Pixmap, SkinError> {
        if side == Side::Black && mood.is_none() && self.visit.as_ref().is_some_and(|visit| visit.has_plain_discs) {
            return self.board.role(side).painted(side, None, width);
        }
        let role = self.cast[side].role();
        match self.discs[side].get_or_init(|| self.choose_disc(side)).clone()? {
            Disc::Painted => role.painted(side, mood, width),
            Disc::Set(opening) => role.set(side, mood, opening, width),
        }
    }

    fn choose_disc(&self, side: Side) -> Result<Disc, SkinError> {
        if self.is_on_own_side(side) && (self.is_one_skins_pair() || self.stands_apart(side)?) {
            return Ok(Disc::Painted);
        }
        self.cast[side].role().opening(side).map(Disc::Set)
    }

    fn is_on_own_side(&self, side: Side) -> bool {
        self.cast[side].home().1 == Some(side)
    }

    /// Such a pair looks as its maker chose, on any board.
    fn is_one_skins_pair(&self) -> bool {
        let is_one_home = self.cast.black.home().0.id() == self.cast.white.home().0.id();
        is_one_home && Side::BOTH.into_iter().all(|side| self.is_on_own_side(side))
    }

    /// Of two discs that are too alike, only one that is wrong for its own side gives way.
    fn stands_apart(&self, side: Side) -> Result<bool, SkinError> {
        let Some(own) = self.first_tone(side)? else { return Ok(false) };
        if own.suits(side) {
            return Ok(true);
        }
        // The other side's fault is reported when that side is drawn.
        let Ok(Some(other)) = self.first_tone(!side) else { return Ok(false) };
        Ok(match side {
            Side::Black => own.is_clearly_darker_than(other),
            Side::White => other.is_clearly_darker_than(own),
        })
    }

    /// The tone of a side's piece, before it gives way to the other's.
    fn first_tone(&self, side: Side) -> Result<Option<Tone>, SkinError> {
        let role = self.cast[side].role();
        let piece = if self.is_on_own_side(side) {
            role.painted(side, None, GLANCE)?
        } else {
            role.set(side, None, role.opening(side)?, GLANCE)?
        };
        Ok(Tone::of(&piece, side))
    }
}

impl<'a> Role<'a> {
    /// Its piece, or with a mood its portrait, as in its own skin.
    pub(crate) fn painted(self, side: Side, mood: Option<Mood>, width: u32) -> Result<Pixmap, SkinError> {
        let table = &self.member.table;
        let file = mood.and_then(|mood| table.portrait(mood)).or(table.piece.as_deref());
        self.home.draw(file.ok_or_else(|| self.lacks_picture())?, |art| art.disc(side, table.rim, width))
    }

    fn set(self, side: Side, mood: Option<Mood>, opening: Opening, width: u32) -> Result<Pixmap, SkinError> {
        let (file, inset) = self.inset(mood)?;
        let opening = if mood.is_some() { opening.for_portrait() } else { opening };
        self.home.draw(file, |art| art.set_in_disc(side, inset, opening, width))
    }

    fn opening(self, side: Side) -> Result<Opening, SkinError> {
        let (file, inset) = self.inset(None)?;
        self.home.draw(file, |art| art.widest_opening(side, inset))
    }

    /// The picture to set in a disc.
    fn inset(self, mood: Option<Mood>) -> Result<(&'a str, Inset), SkinError> {
        let table = &self.member.table;
        let (face, piece) = (table.face.as_deref(), table.piece.as_deref());
        let found = match mood.filter(|_| table.portraits().next().is_some()) {
            // All four moods are drawn alike, so that a card keeps its look when the mood changes.
            Some(mood) if piece.is_some() => table.portrait(mood).or(piece).map(|file| (file, Inset::Piece)),
            Some(mood) => table.portrait(mood).or(face).map(|file| (file, Inset::Face)),
            None => face.map(|file| (file, Inset::Face)).or(piece.map(|file| (file, Inset::Piece))),
        };
        found.ok_or_else(|| self.lacks_picture())
    }

    fn lacks_picture(self) -> SkinError {
        Fault::Missing.at(self.home.id(), manifest::FILE)
    }
}
