//! The panel beside the board, which differs with what the board is being used for.

mod editor;
mod move_list;
mod play;
mod replay;
mod result;
mod seats;

use bevy::prelude::*;
pub(crate) use seats::Seats;

use super::Ui;
use super::view::{AddView, Control, Slot, Spoken, View, column, row};
use crate::audio::MusicSwitch;
use crate::exchange::{CopyLink, Exchange};
use crate::input::Field;
use crate::locale::t;
use crate::navigation::{Go, Menu, Screen};
use crate::platform::IS_PAGE;
use crate::session::{Session, SessionRequest};
use crate::theme::NextSkin;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((play::plugin, result::plugin, replay::plugin, editor::plugin));
}

/// Shows a panel while the board does, for the sessions that it suits.
pub(crate) fn add_panel<M>(app: &mut App, suits: fn(&Session) -> bool, panel: impl IntoSystem<(), View, M>) {
    let shows = in_state(Screen::Board).and_then(move |session: Res<Session>| suits(&session));
    app.add_view(Slot::Page, shows, panel.map(move |view: View| view.keyed(&suits)));
}

impl Ui<'_> {
    /// A body, over `tools` and the four buttons that are always in reach.
    pub(crate) fn side_panel(&self, body: View, tools: impl IntoIterator<Item = View>) -> View {
        let music = self.prefs.music;
        let always = [
            self.tile("new-game", Control::button(t!(self, "new-game"), Go::To(Screen::NewGame))),
            self.tile(
                if music { "music-on" } else { "music-off" },
                Control::button(t!(self, if music { "music-is-on" } else { "music-is-off" }), MusicSwitch::Toggle),
            ),
            self.tile("menu", Control::button(t!(self, "menu"), Go::Open(Menu::Pause))),
            if IS_PAGE {
                self.tile("link", Control::button(t!(self, "link"), CopyLink))
            } else {
                self.tile("exit", Control::button(t!(self, "exit"), Go::Exit))
            },
        ];
        let buttons = column(7.0).grid(4).children(tools).children(always);
        column(10.0)
            .at(self.layout.panel)
            .child(body.scrolling(self.colors().accent))
            .child(buttons)
            .children(self.square_prompt())
    }

    /// It lies over the head of the panel, so that nothing moves and the whole board stays in sight.
    fn square_prompt(&self) -> Option<View> {
        (self.focus.field == Some(Field::Square)).then(|| {
            let (colors, typed) = (self.colors(), format!("{}_", self.typed.get(Field::Square)));
            let words = t!(self, "type-a-square", typed = typed);
            let words = self.sized(&words, 20.0).color(colors.card_text).centre().spoken(Spoken::Live(words));
            let card = row(0.0).at(Rect::new(0.0, 0.0, self.layout.panel.width(), 60.0)).centre();
            card.fill(colors.card).border(3.0, colors.accent).round(14.0).shadow().child(words)
        })
    }

    pub(crate) fn skin_tile(&self) -> View {
        self.tile("skin", Control::button(t!(self, "skin"), NextSkin))
    }

    fn export_tile(&self) -> View {
        self.tile("save", Control::button(t!(self, "export"), Exchange::ChooseFormat))
    }

    fn undo_tile(&self, session: &Session) -> View {
        let undo = Control::button(t!(self, "undo"), SessionRequest::Undo);
        self.tile("undo", undo.enabled(session.ply_after_undo().is_some()))
    }
}
