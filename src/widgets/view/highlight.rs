//! Which control of a view is lit.
//!
//! A control is known by its action, and one behind a menu may have a twin in it. So only the view in front is told
//! where the pointer and the focus are.

use bevy::prelude::*;

use super::{Key, Slot};
use crate::base::Menu;
use crate::widgets::input::{Field, Focus, Pointer};

/// For the view that is being made.
#[derive(Resource, Default)]
pub(crate) struct Highlight {
    pub(crate) hovered: Option<Key>,
    pub(crate) pressed: Option<Key>,
    /// Where the focus ring shows.
    pub(crate) ringed: Option<Key>,
    /// Where the caret shows.
    pub(crate) field: Option<Field>,
}

pub(super) fn highlight(slot: Slot) -> impl Fn(Res<Pointer>, Res<Focus>, Res<State<Menu>>, ResMut<Highlight>) {
    move |pointer, focus, menu, mut highlight| {
        *highlight = if *menu == Menu::None || slot == Slot::Menu {
            let ringed = focus.control.filter(|_| focus.visible);
            Highlight { hovered: pointer.hovered, pressed: pointer.pressed, ringed, field: focus.field }
        } else {
            Highlight::default()
        };
    }
}
