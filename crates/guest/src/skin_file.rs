//! The files that every skin has, and their names.

use rules::Side;
use skins::{Extra, Pose, Skin};

use crate::sounds::{self, Cue};
use crate::words::{LANGUAGES, Language};
use crate::{Asset, look, paint};

pub(crate) const POSES: [(Pose, &str); 6] = [
    (Pose::Idle, "idle"),
    (Pose::Think, "think"),
    (Pose::Gloat, "gloat"),
    (Pose::Recoil, "recoil"),
    (Pose::Celebrate, "celebrate"),
    (Pose::Mourn, "mourn"),
];

#[derive(Clone, Copy)]
pub(crate) enum SkinFile {
    Look,
    Lines(&'static Language),
    Background,
    Frame,
    Board,
    Piece(Side),
    Pose(Side, Pose),
    Effect(Extra),
    Sound(Cue),
    Tune,
}

impl SkinFile {
    pub(crate) fn named(name: &str) -> Option<Self> {
        Some(match name.rsplit_once('.')? {
            ("look", "json") => Self::Look,
            (code, "json") => Self::Lines(LANGUAGES.iter().find(|language| language.code == code)?),
            ("background", "jpg") => Self::Background,
            ("board", "jpg") => Self::Board,
            ("frame", "png") => Self::Frame,
            (stem, "png") => Self::of_side(stem)?,
            ("tune", "audio") => Self::Tune,
            (cue, "audio") => Self::Sound(Cue::named(cue)?),
            _ => return None,
        })
    }

    /// Such as `black-piece`.
    fn of_side(stem: &str) -> Option<Self> {
        let (side, what) = stem.split_once('-')?;
        let side = Side::BOTH.into_iter().find(|known| known.to_string() == side)?;
        Some(match what {
            "piece" => Self::Piece(side),
            "spark" => Self::Effect(Extra::Spark(side)),
            "arm" => Self::Effect(Extra::Arm(side)),
            "hand" => Self::Effect(Extra::Hand(side)),
            _ => Self::Pose(side, POSES.into_iter().find(|&(_, name)| name == what)?.0),
        })
    }

    /// The skin that decides its contents, so that all the mixes on one board share that board's large files.
    pub(crate) fn owner(self, skin: &Skin) -> &Skin {
        match self {
            Self::Background | Self::Frame | Self::Board => skin.board(),
            Self::Sound(_) | Self::Tune => skin.visitor().board(),
            _ => skin,
        }
    }

    pub(crate) fn make(self, skin: &Skin) -> Option<Asset> {
        match self {
            Self::Look => Some(Asset::json(&look::of(skin))),
            Self::Lines(language) => Some(Asset::json(&look::lines(skin, language))),
            Self::Background => paint::background(skin),
            Self::Frame => paint::frame(skin),
            Self::Board => paint::board(skin),
            Self::Piece(side) => paint::piece(skin, side),
            Self::Pose(side, pose) => paint::pose(skin, side, pose),
            Self::Effect(extra) => paint::effect(skin, extra),
            Self::Sound(cue) => Some(sounds::sound(skin, cue)),
            Self::Tune => Some(sounds::tune(skin)),
        }
    }
}
