//! Which control the keys go to, and how they move between controls.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::Arrow;
use super::targets::{Placed, Targets};
use super::typing::Field;
use crate::base::{Menu, Screen};
use crate::widgets::view::{Control, ControlKind, Key};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>();
}

#[derive(Resource, Default)]
pub(crate) struct Focus {
    /// With none, the keys go to the grid.
    pub(crate) control: Option<Key>,
    /// What letters are typed into. While there is one, they are not shortcuts.
    pub(crate) field: Option<Field>,
    /// The ring shows once keys are used, and hides when the pointer is.
    pub(crate) visible: bool,
}

impl Focus {
    pub(crate) fn set(&mut self, control: Option<&Control>) {
        self.control = control.map(Control::key);
        self.field = control.and_then(|control| match control.kind {
            ControlKind::Field(field) => Some(field),
            _ => None,
        });
    }

    /// Sends the keys to a field that has no control.
    pub(crate) fn prompt(&mut self, field: Field) {
        self.control = None;
        self.field = Some(field);
    }

    /// The next or the previous control in reading order. With `grid`, the grid is one of the stops.
    pub(super) fn step(&mut self, targets: &mut Targets, forwards: bool, grid: bool) {
        let controls = targets.controls().filter(|placed| placed.control.enabled).map(Some);
        let mut stops: Vec<_> = controls.chain(grid.then_some(None)).collect();
        if !forwards {
            stops.reverse();
        }
        let here = stops.iter().position(|stop| stop.map(|placed| placed.control.key()) == self.control);
        let next = stops.iter().cycle().nth(here.map_or(0, |here| here + 1)).copied().flatten();
        self.set(next.map(|placed| placed.control));
        if let Some(entity) = next.map(|placed| placed.entity) {
            targets.scroll_into_view(entity);
        }
    }

    /// The nearest control in a direction. Says whether there was one.
    pub(super) fn travel(&mut self, targets: &mut Targets, direction: Arrow) -> bool {
        let Some(from) = targets.control(self.control) else { return false };
        let cost = |to: &Placed| travel_cost(from.rect, to.rect, direction);
        let reachable = targets.controls().filter(|to| to.control.enabled).filter_map(|to| Some((cost(&to)?, to)));
        let Some((_, nearest)) = reachable.min_by(|(a, _), (b, _)| a.total_cmp(b)) else { return false };
        self.set(Some(nearest.control));
        targets.scroll_into_view(nearest.entity);
        true
    }
}

/// Favours what lies straight ahead. `None` for what does not lie ahead at all.
fn travel_cost(from: Rect, to: Rect, direction: Arrow) -> Option<f32> {
    let ahead = match direction {
        Arrow::Left => Vec2::NEG_X,
        Arrow::Right => Vec2::X,
        Arrow::Up => Vec2::NEG_Y,
        Arrow::Down => Vec2::Y,
    };
    let (offset, reach) = (to.center() - from.center(), to.half_size() + from.half_size());
    let gap_ahead = offset.dot(ahead) - reach.dot(ahead.abs());
    let aside = offset.perp_dot(ahead).abs();
    let gap_aside = (aside - reach.dot(ahead.perp().abs())).max(0.0);
    let sideways_cost = if ahead.y == 0.0 { 8.0 } else { 0.25 };
    (gap_ahead > -4.0).then_some(gap_ahead + gap_aside * sideways_cost + aside * 0.02)
}

#[derive(Default)]
pub(super) struct Memory {
    place: (Screen, Menu),
    preferred: Option<Key>,
    /// Where the focus last was on each screen.
    left_at: HashMap<Screen, Option<Key>>,
}

/// Keeps the focus on something that exists, as screens come and go.
pub(super) fn settle_focus(
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    targets: Targets,
    mut focus: ResMut<Focus>,
    mut memory: Local<Memory>,
) {
    let place = (**screen, **menu);
    let was = std::mem::replace(&mut memory.place, place);
    let preferred = targets.controls().find(|placed| placed.control.preferred);
    let preferred_key = preferred.map(|placed| placed.control.key());
    let newly_preferred = std::mem::replace(&mut memory.preferred, preferred_key) != preferred_key;
    if was != place && was.1 == Menu::None {
        memory.left_at.insert(was.0, focus.control);
    }
    let coming_back = was != place && place.1 == Menu::None && (was.0 == place.0 || place.0 == Screen::Title);
    let target = if coming_back {
        targets.control(memory.left_at.get(&place.0).copied().flatten()).or(preferred)
    } else if was != place || newly_preferred {
        preferred
    } else if matches!(focus.field, Some(Field::Prompt(_))) {
        return;
    } else {
        focus.control.and_then(|_| targets.control(focus.control).or(preferred))
    };
    let first = || targets.controls().next().filter(|_| place != (Screen::Board, Menu::None));
    focus.set(target.or_else(first).map(|placed| placed.control));
}
