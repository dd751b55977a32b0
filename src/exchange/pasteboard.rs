//! The system's clipboard. Where there is none, text can still be copied and pasted within the game.

use bevy::clipboard::Clipboard;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::platform::Surface;
use crate::ui::Notice;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastCopied>();
}

#[derive(Resource, Default)]
struct LastCopied(Option<String>);

#[derive(SystemParam)]
pub(crate) struct Pasteboard<'w, 's> {
    system: ResMut<'w, Clipboard>,
    surface: Res<'w, Surface>,
    own: ResMut<'w, LastCopied>,
    commands: Commands<'w, 's>,
}

impl Pasteboard<'_, '_> {
    /// Tests leave the desktop's clipboard alone.
    fn system(&mut self) -> Option<&mut Clipboard> {
        (*self.surface == Surface::Window).then_some(&mut *self.system)
    }

    /// Puts text there as another program would.
    pub(crate) fn hold(&mut self, text: String) {
        self.own.0 = Some(text);
    }

    pub(crate) fn read(&mut self) -> Option<String> {
        let from_system = self.system().and_then(|system| system.fetch_text().poll_result()?.ok());
        from_system.or_else(|| self.own.0.clone())
    }

    /// The player is shown the confirmation once the text has been copied.
    pub(crate) fn write(&mut self, text: String, confirmation: String) {
        let taken = self.system().is_some_and(|system| system.set_text(&text).is_ok());
        self.own.0 = (!taken).then_some(text);
        self.commands.trigger(Notice::brief(confirmation));
    }
}
