//! Places in a view for things that are drawn in the world, so that sprites can follow Bevy's layout.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::View;
use crate::base::Frames;
use crate::widgets::Layout;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Anchors>().add_systems(PostUpdate, measure_anchors.after(UiSystems::Layout));
}

/// The name of a place, and a number that tells it from its twins.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Anchor(&'static str, u8);

impl Anchor {
    pub(crate) const fn new(name: &'static str) -> Self {
        Self(name, 0)
    }

    pub(crate) fn nth(self, index: usize) -> Self {
        Self(self.0, index as u8)
    }
}

/// Where the last layout put each anchor, in UI units.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Anchors(Vec<(Anchor, Rect)>);

impl Anchors {
    pub(crate) fn get(&self, anchor: Anchor) -> Option<Rect> {
        self.0.iter().find(|(other, _)| *other == anchor).map(|&(_, rect)| rect)
    }
}

impl View {
    pub(crate) fn anchor(mut self, anchor: Anchor) -> Self {
        self.element.anchor = Some(anchor);
        self
    }
}

fn measure_anchors(
    nodes: Query<(&Anchor, &ComputedNode, &UiGlobalTransform)>,
    layout: Res<Layout>,
    mut anchors: ResMut<Anchors>,
    mut frames: ResMut<Frames>,
) {
    let measured = nodes.iter().map(|(&anchor, node, place)| {
        (anchor, Rect::from_center_size(place.translation * layout.pixel, node.size * layout.pixel))
    });
    if anchors.set_if_neq(Anchors(measured.collect())) {
        frames.want();
    }
}
