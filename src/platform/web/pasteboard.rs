//! The clipboard as a page may use it: it can write, but reads only what the player pastes.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::locale::{Locale, t};
use crate::platform::host;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<JustPasted>();
}

#[derive(Resource, Default)]
struct JustPasted(Option<String>);

#[derive(SystemParam)]
pub(crate) struct Pasteboard<'w> {
    pasted: ResMut<'w, JustPasted>,
    locale: Res<'w, Locale>,
}

impl Pasteboard<'_> {
    /// What has just been pasted, or else what the player pastes into a box.
    pub(crate) fn read(&mut self) -> Option<String> {
        self.pasted.0.take().or_else(|| host::ask_for_text(&t!(self.locale, "paste")))
    }

    /// The confirmation comes back as an arrival, if the browser has let the page copy.
    pub(crate) fn write(&mut self, text: String, confirmation: String) {
        host::copy(&text, &t!(self.locale, "copy-this"), &confirmation);
    }

    /// Keeps pasted text for the next `read`.
    pub(crate) fn hold(&mut self, text: String) {
        self.pasted.0 = Some(text);
    }
}
