//! Tells the second half of a double click, or of a double tap, from a click that was meant.
//!
//! Quick clicks on a control that stays, such as Undo, each count. One that would land on whatever the first has put
//! there does not.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Device;
use super::targets::{Hit, Targets};
use crate::base::{Menu, Screen};
use crate::widgets::view::{Cell, Key};

/// As long as most desktops allow.
const LONGEST_GAP: Duration = Duration::from_millis(500);

/// A click or tap that did something.
#[derive(Clone, Copy)]
pub(super) struct Click {
    pub(super) device: Device,
    at: Vec2,
    when: Duration,
    scene: (Screen, Menu),
    hit: Option<Aimed>,
}

#[derive(Clone, Copy, PartialEq)]
enum Aimed {
    Control(Key),
    Cell(Cell),
}

/// What a click meets.
#[derive(SystemParam)]
pub(super) struct ClickScene<'w, 's> {
    pub(super) targets: Targets<'w, 's>,
    pub(super) window: Single<'w, 's, &'static Window>,
    screen: Res<'w, State<Screen>>,
    menu: Res<'w, State<Menu>>,
}

impl ClickScene<'_, '_> {
    pub(super) fn click(&self, device: Device, at: Vec2, when: Duration) -> Click {
        Click { device, at, when, scene: (**self.screen, **self.menu), hit: self.hit(at) }
    }

    pub(super) fn is_second_half(&self, first: &Click, second: &Click) -> bool {
        // In logical pixels.
        let reach = if second.device == Device::Finger { 40.0 } else { 12.0 };
        let is_double = second.when.saturating_sub(first.when) <= LONGEST_GAP
            && second.at.distance(first.at) <= reach * self.window.scale_factor();
        let is_same_cell = matches!(first.hit, Some(Aimed::Cell(_))) && first.hit == second.hit;
        is_double && (is_same_cell || first.scene != second.scene || self.hit(first.at) != first.hit)
    }

    fn hit(&self, at: Vec2) -> Option<Aimed> {
        Some(match self.targets.at(at)? {
            Hit::Control(control) => Aimed::Control(control.key()),
            Hit::Cell { cell, .. } => Aimed::Cell(cell),
        })
    }
}
