//! Skins: which there are, which is chosen, and its pictures and colours once they have loaded.

mod catalog;
mod figures;
mod flair;
mod head_start;
mod loading;
mod palette;
mod previews;

use bevy::prelude::*;
use rules::{BySide, Side};
use skins::{Mood, Skin};

#[cfg(not(target_family = "wasm"))]
pub(crate) use catalog::SkinsChanged;
pub(crate) use catalog::{ChooseSkin, NextSkin, SkinAdded, SkinCatalog, SkinsScanned};
pub(crate) use figures::{Figures, Piece};
pub(crate) use flair::Flair;
pub(crate) use head_start::HeadStart;
pub(crate) use loading::{Loading, piece_texture};
pub(crate) use palette::{Palette, to_color};
pub(crate) use previews::{Preview, Previews};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((catalog::plugin, figures::plugin, loading::plugin, previews::plugin));
}

/// The skin that is drawn. It is replaced whole when the next has loaded, so no frame mixes two.
#[derive(Resource)]
pub(crate) struct Theme {
    pub(crate) skin: Skin,
    pub(crate) colors: Palette,
    pub(crate) flair: BySide<Flair>,
    pub(crate) background: Handle<Image>,
    pub(crate) frame: Handle<Image>,
    pub(crate) board: Handle<Image>,
    pieces: BySide<Handle<Image>>,
    /// By mood.
    portraits: BySide<Vec<Handle<Image>>>,
}

impl Theme {
    pub(crate) fn portrait(&self, side: Side, mood: Mood) -> Handle<Image> {
        self.portraits[side][mood as usize].clone()
    }

    pub(crate) fn piece(&self, side: Side) -> &Handle<Image> {
        &self.pieces[side]
    }
}
