//! The player's stay in one room: the line to its server, and what the player is told of it.

use bevy::prelude::*;
use bevy::window::WindowOccluded;
use online::{Action, Destination, FollowedRoom, Link, News, Proposal, RoomId, RoomView};
use rules::Side;
use storage::{ProfileId, StoredGame};

use super::emotes::EmoteHeard;
use super::leaving::Leave;
use crate::base::{Go, Listening, Notice, Screen, Stage, Switching};
use crate::game::validation::{Mode, Session, SessionRequest};
use crate::platform::Host;
use crate::services::locale::{Locale, t};
use crate::services::network::Line;
use crate::services::saving::Players;
use crate::services::skin::SkinCatalog;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RoomChanged>().add_observer(act).add_observer(go_back);
    let in_a_room = resource_exists::<Visit>;
    app.add_systems(Update, listen.run_if(in_a_room).in_set(Hearing)).configure_sets(Update, Hearing.in_set(Listening));
    app.add_systems(Update, tell_attention.run_if(in_a_room).after(Switching).before(Stage::AiTurn));
    app.add_systems(PostUpdate, (|mut visit: ResMut<Visit>| visit.line.send_requests()).run_if(in_a_room));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Hearing;

/// There for as long as the player is in a room, or on the way into one.
#[derive(Resource)]
pub(crate) struct Visit {
    pub(super) line: Line,
    /// The server, if it is this game's own.
    pub(super) host: Option<Host>,
    pub(super) player: ProfileId,
    /// Once both seats are taken: how many games the room has had before, and the present one.
    pub(super) game: Option<(u32, StoredGame)>,
    /// Once others have been told of the room, whether both its seats were taken.
    pub(super) announced: Option<bool>,
    /// Whether the player has asked the server to close the room.
    pub(super) is_cancelled: bool,
}

/// The server has said something, or the line to it has come or gone.
#[derive(Message)]
pub(super) struct RoomChanged;

/// Anything that a seated player does, other than move.
#[derive(Event, Clone, Copy, Debug)]
pub(super) struct Act(pub(super) Action);

#[derive(Event, Clone, Copy, Debug)]
pub(super) struct BackToTheRoom;

impl Visit {
    pub(super) fn new(line: Line, host: Option<Host>, player: ProfileId) -> Self {
        Self { line, host, player, game: None, announced: None, is_cancelled: false }
    }

    pub(super) fn begin(self, commands: &mut Commands) {
        commands.trigger(Leave::ForAnother);
        commands.insert_resource(self);
        commands.trigger(Go::To(Screen::Room));
    }

    /// Whether the server has yet to be heard for the first time.
    pub(crate) fn is_connecting(&self) -> bool {
        self.room().is_none() && self.line.client.trouble().is_none()
    }

    pub(super) fn room(&self) -> Option<&FollowedRoom> {
        self.line.client.room()
    }

    pub(super) fn view(&self) -> Option<&RoomView> {
        self.room().map(FollowedRoom::view)
    }

    pub(super) fn room_id(&self) -> Option<RoomId> {
        match self.line.client.destination() {
            Destination::Seat(id) | Destination::Watch(id) if !self.line.client.is_turned_away() => Some(*id),
            _ => None,
        }
    }

    /// The player's own way in.
    pub(super) fn link(&self) -> Option<Link> {
        Some(self.line.server().to_room(self.room_id()?))
    }

    pub(super) fn is_of(&self, players: &Players) -> bool {
        self.player == players.current()
    }

    pub(super) fn game(&self) -> Option<&StoredGame> {
        self.game.as_ref().map(|(_, game)| game)
    }

    /// Whether somebody counts on the player.
    pub(super) fn is_playing(&self) -> bool {
        self.view().is_some_and(|view| view.you.is_some() && view.turn.is_some()) && self.game.is_some()
    }

    /// Whether the room's game is the one in play on the board.
    pub(super) fn is_on(&self, session: &Session) -> bool {
        session.mode() == Mode::Play && self.game().is_some_and(|game| game.id == session.stored().id)
    }

    /// What the other player waits to have answered.
    pub(super) fn asked(&self) -> Option<(Side, Proposal)> {
        let other = !self.view()?.you?;
        Some((other, self.view()?.proposals[other]?))
    }

    pub(super) fn name(&self, side: Side, locale: &Locale, catalog: &SkinCatalog) -> String {
        self.game().map(|game| locale.player_name(game, catalog.get(&game.skin), side)).unwrap_or_default()
    }
}

fn listen(
    mut visit: ResMut<Visit>,
    time: Res<Time<Real>>,
    (locale, catalog): (Res<Locale>, Res<SkinCatalog>),
    mut changed: MessageWriter<RoomChanged>,
    mut commands: Commands,
) {
    let Some(news) = visit.line.listen(time.elapsed()) else { return };
    changed.write(RoomChanged);
    for news in news {
        match news {
            News::Emote(side, emote) => commands.trigger(EmoteHeard(side, emote)),
            News::Declined(side, proposal) if visit.view().is_some_and(|view| view.you == Some(!side)) => {
                let name = visit.name(side, &locale, &catalog);
                commands.trigger(Notice::brief(t!(locale, format!("declined-{}", proposal.name()), name = name)));
            }
            News::Refused(why) => commands.trigger(Notice::brief(locale.refusal(why))),
            _ => {}
        }
    }
}

fn act(act: On<Act>, visit: Option<ResMut<Visit>>, locale: Res<Locale>, mut commands: Commands) {
    if let Some(mut visit) = visit {
        if visit.line.client.trouble().is_some() && !matches!(act.0, Action::Emote(_)) {
            commands.trigger(Notice::brief(t!(locale, "sent-when-connected")));
        }
        visit.line.client.act(act.0);
    }
}

fn go_back(_: On<BackToTheRoom>, visit: Option<Res<Visit>>, session: Res<Session>, mut commands: Commands) {
    let Some(visit) = visit else { return };
    match visit.game() {
        Some(_) if visit.is_on(&session) => commands.trigger(Go::To(Screen::Board)),
        Some(game) => commands.trigger(SessionRequest::play(game.clone())),
        None => commands.trigger(Go::To(Screen::Room)),
    }
}

fn tell_attention(
    mut occlusions: MessageReader<WindowOccluded>,
    mut is_hidden: Local<bool>,
    (screen, session): (Res<State<Screen>>, Res<Session>),
    mut visit: ResMut<Visit>,
) {
    *is_hidden = occlusions.read().last().map_or(*is_hidden, |window| window.occluded);
    let is_shown = *screen == Screen::Room || (*screen == Screen::Board && visit.is_on(&session));
    visit.line.client.set_looking(is_shown && !*is_hidden);
}
