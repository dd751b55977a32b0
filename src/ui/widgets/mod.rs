//! The parts that screens are made of, in the skin's colours and the player's language.

mod containers;
mod controls;
mod pager;
mod scroll_bar;
mod text;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
pub(crate) use pager::Pager;

use super::Layout;
use super::view::Highlight;
use crate::assets::Art;
use crate::input::{Focus, Typed};
use crate::keep::Prefs;
use crate::locale::Locale;
use crate::theme::{Palette, Theme};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Highlight>().add_plugins((scroll_bar::plugin, pager::plugin));
}

/// All that a view needs to look right.
#[derive(SystemParam)]
pub(crate) struct Ui<'w> {
    pub(crate) locale: Res<'w, Locale>,
    pub(crate) theme: Res<'w, Theme>,
    pub(crate) art: Res<'w, Art>,
    pub(crate) layout: Res<'w, Layout>,
    pub(crate) prefs: Res<'w, Prefs>,
    pub(crate) focus: Res<'w, Focus>,
    pub(crate) typed: Res<'w, Typed>,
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
