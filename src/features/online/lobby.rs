//! A club's lobby. Its line is open only while it shows, since it has news every second.

use bevy::prelude::*;
use online::{Destination, Link, Listing, Lobby, Name, Occupant, Token};
use rules::Side;

use super::entering::Way;
use super::entry::{pictured_entry, section};
use super::new_room::SetUpRoom;
use super::remembered::Remembered;
use super::room_screen::not_there_yet;
use super::visit::Visit;
use super::wording::{occupant_name, offer_in_words};
use crate::base::{BackStack, Listening, Notice, RunOptions, Screen};
use crate::platform::Waker;
use crate::services::locale::t;
use crate::services::network::Line;
use crate::services::saving::{Players, Storage};
use crate::services::skin::{Previews, SkinCatalog};
use crate::widgets::Ui;
use crate::widgets::view::{AddView, Control, View, column, picture, row};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Lobby, screen).add_systems(OnEnter(Screen::Lobby), connect);
    app.add_systems(OnExit(Screen::Lobby), hang_up.run_if(resource_exists::<Club>));
    app.add_systems(Update, listen.run_if(resource_exists::<Club>.and_then(in_state(Screen::Lobby))).in_set(Listening));
}

/// The server whose lobby was last asked for.
#[derive(Resource)]
pub(crate) struct Club {
    server: Link,
    player: (Token, Option<Name>),
    line: Option<Line>,
}

impl Club {
    pub(super) fn new(server: Link, player: (Token, Option<Name>)) -> Self {
        Self { server, player, line: None }
    }

    pub(super) fn server(&self) -> &Link {
        &self.server
    }

    /// Whether the server has yet to be heard for the first time.
    pub(crate) fn is_connecting(&self) -> bool {
        self.line.as_ref().is_some_and(|line| line.client.lobby().is_none() && line.client.trouble().is_none())
    }
}

fn connect(mut club: ResMut<Club>, waker: Res<Waker>, mut commands: Commands) {
    match Line::open(&club.server, club.player.clone(), Destination::Lobby, &waker) {
        Ok(line) => club.line = Some(line),
        Err(why) => commands.trigger(Notice::warning(why.to_string())),
    }
}

fn hang_up(mut club: ResMut<Club>) {
    club.line = None;
}

fn listen(
    mut club: ResMut<Club>,
    (time, players, run): (Res<Time<Real>>, Res<Players>, Res<RunOptions>),
    storage: Res<Storage>,
    mut remembered: ResMut<Remembered>,
    mut commands: Commands,
) {
    let Some(line) = &mut club.line else { return };
    line.listen(time.elapsed());
    line.send_requests();
    if line.client.has_arrived() && remembered.servers.first() != Some(line.server()) && run.saving_enabled {
        remembered.note_server(&storage, line.server().clone());
    }
    // A game that hosts has no lobby, and leads on to its one room.
    if let Some(line) = club.line.take_if(|line| *line.client.destination() != Destination::Lobby) {
        Visit::new(line, None, players.current()).begin(&mut commands);
        commands.queue(|world: &mut World| world.resource_mut::<BackStack>().forget(Screen::Lobby));
    }
}

