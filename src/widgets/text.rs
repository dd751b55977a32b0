//! Lettering, icons and small discs.

use bevy::prelude::*;
use rules::Side;
use skins::Lettering;
use storage::TextSize;
use unicode_segmentation::UnicodeSegmentation;

use super::Ui;
use super::view::{View, picture};

impl Ui<'_> {
    /// The player's text size. Headings are large enough as they are.
    pub(crate) fn text_scale(&self) -> f32 {
        match self.prefs.text_size {
            TextSize::Normal => 1.0,
            TextSize::Large => 1.13,
            TextSize::Larger => 1.26,
        }
    }

    pub(crate) fn sized(&self, text: impl Into<String>, size: f32) -> View {
        View::text(text, self.art.body_font.clone(), size * self.text_scale(), self.colors().text)
    }

    pub(crate) fn text(&self, text: impl Into<String>) -> View {
        self.sized(text, 18.0)
    }

    pub(crate) fn small(&self, text: impl Into<String>) -> View {
        self.sized(text, 16.0).color(self.colors().muted)
    }

    /// A name cut to about the room of so many letters of the normal size, with a sign that it has been.
    pub(crate) fn shortened(&self, name: &str, letters: u8) -> String {
        let room = (f32::from(letters) / self.text_scale()) as usize;
        if name.graphemes(true).count() <= room {
            return name.to_owned();
        }
        name.graphemes(true).take(room.saturating_sub(1)).chain(["…"]).collect()
    }

    /// For numbers and marks, at exactly this size.
    pub(crate) fn figure(&self, text: impl Into<String>, size: f32) -> View {
        View::text(text, self.art.heavy_font.clone(), size, self.colors().text).one_line()
    }

    /// The pirate letters are hard to read when small, and their L looks like an l.
    pub(crate) fn heading(&self, text: impl Into<String>, size: f32) -> View {
        let text = text.into();
        if self.theme.skin.lettering() == Lettering::Pirate && size >= 40.0 && !text.contains(['L', 'Ľ', 'Ĺ']) {
            View::text(text, self.art.pirate_font.clone(), size, self.colors().accent)
        } else {
            View::text(text, self.art.heavy_font.clone(), (size * 0.8).round(), self.colors().accent)
        }
    }

    pub(crate) fn piece(&self, side: Side, size: f32) -> View {
        picture(self.theme.piece(side).clone()).square(size)
    }

    pub(crate) fn icon(&self, name: &str, size: f32, color: Color) -> View {
        picture(self.art.icon(name)).square(size).color(color)
    }
}
