//! Enough of each skin on the screen to choose it by.
//!
//! A player may have any number of skins, and each may be made of large photos. So only those that a screen asks for
//! are painted, one at a time, and they are dropped once it stops asking.

use bevy::image::TRANSPARENT_IMAGE_HANDLE;
use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use rules::{BySide, Side};
use skins::{Part, Skin, SkinError};

use super::catalog::SkinCatalog;
use super::loading::piece_texture;
use crate::base::{BackgroundTasks, Ready, Views};
use crate::platform::background;
use crate::services::assets::texture;

const PIECE_WIDTH: u32 = 192;
const BOARD_WIDTH: u32 = 384;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Previews>().add_observer(keep_painted);
    app.add_systems(Update, paint_wanted.run_if(resource_exists::<Ready>).after(Views));
}

#[derive(Resource, Default)]
pub(crate) struct Previews {
    /// By this frame's screen.
    wanted: Vec<Skin>,
    painting: HashSet<String>,
    painted: HashMap<String, Preview>,
}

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
}

fn paint_wanted(catalog: Res<SkinCatalog>, mut previews: ResMut<Previews>, mut tasks: BackgroundTasks) {
    let Previews { wanted, painting, painted } = &mut *previews;
    painted.retain(|id, preview| preview.edition.is_none() || wanted.iter().any(|skin| skin.id() == id));
    for skin in wanted.drain(..) {
        let edition = (!skin.is_built_in()).then_some(catalog.edition);
        let is_fresh = painted.get(skin.id()).is_some_and(|preview| preview.edition == edition);
        if !is_fresh && (skin.is_built_in() || painting.is_empty()) && painting.insert(skin.id().to_owned()) {
            let plain = catalog.skins.fallback().clone();
            tasks.wait_for(async move || paint(&skin, &plain, edition).await);
        }
    }
}

async fn paint(skin: &Skin, plain: &Skin, edition: Option<u32>) -> Painted {
    let picture = async |part, width| {
        background::picture(skin, part, width).await.or_else(|_| plain.picture(part, width)).unwrap_or_default()
    };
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
