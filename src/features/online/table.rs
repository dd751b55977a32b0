//! What the panels beside the board show of the room: how things stand with the other player, and what can be asked.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use online::{Action, Presence, Proposal, RoomView};
use referee::Moment;
use rules::Side;

use super::emotes::{LastEmote, face_of, words_of};
use super::leaving::Leave;
use super::visit::{Act, BackToTheRoom, Visit};
use crate::base::{Frames, Go, Menu, Screen, Upkeep};
use crate::game::validation::Session;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::cartoon::INK;
use crate::widgets::view::{Control, Spoken, View, row};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        count_down.run_if(resource_exists::<Visit>.and_then(in_state(Screen::Board))).in_set(Upkeep),
    );
}

#[derive(SystemParam)]
pub(crate) struct Table<'w> {
    visit: Option<Res<'w, Visit>>,
    session: Res<'w, Session>,
    emote: Res<'w, LastEmote>,
    server: Res<'w, AssetServer>,
    time: Res<'w, Time<Real>>,
}

/// The one thing that matters most just now.
struct Status {
    picture: View,
    words: String,
    answers: Vec<Control>,
    is_urgent: bool,
}

impl Status {
    fn new(ui: &Ui, icon: &str, words: String, is_urgent: bool) -> Self {
        let picture = ui.icon(icon, 22.0, if is_urgent { ui.colors().card_text } else { ui.colors().accent });
        Self { picture, words, answers: Vec::new(), is_urgent }
    }
}

fn claim_in(visit: &Visit, time: &Time<Real>) -> Option<Duration> {
    visit.room()?.claim_in(!visit.view()?.you?, Moment::after(time.elapsed()))
}

fn count_down(visit: Res<Visit>, time: Res<Time<Real>>, mut frames: ResMut<Frames>) {
    if let Some(wait) = claim_in(&visit, &time).filter(|wait| !wait.is_zero()) {
        frames.want_in(Duration::from_nanos(wait.subsec_nanos().into()) + Duration::from_millis(1));
    }
}

