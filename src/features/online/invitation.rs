//! How others hear of a room: by its link, which can be copied, and on the host's network by themselves.

use bevy::prelude::*;
use online::Link;

use super::entering::name_to_send;
use super::seat::Following;
use super::visit::{RoomChanged, Visit};
use crate::base::{Listening, Notice, RunOptions};
use crate::platform::rejoin_after_reload;
use crate::services::clipboard::Pasteboard;
use crate::services::locale::{Locale, t};
use crate::services::saving::Players;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_invitation);
    let has_news = on_message::<RoomChanged>.and_then(resource_exists::<Visit>);
    app.add_systems(Update, announce_room.run_if(has_news).after(Following).in_set(Listening));
}

#[derive(Event, Clone, Copy, Debug)]
pub(super) struct CopyInvitation;

/// The ways in for others, the likeliest first. A host without a network has none.
pub(super) fn invitations(visit: &Visit) -> Vec<Link> {
    let servers = visit.host.as_ref().map_or_else(|| vec![visit.line.server().clone()], |host| host.links());
    servers.iter().filter_map(|server| Some(server.to_room(visit.view()?.id))).collect()
}

fn copy_invitation(_: On<CopyInvitation>, visit: Option<Res<Visit>>, locale: Res<Locale>, mut pasteboard: Pasteboard) {
    if let Some(link) = visit.and_then(|visit| invitations(&visit).into_iter().next()) {
        pasteboard.write(link.to_string(), t!(locale, "link-is-copied"));
    }
}

fn announce_room(
    mut visit: ResMut<Visit>,
    (players, locale, mut run): (Res<Players>, Res<Locale>, ResMut<RunOptions>),
    mut commands: Commands,
) {
    let Some(room) = visit.view().filter(|room| visit.announced != Some(room.has_begun())).cloned() else { return };
    visit.announced = Some(room.has_begun());
    rejoin_after_reload(visit.link().as_ref());
    if let Some(link) = invitations(&visit).into_iter().next().or(visit.link())
        && std::mem::take(&mut run.prints_link)
    {
        // Nobody may be reading any more, and the game goes on all the same.
        _ = std::io::Write::write_all(&mut std::io::stdout(), format!("{link}\n").as_bytes());
    }
    if let Some(Err(why)) = visit.host.as_mut().map(|host| host.announce(&room, name_to_send(&players).as_ref())) {
        commands.trigger(Notice::warning(t!(locale, "cannot-announce", why = why)));
    }
}