fn screen(ui: Ui, club: Res<Club>, catalog: Res<SkinCatalog>, mut previews: ResMut<Previews>) -> View {
    let client = club.line.as_ref().map(|line| &line.client);
    let Some(lobby) = client.filter(|client| client.has_arrived()).and_then(|client| client.lobby()) else {
        return ui.page(t!(ui, "lobby"), not_there_yet(&ui, &club.server, client), None);
    };
    let mut list = |icon, key, listings: &[Listing]| {
        let rooms = listings.iter().map(|listing| {
            // Only whole skins, so that a busy lobby has no mixes painted.
            let pieces = catalog.skins.get(&listing.offer.skin).map(|skin| previews.of(skin).pieces);
            let pair = pieces
                .map(|it| row(2.0).rigid().children([it.black, it.white].map(|piece| picture(piece).square(36.0))));
            room(&ui, &club.server, listing, pair)
        });
        section(&ui, icon, t!(ui, key)).rigid().children(rooms)
    };
    let nobody = lobby.challenges.is_empty().then(|| ui.text(t!(ui, "no-challenges")));
    let own = (!lobby.mine.is_empty()).then(|| list("games", "my-games", &lobby.mine));
    let watch = (!lobby.games.is_empty()).then(|| list("eye", "games-to-watch", &lobby.games));
    let to_play =
        column(14.0).child(list("person", "challenges", &lobby.challenges).children(nobody).grow()).children(own);
    let to_see = column(14.0).children(watch).child(ladder(&ui, lobby).grow());
    let new_game = Control::button(t!(ui, "new-game"), SetUpRoom::AtClub(club.server.clone())).preferred(true);
    let rating = lobby.rating.map_or_else(|| t!(ui, "no-rating"), |it| t!(ui, "your-rating", rating = it.to_string()));
    let about = ui.text(format!("{} · {rating}", ui.shortened(club.server.place(), 28))).centre();
    let body = column(12.0)
        .child(ui.panel(0.0).rigid().padding(18.0, 8.0).child(about))
        .child(ui.spread([to_play, to_see]).grow());
    ui.page(t!(ui, "lobby"), body, [ui.button("plus", new_game).width(300.0)])
}

fn player(ui: &Ui, occupant: &Occupant) -> String {
    let name = occupant_name(&ui.locale, occupant).map_or_else(|| t!(ui, "a-person"), |name| ui.shortened(&name, 16));
    occupant.rating.map_or_else(|| name.clone(), |rating| format!("{name} ({rating})"))
}

fn room(ui: &Ui, server: &Link, room: &Listing, pieces: Option<View>) -> View {
    let seated = |side: Side| room.seats[side].as_ref().map(|occupant| player(ui, occupant));
    let way = |destination| Way::Server(server.clone(), destination);
    let (icon, name, destination) = match (room.you, Side::BOTH.map(seated)) {
        (Some(you), _) => {
            let name = seated(!you).map(|name| format!("{name} · {}", standing(ui, room, you)));
            let icon = if room.result.is_some() {
                "review"
            } else if room.turn == Some(you) {
                "play"
            } else {
                "clock"
            };
            (icon, name.unwrap_or_else(|| t!(ui, "waiting")), Destination::Seat(room.id))
        }
        (None, [Some(black), Some(white)]) => ("eye", format!("{black} – {white}"), Destination::Watch(room.id)),
        (None, [black, white]) => {
            ("play", t!(ui, "join-name", name = black.or(white).unwrap_or_default()), Destination::Seat(room.id))
        }
    };
    pictured_entry(
        ui,
        icon,
        Control::choice(name, false, way(destination)),
        Some(offer_in_words(&ui.locale, &room.offer)),
        pieces,
    )
}

fn standing(ui: &Ui, room: &Listing, you: Side) -> String {
    let key = match room.result.map(|result| result.winner) {
        Some(Some(winner)) if winner == you => "won",
        Some(Some(_)) => "lost",
        Some(None) => "draw",
        None if room.turn == Some(you) => "your-move",
        None => "their-move",
    };
    t!(ui, key)
}

fn ladder(ui: &Ui, lobby: &Lobby) -> View {
    let rungs = lobby.ladder.iter().zip(1..).map(|(rung, place): (_, u32)| {
        let name = rung.name.as_ref().map_or_else(|| t!(ui, "a-person"), |name| ui.shortened(name.as_str(), 18));
        row(10.0)
            .rigid()
            .child(ui.figure(place.to_string(), 18.0).color(ui.colors().accent).width(28.0))
            .child(row(0.0).flex_1().clip().child(ui.text(name).one_line()))
            .child(ui.small(t!(ui, "games-played", count = rung.games)).one_line())
            .child(ui.figure(rung.rating.to_string(), 18.0).width(60.0))
    });
    let nobody = lobby.ladder.is_empty().then(|| ui.text(t!(ui, "no-ladder")));
    section(ui, "trophy", t!(ui, "ladder")).rigid().children(rungs).children(nobody)
}
