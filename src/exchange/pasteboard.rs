//! The system's clipboard. Where there is none, text can still be copied and pasted within the game.

use bevy::clipboard::Clipboard;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::platform::Surface;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastCopied>();
}

#[derive(Resource, Default)]
struct LastCopied(Option<String>);

#[derive(SystemParam)]
pub(crate) struct Pasteboard<'w> {
    system: ResMut<'w, Clipboard>,
    surface: Res<'w, Surface>,
    own: ResMut<'w, LastCopied>,
}

impl Pasteboard<'_> {
    /// Tests leave the desktop's clipboard alone.
    fn system(&mut self) -> Option<&mut Clipboard> {
        (*self.surface == Surface::Window).then_some(&mut *self.system)
    }

    pub(crate) fn read(&mut self) -> Option<String> {
        let from_system = self.system().and_then(|system| system.fetch_text().poll_result()?.ok());
        from_system.or_else(|| self.own.0.clone())
    }

    pub(crate) fn write(&mut self, text: String) {
        let taken = self.system().is_some_and(|system| system.set_text(&text).is_ok());
        self.own.0 = (!taken).then_some(text);
    }
}
