//! The rooms that other games on the same network host. They are looked for only while their list shows.

use bevy::prelude::*;

use crate::base::{RunOptions, Screen};
use crate::platform::{IS_PAGE, NearbyRoom, NearbySearch, Waker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Nearby>().add_systems(OnEnter(Screen::Together), start_looking);
    app.add_systems(OnExit(Screen::Together), |mut nearby: ResMut<Nearby>| nearby.0 = None);
}

#[derive(Resource, Default)]
pub(super) struct Nearby(Option<Result<NearbySearch, String>>);

impl Nearby {
    /// Or the system's words for why it does not let the game look.
    pub(super) fn rooms(&self) -> Result<Vec<NearbyRoom>, &str> {
        match &self.0 {
            Some(Ok(search)) => Ok(search.rooms()),
            Some(Err(why)) => Err(why),
            None => Ok(Vec::new()),
        }
    }
}

/// A game that has been told to host on loopback keeps off the network altogether.
fn start_looking(run: Res<RunOptions>, waker: Res<Waker>, mut nearby: ResMut<Nearby>) {
    nearby.0 = (!IS_PAGE && !run.host_on.ip().is_loopback()).then(|| NearbySearch::start(&waker));
}
