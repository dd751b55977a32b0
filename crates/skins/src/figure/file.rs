//! `figure.toml`, as it is written.

use std::collections::{BTreeMap, HashMap};

use rules::Side;
use serde::Deserialize;
use toml::Spanned;

use super::{Area, Figure, FigurePart, Limb, MARGIN, Piece, Pose};
use crate::folder::beside;
use crate::toml_text::{self, bad_value};
use crate::{Extra, Fault, limits};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FigureFile {
    parts: BTreeMap<String, PartTable>,
    poses: PoseTable,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PartTable {
    picture: Spanned<String>,
    limb: Limb,
    at: Spanned<Vec<f32>>,
    pivot: Spanned<Vec<f32>>,
    blink: Option<Spanned<String>>,
}

type PartNames = Spanned<Vec<Spanned<String>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PoseTable {
    idle: PartNames,
    think: Option<PartNames>,
    gloat: Option<PartNames>,
    recoil: Option<PartNames>,
    celebrate: Option<PartNames>,
    mourn: Option<PartNames>,
}

impl PoseTable {
    fn get(&self, pose: Pose) -> Option<&PartNames> {
        match pose {
            Pose::Idle => Some(&self.idle),
            Pose::Think => self.think.as_ref(),
            Pose::Gloat => self.gloat.as_ref(),
            Pose::Recoil => self.recoil.as_ref(),
            Pose::Celebrate => self.celebrate.as_ref(),
            Pose::Mourn => self.mourn.as_ref(),
        }
    }
}

/// `name` is the file's own, in the skin's folder.
pub(super) fn parse(text: &str, name: &str, side: Side) -> Result<Figure, Fault> {
    let file: FigureFile = toml_text::parse(text)?;
    if file.parts.len() > usize::from(limits::FIGURE_PARTS) {
        return Err(Fault::TooManyParts { limit: limits::FIGURE_PARTS.into() });
    }
    let path = |picture: &Spanned<String>| {
        let picture_name = picture.get_ref();
        beside(name, picture_name).map_err(|fault| match fault {
            Fault::OutsideFolder => bad_value(text, picture, &format!("`{picture_name}` leads out of this folder")),
            other => bad_value(text, picture, &format!("`{picture_name}`: {other}")),
        })
    };
    let mut parts = Vec::new();
    for (table, index) in file.parts.values().zip(0..) {
        let piece = Piece {
            limb: table.limb,
            at: area_with_margin(text, &table.at)?,
            pivot: numbers(text, &table.pivot, "[x, y]")?,
            picture: Extra::FigurePart(side, index),
            outline: Extra::FigureOutline(side, index),
            blink: table.blink.is_some().then_some(Extra::FigureBlink(side, index)),
        };
        let blink = table.blink.as_ref().map(path).transpose()?;
        parts.push(FigurePart { piece, picture: path(&table.picture)?, blink });
    }
    let mut poses = HashMap::new();
    for pose in Pose::ALL {
        if let Some(names) = file.poses.get(pose) {
            poses.insert(pose, places(text, names, &file.parts)?);
        }
    }
    Ok(Figure { parts, poses })
}

fn numbers<const N: usize>(text: &str, list: &Spanned<Vec<f32>>, form: &str) -> Result<[f32; N], Fault> {
    let most = limits::FIGURE_REACH;
    let numbers = <[f32; N]>::try_from(list.get_ref().as_slice()).ok();
    let in_reach = numbers.filter(|numbers| numbers.iter().all(|number| (-most..=most).contains(number)));
    in_reach.ok_or_else(|| bad_value(text, list, &format!("write {form}, with numbers from -{most} to {most}")))
}

fn area_with_margin(text: &str, at: &Spanned<Vec<f32>>) -> Result<Area, Fault> {
    let [x, y, width, height] = numbers(text, at, "[x, y, width, height]")?;
    if width <= 0.0 || height <= 0.0 {
        return Err(bad_value(text, at, "the width and the height must be above 0"));
    }
    Ok(Area { x: x - MARGIN, y: y - MARGIN, width: width + 2.0 * MARGIN, height: height + 2.0 * MARGIN })
}

fn places(text: &str, names: &PartNames, parts: &BTreeMap<String, PartTable>) -> Result<Vec<usize>, Fault> {
    if names.get_ref().is_empty() {
        return Err(bad_value(text, names, "a pose needs at least one part"));
    }
    let mut places = Vec::new();
    for name in names.get_ref() {
        let wanted = name.get_ref();
        match parts.keys().position(|known| known == wanted) {
            None => return Err(bad_value(text, name, &format!("no part is called `{wanted}`"))),
            Some(place) if places.contains(&place) => {
                return Err(bad_value(text, name, &format!("`{wanted}` is in this pose twice")));
            }
            Some(place) => places.push(place),
        }
    }
    Ok(places)
}
