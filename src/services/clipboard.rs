//! Copying and pasting, with the words that go with them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::base::Notice;
use crate::platform::{Copied, SystemClipboard};
use crate::services::locale::{Locale, t};

#[derive(SystemParam)]
pub(crate) struct Pasteboard<'w, 's> {
    system: SystemClipboard<'w>,
    locale: Res<'w, Locale>,
    commands: Commands<'w, 's>,
}

impl Pasteboard<'_, '_> {
    pub(crate) fn read(&mut self) -> Option<String> {
        self.system.read(&t!(self.locale, "paste"))
    }

    /// Work for the background: it finds a copied picture, or a copied file that may be one.
    pub(crate) fn picture_reader(&self) -> impl FnOnce() -> Option<Copied> + Send + use<> {
        self.system.picture_reader()
    }

    /// The player is shown the confirmation once the text has been copied.
    pub(crate) fn write(&mut self, text: String, confirmation: String) {
        if let Some(confirmation) = self.system.write(text, &t!(self.locale, "copy-this"), confirmation) {
            self.commands.trigger(Notice::brief(confirmation));
        }
    }
}
