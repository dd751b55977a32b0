//! The way into a room or a lobby. The token and a host's server need the disk, so the store's thread gets them ready.

use std::net::SocketAddr;

use bevy::prelude::*;
use online::{Destination, Keyring, Link, Name, Nonce, Offer, RoomId, Token};
use storage::{ProfileId, Store};

use super::leaving::Leave;
use super::lobby::Club;
use super::remembered::Remembered;
use super::visit::{BackToTheRoom, Visit};
use crate::base::{Go, Notice, RunOptions, Screen};
use crate::platform::{CannotHost, Host, HostPlan, Waker};
use crate::services::locale::{Locale, t};
use crate::services::network::{FollowLink, Line};
use crate::services::saving::{Players, Storage};

/// Stands for the server's name in a host's token, which is then the same on every network, and is no guest's.
const OWN_SERVER: &str = "hosting";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Entering>().add_observer(follow_link).add_observer(prepare).add_observer(enter);
}

/// Where to go. Triggered, it goes there.
#[derive(Event, Clone, Debug)]
pub(crate) enum Way {
    Host(SocketAddr, Offer),
    /// Goes on with a game that was hosted before, in this skin.
    HostAgain(SocketAddr, RoomId, String),
    Server(Link, Destination),
}

impl Way {
    pub(crate) fn by_link(link: &Link) -> Self {
        Self::Server(link.server(), link.room().map_or(Destination::Lobby, Destination::Seat))
    }
}

/// Whether the store's thread is at it. A second wish is then a double click.
#[derive(Resource, Default)]
struct Entering(bool);

/// All that it takes to connect.
pub(crate) struct Entrance {
    server: Link,
    destination: Destination,
    token: Token,
    host: Option<Host>,
}

#[derive(Event)]
struct Prepared(Option<Result<Entrance, CannotHost>>);

impl Entrance {
    /// Unless `saving_enabled`, a hosted game is forgotten at the end.
    pub(crate) fn prepare(
        way: Way,
        store: &Store,
        player: ProfileId,
        saving_enabled: bool,
    ) -> Result<Self, CannotHost> {
        let token_for = |place| Keyring::open(store).token(place, &player.to_string());
        let (address, skin, destination) = match way {
            Way::Server(server, destination) => {
                return Ok(Self { token: token_for(server.place()), server, destination, host: None });
            }
            Way::Host(address, offer) => (address, offer.skin.clone(), Destination::NewRoom(Nonce::random(), offer)),
            Way::HostAgain(address, room, skin) => (address, skin, Destination::Seat(room)),
        };
        let kept_in = store.folder().filter(|_| saving_enabled).map(ToOwned::to_owned);
        let token = token_for(OWN_SERVER);
        let host = Host::start(&HostPlan { address, skin, themes: store.themes_dir(), kept_in }, &token)?;
        Ok(Self { server: host.local_link(), destination, token, host: Some(host) })
    }

    pub(crate) fn go_through(self, commands: &mut Commands) {
        commands.trigger(Prepared(Some(Ok(self))));
    }
}

fn follow_link(link: On<FollowLink>, remembered: Res<Remembered>, players: Res<Players>, mut commands: Commands) {
    let hosted = link.0.room().and_then(|room| remembered.way_to_host(room, players.current()));
    commands.trigger(hosted.unwrap_or_else(|| Way::by_link(&link.0)));
}

fn prepare(
    way: On<Way>,
    visit: Option<Res<Visit>>,
    (players, run): (Res<Players>, Res<RunOptions>),
    mut entering: ResMut<Entering>,
    mut commands: Commands,
) {
    let room = match way.event() {
        Way::HostAgain(_, room, _) | Way::Server(_, Destination::Seat(room) | Destination::Watch(room)) => Some(*room),
        _ => None,
    };
    if visit.is_some_and(|visit| room.is_some() && visit.room_id() == room && visit.is_of(&players)) {
        return commands.trigger(BackToTheRoom);
    }
    if std::mem::replace(&mut entering.0, true) {
        return;
    }
    // A look into a lobby leaves no room. Otherwise the port must be free before the next host asks for it.
    if !matches!(way.event(), Way::Server(_, Destination::Lobby)) {
        commands.trigger(Leave::ForAnother);
    }
    let (way, player, saves) = (way.clone(), players.current(), run.saving_enabled);
    commands.queue(move |world: &mut World| {
        world.resource::<Storage>().ask(move |store| Prepared(Some(Entrance::prepare(way, store, player, saves))));
    });
}

fn enter(
    mut prepared: On<Prepared>,
    (players, locale, waker): (Res<Players>, Res<Locale>, Res<Waker>),
    remembered: Res<Remembered>,
    mut entering: ResMut<Entering>,
    mut commands: Commands,
) {
    entering.0 = false;
    let Entrance { server, destination, token, host } = match prepared.0.take() {
        Some(Ok(entrance)) => entrance,
        Some(Err(why)) => return commands.trigger(Notice::warning(locale.cannot_host(&why))),
        None => return,
    };
    let new_room_at = host.as_ref().filter(|_| matches!(destination, Destination::NewRoom(..))).map(Host::address);
    if let Some(guest) = new_room_at.and_then(|address| remembered.guest_left_at(address, players.current())) {
        commands.trigger(Notice::warning(t!(locale, "hosted-game-waits", name = guest)));
    }
    let player = (token, name_to_send(&players));
    if destination == Destination::Lobby {
        commands.insert_resource(Club::new(server, player));
        return commands.trigger(Go::To(Screen::Lobby));
    }
    match Line::open(&server, player, destination, &waker) {
        Ok(line) => Visit::new(line, host, players.current()).begin(&mut commands),
        Err(why) => commands.trigger(Notice::warning(why.to_string())),
    }
}

/// The protocol counts an accent as a character, so a name that is full of them is cut.
pub(super) fn name_to_send(players: &Players) -> Option<Name> {
    players.name()?.chars().take(Name::LONGEST).collect::<String>().parse().ok()
}
