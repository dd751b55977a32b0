//! The toolkit that screens are made with, in the skin's colours and the player's language. It knows no Reversi.

mod accessibility;
mod ambience;
mod banners;
pub(crate) mod cartoon;
mod containers;
mod controls;
pub(crate) mod input;
mod keyboard;
mod layout;
mod pager;
mod scroll_bar;
mod text;
mod transition;
pub(crate) mod view;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use self::input::{Focus, Typed};
use self::view::{Chosen, Highlight, SpareHeight};
use crate::services::assets::Art;
use crate::services::audio::{Music, Speaker};
use crate::services::locale::Locale;
use crate::services::saving::Prefs;
use crate::services::skin::{Palette, Theme};

pub(crate) use ambience::{AmbientMotion, Sway};
pub(crate) use banners::Notices;
pub(crate) use layout::{Layout, Shape};
pub(crate) use pager::Pager;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((layout::plugin, view::plugin, input::plugin, accessibility::plugin));
    app.add_plugins((scroll_bar::plugin, pager::plugin, banners::plugin, keyboard::plugin));
    app.add_plugins((ambience::plugin, transition::plugin));
    app.add_observer(|_: On<Chosen>, speaker: Speaker| speaker.play(|sounds| &sounds.click, 1.0));
}

/// All that a view needs to look right.
#[derive(SystemParam)]
pub(crate) struct Ui<'w> {
    pub(crate) locale: Res<'w, Locale>,
    pub(crate) theme: Res<'w, Theme>,
    pub(crate) art: Res<'w, Art>,
    pub(crate) layout: Res<'w, Layout>,
    pub(crate) prefs: Res<'w, Prefs>,
    pub(crate) music: Res<'w, Music>,
    pub(crate) focus: Res<'w, Focus>,
    pub(crate) typed: Res<'w, Typed>,
    pub(crate) spare_height: Res<'w, SpareHeight>,
    highlight: Res<'w, Highlight>,
}

impl Ui<'_> {
    pub(crate) fn colors(&self) -> &Palette {
        &self.theme.colors
    }

    /// Lets `t!` take a `Ui`.
    pub(crate) fn message(&self, key: &str, arguments: &[(&str, fluent_bundle::FluentValue)]) -> String {
        self.locale.message(key, arguments)
    }

    pub(crate) fn side_name(&self, side: rules::Side) -> String {
        self.locale.side_name(&self.theme.skin, side)
    }

    /// One value for a wide window, another for a tall one.
    pub(crate) fn wide_or_tall<T>(&self, wide: T, tall: T) -> T {
        if self.layout.is_portrait() { tall } else { wide }
    }

    /// One value for a panel that has the height of a large board, another for a low one.
    pub(crate) fn high_or_low<T>(&self, high: T, low: T) -> T {
        if self.layout.has_low_panel() { low } else { high }
    }
}
