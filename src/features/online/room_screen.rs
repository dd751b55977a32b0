//! A room before its game: the way there, and then the invitation. During a game it invites others to watch.

use std::time::Duration;

use bevy::prelude::*;
use engine::Level;
use online::{Action, Client, Link, RoomView};

use super::invitation::{CopyInvitation, invitations};
use super::leaving::Leave;
use super::qr_code::QrPicture;
use super::visit::{Act, BackToTheRoom, Visit};
use super::wording::{offer_in_words, offered_skin};
use crate::base::{BackStack, Frames, Go, Menu, Screen, Upkeep};
use crate::services::locale::t;
use crate::services::skin::{Previews, SkinCatalog};
use crate::widgets::view::{AddView, Control, Spoken, View, column, picture, row};
use crate::widgets::{Shape, Ui};

/// While the host has no network.
const LOOK_AGAIN: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Room, screen).add_menu(Menu::CallComputer, computer_menu);
    app.add_observer(cancel).add_observer(call_computer);
    app.add_systems(Update, close_cancelled_room.run_if(resource_exists::<Visit>).in_set(Upkeep));
    // Once a game has begun, the way back from it does not lead through its set-up.
    app.add_systems(OnEnter(Screen::Board), |mut back_stack: ResMut<BackStack>| back_stack.forget(Screen::NewRoom));
}

#[derive(Event, Clone, Copy, Debug)]
struct Cancel;

#[derive(Event, Clone, Copy, Debug)]
struct CallComputer(Level);

/// A club must hear of it before the line is closed. A host's room goes with its server.
fn cancel(_: On<Cancel>, visit: Option<ResMut<Visit>>, mut commands: Commands) {
    match visit {
        Some(mut visit) if visit.host.is_none() && visit.line.client.has_arrived() => {
            visit.is_cancelled = true;
            commands.trigger(Act(Action::Cancel));
        }
        _ => commands.trigger(Leave::Out),
    }
}

fn close_cancelled_room(visit: Res<Visit>, mut commands: Commands) {
    if visit.is_cancelled && visit.line.client.is_turned_away() {
        commands.trigger(Leave::Out);
    }
}

fn call_computer(call: On<CallComputer>, mut commands: Commands) {
    commands.trigger(Act(Action::CallComputer(call.0)));
    commands.trigger(Go::Back);
}

/// What stands between the player and a server.
pub(super) fn not_there_yet(ui: &Ui, server: &Link, client: Option<&Client>) -> View {
    let trouble = client.and_then(Client::trouble);
    let words = trouble.map_or_else(|| t!(ui, "connecting"), |trouble| ui.locale.trouble(trouble));
    let goes_on = trouble.is_some() && client.is_some_and(|client| !client.is_turned_away());
    ui.panel(14.0)
        .centre()
        .grow()
        .child(ui.icon(if trouble.is_some() { "warning" } else { "globe" }, 72.0, ui.colors().accent))
        .child(ui.small(ui.shortened(server.place(), 40)).centre())
        .child(ui.sized(&words, 21.0).centre().spoken(Spoken::Live(words)))
        .children(goes_on.then(|| ui.small(t!(ui, "still-trying")).centre()))
}

fn screen(
    ui: Ui,
    visit: Option<Res<Visit>>,
    (catalog, mut previews): (Res<SkinCatalog>, ResMut<Previews>),
    (mut images, mut code): (ResMut<Assets<Image>>, Local<QrPicture>),
    mut frames: ResMut<Frames>,
) -> View {
    let Some(visit) = visit else { return View::default() };
    let (client, name) = (&visit.line.client, t!(ui, "room"));
    let Some(view) = visit.view().filter(|_| client.has_arrived()) else {
        let leave = ui.button("back", Control::button(t!(ui, "leave-room"), Leave::Out).preferred(true));
        return ui.page(name, not_there_yet(&ui, visit.line.server(), Some(client)), [leave]);
    };
    let links = invitations(&visit);
    let skin = offered_skin(&catalog, &view.offer);
    let pieces = previews.of(skin).pieces;
    let seats = [view.offer.openers_side(), !view.offer.openers_side()].map(|side| {
        let is_taken = view.seats[side].is_some();
        let name = match &view.seats[side] {
            Some(occupant) => {
                occupant.name.as_ref().map_or_else(|| ui.locale.side_name(skin, side), ToString::to_string)
            }
            None => t!(ui, "free-seat"),
        };
        let piece = picture(pieces[side].clone()).square(ui.high_or_low(160.0, 76.0));
        let piece = piece.color(Color::WHITE.with_alpha(if is_taken { 1.0 } else { 0.25 }));
        column(4.0).flex_1().centre().child(piece).child(ui.text(ui.shortened(&name, 14)).centre())
    });
    let [own, other] = seats;
    let pair = row(8.0).rigid().child(own).child(ui.inked(&t!(ui, "versus"), 36.0, ui.colors().accent)).child(other);
    let state = t!(ui, if view.has_begun() { "invite-to-watch" } else { "waiting" });
    let about = ui
        .panel(12.0)
        .style(|node| node.justify_content = JustifyContent::SpaceEvenly)
        .child(ui.heading(state, 32.0).centre())
        .child(pair)
        .child(ui.text(offer_in_words(&ui.locale, &view.offer)).centre());
    let invitation = match links.first() {
        Some(link) => invitation(&ui, &links, code.of(&link.to_string(), &mut images), visit.host.is_some()),
        None => {
            frames.want_in(LOOK_AGAIN);
            ui.empty_list("warning", t!(ui, "host-has-no-network"))
        }
    };
    ui.page(
        name,
        column(0.0).child(ui.spread([invitation, about]).grow()),
        buttons(&ui, &visit, view, !links.is_empty()),
    )
}

