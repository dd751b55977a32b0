//! Shows how far a column has scrolled, and that it can.

use bevy::prelude::*;

use super::view::Thumb;
use crate::base::Frames;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, place_thumbs.after(bevy::ui::UiSystems::Layout));
}

fn place_thumbs(
    mut thumbs: Query<(&mut Node, &ChildOf), With<Thumb>>,
    families: Query<&Children>,
    viewports: Query<&ComputedNode>,
    mut frames: ResMut<Frames>,
) {
    for (mut thumb, frame) in &mut thumbs {
        let elder = families.get(frame.parent()).ok().and_then(|family| family.first());
        let Some(viewport) = elder.and_then(|&elder| viewports.get(elder).ok()) else { continue };
        let whole = viewport.content_size.y.max(1.0);
        let placed = Node {
            display: if whole > viewport.size.y + 1.0 { Display::Flex } else { Display::None },
            top: percent(viewport.scroll_position.y / whole * 100.0),
            height: percent(viewport.size.y / whole * 100.0),
            ..thumb.clone()
        };
        if (placed.display == Display::Flex || thumb.display == Display::Flex) && thumb.set_if_neq(placed) {
            frames.want();
        }
    }
}
