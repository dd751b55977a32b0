//! Finds what can be pointed at, from the layout of the last frame.

use std::collections::BTreeMap;

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::{ComputedStackIndex, UiStack};

use crate::widgets::view::{Cell, Control, Key, Target};

#[derive(SystemParam)]
pub(crate) struct Targets<'w, 's> {
    stack: Res<'w, UiStack>,
    targets: Query<'w, 's, (&'static Target, Laid)>,
    nodes: Query<'w, 's, Laid>,
    parents: Query<'w, 's, &'static ChildOf>,
    scrolls: Query<'w, 's, &'static mut ScrollPosition>,
}

/// A control and its place, in physical pixels.
#[derive(Clone, Copy)]
pub(crate) struct Placed<'a> {
    pub(crate) entity: Entity,
    pub(crate) control: &'a Control,
    pub(crate) rect: Rect,
}

/// What a pointer can choose.
#[derive(Clone, Copy)]
pub(super) enum Hit<'a> {
    Control(&'a Control),
    /// Its width is in physical pixels.
    Cell {
        cell: Cell,
        width: f32,
        confirms_taps: bool,
    },
}

/// A node as the layout left it, in physical pixels.
#[derive(QueryData)]
struct Laid {
    entity: Entity,
    style: &'static Node,
    node: &'static ComputedNode,
    place: &'static UiGlobalTransform,
    clip: Option<&'static CalculatedClip>,
    /// Rises from the back to the front.
    depth: &'static ComputedStackIndex,
}

impl LaidItem<'_, '_> {
    fn rect(&self) -> Rect {
        Rect::from_center_size(self.place.translation, self.node.size)
    }

    fn shows_at(&self, point: Vec2) -> bool {
        self.rect().contains(point) && self.clip.is_none_or(|clip| clip.clip.contains(point))
    }

    /// How far it can scroll.
    fn slack(&self) -> f32 {
        let scrolls = self.style.overflow.y == OverflowAxis::Scroll;
        if scrolls { (self.node.content_size.y - self.node.size.y).max(0.0) } else { 0.0 }
    }
}

impl Targets<'_, '_> {
    /// Tells whether a node has been laid out, and is not behind a barrier.
    fn in_reach(&self) -> impl Fn(&LaidItem) -> bool {
        let barriers = self.targets.iter().filter(|(target, _)| matches!(target, Target::Barrier));
        let (foremost, stack) = (barriers.map(|(_, laid)| laid.depth.0).max().unwrap_or(0), &self.stack.uinodes);
        move |laid| laid.depth.0 >= foremost && stack.get(laid.depth.0 as usize) == Some(&laid.entity)
    }

    pub(crate) fn is_reachable(&self, entity: Entity) -> bool {
        self.nodes.get(entity).is_ok_and(|laid| self.in_reach()(&laid))
    }

    /// What lies foremost under a point.
    pub(super) fn at(&self, point: Vec2) -> Option<Hit<'_>> {
        let in_reach = self.in_reach();
        let is_under = |(target, laid): &(&Target, LaidItem)| {
            !matches!(target, Target::Cell { .. }) && laid.shows_at(point) && in_reach(laid)
        };
        let (target, laid) = self.targets.iter().filter(is_under).max_by_key(|(_, laid)| laid.depth.0)?;
        match *target {
            Target::Control(ref control) => Some(Hit::Control(control)),
            Target::Grid { cells, confirms_taps } => {
                let width = laid.rect().width() / f32::from(cells);
                let [column, row] = ((point - laid.rect().min) / width).to_array().map(|at| (at as u8).min(cells - 1));
                Some(Hit::Cell { cell: Cell { column, row }, width, confirms_taps })
            }
            Target::Cell { .. } | Target::Barrier => None,
        }
    }

    /// Where the grid lies, if one is in reach.
    pub(super) fn grid(&self) -> Option<Rect> {
        let in_reach = self.in_reach();
        let mut grids = self.targets.iter().filter(|(target, _)| matches!(target, Target::Grid { .. }));
        grids.find(|(_, laid)| in_reach(laid)).map(|(_, laid)| laid.rect())
    }

    /// The controls that can be reached, in reading order.
    pub(crate) fn controls(&self) -> impl DoubleEndedIterator<Item = Placed<'_>> {
        let in_reach = self.in_reach();
        let controls = self.targets.iter().filter_map(|(target, laid)| match target {
            Target::Control(control) if in_reach(&laid) => {
                Some((laid.depth.0, Placed { entity: laid.entity, control, rect: laid.rect() }))
            }
            _ => None,
        });
        controls.collect::<BTreeMap<_, _>>().into_values()
    }

    pub(crate) fn control(&self, key: Option<Key>) -> Option<Placed<'_>> {
        self.controls().find(|placed| Some(placed.control.key()) == key)
    }

    /// The foremost node that has something to scroll to, under a point if one is given.
    pub(super) fn scroller(&self, point: Option<Vec2>) -> Option<Entity> {
        let in_reach = self.in_reach();
        let fits = |laid: &LaidItem| laid.slack() >= 1.0 && in_reach(laid) && point.is_none_or(|at| laid.shows_at(at));
        self.nodes.iter().filter(fits).max_by_key(|laid| laid.depth.0).map(|laid| laid.entity)
    }

    /// Scrolls down by physical pixels.
    pub(super) fn scroll(&mut self, scroller: Entity, distance: f32) {
        if let (Ok(mut position), Ok(laid)) = (self.scrolls.get_mut(scroller), self.nodes.get(scroller)) {
            let scale = laid.node.inverse_scale_factor;
            position.y = (position.y + distance * scale).clamp(0.0, laid.slack() * scale);
        }
    }

    pub(super) fn scroll_by_pages(&mut self, pages: f32) {
        if let Some(scroller) = self.scroller(None).and_then(|scroller| self.nodes.get(scroller).ok()) {
            self.scroll(scroller.entity, pages * scroller.rect().height());
        }
    }

    pub(super) fn scroll_into_view(&mut self, entity: Entity) {
        let scroller = self.nodes.iter_many(self.parents.iter_ancestors(entity)).find(|above| above.slack() >= 1.0);
        let (Some(scroller), Ok(wanted)) = (scroller, self.nodes.get(entity)) else { return };
        let (scroller, wanted, shown) = (scroller.entity, wanted.rect(), scroller.rect());
        let margin = shown.height() / 6.0;
        let (above, below) = (wanted.min.y - margin - shown.min.y, wanted.max.y + margin - shown.max.y);
        self.scroll(scroller, above.min(0.0) + below.max(0.0));
    }
}
