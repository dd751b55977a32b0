//! When a visit ends. A game that somebody counts on goes on behind any screen, until another game is begun.

use bevy::prelude::*;

use super::lobby::Club;
use super::visit::Visit;
use crate::base::{BackStack, Go, Notice, Screen, Upkeep, want_one};
use crate::features::in_play::InPlay;
use crate::game::validation::{Mode, Session, SessionRequest, SessionStarted};
use crate::platform::rejoin_after_reload;
use crate::services::locale::{Locale, t};
use crate::services::saving::{Flushing, Players, Storage};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave);
    app.add_systems(
        Update,
        (leave_if_unwanted, show_why_it_ended).chain().distributive_run_if(resource_exists::<Visit>).in_set(Upkeep),
    );
    // The screen that follows a visit is switched to in the next frame.
    app.add_systems(PostUpdate, want_one.run_if(resource_removed::<Visit>));
    // The other games on the network are told that the room has gone.
    let leave_at_exit = |mut commands: Commands| commands.trigger(Leave::ForAnother);
    app.add_systems(
        Last,
        leave_at_exit.run_if(on_message::<AppExit>).after(bevy::window::ExitSystems).before(Flushing),
    );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum Leave {
    /// Back to where rooms are chosen.
    Out,
    /// Something else has taken the screen, or is about to.
    ForAnother,
}

fn leave(
    leave: On<Leave>,
    visit: Option<ResMut<Visit>>,
    (session, screen, club): (Res<Session>, Res<State<Screen>>, Option<Res<Club>>),
    (storage, locale): (Res<Storage>, Res<Locale>),
    (mut in_play, mut back_stack): (ResMut<InPlay>, ResMut<BackStack>),
    mut commands: Commands,
) {
    let Some(mut visit) = visit else { return };
    visit.line.send_requests();
    if visit.is_playing() {
        commands.trigger(Notice::brief(t!(locale, "left-unfinished")));
    }
    let is_held = visit.game().is_some_and(|game| game.id == session.stored().id);
    // A finished game can be reviewed without its room.
    let must_close = is_held && (session.mode() == Mode::Play || !session.stored().is_finished());
    if *leave == Leave::Out || (must_close && *screen == Screen::Board) {
        let is_the_clubs = club.is_some_and(|club| club.server() == visit.line.server());
        let has_lobby = is_the_clubs && back_stack.leads_to(Screen::Lobby);
        commands.trigger(Go::To(if has_lobby { Screen::Lobby } else { Screen::Together }));
    }
    if must_close {
        commands.trigger(SessionRequest::Close);
    }
    commands.queue(move |world: &mut World| {
        let mut back_stack = world.resource_mut::<BackStack>();
        back_stack.forget(Screen::Room);
        if must_close {
            back_stack.forget(Screen::Board);
        }
    });
    back_stack.forget(Screen::NewRoom);
    if let Some(host) = visit.host.take() {
        storage.run(move |_| {
            let _stopped_here = host;
        });
    }
    in_play.set_online(None);
    rejoin_after_reload(None);
    commands.remove_resource::<Visit>();
}

fn leave_if_unwanted(
    visit: Res<Visit>,
    mut started: MessageReader<SessionStarted>,
    (session, players): (Res<Session>, Res<Players>),
    (screen, next_screen, back_stack): (Res<State<Screen>>, Res<NextState<Screen>>, Res<BackStack>),
    mut commands: Commands,
) {
    let is_played = matches!(session.mode(), Mode::Play | Mode::Lesson | Mode::Puzzle | Mode::Drill);
    let has_another_game = started.read().count() > 0 && is_played && !session.is_online();
    let is_in_reach = |place| *screen == place || back_stack.leads_to(place);
    let is_in_reach = is_in_reach(Screen::Room) || (visit.game.is_some() && is_in_reach(Screen::Board));
    let is_on_the_way = !matches!(*next_screen, NextState::Unchanged);
    let is_kept = visit.is_playing() && visit.is_of(&players);
    if has_another_game || !(is_in_reach || is_on_the_way || is_kept) {
        commands.trigger(Leave::ForAnother);
    }
}

/// A game that its server has given up cannot stay on the board. The room's screen says why.
fn show_why_it_ended(
    mut visit: ResMut<Visit>,
    session: Res<Session>,
    mut in_play: ResMut<InPlay>,
    mut commands: Commands,
) {
    if !visit.line.client.is_turned_away() || visit.game().is_none_or(|game| game.is_finished()) {
        return;
    }
    if visit.game.take().is_some_and(|(_, game)| game.id == session.stored().id) {
        commands.trigger(SessionRequest::Close);
        commands.trigger(Go::To(Screen::Room));
        commands.queue(|world: &mut World| world.resource_mut::<BackStack>().forget(Screen::Board));
    }
    in_play.set_online(None);
}
