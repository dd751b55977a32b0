//! The cut-out figures of the skin that a screen asks for.
//!
//! Two figures have some eighty pictures, so no screen waits for them all. They are painted a pose at a time, the poses
//! that are wanted first.

use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use rules::Side;
use skins::{Extra, Limb, Mood, Part, Pose, Skin, SkinError};

use super::catalog::SkinCatalog;
use crate::base::{BackgroundTasks, Notice, Ready, Stage};
use crate::platform::background;
use crate::services::assets::{detail, texture};
use crate::services::locale::Locale;

/// Pixels for each unit of the figure's canvas.
const DENSITY: f32 = 2.6;
/// A skin can state any size for a piece.
const WIDEST_PIECE: f32 = 640.0;
/// A side without a figure stands there as its portrait.
const PORTRAIT_AT: Rect = Rect { min: vec2(-72.0, -48.0), max: vec2(72.0, 96.0) };

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Figures>().add_observer(keep_painted);
    app.add_systems(Update, paint_next_pose.run_if(resource_exists::<Ready>).after(Stage::Ui));
}

#[derive(Resource, Default)]
pub(crate) struct Figures {
    /// By this frame's screen.
    wanted_skin: Option<Skin>,
    wanted_poses: Vec<(Side, Pose)>,
    of: Edition,
    poses: HashMap<(Side, Pose), Vec<Piece>>,
    pictures: HashMap<Picture, Handle<Image>>,
    is_painting: bool,
    has_told_of_a_fault: bool,
}

/// One flat piece of a figure. Its places are on the figure's canvas.
pub(crate) struct Piece<Drawn = Handle<Image>> {
    pub(crate) limb: Limb,
    pub(crate) at: Rect,
    pub(crate) pivot: Vec2,
    pub(crate) picture: Drawn,
    pub(crate) outline: Option<Drawn>,
    pub(crate) blink: Option<Drawn>,
}

/// What the painted pictures are good for.
#[derive(Clone, Default, PartialEq)]
struct Edition {
    skin: String,
    /// Of the player's files.
    files: Option<u32>,
    detail: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Picture {
    Extra(Extra),
    Portrait(Part),
}

#[derive(Event)]
struct PosePainted {
    of: Edition,
    pose: (Side, Pose),
    pieces: Vec<Piece<Picture>>,
    pictures: Vec<(Picture, Image)>,
    fault: Option<SkinError>,
}

impl Figures {
    /// From back to front. Ask in every frame that shows it; until it has been painted, another pose stands in.
    pub(crate) fn pose(&mut self, skin: &Skin, side: Side, pose: Pose) -> &[Piece] {
        self.wanted_skin = Some(skin.clone());
        self.wanted_poses.push((side, pose));
        let painted = [pose].into_iter().chain(Pose::ALL).find_map(|pose| self.poses.get(&(side, pose)));
        painted.filter(|_| self.of.skin == skin.id()).map_or(&[], Vec::as_slice)
    }
}

fn paint_next_pose(
    catalog: Res<SkinCatalog>,
    window: Single<&Window>,
    mut figures: ResMut<Figures>,
    mut tasks: BackgroundTasks,
) {
    let (Some(skin), wanted) = (figures.wanted_skin.take(), std::mem::take(&mut figures.wanted_poses)) else { return };
    let files = (!skin.is_built_in()).then_some(catalog.edition);
    let of = Edition { skin: skin.id().to_owned(), files, detail: detail(&window) };
    if figures.of != of {
        *figures = Figures { of: of.clone(), is_painting: figures.is_painting, ..default() };
    }
    let all = Pose::ALL.into_iter().flat_map(|pose| Side::BOTH.map(|side| (side, pose)));
    let next = wanted.into_iter().chain(all).find(|pose| !figures.poses.contains_key(pose));
    if let Some(pose) = next.filter(|_| !figures.is_painting) {
        figures.is_painting = true;
        let painted = figures.pictures.keys().copied().collect();
        tasks.wait_for(async move || background::pooled(paint(skin, of, pose, painted)).await);
    }
}

async fn paint(skin: Skin, of: Edition, (side, pose): (Side, Pose), painted: HashSet<Picture>) -> PosePainted {
    let (pieces, mut fault) = match skin.figure(side) {
        Ok(Some(figure)) => (figure.pose(pose).map(Piece::of_figure).collect(), None),
        other => (vec![Piece::of_portrait(side, pose)], other.err()),
    };
    let mut pictures = Vec::new();
    for piece in &pieces {
        let width = (piece.at.width() * DENSITY).clamp(1.0, WIDEST_PIECE) as u32 * of.detail;
        for picture in [Some(piece.picture), piece.outline, piece.blink].into_iter().flatten() {
            let drawn = match picture {
                _ if painted.contains(&picture) => continue,
                Picture::Extra(extra) => background::extra(&skin, extra, width).await,
                Picture::Portrait(part) => background::picture(&skin, part, width).await,
            };
            match drawn {
                Ok(drawn) => pictures.push((picture, texture(drawn))),
                Err(error) => fault = Some(error),
            }
        }
    }
    PosePainted { of, pose: (side, pose), pieces, pictures, fault }
}

impl Piece<Picture> {
    fn of_figure(piece: &skins::Piece) -> Self {
        let corner = vec2(piece.at.x, piece.at.y);
        Self {
            limb: piece.limb,
            at: Rect::from_corners(corner, corner + vec2(piece.at.width, piece.at.height)),
            pivot: piece.pivot.into(),
            picture: Picture::Extra(piece.picture),
            outline: Some(Picture::Extra(piece.outline)),
            blink: piece.blink.map(Picture::Extra),
        }
    }

    fn of_portrait(side: Side, pose: Pose) -> Self {
        let mood = match pose {
            Pose::Gloat => Mood::Pleased,
            Pose::Celebrate => Mood::Celebrating,
            Pose::Recoil | Pose::Mourn => Mood::Dismayed,
            _ => Mood::Calm,
        };
        let (picture, pivot) = (Picture::Portrait(Part::Portrait(side, mood)), PORTRAIT_AT.center());
        Self { limb: Limb::Head, at: PORTRAIT_AT, pivot, picture, outline: None, blink: None }
    }
}

fn keep_painted(
    mut painted: On<PosePainted>,
    locale: Res<Locale>,
    mut figures: ResMut<Figures>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    figures.is_painting = false;
    if painted.of != figures.of {
        return;
    }
    figures.pictures.extend(painted.pictures.drain(..).map(|(picture, image)| (picture, images.add(image))));
    let handle = |picture: Picture| figures.pictures.get(&picture).cloned();
    let pieces = painted.pieces.iter().filter_map(|&Piece { limb, at, pivot, picture, outline, blink }| {
        let (outline, blink) = (outline.and_then(handle), blink.and_then(handle));
        Some(Piece { limb, at, pivot, picture: handle(picture)?, outline, blink })
    });
    let pieces = pieces.collect();
    figures.poses.insert(painted.pose, pieces);
    if let Some(fault) = painted.fault.as_ref().filter(|_| !figures.has_told_of_a_fault) {
        figures.has_told_of_a_fault = true;
        commands.trigger(Notice::warning(locale.skin_error(fault)));
    }
}
