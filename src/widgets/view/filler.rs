//! The room that a column has left, for content that is cut to fit, such as a list of moves.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::{Content, View};
use crate::base::Frames;
use crate::widgets::Layout;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SpareHeight>().add_systems(PostUpdate, measure_filler.after(UiSystems::Layout));
}

/// The height that Bevy's layout last gave the filler, in UI units. A screen has at most one.
#[derive(Resource, Default, Deref, PartialEq)]
pub(crate) struct SpareHeight(f32);

#[derive(Component)]
pub(super) struct Filler;

impl View {
    /// Takes the room that its siblings leave, and never more, whatever it holds.
    pub(crate) fn filler(content: Option<Self>) -> Self {
        Self::holding(Content::Filler).grow().clip().children(content.map(Self::cover))
    }
}

fn measure_filler(
    filler: Single<&ComputedNode, With<Filler>>,
    layout: Res<Layout>,
    mut spare: ResMut<SpareHeight>,
    mut frames: ResMut<Frames>,
) {
    if spare.set_if_neq(SpareHeight(filler.size.y * layout.pixel)) {
        frames.want();
    }
}
