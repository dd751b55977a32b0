//! The pictures of the voyage and the medals. Each is painted when a view first asks for it.

use std::sync::{Mutex, PoisonError};

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use coach::{Medal, voyage};
use include_dir::{Dir, include_dir};
use skins::Mood;

use crate::services::assets::texture;

static MEDALS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art/medals");
static SHIP: &[u8] = include_bytes!("../../../assets/art/voyage/ship.svg");

const CHART_WIDTH: u32 = 1600;
const SMALL_WIDTH: u32 = 256;

pub(super) fn plugin(app: &mut App) {
    let server = app.world().resource::<AssetServer>().clone();
    app.insert_resource(Gallery { server, painted: default() });
}

#[derive(Resource)]
pub(crate) struct Gallery {
    server: AssetServer,
    painted: Mutex<HashMap<Subject, Handle<Image>>>,
}

#[derive(PartialEq, Eq, Hash)]
enum Subject {
    Chart,
    Ship,
    /// By the island's place in the voyage.
    Opponent(usize, Mood),
    Medal(Medal),
}

impl Gallery {
    pub(super) fn chart(&self) -> Handle<Image> {
        self.paint(Subject::Chart, voyage().chart, CHART_WIDTH)
    }

    pub(super) fn is_painting_the_chart(&self) -> bool {
        self.server.load_state(&self.chart()).is_loading()
    }

    pub(super) fn ship(&self) -> Handle<Image> {
        self.paint(Subject::Ship, SHIP, SMALL_WIDTH)
    }

    pub(super) fn portrait(&self, index: usize, mood: Mood) -> Handle<Image> {
        let portraits = &voyage().islands[index].portraits;
        let svg = match mood {
            Mood::Calm => portraits.calm,
            Mood::Pleased => portraits.pleased,
            Mood::Dismayed => portraits.dismayed,
            Mood::Celebrating => portraits.celebrating,
        };
        self.paint(Subject::Opponent(index, mood), svg, SMALL_WIDTH)
    }

    pub(super) fn medal(&self, medal: Medal) -> Handle<Image> {
        let file = MEDALS.get_file(format!("{}.svg", medal.id())).expect("a test finds every medal's picture");
        self.paint(Subject::Medal(medal), file.contents(), SMALL_WIDTH)
    }

    fn paint(&self, subject: Subject, svg: &'static [u8], width: u32) -> Handle<Image> {
        let paint = || self.server.add_async(async move { skins::render_svg(svg, width).map(texture) });
        self.painted.lock().unwrap_or_else(PoisonError::into_inner).entry(subject).or_insert_with(paint).clone()
    }
}
