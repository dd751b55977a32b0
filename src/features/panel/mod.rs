//! The panel beside the board, which differs with what the board is being used for.

mod move_list;
mod seats;

use bevy::prelude::*;

use crate::base::{Go, Menu, Screen};
use crate::features::exchange::{CopyLink, Exchange};
use crate::game::input::TYPED_SQUARE;
use crate::game::validation::{Session, SessionRequest};
use crate::platform::IS_PAGE;
use crate::services::audio::MusicSwitch;
use crate::services::locale::t;
use crate::services::skin::NextSkin;
use crate::widgets::Ui;
use crate::widgets::view::{AddView, Control, Slot, Spoken, View, column, row};

pub(crate) use move_list::move_list;
pub(crate) use seats::Seats;

/// Shows a panel while the board does, for the sessions that it suits.
pub(crate) fn add_panel<M>(app: &mut App, suits: fn(&Session) -> bool, panel: impl IntoSystem<(), View, M>) {
    let shows = in_state(Screen::Board).and_then(move |session: Res<Session>| suits(&session));
    app.add_view(Slot::Page, shows, panel.map(move |view: View| view.keyed(&suits)));
}

/// A body, over `tools` and the four buttons that are always in reach.
pub(crate) fn side_panel(ui: &Ui, body: View, tools: impl IntoIterator<Item = View>) -> View {
    let music = ui.music.on;
    let always = [
        ui.tile("new-game", Control::button(t!(ui, "new-game"), Go::To(Screen::NewGame))),
        ui.tile(
            if music { "music-on" } else { "music-off" },
            Control::button(t!(ui, if music { "music-is-on" } else { "music-is-off" }), MusicSwitch::Toggle),
        ),
        ui.tile("menu", Control::button(t!(ui, "menu"), Go::Open(Menu::Pause))),
        if IS_PAGE {
            ui.tile("link", Control::button(t!(ui, "link"), CopyLink))
        } else {
            ui.tile("exit", Control::button(t!(ui, "exit"), Go::Exit))
        },
    ];
    let buttons = column(7.0).grid(4).children(tools).children(always);
    column(10.0)
        .at(ui.layout.panel)
        .child(body.scrolling(ui.colors().accent))
        .child(buttons)
        .children(square_prompt(ui))
}

/// It lies over the head of the panel, so that nothing moves and the whole board stays in sight.
fn square_prompt(ui: &Ui) -> Option<View> {
    (ui.focus.field == Some(TYPED_SQUARE)).then(|| {
        let (colors, typed) = (ui.colors(), format!("{}_", ui.typed.get(TYPED_SQUARE)));
        let words = t!(ui, "type-a-square", typed = typed);
        let words = ui.sized(&words, 20.0).color(colors.card_text).centre().spoken(Spoken::Live(words));
        let card = row(0.0).at(Rect::new(0.0, 0.0, ui.layout.panel.width(), 60.0)).centre();
        card.fill(colors.card).border(3.0, colors.accent).round(14.0).shadow().child(words)
    })
}

pub(crate) fn skin_tile(ui: &Ui) -> View {
    ui.tile("skin", Control::button(t!(ui, "skin"), NextSkin))
}

pub(crate) fn export_tile(ui: &Ui) -> View {
    ui.tile("save", Control::button(t!(ui, "export"), Exchange::ChooseFormat))
}

pub(crate) fn undo_tile(ui: &Ui, session: &Session) -> View {
    let undo = Control::button(t!(ui, "undo"), SessionRequest::Undo);
    ui.tile("undo", undo.enabled(session.referee().ply_after_undo().is_some()))
}
