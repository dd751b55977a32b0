//! The title's sprites: the sea, a ship, the two characters and the deck that they stand on.

use bevy::prelude::*;
use skins::Pose;

use super::quick_play::{Choice, QuickPlay};
use super::{DECK, FIGURE, LOGO, SHIP};
use crate::base::{Screen, Stage};
use crate::game::depth::Depth;
use crate::game::ui::{Flat, Puppeteer, Stance, show_flats};
use crate::services::assets::{detail, load_drawing};
use crate::services::saving::Prefs;
use crate::services::skin::SkinCatalog;
use crate::widgets::Layout;
use crate::widgets::input::{Focus, Pointer};
use crate::widgets::view::{Anchors, Key};

const SEA_SHAPE: Vec2 = vec2(1280.0, 800.0);
const LOGO_SHAPE: Vec2 = vec2(640.0, 180.0);
/// How far down their pictures the horizon and the ship's waterline lie.
const HORIZON: f32 = 0.545;
const WATERLINE: f32 = 0.86;
/// Each cloud's start across the window, its height in the sky, and its width.
const CLOUDS: [(f32, f32, f32); 4] = [(0.05, 0.36, 190.0), (0.3, 0.6, 110.0), (0.66, 0.5, 130.0), (0.9, 0.3, 160.0)];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, scene.pipe(show_flats(Depth::Scenery)).in_set(Stage::Ui));
}

/// Painted when the title first shows, which a game that is started from the command line may never do.
struct Drawings {
    sea: Handle<Image>,
    cloud: Handle<Image>,
    ship: Handle<Image>,
    deck: Handle<Image>,
    logo: Handle<Image>,
}

impl Drawings {
    fn load(server: &AssetServer, detail: u32) -> Self {
        let load = |name, width| load_drawing(server, &format!("title/{name}"), width * detail);
        Self {
            sea: load("sea", 1280),
            cloud: load("cloud", 256),
            ship: load("ship", 400),
            deck: load("deck", 1280),
            logo: load("logo", 700),
        }
    }
}

fn scene(
    (anchors, layout, screen): (Res<Anchors>, Res<Layout>, Res<State<Screen>>),
    (catalog, prefs): (Res<SkinCatalog>, Res<Prefs>),
    (pointer, focus): (Res<Pointer>, Res<Focus>),
    (server, window): (Res<AssetServer>, Single<&Window>),
    mut drawings: Local<Option<Drawings>>,
    mut puppeteer: Puppeteer,
) -> Vec<Flat> {
    if *screen != Screen::Title {
        return Vec::new();
    }
    let drawings = drawings.get_or_insert_with(|| Drawings::load(&server, detail(&window)));
    let [Some(logo), Some(berth), Some(deck)] = [LOGO, SHIP, DECK].map(|anchor| anchors.get(anchor)) else {
        return Vec::new();
    };
    let (size, sway) = (layout.size, puppeteer.motion.sway());

    // The sea is moved, and made larger, until its horizon lies behind the ship.
    let horizon = (berth.max.y - 0.25 * berth.height().min(280.0)).clamp(0.3 * size.y, 0.7 * size.y);
    let least = vec2(size.x, (horizon / HORIZON).max((size.y - horizon) / (1.0 - HORIZON)));
    let sea = SEA_SHAPE * (least / SEA_SHAPE).max_element();
    let mut flats = vec![Flat::new(&drawings.sea, vec2(size.x / 2.0, horizon + (0.5 - HORIZON) * sea.y), sea)];
    flats.extend(CLOUDS.map(|(across, height, width)| {
        let x = (across * size.x + width + sway.clock * width / 20.0).rem_euclid(size.x + 2.0 * width) - width;
        Flat::square(&drawings.cloud, vec2(x, height * horizon), width)
    }));
    let ship = berth.size().min_element().min(330.0);
    let waterline = vec2(berth.center().x, berth.max.y - 0.1 * ship + 3.0 * sway.wave(1.5, 1.0));
    let afloat = Flat::square(&drawings.ship, waterline - Vec2::Y * (WATERLINE - 0.5) * ship, ship);
    flats.extend((ship > 70.0).then(|| afloat.turned_about(waterline, 0.03 * sway.wave(1.5, 0.0))));

    let game = QuickPlay::new(&catalog, &prefs);
    for (index, side) in game.sides().into_iter().enumerate() {
        let Some(place) = anchors.get(FIGURE.nth(index)) else { continue };
        let button = Some(Key::of(&Choice::PlayAs(side)));
        let is_asked = pointer.hovered == button || (focus.visible && focus.control == button);
        // Its waist is hidden behind its button, and a tail behind the deck.
        let bounds = Rect::new(0.0, 0.0, size.x, if layout.is_portrait() { place.max.y + 20.0 } else { deck.min.y });
        let pose = if is_asked { Pose::Gloat } else { Pose::Idle };
        // On a wide screen its hand may reach behind the buttons in the middle.
        let inwards = if layout.is_portrait() { 0.0 } else { 0.2 };
        let [left, right] =
            (if index == 0 { [0.06, 0.06 + inwards] } else { [0.06 + inwards, 0.06] }).map(|by| by * place.width());
        let place = Rect::new(place.min.x - left, place.min.y, place.max.x + right, place.max.y);
        flats.extend(puppeteer.figure(&game.skin, &Stance { side, pose, place, bounds, jolt: 0.0 }));
    }
    let top = deck.min.y - 36.0;
    flats.push(Flat::over(&drawings.deck, Rect::new(0.0, top, size.x, size.y.max(top + 160.0))));
    flats.push(Flat::new(&drawings.logo, logo.center(), LOGO_SHAPE * (logo.size() / LOGO_SHAPE).min_element()));
    flats
}
