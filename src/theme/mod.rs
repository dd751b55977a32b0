//! Skins: which there are, which is chosen, and its pictures, colours and music once they have loaded.

mod loading;
mod palette;
mod wardrobe;

use bevy::prelude::*;
pub(crate) use loading::{Loading, piece_texture};
pub(crate) use palette::Palette;
use rules::{BySide, Side};
use skins::{Mood, Skin};
pub(crate) use wardrobe::{ChooseSkin, NextSkin, Preview, SkinAdded, SkinsChanged, Wardrobe};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((wardrobe::plugin, loading::plugin));
}

/// The skin that is drawn. It is replaced whole when the next has loaded, so no frame mixes two.
#[derive(Resource)]
pub(crate) struct Theme {
    pub(crate) skin: Skin,
    pub(crate) colors: Palette,
    pub(crate) background: Handle<Image>,
    pub(crate) frame: Handle<Image>,
    pub(crate) board: Handle<Image>,
    pub(crate) pieces: BySide<Handle<Image>>,
    /// By mood.
    portraits: BySide<Vec<Handle<Image>>>,
    pub(crate) music: Handle<AudioSource>,
}

impl Theme {
    pub(crate) fn portrait(&self, side: Side, mood: Mood) -> Handle<Image> {
        self.portraits[side][mood as usize].clone()
    }
}
