//! Finds what can be pointed at, from the layout of the last frame.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::{ComputedStackIndex, UiStack};

use crate::ui::view::{Control, Key, Target};

#[derive(SystemParam)]
pub(crate) struct Targets<'w, 's> {
    stack: Res<'w, UiStack>,
    targets: Query<'w, 's, (Entity, &'static Target, &'static ComputedStackIndex)>,
    nodes: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>)>,
    styles: Query<'w, 's, &'static Node>,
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

impl Targets<'_, '_> {
    /// The place of the foremost barrier in the stack of nodes.
    fn floor(&self) -> u32 {
        let barriers = self.targets.iter().filter(|(_, target, _)| matches!(target, Target::Barrier));
        barriers.map(|(.., height)| height.0).max().unwrap_or(0)
    }

    /// The nodes from the foremost barrier on, back to front.
    pub(crate) fn reachable(&self) -> &[Entity] {
        self.stack.uinodes.get(self.floor() as usize..).unwrap_or_default()
    }

    /// Those of them that are targets, in no order. Far quicker than looking each node up.
    fn reachable_targets(&self) -> impl Iterator<Item = (Entity, &Target, u32)> {
        let floor = self.floor();
        let all = self.targets.iter().map(|(entity, target, height)| (entity, target, height.0));
        all.filter(move |&(entity, _, height)| {
            height >= floor && self.stack.uinodes.get(height as usize) == Some(&entity)
        })
    }

    fn rect(&self, entity: Entity) -> Rect {
        let rect = |(node, place, _): (&ComputedNode, &UiGlobalTransform, _)| {
            Rect::from_center_size(place.translation, node.size)
        };
        self.nodes.get(entity).map_or(Rect::EMPTY, rect)
    }

    fn shows_at(&self, entity: Entity, point: Vec2) -> bool {
        let clip = || self.nodes.get(entity).ok().and_then(|(.., clip)| clip);
        self.rect(entity).contains(point) && clip().is_none_or(|clip| clip.clip.contains(point))
    }

    pub(super) fn at(&self, point: Vec2) -> Option<(&Target, Rect)> {
        let under = self.reachable_targets().filter(|&(entity, ..)| self.shows_at(entity, point));
        under.max_by_key(|&(.., height)| height).map(|(entity, target, _)| (target, self.rect(entity)))
    }

    /// The controls that can be reached, in reading order.
    pub(crate) fn controls(&self) -> impl DoubleEndedIterator<Item = Placed<'_>> {
        let controls = self.reachable_targets().filter_map(|(entity, target, height)| match target {
            Target::Control(control) => Some((height, Placed { entity, control, rect: self.rect(entity) })),
            _ => None,
        });
        controls.collect::<BTreeMap<_, _>>().into_values()
    }

    pub(crate) fn control(&self, key: Option<Key>) -> Option<Placed<'_>> {
        self.controls().find(|placed| Some(placed.control.key()) == key)
    }

    /// How far a node can scroll, in physical pixels.
    fn slack(&self, entity: Entity) -> f32 {
        let scrolls = self.styles.get(entity).is_ok_and(|style| style.overflow.y == OverflowAxis::Scroll);
        self.nodes.get(entity).map_or(0.0, |(node, ..)| if scrolls { node.content_size.y - node.size.y } else { 0.0 })
    }

    /// The foremost node that has something to scroll to, under a point if one is given.
    pub(super) fn scroller(&self, point: Option<Vec2>) -> Option<Entity> {
        let fits = |&entity: &Entity| self.slack(entity) >= 1.0 && point.is_none_or(|at| self.shows_at(entity, at));
        self.reachable().iter().rev().copied().find(fits)
    }

    /// Scrolls down by physical pixels.
    pub(super) fn scroll(&mut self, scroller: Entity, distance: f32) {
        let slack = self.slack(scroller).max(0.0);
        if let (Ok(mut position), Ok((node, ..))) = (self.scrolls.get_mut(scroller), self.nodes.get(scroller)) {
            let scale = node.inverse_scale_factor;
            position.y = (position.y + distance * scale).clamp(0.0, slack * scale);
        }
    }

    pub(super) fn scroll_by_pages(&mut self, pages: f32) {
        if let Some(scroller) = self.scroller(None) {
            self.scroll(scroller, pages * self.rect(scroller).height());
        }
    }

    pub(super) fn scroll_into_view(&mut self, entity: Entity) {
        let Some(scroller) = self.parents.iter_ancestors(entity).find(|&above| self.slack(above) >= 1.0) else {
            return;
        };
        let (wanted, shown) = (self.rect(entity), self.rect(scroller));
        let margin = shown.height() / 6.0;
        let (above, below) = (wanted.min.y - margin - shown.min.y, wanted.max.y + margin - shown.max.y);
        self.scroll(scroller, above.min(0.0) + below.max(0.0));
    }
}
