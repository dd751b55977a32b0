//! Loads the chosen skin through `bevy_asset_loader`: its manifest fills a dynamic collection.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;
use image::{Rgba, RgbaImage, imageops};
use rules::{BySide, Side};
use skins::{Extra, Mood, Part, Skin, SkinError};

use super::catalog::SkinCatalog;
use super::{Flair, HeadStart, Theme};
use crate::base::{Frames, Notice, Ready, Upkeep, want_one};
use crate::platform::background;
use crate::services::assets::{Art, detail, texture};
use crate::services::audio::Sounds;
use crate::services::locale::Locale;

pub(super) fn plugin(app: &mut App) {
    let loading = |state| LoadingState::new(state).continue_to_state(Loading::Done).load_collection::<SkinAssets>();
    app.init_state::<Loading>();
    app.add_loading_state(loading(Loading::Everything).load_collection::<Art>().load_collection::<Sounds>());
    app.add_loading_state(loading(Loading::Skin));
    app.add_systems(OnEnter(Loading::Everything), start_loading).add_systems(OnEnter(Loading::Skin), start_loading);
    app.add_systems(OnEnter(Loading::Done), install_theme);
    app.add_systems(Update, reload_if_outdated.run_if(in_state(Loading::Done)).in_set(Upkeep));
    app.add_systems(Update, want_one.run_if(not(in_state(Loading::Done))));
}

/// Apart from the screen's state, so that play goes on while another skin loads.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Loading {
    #[default]
    Everything,
    Skin,
    Done,
}

#[derive(AssetCollection, Resource)]
struct SkinAssets {
    #[asset(key = "background")]
    background: Handle<Image>,
    #[asset(key = "frame")]
    frame: Handle<Image>,
    #[asset(key = "board")]
    board: Handle<Image>,
    #[asset(key = "black")]
    black: Handle<Image>,
    #[asset(key = "white")]
    white: Handle<Image>,
    #[asset(key = "black.portraits", collection(typed))]
    black_portraits: Vec<Handle<Image>>,
    #[asset(key = "white.portraits", collection(typed))]
    white_portraits: Vec<Handle<Image>>,
    #[asset(key = "black.effects", collection(typed))]
    black_effects: Vec<Handle<Image>>,
    #[asset(key = "white.effects", collection(typed))]
    white_effects: Vec<Handle<Image>>,
}

/// What was last asked to load.
#[derive(Resource)]
struct Order {
    painter: Painter,
    edition: u32,
    detail: u32,
}

/// Assets that the asset server is already making.
#[derive(Debug)]
struct UnderWay(Vec<UntypedHandle>);

impl DynamicAsset for UnderWay {
    fn load(&self, _: &AssetServer) -> Vec<UntypedHandle> {
        self.0.clone()
    }

    fn build(&self, _: &mut World) -> anyhow::Result<DynamicAssetType> {
        Ok(match &self.0[..] {
            [only] => DynamicAssetType::Single(only.clone()),
            many => DynamicAssetType::Collection(many.to_vec()),
        })
    }
}

/// Makes a skin's assets in the background. For a broken file it notes the fault and uses the plain skin's.
#[derive(Clone)]
struct Painter {
    skin: Skin,
    plain: Skin,
    server: AssetServer,
    fault: Arc<Mutex<Option<SkinError>>>,
}

impl Painter {
    fn new(skin: &Skin, plain: &Skin, server: &AssetServer) -> Self {
        Self { skin: skin.clone(), plain: plain.clone(), server: server.clone(), fault: default() }
    }

    fn paint(&self, part: Part, detail: u32) -> Handle<Image> {
        let (this, width) = (self.clone(), usual_width(part) * detail);
        self.server.add_async(async move {
            let own = background::picture(&this.skin, part, width).await;
            let picture = this.noting(own).map_or_else(|| this.plain.picture(part, width), Ok)?;
            Ok::<_, SkinError>(part_texture(part, picture))
        })
    }

    /// Nothing, where the skin has no such picture.
    fn paint_extra(&self, extra: Extra, width: u32) -> Handle<Image> {
        let this = self.clone();
        self.server.add_async(async move {
            let is_there = matches!(extra, Extra::Spark(_)) || this.skin.has(extra);
            let own = if is_there { this.noting(background::extra(&this.skin, extra, width).await) } else { None };
            Ok::<_, SkinError>(texture(own.unwrap_or_else(|| RgbaImage::new(1, 1))))
        })
    }

