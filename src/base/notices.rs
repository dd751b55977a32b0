//! A short message for the player. Anything may trigger one; `widgets` shows it.

use bevy::prelude::*;

#[derive(Event, Clone, Debug)]
pub(crate) struct Notice {
    pub(crate) text: String,
    pub(crate) is_warning: bool,
}

impl Notice {
    pub(crate) fn brief(text: String) -> Self {
        Self { text, is_warning: false }
    }

    /// For a fault, which takes longer to read.
    pub(crate) fn warning(text: String) -> Self {
        Self { text, is_warning: true }
    }
}
