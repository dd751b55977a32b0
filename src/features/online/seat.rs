//! The remote seat. The person's move is shown at once and sent on; all else comes to the session as the server's word.

use std::time::Duration;

use bevy::prelude::*;
use online::{Action, FollowedRoom, Proposal, RoomView};
use referee::Moment;
use rules::{BySide, Side};
use storage::{MatchScore, StoredGame};

use super::visit::{Act, Hearing, RoomChanged, Visit};
use super::wording::{occupant_name, offered_skin};
use crate::base::{Frames, Listening, Notice, Screen, Stage};
use crate::features::in_play::InPlay;
use crate::game::validation::{MovePlayed, Session, SessionRequest, SessionStarted};
use crate::services::locale::{Locale, t};
use crate::services::skin::SkinCatalog;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_the_server);
    let follow = (update_game.run_if(on_message::<RoomChanged>), follow_the_server, call_the_player).chain();
    app.add_systems(Update, follow.distributive_run_if(resource_exists::<Visit>).in_set(Following));
    app.configure_sets(Update, Following.after(Hearing).in_set(Listening));
    let has_new_board = on_message::<MovePlayed>.or_eager(on_message::<SessionStarted>);
    let send = send_move.run_if(has_new_board).run_if(resource_exists::<Visit>);
    app.add_systems(Update, send.in_set(Stage::AiTurn));
}

/// After this set, the visit's game is as the server last described it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Following;

/// Brings a game onto the board when it begins, and keeps the visit's copy of it true.
fn update_game(
    mut visit: ResMut<Visit>,
    (session, catalog, locale): (Res<Session>, Res<SkinCatalog>, Res<Locale>),
    time: Res<Time<Real>>,
    mut in_play: ResMut<InPlay>,
    mut commands: Commands,
) {
    let Some(room) = visit.room().filter(|room| room.view().has_begun()) else { return };
    let (view, referee) = (room.view(), room.referee(Moment::after(time.elapsed())));
    let skin = if visit.is_on(&session) { Some(session.stored()) } else { visit.game() }.map(|game| &*game.skin);
    let skin = skin.unwrap_or_else(|| offered_skin(&catalog, &view.offer).id()).to_owned();
    let (mut game, is_new) = match &visit.game {
        Some((round, game)) if *round == view.round => (game.clone(), false),
        _ => (StoredGame::new(referee.terms().clone(), ""), true),
    };
    game.referee = referee;
    game.skin = skin;
    game.names = BySide::from_fn(|side| occupant_name(&locale, view.seats[side].as_ref()?));
    game.earlier_games = earlier_games(view);
    // A watcher who has turned to something else is left there.
    if is_new && (view.you.is_some() || visit.game.is_none() || visit.is_on(&session)) {
        commands.trigger(SessionRequest::play(game.clone()));
    }
    in_play.set_online(Some(game.clone()));
    visit.game = Some((view.round, game));
}

/// The room's tally has this game in it once it is over.
fn earlier_games(view: &RoomView) -> MatchScore {
    let before = |count: u32, winner: Option<Side>| {
        let is_in_it = view.result.is_some_and(|result| result.winner == winner);
        count.saturating_sub(is_in_it.into()).try_into().unwrap_or(u16::MAX)
    };
    MatchScore::new(BySide::from_fn(|side| before(view.tally.wins[side], Some(side))), before(view.tally.draws, None))
}

fn follow_the_server(
    visit: Res<Visit>,
    (session, screen): (Res<Session>, Res<State<Screen>>),
    time: Res<Time<Real>>,
    mut frames: ResMut<Frames>,
    mut requests: MessageWriter<SessionRequest>,
) {
    let (Some(room), Some(game)) = (visit.room(), visit.game()) else { return };
    if !visit.is_on(&session) {
        return;
    }
    let now = Moment::after(time.elapsed());
    let (referee, shown) = (room.referee(now), session.stored());
    if referee != shown.referee || game.names != shown.names {
        requests.write(SessionRequest::Follow(Box::new(referee), game.names.clone()));
    }
    if let Some(wait) = until_the_clock_ticks(room, now).filter(|_| *screen == Screen::Board) {
        frames.want_in(wait);
    }
}

/// A clock of more than a day shows only hours.
fn until_the_clock_ticks(room: &FollowedRoom, now: Moment) -> Option<Duration> {
    let side = room.view().turn.filter(|_| room.view().clock_runs)?;
    let left = Some(room.time_left(now)?[side]).filter(|left| !left.is_zero())?;
    let tick = if left > Duration::from_hours(24) { Duration::from_hours(1) } else { Duration::from_secs(1) };
    Some(Duration::from_nanos_u128(left.as_nanos() % tick.as_nanos()) + Duration::from_millis(1))
}

/// The session has followed the server earlier in this frame, so one move more can only be the person's.
fn send_move(mut visit: ResMut<Visit>, session: Res<Session>, time: Res<Time<Real>>, mut frames: ResMut<Frames>) {
    let Some(known) = visit.room().filter(|_| visit.is_on(&session)).map(FollowedRoom::game) else { return };
    if let Some(&[square]) = session.game().moves().strip_prefix(known.moves()) {
        visit.line.client.play(square, Moment::after(time.elapsed()));
    }
    // A game that has come back onto the board may be behind.
    frames.want();
}

/// Validation ignores these two online, since they are the server's to grant.
fn ask_the_server(
    request: On<SessionRequest>,
    visit: Option<Res<Visit>>,
    session: Res<Session>,
    mut commands: Commands,
) {
    if visit.is_some_and(|visit| visit.is_on(&session)) {
        match *request {
            SessionRequest::Undo if session.can_undo() => commands.trigger(Act(Action::Propose(Proposal::Takeback))),
            SessionRequest::Resign(_) => commands.trigger(Act(Action::Resign)),
            _ => {}
        }
    }
}

/// What a player who has turned away from the board would want to be called back for.
#[derive(Clone, Copy, PartialEq)]
enum Call {
    Turn(usize),
    Proposal(Side, Proposal),
    End,
}

fn call_the_player(
    visit: Res<Visit>,
    (session, screen): (Res<Session>, Res<State<Screen>>),
    (locale, catalog): (Res<Locale>, Res<SkinCatalog>),
    mut last: Local<Option<Call>>,
    mut commands: Commands,
) {
    let Some((view, you)) = visit.view().and_then(|view| Some((view, view.you?))) else { return *last = None };
    let call = match visit.asked() {
        Some((side, proposal)) => Some(Call::Proposal(side, proposal)),
        None if view.result.is_some() => Some(Call::End),
        None => (view.turn == Some(you)).then_some(Call::Turn(view.moves.len())),
    };
    let is_away =
        !matches!(**screen, Screen::Board | Screen::Room) || (*screen == Screen::Board && !visit.is_on(&session));
    if std::mem::replace(&mut *last, call) == call || !is_away {
        return;
    }
    let name = |side| visit.name(side, &locale, &catalog);
    commands.trigger(Notice::brief(match call {
        Some(Call::Turn(_)) => t!(locale, "waits-for-you", name = name(!you)),
        Some(Call::Proposal(side, proposal)) => t!(locale, format!("asks-{}", proposal.name()), name = name(side)),
        Some(Call::End) => t!(locale, "game-with-is-over", name = name(!you)),
        None => return,
    }));
}