    fn noting<T>(&self, result: Result<T, SkinError>) -> Option<T> {
        result.map_err(|fault| self.fault.lock().map(|mut noted| *noted = Some(fault))).ok()
    }
}

/// In pixels, for a window that needs no finer detail.
pub(super) fn usual_width(part: Part) -> u32 {
    match part {
        Part::Background => 1280,
        Part::Frame => 900,
        Part::Board => 820,
        Part::Piece(_) => 240,
        Part::Portrait(..) => 256,
    }
}

pub(super) fn part_texture(part: Part, picture: RgbaImage) -> Image {
    if matches!(part, Part::Piece(_)) { piece_texture(&picture) } else { texture(picture) }
}

/// A disc with its shadow, and the margin that keeps it off its neighbours.
pub(crate) fn piece_texture(piece: &RgbaImage) -> Image {
    let margin = piece.width() / 30;
    let mut shadow = piece.clone();
    shadow.pixels_mut().for_each(|pixel| *pixel = Rgba([0, 0, 0, pixel[3] / 2]));
    let mut canvas = RgbaImage::new(piece.width() + 2 * margin, piece.height() + 2 * margin);
    imageops::replace(&mut canvas, &shadow, margin.into(), (2 * margin).into());
    imageops::overlay(&mut canvas, piece, margin.into(), (margin * 3 / 4).into());
    texture(canvas)
}

fn start_loading(
    catalog: Res<SkinCatalog>,
    window: Single<&Window>,
    server: Res<AssetServer>,
    head_start: Option<Res<HeadStart>>,
    mut assets: ResMut<DynamicAssets>,
    mut commands: Commands,
) {
    let (painter, detail) = (Painter::new(catalog.chosen(), catalog.skins.fallback(), &server), detail(&window));
    let mut ready = head_start.map(|head_start| head_start.take(catalog.chosen(), detail)).unwrap_or_default();
    commands.remove_resource::<HeadStart>();
    let mut paint = |part| match ready.remove(&part) {
        Some(image) => server.add(image).untyped(),
        None => painter.paint(part, detail).untyped(),
    };
    let mut register = |key: &str, handles| assets.register_asset(key, Box::new(UnderWay(handles)));
    register("background", vec![paint(Part::Background)]);
    register("frame", vec![paint(Part::Frame)]);
    register("board", vec![paint(Part::Board)]);
    for side in Side::BOTH {
        register(&side.to_string(), vec![paint(Part::Piece(side))]);
        register(&format!("{side}.portraits"), Mood::ALL.map(|mood| paint(Part::Portrait(side, mood))).to_vec());
        let effects = Flair::pictures(side).map(|extra| painter.paint_extra(extra, 128 * detail).untyped());
        register(&format!("{side}.effects"), effects.to_vec());
    }
    commands.insert_resource(Order { painter, edition: catalog.edition, detail });
}

fn install_theme(
    order: Res<Order>,
    assets: Res<SkinAssets>,
    catalog: Res<SkinCatalog>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let skin = order.painter.skin.clone();
    commands.insert_resource(Ready);
    commands.insert_resource(Theme {
        colors: skin.colors().into(),
        flair: BySide {
            black: Flair::new(&skin, Side::Black, &assets.black_effects),
            white: Flair::new(&skin, Side::White, &assets.white_effects),
        },
        skin,
        background: assets.background.clone(),
        frame: assets.frame.clone(),
        board: assets.board.clone(),
        pieces: BySide { black: assets.black.clone(), white: assets.white.clone() },
        portraits: BySide { black: assets.black_portraits.clone(), white: assets.white_portraits.clone() },
    });
    let noted = order.painter.fault.lock().ok().and_then(|mut noted| noted.take());
    if let Some(fault) = noted.as_ref().or(catalog.fault_of_the_chosen()) {
        commands.trigger(Notice::warning(locale.skin_error(fault)));
    }
}

fn reload_if_outdated(
    order: Res<Order>,
    catalog: Res<SkinCatalog>,
    window: Single<&Window>,
    mut next: ResMut<NextState<Loading>>,
    frames: ResMut<Frames>,
) {
    let chosen = catalog.chosen();
    let files_changed = !chosen.is_built_in() && order.edition != catalog.edition;
    if chosen.id() != order.painter.skin.id() || files_changed || detail(&window) > order.detail {
        next.set(Loading::Skin);
        want_one(frames);
    }
}
