//! The clipboard as a page may use it: it can write, but reads only what the player pastes.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::host;
use crate::platform::Copied;

/// What has just been pasted.
#[derive(Resource, Default)]
pub(crate) struct HeldText(pub(crate) Option<String>);

#[derive(SystemParam)]
pub(crate) struct SystemClipboard<'w> {
    held: ResMut<'w, HeldText>,
}

impl SystemClipboard<'_> {
    /// What has just been pasted, or else what the player pastes into a box.
    pub(crate) fn read(&mut self, prompt: &str) -> Option<String> {
        self.held.0.take().or_else(|| host::ask_for_text(prompt))
    }

    /// Only text is ever pasted into a page.
    pub(crate) fn picture_reader(&self) -> impl FnOnce() -> Option<Copied> + Send + use<> {
        let held = self.held.0.clone();
        move || Copied::from_text(&held?)
    }

    /// There is nothing to confirm yet: the confirmation comes back as an arrival, if the browser lets the page copy.
    pub(crate) fn write(&mut self, text: String, prompt: &str, confirmation: String) -> Option<String> {
        host::copy(&text, prompt, &confirmation);
        None
    }
}
