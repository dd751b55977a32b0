//! The voyage's pictures, painted when they are first needed, and the opponent's place in the theme.

use bevy::prelude::*;
use coach::{Island, Portraits, voyage};
use image::RgbaImage;
use skins::Mood;

use super::index_of;
use crate::base::{Screen, Upkeep};
use crate::game::validation::Session;
use crate::services::assets::texture;
use crate::services::skin::{Guest, Theme, piece_texture};

const CHART_WIDTH: u32 = 1600;
const PORTRAIT_WIDTH: u32 = 256;
/// This skin is chosen for its plain discs, so it keeps them.
const PLAIN_DISCS: &str = "high-contrast";

pub(super) fn plugin(app: &mut App) {
    let is_needed =
        |screen: Res<State<Screen>>, session: Res<Session>| *screen == Screen::Voyage || session.island().is_some();
    let paint = paint.run_if(not(resource_exists::<Gallery>).and_then(is_needed));
    let seat = seat_the_opponent.run_if(resource_exists::<Gallery>);
    app.add_systems(Update, (paint, seat).chain().in_set(Upkeep));
}

#[derive(Resource)]
pub(crate) struct Gallery {
    pub(super) chart: Handle<Image>,
    /// In sailing order.
    opponents: Vec<Guest>,
}

impl Gallery {
    pub(super) fn portrait(&self, index: usize, mood: Mood) -> Handle<Image> {
        self.opponents[index].portraits[mood as usize].clone()
    }
}

fn paint(server: Res<AssetServer>, mut commands: Commands) {
    let paint = |svg: &'static [u8], width, finish: fn(RgbaImage) -> Image| {
        server.add_async(async move { skins::render_svg(svg, width).map(finish) })
    };
    let guest = |Island { portraits, .. }: &Island| Guest {
        side: !Island::PLAYER,
        portraits: Mood::ALL.map(|mood| paint(face(portraits, mood), PORTRAIT_WIDTH, texture)).to_vec(),
        piece: Some(paint(portraits.calm, PORTRAIT_WIDTH, |face| piece_texture(&face))),
    };
    let chart = paint(voyage().chart, CHART_WIDTH, texture);
    commands.insert_resource(Gallery { chart, opponents: voyage().islands.iter().map(guest).collect() });
}

fn face(portraits: &Portraits, mood: Mood) -> &'static [u8] {
    match mood {
        Mood::Calm => portraits.calm,
        Mood::Pleased => portraits.pleased,
        Mood::Dismayed => portraits.dismayed,
        Mood::Celebrating => portraits.celebrating,
    }
}

fn seat_the_opponent(
    (session, screen): (Res<Session>, Res<State<Screen>>),
    gallery: Res<Gallery>,
    mut theme: ResMut<Theme>,
) {
    let guest = session.island().filter(|_| *screen == Screen::Board).map(|island| {
        let guest = gallery.opponents[index_of(island)].clone();
        Guest { piece: guest.piece.filter(|_| theme.skin.id() != PLAIN_DISCS), ..guest }
    });
    theme.reborrow().map_unchanged(|theme| &mut theme.guest).set_if_neq(guest);
}
