//! The colours and the special move of a side's effects.

use rules::Side;
use serde::{Deserialize, Serialize};

use crate::{Rgba, Skin};

/// How a side's big moves look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flair {
    /// The ground behind its figure.
    pub color: Rgba,
    /// Its trail, rings and numbers, and the light on its disc's edge.
    pub glow: Rgba,
    /// What its best moves show, if anything.
    pub signature: Option<Signature>,
}

/// A flourish for a side's best moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Signature {
    /// An arm stretches along the captured line. The skin has an [`Arm`](crate::Extra::Arm) and a
    /// [`Hand`](crate::Extra::Hand).
    Stretch,
    /// A dome spreads from the disc that was placed.
    Dome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Effects {
    Quiet,
    Lively,
}

impl Skin {
    /// Whether it asks for ripples only, and no figures. This is never taken from the fallback skin.
    pub fn is_quiet(&self) -> bool {
        self.manifest().effects == Some(Effects::Quiet)
    }

    /// A side's own colours and signature; by default, warm colours for white and cool ones for black.
    pub fn flair(&self, side: Side) -> Flair {
        let (color, glow) = match side {
            Side::Black => (Rgba([0x2a, 0x62, 0xc4, 0xff]), Rgba([0x7f, 0xdc, 0xff, 0xff])),
            Side::White => (Rgba([0xe8, 0x74, 0x2a, 0xff]), Rgba([0xff, 0xd0, 0x5c, 0xff])),
        };
        let character = &self.role(side).member.table;
        Flair {
            color: character.color.unwrap_or(color),
            glow: character.glow.unwrap_or(glow),
            signature: character.signature.as_ref().map(|signature| *signature.get_ref()),
        }
    }
}
