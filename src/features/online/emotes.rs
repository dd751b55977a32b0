//! The few things that players can say to each other. There is no free chat, since children play.

use std::time::Duration;

use bevy::prelude::*;
use online::{Action, Emote};
use rules::Side;

use super::visit::{Act, Visit};
use crate::base::{Frames, Go, Menu, Upkeep};
use crate::game::animation::Talk;
use crate::game::validation::Session;
use crate::services::assets::load_drawing;
use crate::services::locale::{Locale, t};
use crate::services::saving::Prefs;
use crate::widgets::view::{AddView, Control, View, column, picture, row};
use crate::widgets::{Shape, Ui};

const SHOWN_FOR: Duration = Duration::from_secs(4);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastEmote>().add_menu(Menu::Emotes, menu);
    app.add_observer(say).add_observer(show_emote);
    app.add_observer(|_: On<ToggleEmotes>, mut prefs: ResMut<Prefs>| prefs.more.emotes ^= true);
    app.add_systems(Update, expire_emote.in_set(Upkeep));
}

#[derive(Event)]
pub(super) struct EmoteHeard(pub(super) Side, pub(super) Emote);

/// With the time at which it goes.
#[derive(Resource, Default)]
pub(super) struct LastEmote(pub(super) Option<(Side, Emote, Duration)>);

#[derive(Event, Clone, Copy, Debug)]
struct Say(Emote);

#[derive(Event, Clone, Copy, Debug)]
struct ToggleEmotes;

pub(super) fn words_of(locale: &Locale, emote: Emote) -> String {
    t!(locale, format!("emote-{}", emote.name()))
}

pub(super) fn face_of(server: &AssetServer, emote: Emote, size: f32) -> View {
    picture(load_drawing(server, &format!("faces/{}", emote.name()), 128)).square(size)
}

fn say(say: On<Say>, mut commands: Commands) {
    commands.trigger(Act(Action::Emote(say.0)));
    commands.trigger(Go::Back);
}

fn show_emote(
    heard: On<EmoteHeard>,
    session: Res<Session>,
    (prefs, locale, time): (Res<Prefs>, Res<Locale>, Res<Time<Real>>),
    mut last: ResMut<LastEmote>,
    mut talk: ResMut<Talk>,
) {
    let EmoteHeard(side, emote) = *heard;
    if session.is_online() && (prefs.more.emotes || session.own_side() == Some(side)) {
        let until = time.elapsed() + SHOWN_FOR;
        last.0 = Some((side, emote, until));
        talk.pass_on(side, words_of(&locale, emote), until);
    }
}

fn expire_emote(time: Res<Time<Real>>, mut last: ResMut<LastEmote>, mut frames: ResMut<Frames>) {
    last.0.take_if(|(.., until)| *until <= time.elapsed());
    if let Some((.., until)) = last.0 {
        frames.want_in(until - time.elapsed());
    }
}

fn menu(ui: Ui, server: Res<AssetServer>, visit: Option<Res<Visit>>) -> View {
    let is_seated = visit.is_some_and(|visit| visit.view().is_some_and(|view| view.you.is_some()));
    let button = |&emote: &Emote| {
        let control = Control::button(words_of(&ui.locale, emote), Say(emote));
        let words = ui.text(&control.name).color(ui.ink(&control)).flex_1();
        ui.control(control, row(10.0).padding(10.0, 6.0).child(face_of(&server, emote, 44.0)).child(words))
    };
    let (columns, width) = if ui.layout.shape == Shape::Strip { (3, 760.0) } else { (2, 520.0) };
    let body = column(12.0)
        .children(is_seated.then(|| column(10.0).rigid().grid(columns).children(Emote::ALL.iter().map(button))))
        .child(ui.switch(Control::switch(t!(ui, "show-emotes"), ui.prefs.more.emotes, ToggleEmotes)))
        .child(ui.close_button());
    ui.dialog(t!(ui, "say-something"), width, body)
}
