//! The screen that leads to every way of playing a friend.

use bevy::prelude::*;
use online::Link;

use super::entry::{entry, section};
use super::nearby::Nearby;
use super::new_room::SetUpRoom;
use super::remembered::{Forget, Remembered, UnfinishedGame};
use super::visit::Visit;
use crate::base::{Go, Notice, Screen};
use crate::features::new_game::SetUpForTwo;
use crate::platform::{IS_PAGE, NearbyRoom};
use crate::services::locale::{Locale, t};
use crate::services::network::{FollowLink, room_link_in};
use crate::services::saving::Players;
use crate::widgets::Ui;
use crate::widgets::input::{Field, Submitted, Typed, Typing};
use crate::widgets::view::{AddView, Control, View, column, row};

const ADDRESS: Field = Field::Address;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Together, screen).add_observer(follow_typed_address);
    app.add_observer(|found: On<JoinNearby>, mut commands: Commands| commands.trigger(FollowLink(found.0.clone())));
}

/// A control is known by its action, and the same room may be among the unfinished games.
#[derive(Event, Clone, Debug)]
struct JoinNearby(Link);

fn follow_typed_address(submitted: On<Submitted>, typed: Res<Typed>, locale: Res<Locale>, mut commands: Commands) {
    if submitted.0 != ADDRESS {
        return;
    }
    let text = typed.get(ADDRESS);
    match room_link_in(text).map_or_else(|| text.parse(), Ok) {
        Ok(link) => {
            // An address may need mending, while a room's link is of no more use.
            if link.room().is_some() {
                commands.trigger(Typing::Clear(ADDRESS));
            }
            commands.trigger(FollowLink(link));
        }
        Err(why) => commands.trigger(Notice::warning(locale.bad_address(why))),
    }
}

fn screen(
    ui: Ui,
    players: Res<Players>,
    remembered: Res<Remembered>,
    nearby: Res<Nearby>,
    visit: Option<Res<Visit>>,
) -> View {
    let games: Vec<_> = remembered.games_of(players.current()).map(|game| unfinished_game(&ui, game)).collect();
    let games = (!games.is_empty()).then(|| {
        let list = column(8.0).rigid().grid(ui.wide_or_tall(2, 1)).children(games);
        section(&ui, "play", t!(ui, "unfinished-games")).rigid().child(list)
    });
    let ways = (!IS_PAGE).then(|| across_the_room(&ui, &nearby, visit.as_deref()));
    let ways = ui.spread(ways.into_iter().chain([across_the_world(&ui, &remembered)]));
    let name = players.name().map_or_else(|| t!(ui, "who-is-playing"), |name| ui.shortened(name, 16));
    let foot = [
        ui.button("person", Control::button(name, Go::To(Screen::Players))),
        ui.button("board", Control::button(t!(ui, "at-this-screen"), SetUpForTwo)),
    ];
    ui.page(t!(ui, "play-together"), column(14.0).children(games).child(ways.grow()), foot)
}

fn unfinished_game(ui: &Ui, game: &UnfinishedGame) -> View {
    let name = match &game.opponent {
        Some(name) => t!(ui, "game-with", name = ui.shortened(name, 18)),
        None => t!(ui, "waiting"),
    };
    let place = if game.hosted_on.is_some() { t!(ui, "you-host") } else { ui.shortened(game.link.place(), 26) };
    let control = Control::choice(&name, false, FollowLink(game.link.clone()));
    with_forget(ui, entry(ui, "play", control, Some(format!("{} · {place}", game.size))), &name, &game.link)
}

fn with_forget(ui: &Ui, entry: View, name: &str, link: &Link) -> View {
    let forget = Control::button(t!(ui, "forget", name = name), Forget(link.clone()));
    row(8.0).rigid().child(entry.flex_1()).child(ui.icon_button("trash", forget))
}

fn across_the_room(ui: &Ui, nearby: &Nearby, visit: Option<&Visit>) -> View {
    let own_room = visit.and_then(Visit::room_id);
    let room = |room: NearbyRoom| {
        let name = room.host.map_or_else(|| t!(ui, "a-person"), |name| ui.shortened(name.as_str(), 18));
        let note = format!("{} · {}", room.size, room.link.place());
        let (icon, key) = if room.is_full { ("eye", "watch-name") } else { ("person", "join-name") };
        entry(ui, icon, Control::choice(t!(ui, key, name = name), false, JoinNearby(room.link)), Some(note))
    };
    let rooms: Vec<_> = match nearby.rooms() {
        Ok(rooms) => rooms.into_iter().filter(|room| room.link.room() != own_room).map(room).collect(),
        Err(why) => vec![ui.caution(t!(ui, "cannot-look", why = why))],
    };
    let none = rooms.is_empty().then(|| nothing_yet(ui, "wifi", t!(ui, "no-rooms-nearby")));
    section(ui, "wifi", t!(ui, "across-the-room"))
        .child(ui.text(t!(ui, "host-explained")))
        .child(ui.button("plus", Control::button(t!(ui, "host"), SetUpRoom::Here).preferred(true)))
        .child(ui.small(t!(ui, "rooms-nearby")))
        .children(rooms)
        .children(none)
}

fn across_the_world(ui: &Ui, remembered: &Remembered) -> View {
    let field = ui.field(ADDRESS, t!(ui, "link-or-address"), &t!(ui, "link-or-address"), IS_PAGE);
    let go = ui.button("play", Control::button(t!(ui, "join"), Submitted(ADDRESS))).rigid();
    let server = |link: &Link| {
        let name = ui.shortened(link.place(), 28);
        with_forget(ui, entry(ui, "globe", Control::choice(&name, false, FollowLink(link.clone())), None), &name, link)
    };
    let none = remembered.servers.is_empty().then(|| nothing_yet(ui, "globe", t!(ui, "no-clubs")));
    section(ui, "globe", t!(ui, "across-the-world"))
        .child(ui.text(t!(ui, "join-explained")))
        .child(row(8.0).rigid().child(field.flex_1()).child(go))
        .child(ui.small(t!(ui, "your-clubs")))
        .children(remembered.servers.iter().map(server))
        .children(none)
}

fn nothing_yet(ui: &Ui, icon: &str, words: String) -> View {
    let icon = (!ui.layout.has_low_panel()).then(|| ui.icon(icon, 64.0, ui.colors().accent.with_alpha(0.5)));
    column(8.0).grow().centre().children(icon).child(ui.small(words).centre())
}
