//! A character as a cut-out figure: flat pieces that are stacked into poses.

mod file;

use std::collections::HashMap;

use rules::Side;
use serde::Deserialize;

use crate::character::Role;
use crate::{Extra, SkinError, limits};

/// The clear band around each piece's drawing, in canvas units. It leaves room for the outline.
pub(crate) const MARGIN: f32 = 4.0;
/// How far a piece's outline reaches past its drawing, in canvas units.
pub(crate) const OUTLINE: f32 = 2.2;

/// A rectangle in the units of [`Figure::CANVAS`], where y grows downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Area {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// Above zero.
    pub width: f32,
    /// Above zero.
    pub height: f32,
}

/// What a figure is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pose {
    /// At rest.
    #[default]
    Idle,
    /// On turn.
    Think,
    /// It made a big move.
    Gloat,
    /// It suffered one.
    Recoil,
    /// It won.
    Celebrate,
    /// It lost.
    Mourn,
}

impl Pose {
    /// Every pose, idle first.
    pub const ALL: [Self; 6] = [Self::Idle, Self::Think, Self::Gloat, Self::Recoil, Self::Celebrate, Self::Mourn];
}

/// Which part of the body a piece moves as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Limb {
    /// The trunk.
    Body,
    /// The head, with its hat.
    Head,
    /// The arm on the viewer's left.
    ArmLeft,
    /// The arm on the viewer's right.
    ArmRight,
}

/// One flat piece of a figure. [`Skin::extra`](crate::Skin::extra) draws its pictures.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Piece {
    /// How it moves.
    pub limb: Limb,
    /// Where each of its pictures lies: the `at` of `figure.toml`, with a clear margin all round.
    pub at: Area,
    /// The x and y on the canvas that it turns about.
    pub pivot: [f32; 2],
    /// Its drawing.
    pub picture: Extra,
    /// Its silhouette, a little larger and in white.
    pub outline: Extra,
    /// Its drawing with closed eyes, if it has one.
    pub blink: Option<Extra>,
}

/// A side's cut-out figure.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// In the order of their names, so that an [`Extra`] means the same wherever the skin is opened.
    parts: Vec<FigurePart>,
    /// Places in `parts`. `Idle` is always there.
    poses: HashMap<Pose, Vec<usize>>,
}

/// A piece and its files, which are named from the skin's folder.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FigurePart {
    pub piece: Piece,
    pub picture: String,
    pub blink: Option<String>,
}

impl Figure {
    /// What every figure is drawn on. The neck is at (0, 34), and the waist at about y = 120.
    pub const CANVAS: Area = Area { x: -120.0, y: -90.0, width: 240.0, height: 240.0 };

    /// The pieces of a pose, from back to front. A pose that the figure lacks is its idle one.
    pub fn pose(&self, pose: Pose) -> impl Iterator<Item = &Piece> {
        let places = self.poses.get(&pose).unwrap_or(&self.poses[&Pose::Idle]);
        places.iter().map(|&place| &self.parts[place].piece)
    }

    /// Every piece once, whichever poses it is in.
    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.parts.iter().map(|part| &part.piece)
    }

    pub(crate) fn part(&self, index: u8) -> Option<&FigurePart> {
        self.parts.get(usize::from(index))
    }

    /// Every picture that it names.
    pub(crate) fn files(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().flat_map(|part| [Some(part.picture.as_str()), part.blink.as_deref()]).flatten()
    }

    /// Reads a character's `figure.toml`, and sees that the pictures which it names are there.
    pub(crate) fn open(Role { home: skin, member }: Role, side: Side) -> Result<Option<Self>, SkinError> {
        let Some(name) = &member.table.figure else { return Ok(None) };
        let text = skin.read_text(name, limits::FIGURE_BYTES)?;
        let figure = file::parse(&text, name, side).map_err(|fault| fault.at(skin.id(), name))?;
        figure.files().try_for_each(|picture| skin.probe(picture))?;
        Ok(Some(figure))
    }
}
