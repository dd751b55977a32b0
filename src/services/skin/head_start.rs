//! Paints the first skin while Bevy starts, which leaves all cores but one idle.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, channel};

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use skins::{Part, Skin};

use super::loading::{part_texture, usual_width};
use crate::platform::background;

/// Nothing waits for it: what it lacks when loading begins is painted then, and any fault is told then.
#[derive(Resource)]
pub(crate) struct HeadStart {
    skin: String,
    painted: Mutex<Receiver<(Part, Image)>>,
}

impl HeadStart {
    pub(crate) fn on(skin: &Skin) -> Self {
        let (sender, painted) = channel();
        let head_start = Self { skin: skin.id().to_owned(), painted: Mutex::new(painted) };
        let skin = skin.clone();
        background::spawn(async move || {
            for part in Part::all() {
                let Ok(picture) = background::picture(&skin, part, usual_width(part)).await else { return };
                if sender.send((part, part_texture(part, picture))).is_err() {
                    return;
                }
            }
        });
        head_start
    }

    /// What is ready, if it suits this skin and this detail.
    pub(super) fn take(&self, skin: &Skin, detail: u32) -> HashMap<Part, Image> {
        let painted = self.painted.lock().ok().filter(|_| self.skin == skin.id() && detail == 1);
        painted.map(|painted| painted.try_iter().collect()).unwrap_or_default()
    }
}