fn invitation(ui: &Ui, links: &[Link], code: Option<Handle<Image>>, is_host: bool) -> View {
    let side = match ui.layout.shape {
        Shape::Landscape => 330.0,
        Shape::Portrait => 270.0,
        Shape::Strip => 200.0,
    };
    let code = code.map(|code| picture(code).square(side).spoken(Spoken::Label(t!(ui, "qr-code"))));
    let words = column(6.0).style(|node| node.align_items = AlignItems::Center);
    let words = if is_host {
        // A host has one room, so its address is enough.
        let size = if ui.layout.shape == Shape::Strip { 17.0 } else { 30.0 };
        let others: Vec<_> = links.iter().skip(1).take(3).map(Link::place).collect();
        let others =
            (!others.is_empty()).then(|| ui.small(t!(ui, "other-addresses", list = others.join(", "))).centre());
        words
            .child(ui.sized(t!(ui, "scan-or-type"), 17.0).centre())
            .child(ui.figure(links[0].place(), size).color(ui.colors().accent))
            .children(others)
    } else {
        words.child(ui.text(t!(ui, "invite")).centre()).children(link_in_lines(ui, &links[0]))
    };
    let panel = ui.panel(12.0).centre();
    match ui.layout.shape {
        Shape::Strip => panel
            .padding(10.0, 8.0)
            .child(row(10.0).style(|node| node.width = percent(100)).children(code).child(words.flex_1())),
        _ => panel.children(code).child(words),
    }
}

/// A link has no spaces at which a line could break.
fn link_in_lines(ui: &Ui, link: &Link) -> Vec<View> {
    let letters = if ui.layout.shape == Shape::Strip { 20 } else { 44 };
    let text: Vec<char> = link.to_string().chars().collect();
    let line = |letters: &[char]| ui.figure(String::from_iter(letters), 16.0).color(ui.colors().accent);
    text.chunks(text.len().div_ceil(text.len().div_ceil(letters))).map(line).collect()
}

fn buttons(ui: &Ui, visit: &Visit, view: &RoomView, has_link: bool) -> Vec<View> {
    let copy = Control::button(t!(ui, "copy-link"), CopyInvitation).enabled(has_link).preferred(!view.has_begun());
    let mut buttons = vec![ui.button("link", copy)];
    if view.has_begun() {
        buttons.push(ui.button("play", Control::button(t!(ui, "back-to-the-game"), BackToTheRoom).preferred(true)));
    } else if visit.host.is_some() {
        buttons.push(ui.button("close", Control::button(t!(ui, "stop-hosting"), Cancel)));
    } else if view.you.is_some() {
        buttons.push(ui.button("computer", Control::button(t!(ui, "play-computer"), Go::Open(Menu::CallComputer))));
        buttons.push(ui.button("close", Control::button(t!(ui, "cancel-game"), Cancel)));
    }
    buttons
}

fn computer_menu(ui: Ui) -> View {
    let level = |level| ui.button("computer", Control::button(ui.locale.level_name(level), CallComputer(level)));
    let body = column(12.0)
        .child(ui.text(t!(ui, "computer-unrated")).centre())
        .child(column(10.0).grid(2).children(Level::ALL.map(level)))
        .child(ui.close_button());
    ui.dialog(t!(ui, "play-computer"), 500.0, body)
}
