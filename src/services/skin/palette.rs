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
        let color = |Rgba([red, green, blue, alpha])| Color::srgba_u8(red, green, blue, alpha);
        Self {
            backdrop: color(colors.backdrop),
            panel: color(colors.panel),
            text: color(colors.text),
            muted: color(colors.muted),
            accent: color(colors.accent),
            card: color(colors.card),
            card_text: color(colors.card_text),
            button: color(colors.button),
            button_text: color(colors.button_text),
            grid: as_an_editor_blends(color(colors.grid)),
            coordinates: color(colors.coordinates),
            legal: color(colors.legal),
            last_move: color(colors.last_move),
        }
    }
}

/// Bevy blends in linear light, where a faint light colour comes out far stronger than its author saw it.
fn as_an_editor_blends(color: Color) -> Color {
    color.with_alpha(color.alpha().powf(1.0 + 0.7 * color.luminance()))
}
