//! A skin's colours, as Bevy's.

use bevy::prelude::*;
use skins::{Colors, Rgba};

/// `docs/skins.md` says where each is used.
#[derive(Clone, Copy)]
pub(crate) struct Palette {
    pub(crate) backdrop: Color,
    pub(crate) panel: Color,
    pub(crate) text: Color,
    pub(crate) muted: Color,
    pub(crate) accent: Color,
    pub(crate) card: Color,
    pub(crate) card_text: Color,
    pub(crate) button: Color,
    pub(crate) button_text: Color,
    pub(crate) grid: Color,
    pub(crate) coordinates: Color,
    pub(crate) legal: Color,
    pub(crate) last_move: Color,
}

impl From<&Colors> for Palette {
    fn from(colors: &Colors) -> Self {
        Self {
            backdrop: to_color(colors.backdrop),
            panel: to_color(colors.panel),
            text: to_color(colors.text),
            muted: to_color(colors.muted),
            accent: to_color(colors.accent),
            card: to_color(colors.card),
            card_text: to_color(colors.card_text),
            button: to_color(colors.button),
            button_text: to_color(colors.button_text),
            grid: as_an_editor_blends(to_color(colors.grid)),
            coordinates: to_color(colors.coordinates),
            legal: to_color(colors.legal),
            last_move: to_color(colors.last_move),
        }
    }
}

pub(crate) fn to_color(Rgba([red, green, blue, alpha]): Rgba) -> Color {
    Color::srgba_u8(red, green, blue, alpha)
}

/// Bevy blends in linear light, where a faint light colour comes out far stronger than its author saw it.
fn as_an_editor_blends(color: Color) -> Color {
    color.with_alpha(color.alpha().powf(1.0 + 0.7 * color.luminance()))
}
