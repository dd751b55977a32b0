//! The ship on the chart. It sails to an island that has opened or is chosen, and then lies still.

use std::time::Duration;

use bevy::math::cubic_splines::{CubicCardinalSpline, CubicCurve, CubicGenerator};
use bevy::prelude::*;
use coach::{Progress, voyage};
use storage::AnimationSpeed;

use super::gallery::Gallery;
use super::index_of;
use crate::base::{Frames, Go, Menu, Screen, Upkeep};
use crate::features::coach::{PlayerProgress, ProgressSwitched};
use crate::game::validation::{Session, SessionStarted};
use crate::services::saving::Prefs;
use crate::widgets::view::{View, picture};

const CROSSING: Duration = Duration::from_millis(1300);
/// In the chart's units.
const SIZE: f32 = 150.0;
/// How far down its picture the ship meets the water.
const WATERLINE: f32 = 0.85;
const ROLLS: f32 = 3.0;
/// In radians.
const WIDEST_ROLL: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Ship::for_player(app.world().resource()));
    app.add_observer(|_: On<ProgressSwitched>, progress: Res<PlayerProgress>, mut ship: ResMut<Ship>| {
        *ship = Ship::for_player(&progress);
    });
    let moor = moor_at_the_games_island.run_if(on_message::<SessionStarted>);
    app.add_systems(Update, (moor, sail.run_if(in_state(Screen::Voyage))).chain().in_set(Upkeep));
    app.add_systems(OnExit(Screen::Voyage), |mut ship: ResMut<Ship>| ship.opens_harbour = false);
}

/// Islands are named by their place in the voyage, and places on the route by its points, counted from 0.
#[derive(Resource)]
pub(super) struct Ship {
    route: CubicCurve<Vec2>,
    from: f32,
    pub(super) bound_for: usize,
    /// When it left, once the chart shows.
    left_at: Option<Duration>,
    /// How much of the crossing is done, from 0 to 1.
    crossed: f32,
    /// Whether the island's menu opens when it arrives.
    pub(super) opens_harbour: bool,
    /// The furthest island that the chart has shown as open.
    furthest: usize,
}

impl Ship {
    /// So the chart opens with the last leg that the player has won.
    fn for_player(progress: &PlayerProgress) -> Self {
        Self::moored_at(furthest_open(progress).saturating_sub(1))
    }

    fn moored_at(island: usize) -> Self {
        let points = voyage().islands.iter().flat_map(|island| &island.approach).copied().map(Vec2::from);
        let route = CubicCardinalSpline::new_catmull_rom(points).to_curve().expect("the route has several points");
        let from = berth(island);
        Self { route, from, bound_for: island, left_at: None, crossed: 1.0, opens_harbour: false, furthest: island }
    }

    pub(super) fn set_sail(&mut self, island: usize) {
        if island != self.bound_for {
            self.from = self.place();
            self.bound_for = island;
            self.left_at = None;
            self.crossed = 0.0;
        }
    }

    fn place(&self) -> f32 {
        self.from.lerp(berth(self.bound_for), EaseFunction::SmoothStep.sample_clamped(self.crossed))
    }

    /// `scale` is the chart's.
    pub(super) fn view(&self, gallery: &Gallery, scale: f32) -> View {
        let keel = self.route.position(self.place());
        let centre = keel - vec2(0.0, (WATERLINE - 0.5) * SIZE);
        // The picture faces east. It faces the same way for a whole crossing, so that a bend does not make it flicker.
        let goes_west = self.route.position(berth(self.bound_for)).x < self.route.position(self.from).x;
        let roll = WIDEST_ROLL * (self.crossed * ROLLS * std::f32::consts::TAU).sin();
        picture(gallery.ship()).at(Rect::from_center_size(Vec2::ZERO, Vec2::splat(SIZE * scale))).transform(
            UiTransform {
                translation: Val2::px(centre.x * scale, centre.y * scale),
                scale: vec2(if goes_west { -1.0 } else { 1.0 }, 1.0),
                rotation: Rot2::radians(roll),
            },
        )
    }
}

/// Whether the player wants to see the ship move.
pub(super) fn shows_crossings(prefs: &Prefs) -> bool {
    !prefs.reduced_motion && prefs.animation != AnimationSpeed::Off
}

fn berth(island: usize) -> f32 {
    (voyage().islands[..=island].iter().map(|island| island.approach.len()).sum::<usize>() - 1) as f32
}

fn furthest_open(progress: &Progress) -> usize {
    voyage().islands.iter().rposition(|island| progress.is_open(island)).unwrap_or(0)
}

fn moor_at_the_games_island(session: Res<Session>, mut ship: ResMut<Ship>) {
    if let Some(island) = session.island() {
        *ship = Ship { furthest: ship.furthest.max(index_of(island)), ..Ship::moored_at(index_of(island)) };
    }
}

fn sail(
    progress: Res<PlayerProgress>,
    gallery: Res<Gallery>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    mut ship: ResMut<Ship>,
    mut frames: ResMut<Frames>,
    mut commands: Commands,
) {
    let furthest = furthest_open(&progress);
    if std::mem::replace(&mut ship.furthest, furthest) < furthest && !ship.opens_harbour {
        ship.set_sail(furthest);
    }
    if ship.crossed >= 1.0 {
        return;
    }
    if !shows_crossings(&prefs) {
        ship.crossed = 1.0;
    } else if !gallery.is_painting_the_chart() {
        let left_at = *ship.left_at.get_or_insert(time.elapsed());
        ship.crossed = (time.elapsed() - left_at).div_duration_f32(CROSSING).min(1.0);
    }
    frames.want();
    if ship.crossed >= 1.0 && std::mem::take(&mut ship.opens_harbour) {
        commands.trigger(Go::Open(Menu::Island));
    }
}
