//! The system's clipboard. Where there is none, text can still be copied and pasted within the game.

use bevy::clipboard::Clipboard;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::winit::EventLoopProxyWrapper;

use super::copied_picture;
use crate::platform::Copied;

/// What the system's clipboard did not take.
#[derive(Resource, Default)]
pub(crate) struct HeldText(pub(crate) Option<String>);

#[derive(SystemParam)]
pub(crate) struct SystemClipboard<'w> {
    system: ResMut<'w, Clipboard>,
    event_loop: Option<Res<'w, EventLoopProxyWrapper>>,
    held: ResMut<'w, HeldText>,
}

impl SystemClipboard<'_> {
    /// A run without a window, such as a test, leaves the desktop's clipboard alone.
    fn system(&mut self) -> Option<&mut Clipboard> {
        self.event_loop.is_some().then_some(&mut *self.system)
    }

    pub(crate) fn read(&mut self, _prompt: &str) -> Option<String> {
        let from_system = self.system().and_then(|system| system.fetch_text().poll_result()?.ok());
        from_system.or_else(|| self.held.0.clone())
    }

    /// Looks for a picture when it is called, which belongs in a background task: the program that has it may be slow.
    pub(crate) fn picture_reader(&self) -> impl FnOnce() -> Option<Copied> + Send + use<> {
        let (has_window, held) = (self.event_loop.is_some(), self.held.0.clone());
        move || has_window.then(copied_picture::read).flatten().or_else(|| Copied::from_text(&held?))
    }

    /// Returns the confirmation, to be shown now.
    pub(crate) fn write(&mut self, text: String, _prompt: &str, confirmation: String) -> Option<String> {
        let taken = self.system().is_some_and(|system| system.set_text(&text).is_ok());
        self.held.0 = (!taken).then_some(text);
        Some(confirmation)
    }
}
