//! Keeps the two discs on the screen like those that would be saved. One is painted at a time for each side, so a drag
//! shows its latest place as often as the machine can.

use bevy::prelude::*;
use rules::{BySide, Side};
use skins::{Part, Picture, Skin, SkinError};

use super::Workbench;
use crate::base::{BackgroundTasks, Notice, Upkeep};
use crate::services::locale::Locale;
use crate::services::skin::piece_texture;

const WIDTH: u32 = 360;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Discs>().add_observer(read_skin).add_observer(keep_skin).add_observer(keep_painted);
    app.add_systems(Update, paint_discs.in_set(Upkeep));
}

#[derive(Resource, Default)]
pub(super) struct Discs {
    sides: BySide<Disc>,
    /// Rises with each task, so that a late picture of the last one's skin is dropped.
    task: u32,
}

#[derive(Default)]
struct Disc {
    /// As the task's skin has it.
    kept: Option<Handle<Image>>,
    /// Of the draft's picture.
    painted: Option<Handle<Image>>,
    /// The crop that was last sent to be painted.
    asked: Option<Picture>,
    is_painting: bool,
}

#[derive(Event)]
pub(super) struct TaskBegun;

#[derive(Event)]
struct SideRead {
    task: u32,
    side: Side,
    found: Result<(Image, Picture), SkinError>,
}

#[derive(Event)]
struct Painted(Side, Result<Image, SkinError>);

impl Discs {
    pub(super) fn of(&self, side: Side) -> Option<Handle<Image>> {
        let disc = &self.sides[side];
        disc.painted.clone().or_else(|| disc.kept.clone())
    }
}

fn read_skin(_: On<TaskBegun>, bench: Res<Workbench>, mut discs: ResMut<Discs>, mut tasks: BackgroundTasks) {
    discs.task += 1;
    for side in Side::BOTH {
        discs.sides[side].kept = None;
        if let Some(skin) = bench.task.skin().cloned() {
            let task = discs.task;
            tasks.run(move || SideRead { task, side, found: read_side(&skin, side) });
        }
    }
}

fn read_side(skin: &Skin, side: Side) -> Result<(Image, Picture), SkinError> {
    Ok((piece_texture(&skin.picture(Part::Piece(side), WIDTH)?), Picture::of_piece(skin, side)?))
}

fn keep_skin(
    mut read: On<SideRead>,
    locale: Res<Locale>,
    mut bench: ResMut<Workbench>,
    mut discs: ResMut<Discs>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let SideRead { task, side, found } = &mut *read;
    match found {
        _ if *task != discs.task => {}
        Ok((disc, picture)) => {
            discs.sides[*side].kept = Some(images.add(std::mem::take(disc)));
            bench.kept[*side] = Some(picture.clone());
        }
        Err(error) => commands.trigger(Notice::warning(locale.skin_error(error))),
    }
}

fn paint_discs(bench: Res<Workbench>, mut discs: ResMut<Discs>, mut tasks: BackgroundTasks) {
    for side in Side::BOTH {
        let (disc, wanted) = (&mut discs.sides[side], &bench.draft.sides[side].picture);
        match wanted.clone() {
            None => (disc.painted, disc.asked) = default(),
            Some(picture) if !disc.is_painting && disc.asked != *wanted => {
                disc.asked.clone_from(wanted);
                disc.is_painting = true;
                tasks.run(move || Painted(side, picture.piece(side, WIDTH).map(|piece| piece_texture(&piece))));
            }
            Some(_) => {}
        }
    }
}

fn keep_painted(
    mut painted: On<Painted>,
    locale: Res<Locale>,
    mut discs: ResMut<Discs>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let disc = &mut discs.sides[painted.0];
    disc.is_painting = false;
    match &mut painted.1 {
        Ok(image) => disc.painted = Some(images.add(std::mem::take(image))),
        Err(error) => commands.trigger(Notice::warning(locale.skin_error(error))),
    }
}
