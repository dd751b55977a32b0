//! What in a view can be pointed at, and what choosing it does.

use std::fmt::Debug;
use std::sync::Arc;

use bevy::ecs::event::GlobalTrigger;
use bevy::prelude::*;

use super::Key;
use crate::widgets::input::Field;

/// An event, kept until a control is chosen. Any event will do, so each feature defines its own.
#[derive(Clone)]
pub(crate) struct Action {
    key: Key,
    trigger: Arc<dyn Fn(&mut Commands) + Send + Sync>,
}

/// Any control was chosen.
#[derive(Event)]
pub(crate) struct Chosen;

impl<E: for<'a> Event<Trigger<'a> = GlobalTrigger> + Clone + Debug> From<E> for Action {
    fn from(event: E) -> Self {
        Self { key: Key::of(&event), trigger: Arc::new(move |commands| commands.trigger(event.clone())) }
    }
}

impl Action {
    pub(crate) fn trigger(&self, commands: &mut Commands) {
        (self.trigger)(commands);
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

/// What a pointer finds on a node.
#[derive(Component, Clone, PartialEq)]
pub(crate) enum Target {
    Control(Control),
    /// Equal cells, so many to a side. The one under a point is found by arithmetic.
    Grid {
        cells: u8,
        /// A cell that is narrower than a finger takes a second tap.
        confirms_taps: bool,
    },
    /// One cell of the grid, for a screen reader. The pointer does not see it.
    Cell {
        cell: Cell,
        has_cursor: bool,
    },
    /// Hides everything behind it from every kind of input.
    Barrier,
}

/// A place in a grid, counted from its top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) column: u8,
    pub(crate) row: u8,
}

impl Cell {
    /// Where it lies once a grid of so many cells to a side has had these quarter turns clockwise.
    pub(crate) fn turned(self, cells: u8, turns: u8) -> Self {
        (0..turns % 4).fold(self, |cell, _| Self { column: cells.saturating_sub(cell.row + 1), row: cell.column })
    }
}

/// Something to choose. Its action is also its identity, which keeps the focus on it while a view changes.
#[derive(Clone, PartialEq)]
pub(crate) struct Control {
    pub(crate) action: Action,
    pub(crate) name: String,
    pub(crate) kind: ControlKind,
    pub(crate) enabled: bool,
    /// Takes the focus when it appears.
    pub(crate) preferred: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ControlKind {
    Button,
    Switch { on: bool },
    Choice { chosen: bool },
    Field(Field),
}

impl Control {
    pub(crate) fn new(kind: ControlKind, name: impl Into<String>, action: impl Into<Action>) -> Self {
        Self { action: action.into(), name: name.into(), kind, enabled: true, preferred: false }
    }

    pub(crate) fn button(name: impl Into<String>, action: impl Into<Action>) -> Self {
        Self::new(ControlKind::Button, name, action)
    }

    pub(crate) fn choice(name: impl Into<String>, chosen: bool, action: impl Into<Action>) -> Self {
        Self::new(ControlKind::Choice { chosen }, name, action)
    }

    pub(crate) fn switch(name: impl Into<String>, on: bool, action: impl Into<Action>) -> Self {
        Self::new(ControlKind::Switch { on }, name, action)
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn preferred(self, preferred: bool) -> Self {
        Self { preferred, ..self }
    }

    pub(crate) fn key(&self) -> Key {
        self.action.key
    }

    pub(crate) fn choose(&self, commands: &mut Commands) {
        if self.enabled {
            commands.trigger(Chosen);
            self.action.trigger(commands);
        }
    }

    pub(crate) fn is_on(&self) -> bool {
        matches!(self.kind, ControlKind::Switch { on: true } | ControlKind::Choice { chosen: true })
    }
}
