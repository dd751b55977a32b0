//! The game that a new room is for. It shares its choices with the New game screen.

use std::num::NonZeroU8;

use bevy::prelude::*;
use online::{Destination, Link, Nonce, Offer};

use super::entering::Way;
use crate::base::{Go, RunOptions, Screen};
use crate::features::new_game::{Choosing, NewGameChoices};
use crate::services::locale::t;
use crate::services::saving::Prefs;
use crate::widgets::Ui;
use crate::widgets::view::{AddView, Control, View};

/// The first is a live game.
const DAYS: [u8; 6] = [0, 1, 2, 3, 7, Offer::MOST_DAYS];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NewRoom>().add_screen(Screen::NewRoom, screen);
    app.add_observer(set_up).add_observer(apply_change).add_observer(open_room);
}

#[derive(Event, Clone, Debug)]
pub(super) enum SetUpRoom {
    /// This game hosts it.
    Here,
    AtClub(Link),
}

/// With what only a club offers.
#[derive(Resource, Default)]
struct NewRoom {
    club: Option<Link>,
    is_rated: bool,
    is_private: bool,
    days: Option<NonZeroU8>,
}

#[derive(Event, Clone, Copy, Debug)]
enum Change {
    Rated,
    Private,
    Days(u8),
}

#[derive(Event, Clone, Copy, Debug)]
struct OpenRoom;

impl NewRoom {
    fn offer(&self, choices: &NewGameChoices) -> Offer {
        let mut offer = Offer::default();
        offer.rules = choices.rules();
        offer.skin = choices.skin().to_owned();
        offer.side = Some(choices.own_side());
        offer.handicap = choices.handicap();
        offer.advice = choices.allows_advice();
        offer.days = self.days.filter(|_| self.club.is_some());
        offer.clocks = choices.clocks().filter(|_| offer.days.is_none());
        offer.rated = self.club.is_some() && self.is_rated && offer.is_even();
        offer.listed = self.club.is_some() && !self.is_private;
        offer
    }
}

fn set_up(wanted: On<SetUpRoom>, mut room: ResMut<NewRoom>, mut commands: Commands) {
    room.club = match wanted.event() {
        SetUpRoom::Here => None,
        SetUpRoom::AtClub(server) => Some(server.clone()),
    };
    commands.trigger(Go::To(Screen::NewRoom));
}

fn apply_change(change: On<Change>, mut room: ResMut<NewRoom>) {
    match *change {
        Change::Rated => room.is_rated ^= true,
        Change::Private => room.is_private ^= true,
        Change::Days(days) => room.days = NonZeroU8::new(days),
    }
}

fn open_room(_: On<OpenRoom>, room: Res<NewRoom>, prefs: Res<Prefs>, run: Res<RunOptions>, mut commands: Commands) {
    let offer = room.offer(&NewGameChoices::of(&prefs));
    commands.trigger(match room.club.clone() {
        Some(server) => Way::Server(server, Destination::NewRoom(Nonce::random(), offer)),
        None => Way::Host(run.host_on, offer),
    });
}

fn screen(ui: Ui, room: Res<NewRoom>, mut choosing: Choosing) -> View {
    let offer = room.offer(&NewGameChoices::of(&ui.prefs));
    let more = if room.club.is_some() { club_choices(&ui, &offer) } else { Vec::new() };
    let open = ui.button("play", Control::button(t!(ui, "open-the-room"), OpenRoom).preferred(true));
    choosing.room_page(&ui, t!(ui, "new-room"), more, open)
}

fn club_choices(ui: &Ui, offer: &Offer) -> Vec<View> {
    let days = DAYS.map(|days| {
        let name = if days == 0 { t!(ui, "off") } else { days.to_string() };
        ui.choice(Control::choice(name, offer.days == NonZeroU8::new(days), Change::Days(days)))
    });
    let rated = Control::switch(t!(ui, "rated-game"), offer.rated, Change::Rated).enabled(offer.is_even());
    vec![
        ui.switch(rated),
        ui.switch(Control::switch(t!(ui, "private"), !offer.listed, Change::Private)),
        ui.choices(t!(ui, "days-for-each-move"), DAYS.len() as u16, days),
    ]
}
