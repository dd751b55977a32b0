//! Giving up a game, after a second thought.

use bevy::prelude::*;
use referee::Seat;
use rules::Side;

use crate::base::{Go, Menu};
use crate::features::panel::Seats;
use crate::game::validation::{Mode, Session, SessionRequest};
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{AddView, Control, View, column};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Resign, menu).add_observer(resign);
}

#[derive(Event, Clone, Copy, Debug)]
struct Resign(Side);

fn resign(resign: On<Resign>, mut commands: Commands) {
    commands.trigger(SessionRequest::Resign(resign.0));
    commands.trigger(Go::Back);
}

/// The sides that somebody at this screen can give up now.
fn own_sides(session: &Session) -> Vec<Side> {
    let is_in_play = session.mode() == Mode::Play && session.outcome().is_none();
    let first = session.game().rules().first;
    [first, !first].into_iter().filter(|&side| is_in_play && session.seat(side) == Seat::Person).collect()
}

pub(super) fn resign_button(ui: &Ui, session: &Session) -> Option<View> {
    (!own_sides(session).is_empty())
        .then(|| ui.button("flag", Control::button(t!(ui, "resign"), Go::Open(Menu::Resign))))
}

fn menu(ui: Ui, seats: Seats) -> View {
    let sides = own_sides(&seats.session);
    let name = |side| ui.shortened(&seats.name(&ui, side), 16);
    let (question, is_alone) = match sides[..] {
        // The clock, the other player or another window has ended it meanwhile.
        [] => {
            let body = column(12.0).child(ui.text(t!(ui, "resign-too-late")).centre()).child(ui.close_button());
            return ui.dialog(t!(ui, "resign"), 460.0, body);
        }
        [own] => (t!(ui, "resign-question", name = name(!own)), true),
        _ => (t!(ui, "resign-who"), false),
    };
    let give_up = sides.iter().map(|&side| {
        let words = if is_alone { t!(ui, "resign-yes") } else { t!(ui, "resign-as", name = name(side)) };
        ui.button("flag", Control::button(words, Resign(side)))
    });
    let play_on = ui.button("play", Control::button(t!(ui, "keep-playing"), Go::Back).preferred(true));
    let body = column(12.0).child(ui.text(question).centre()).children(give_up).child(play_on);
    ui.dialog(t!(ui, "resign"), 460.0, body)
}
