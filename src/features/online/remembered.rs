//! The servers and the unfinished games that a player can go back to. A finished game goes to My games instead.

use std::net::SocketAddr;

use bevy::prelude::*;
use bevy::window::WindowFocused;
use online::{Destination, Link, Refusal, RoomId, Trouble};
use rules::BoardSize;
use serde::{Deserialize, Serialize};
use storage::{Document, ProfileId};

use super::entering::Way;
use super::seat::Following;
use super::visit::{RoomChanged, Visit};
use crate::base::{Listening, Screen, Upkeep, saving_enabled};
use crate::services::locale::Locale;
use crate::services::saving::Storage;
use crate::services::skin::SkinCatalog;

const MOST_SERVERS: usize = 5;
const MOST_GAMES: usize = 60;
/// More than a lobby lists, so that looking at an old game there does not store it again.
const MOST_STORED: usize = 200;

pub(super) fn plugin(app: &mut App) {
    let remembered: Remembered = app.world().resource::<Storage>().load_at_launch();
    app.insert_resource(remembered).add_observer(forget.run_if(saving_enabled));
    app.add_observer(|read: On<Read>, mut remembered: ResMut<Remembered>| remembered.clone_from(&read.0));
    let read = |storage: Res<Storage>| storage.ask(|store| Read(store.load()));
    // Another window may have changed it meanwhile.
    let is_due = state_changed::<Screen>.or_eager(on_message::<WindowFocused>).and_then(in_state(Screen::Together));
    app.add_systems(Update, read.run_if(is_due).in_set(Upkeep));
    let has_news = on_message::<RoomChanged>.and_then(saving_enabled);
    app.add_systems(
        Update,
        (note_game, store_finished_game)
            .distributive_run_if(resource_exists::<Visit>)
            .run_if(has_news)
            .after(Following)
            .in_set(Listening),
    );
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Remembered {
    /// Those with a lobby, the latest first.
    pub(super) servers: Vec<Link>,
    /// The finished games that have gone to My games, each as its room and its round.
    stored: Vec<String>,
    /// The latest first.
    games: Vec<UnfinishedGame>,
}

impl Document for Remembered {
    const FILE: &'static str = "online.toml";
    const VERSION: u32 = 1;
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct UnfinishedGame {
    pub(super) link: Link,
    player: ProfileId,
    /// `None` while the other seat is free.
    pub(super) opponent: Option<String>,
    pub(super) size: BoardSize,
    /// Where this game listened, if it was the host.
    pub(super) hosted_on: Option<SocketAddr>,
    skin: String,
}

/// Takes a server, or a game, off the list.
#[derive(Event, Clone, Debug)]
pub(super) struct Forget(pub(super) Link);

#[derive(Event)]
struct Read(Remembered);

impl Remembered {
    pub(super) fn games_of(&self, player: ProfileId) -> impl Iterator<Item = &UnfinishedGame> {
        self.games.iter().filter(move |game| game.player == player)
    }

    /// The link of a room that the player has hosted leads nowhere until they host it again.
    pub(super) fn way_to_host(&self, room: RoomId, player: ProfileId) -> Option<Way> {
        let game = self.games_of(player).find(|game| game.link.room() == Some(room))?;
        Some(Way::HostAgain(game.hosted_on?, room, game.skin.clone()))
    }

    /// Whom the player has an unfinished game with at this address. They come back by themselves once it listens.
    pub(super) fn guest_left_at(&self, address: SocketAddr, player: ProfileId) -> Option<&str> {
        self.games_of(player).find(|game| game.hosted_on == Some(address))?.opponent.as_deref()
    }

    pub(super) fn note_server(&mut self, storage: &Storage, server: Link) {
        self.change(storage, move |all| {
            all.servers.retain(|other| *other != server);
            all.servers.insert(0, server.clone());
            all.servers.truncate(MOST_SERVERS);
        });
    }

    /// At once on the screen, and then in the store.
    fn change(&mut self, storage: &Storage, change: impl Fn(&mut Self) + Send + 'static) {
        change(self);
        storage.run(move |store| _ = store.update(change));
    }
}

fn forget(forget: On<Forget>, storage: Res<Storage>, mut remembered: ResMut<Remembered>) {
    let link = forget.0.clone();
    remembered.change(&storage, move |all| {
        all.servers.retain(|server| *server != link);
        all.games.retain(|game| game.link != link);
    });
}

fn note_game(
    visit: Res<Visit>,
    (storage, locale, catalog): (Res<Storage>, Res<Locale>, Res<SkinCatalog>),
    mut remembered: ResMut<Remembered>,
) {
    let (Destination::Seat(room) | Destination::Watch(room)) = *visit.line.client.destination() else { return };
    let (link, player) = (visit.line.server().to_room(room), visit.player);
    let is_gone = visit.line.client.trouble() == Some(&Trouble::Refused(Refusal::NoSuchRoom));
    let now = match visit.view().and_then(|view| Some((view, view.you?))) {
        _ if is_gone => None,
        None => return,
        // A host's room is closed with its invitation, unless somebody has come.
        Some((view, _)) if view.result.is_some() || (visit.host.is_some() && !view.has_begun()) => None,
        Some((view, you)) => Some(UnfinishedGame {
            link: link.clone(),
            player,
            opponent: view.has_begun().then(|| visit.name(!you, &locale, &catalog)),
            size: view.offer.rules.size,
            hosted_on: visit.host.as_ref().map(|host| host.address()),
            skin: view.offer.skin.clone(),
        }),
    };
    let is_this = move |game: &UnfinishedGame| game.link == link && game.player == player;
    if remembered.games.iter().find(|game| is_this(game)) != now.as_ref() {
        remembered.change(&storage, move |all| {
            all.games.retain(|game| !is_this(game));
            all.games.splice(..0, now.clone());
            all.games.truncate(MOST_GAMES);
        });
    }
}

/// Once, however many windows have seen it end.
fn store_finished_game(visit: Res<Visit>, storage: Res<Storage>, mut last: Local<String>) {
    let (Some(view), Some(game)) = (visit.view(), visit.game().cloned()) else { return };
    let key = format!("{}/{}", view.id, view.round);
    if view.result.is_none() || view.you.is_none() || *last == key {
        return;
    }
    last.clone_from(&key);
    storage.run(move |store| {
        let mut is_new = false;
        store.update(|all: &mut Remembered| {
            is_new = !all.stored.contains(&key);
            all.stored.splice(..0, is_new.then_some(key));
            all.stored.truncate(MOST_STORED);
        });
        if is_new {
            store.games().save(None, &game);
        }
    });
}
