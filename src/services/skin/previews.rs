//! Enough of each skin on the screen to choose it by.
//!
//! A player may have any number of skins, and each may be made of large photos. So only those that a screen asks for
//! are painted, one at a time, and they are dropped once it stops asking.

use bevy::image::TRANSPARENT_IMAGE_HANDLE;
use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use image::RgbaImage;
use rules::{BySide, Side};
use skins::{Part, Skin, SkinError};

use super::catalog::SkinCatalog;
use super::loading::piece_texture;
use crate::base::{BackgroundTasks, Ready, Views};
use crate::platform::background;
use crate::services::assets::texture;

const PIECE_WIDTH: u32 = 192;
const BOARD_WIDTH: u32 = 384;
const THUMBNAIL_WIDTH: u32 = 160;
/// Built-in thumbnails are quick, so they come a row at a time.
const THUMBNAILS_AT_ONCE: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Previews>().add_observer(keep_painted).add_observer(keep_thumbnails);
    app.add_systems(Update, (paint_wanted, paint_thumbnails).run_if(resource_exists::<Ready>).after(Views));
}

#[derive(Resource, Default)]
pub(crate) struct Previews {
    /// By this frame's screen.
    wanted: Vec<Skin>,
    painting: HashSet<String>,
    painted: HashMap<String, Preview>,
    thumbnails: Thumbnails,
}

/// Single pictures, for a screen that shows many.
#[derive(Default)]
struct Thumbnails {
    /// By this frame's screen.
    wanted: Vec<(Skin, Part)>,
    is_painting: bool,
    /// By the skin's id, each with the edition of the player's files that it was painted from.
    painted: HashMap<(String, Part), (Handle<Image>, Option<u32>)>,
}

#[derive(Event)]
struct ThumbnailsPainted(Vec<((String, Part), Image, Option<u32>)>);

#[derive(Clone)]
pub(crate) struct Preview {
    pub(crate) board: Handle<Image>,
    pub(crate) pieces: BySide<Handle<Image>>,
    /// In a file other than the manifest.
    pub(crate) fault: Option<SkinError>,
    /// Of the player's files; a built-in skin has none.
    edition: Option<u32>,
}

#[derive(Event)]
struct Painted {
    id: String,
    board: Image,
    pieces: BySide<Image>,
    fault: Option<SkinError>,
    edition: Option<u32>,
}

impl Previews {
    /// Ask in every frame that shows it. It is transparent until it has been painted.
    pub(crate) fn of(&mut self, skin: &Skin) -> Preview {
        self.wanted.push(skin.clone());
        self.painted.get(skin.id()).cloned().unwrap_or_else(|| Preview {
            board: TRANSPARENT_IMAGE_HANDLE,
            pieces: BySide::from_fn(|_| TRANSPARENT_IMAGE_HANDLE),
            fault: None,
            edition: None,
        })
    }

    /// The same for one small picture.
    pub(crate) fn thumbnail(&mut self, skin: &Skin, part: Part) -> Handle<Image> {
        self.thumbnails.wanted.push((skin.clone(), part));
        let painted = self.thumbnails.painted.get(&(skin.id().to_owned(), part));
        painted.map_or(TRANSPARENT_IMAGE_HANDLE, |(picture, _)| picture.clone())
    }
}

fn edition_of(skin: &Skin, catalog: &SkinCatalog) -> Option<u32> {
    (!skin.is_built_in()).then_some(catalog.edition)
}

fn paint_wanted(catalog: Res<SkinCatalog>, mut previews: ResMut<Previews>, mut tasks: BackgroundTasks) {
    let Previews { wanted, painting, painted, .. } = &mut *previews;
    // There are few built-in skins, but no end of their mixes.
    let is_built_in = |id: &str| catalog.skins.get(id).is_some_and(Skin::is_built_in);
    painted.retain(|id, _| is_built_in(id) || wanted.iter().any(|skin| skin.id() == id));
    for skin in wanted.drain(..) {
        let edition = edition_of(&skin, &catalog);
        let is_fresh = painted.get(skin.id()).is_some_and(|preview| preview.edition == edition);
        if !is_fresh && (skin.is_built_in() || painting.is_empty()) && painting.insert(skin.id().to_owned()) {
            let plain = catalog.skins.fallback().clone();
            tasks.wait_for(async move || paint(&skin, &plain, edition).await);
        }
    }
}

async fn picture_or_plain(skin: &Skin, plain: &Skin, part: Part, width: u32) -> RgbaImage {
    background::picture(skin, part, width).await.or_else(|_| plain.picture(part, width)).unwrap_or_default()
}

async fn paint(skin: &Skin, plain: &Skin, edition: Option<u32>) -> Painted {
    let picture = async |part, width| picture_or_plain(skin, plain, part, width).await;
    let black = piece_texture(&picture(Part::Piece(Side::Black), PIECE_WIDTH).await);
    let white = piece_texture(&picture(Part::Piece(Side::White), PIECE_WIDTH).await);
    let board = texture(picture(Part::Board, BOARD_WIDTH).await);
    let fault = if skin.is_built_in() { None } else { skin.check().err() };
    Painted { id: skin.id().to_owned(), board, pieces: BySide { black, white }, fault, edition }
}

fn keep_painted(mut painted: On<Painted>, mut previews: ResMut<Previews>, mut images: ResMut<Assets<Image>>) {
    let Painted { id, board, pieces, fault, edition } = &mut *painted;
    let mut add = |image: &mut Image| images.add(std::mem::take(image));
    let pieces = BySide { black: add(&mut pieces.black), white: add(&mut pieces.white) };
    let preview = Preview { board: add(board), pieces, fault: fault.take(), edition: *edition };
    previews.painting.remove(id.as_str());
    previews.painted.insert(id.clone(), preview);
}

fn paint_thumbnails(catalog: Res<SkinCatalog>, mut previews: ResMut<Previews>, mut tasks: BackgroundTasks) {
    let Thumbnails { wanted, is_painting, painted } = &mut previews.thumbnails;
    // The built-in ones stay for as long as the screen does, so that turning back to them is instant.
    painted.retain(|(id, _), (_, edition)| wanted.iter().any(|(skin, _)| edition.is_none() || skin.id() == id));
    let mut due = std::mem::take(wanted);
    due.retain(|(skin, part)| {
        painted.get(&(skin.id().to_owned(), *part)).is_none_or(|(_, edition)| *edition != edition_of(skin, &catalog))
    });
    if *is_painting || due.is_empty() {
        return;
    }
    *is_painting = true;
    due.truncate(due.iter().take(THUMBNAILS_AT_ONCE).take_while(|(skin, _)| skin.is_built_in()).count().max(1));
    let (plain, edition) = (catalog.skins.fallback().clone(), edition_of(&due[0].0, &catalog));
    tasks.wait_for(async move || {
        let mut pictures = Vec::new();
        for (skin, part) in due {
            let picture = texture(picture_or_plain(&skin, &plain, part, THUMBNAIL_WIDTH).await);
            pictures.push(((skin.id().to_owned(), part), picture, edition));
        }
        ThumbnailsPainted(pictures)
    });
}

fn keep_thumbnails(mut done: On<ThumbnailsPainted>, mut previews: ResMut<Previews>, mut images: ResMut<Assets<Image>>) {
    previews.thumbnails.is_painting = false;
    for (key, picture, edition) in done.0.drain(..) {
        previews.thumbnails.painted.insert(key, (images.add(picture), edition));
    }
}