impl Table<'_> {
    /// Of the game on the board, if that is the room's.
    fn room(&self) -> Option<(&Visit, &RoomView)> {
        let visit = self.visit.as_deref().filter(|visit| visit.is_on(&self.session))?;
        Some((visit, visit.view()?))
    }

    /// One line, unless the game is not online. A low panel has room for it only while there is news.
    pub(crate) fn strip(&self, ui: &Ui) -> Option<View> {
        let (visit, view) = self.room()?;
        let company = || (!ui.layout.has_low_panel()).then(|| self.company(ui, visit, view));
        let Status { picture, words, answers, is_urgent } = self.news(ui, visit, view).or_else(company)?;
        let colors = ui.colors();
        let ink = if is_urgent { colors.card_text } else { colors.text };
        let words = ui.sized(&words, 15.0).color(ink).flex_1().spoken(match is_urgent {
            // A countdown is not read out each second.
            true if claim_in(visit, &self.time).is_none_or(|wait| wait.is_zero()) => Spoken::Live(words),
            _ => Spoken::Label(words),
        });
        let say = self.say(ui).filter(|_| answers.is_empty() && !ui.layout.has_low_panel());
        let say = say.map(|control| ui.icon_button("smile", control));
        let answers = answers.into_iter().map(|control| ui.choice(control).rigid().padding(12.0, 2.0).min_height(44.0));
        let strip = row(8.0).rigid().min_height(54.0).padding(8.0, 2.0).round(14.0);
        let strip = strip.fill(if is_urgent { colors.card } else { colors.panel });
        Some(
            strip
                .border(2.0, if is_urgent { colors.accent } else { INK })
                .child(picture)
                .child(words)
                .children(answers)
                .children(say),
        )
    }

    fn name(&self, ui: &Ui, side: Side) -> String {
        ui.shortened(&ui.locale.player_name(self.session.stored(), &ui.theme.skin, side), 14)
    }

    fn news(&self, ui: &Ui, visit: &Visit, view: &RoomView) -> Option<Status> {
        let other_who_is = |presence| {
            let is_so = |&side: &Side| view.seats[side].as_ref().is_some_and(|seat| seat.presence == presence);
            Side::BOTH.into_iter().filter(|&side| view.you != Some(side)).find(is_so)
        };
        let answer = |key, action| Control::button(t!(ui, key), Act(action));

        Some(if !visit.line.client.has_arrived() {
            Status::new(ui, "warning", t!(ui, "reconnecting"), view.result.is_none())
        } else if let Some((side, proposal)) = visit.asked() {
            let words = t!(ui, format!("asks-{}", proposal.name()), name = self.name(ui, side));
            let answers = vec![answer("yes", Action::Accept(proposal)), answer("no", Action::Decline(proposal))];
            Status { answers, ..Status::new(ui, "help", words, true) }
        } else if let Some((side, emote, _)) = self.emote.0 {
            let words = format!("{}: {}", self.name(ui, side), words_of(&ui.locale, emote));
            Status { picture: face_of(&self.server, emote, 36.0), ..Status::new(ui, "smile", words, true) }
        } else if let Some(side) = other_who_is(Presence::Away) {
            let (mut words, wait) = (t!(ui, "is-away", name = self.name(ui, side)), claim_in(visit, &self.time));
            if let Some(wait) = wait.filter(|wait| !wait.is_zero()) {
                words = format!("{words}\n{}", t!(ui, "claim-in", time = ui.locale.time_left(wait)));
            }
            let claim = (wait == Some(Duration::ZERO)).then(|| answer("claim", Action::Claim));
            Status { answers: claim.into_iter().collect(), ..Status::new(ui, "wifi", words, wait.is_some()) }
        } else if let Some(proposal) = view.you.and_then(|you| view.proposals[you]) {
            Status::new(ui, "clock", t!(ui, format!("asked-{}", proposal.name())), false)
        } else {
            let name = self.name(ui, other_who_is(Presence::Hidden)?);
            Status::new(ui, "eye", t!(ui, "is-not-looking", name = name), false)
        })
    }

    /// Who is there, and what is at stake.
    fn company(&self, ui: &Ui, visit: &Visit, view: &RoomView) -> Status {
        let rating_of = |side| Some(format!("{} {}", self.name(ui, side), view.seats[side].as_ref()?.rating?));
        let ratings = Side::BOTH.into_iter().filter_map(rating_of).reduce(|black, white| format!("{black} – {white}"));
        let company = match view.you {
            Some(you) => t!(ui, "game-with", name = self.name(ui, !you)),
            None => t!(ui, "you-watch"),
        };
        let parts = [
            Some(ratings.filter(|_| view.offer.rated).unwrap_or(company)),
            view.offer.rated.then(|| t!(ui, "rated")),
            (view.watchers > 0).then(|| t!(ui, "watchers", count = view.watchers)),
        ];
        let words = parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        Status::new(ui, if visit.host.is_some() { "wifi" } else { "globe" }, words, false)
    }

    pub(crate) fn say(&self, ui: &Ui) -> Option<Control> {
        self.room().map(|_| Control::button(t!(ui, "say-something"), Go::Open(Menu::Emotes)))
    }

    pub(crate) fn invite(&self, ui: &Ui) -> Option<Control> {
        self.room().map(|_| Control::button(t!(ui, "invite-watchers"), Go::To(Screen::Room)))
    }

    fn proposal(&self, name: String, proposal: Proposal) -> Option<Control> {
        let (visit, view) = self.room()?;
        let is_the_time = view.result.is_some() == (proposal == Proposal::Rematch);
        let can_ask = view.you.is_some_and(|you| view.proposals[you] != Some(proposal)) && is_the_time;
        Some(
            Control::button(name, Act(Action::Propose(proposal)))
                .enabled(can_ask && !visit.line.client.is_turned_away()),
        )
    }

    pub(crate) fn draw(&self, ui: &Ui) -> Option<Control> {
        self.proposal(t!(ui, "offer-draw"), Proposal::Draw)
    }

    pub(crate) fn rematch(&self, ui: &Ui) -> Option<Control> {
        self.proposal(t!(ui, "rematch"), Proposal::Rematch)
    }

    /// Such as `Rating +12`.
    pub(crate) fn rating_change(&self, ui: &Ui) -> Option<String> {
        let (_, view) = self.room()?;
        Some(t!(ui, "rating-change", change = format!("{:+}", view.result?.rating_change?[view.you?])))
    }

    /// For the menu over the board, while the player is in a room.
    pub(crate) fn menu_entries(&self, ui: &Ui) -> Vec<View> {
        let Some(visit) = self.visit.as_deref() else { return Vec::new() };
        let first = match self.invite(ui) {
            Some(invite) => ui.button("eye", invite),
            None => ui.button("globe", Control::button(t!(ui, "back-to-the-game"), BackToTheRoom)),
        };
        let leave = t!(ui, if visit.host.is_some() { "stop-hosting" } else { "leave-room" });
        vec![first, ui.button("back", Control::button(leave, Leave::Out))]
    }
}
