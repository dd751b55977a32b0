//! The pop-ups that lie over a screen.

mod export;
mod keyboard;
mod music;
mod pause;
mod play_on;

use bevy::prelude::*;

use super::Ui;
use super::view::{AddView, Control, View};
use crate::locale::t;
use crate::navigation::{Go, Menu};
use crate::platform::IS_PAGE;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pause::plugin, music::plugin, export::plugin, play_on::plugin, keyboard::plugin));
    app.add_menu(Menu::None, View::default);
}

impl Ui<'_> {
    pub(crate) fn close_button(&self) -> View {
        self.button("close", Control::button(t!(self, "close"), Go::Back))
    }

    pub(crate) fn music_button(&self) -> View {
        self.button("music-on", Control::button(t!(self, "music"), Go::Open(Menu::Music)))
    }

    /// A page has nowhere to exit to.
    pub(crate) fn exit_button(&self) -> Option<View> {
        (!IS_PAGE).then(|| self.button("exit", Control::button(t!(self, "exit"), Go::Exit)))
    }

    /// A button that leads to a screen, under that screen's name.
    pub(crate) fn link(&self, icon: &str, screen: crate::navigation::Screen) -> View {
        self.button(icon, Control::button(t!(self, screen.name_key()), Go::To(screen)))
    }
}
