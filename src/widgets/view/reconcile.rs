//! Makes entities match a view.

use std::convert::identity;
use std::mem::{discriminant, replace};

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::filler::Filler;
use super::{Content, Element, View};
use crate::base::Frames;
use crate::services::assets::Art;

/// The moving part of a scroll bar. Its elder sibling is what scrolls.
#[derive(Component)]
pub(crate) struct Thumb;

pub(super) fn children(world: &mut World, parent: Entity, views: Vec<View>) {
    let old: Vec<Entity> = world.get::<Children>(parent).map(|children| children.to_vec()).unwrap_or_default();
    // From the last, which its parent finds at once.
    old.iter().skip(views.len()).rev().for_each(|&surplus| _ = world.despawn(surplus));
    for (index, View { element, children: inner }) in views.into_iter().enumerate() {
        let entity = match old.get(index).and_then(|&entity| Some((entity, world.get::<Element>(entity)?))) {
            Some((entity, worn)) if *worn == element => entity,
            Some((entity, worn)) if worn.can_become(&element) => patch_node(world.entity_mut(entity), element),
            unfit => {
                if let Some(unfit) = unfit.map(|(entity, _)| entity) {
                    world.despawn(unfit);
                }
                let entity = patch_node(world.spawn((Element::default(), Node::default())), element);
                world.entity_mut(parent).insert_children(index, &[entity]);
                // Input finds the newcomer only after the layout, at the end of this frame.
                world.resource_mut::<Frames>().want();
                entity
            }
        };
        children(world, entity, inner);
    }
}

impl Element {
    fn can_become(&self, new: &Self) -> bool {
        let outline =
            |this: &Self| (this.key, discriminant(&this.content), this.target.is_some(), this.spoken.is_some());
        outline(self) == outline(new)
    }
}

/// Touches only what differs: adding or removing a component moves the entity, and a change sets off Bevy's layout.
fn patch_node(mut entity: EntityWorldMut, new: Element) -> Entity {
    let old = entity.get_mut::<Element>().map(|mut worn| replace(&mut *worn, new.clone())).unwrap_or_default();
    if old.node != new.node {
        entity.insert(new.node);
    }
    if old.content != new.content {
        fill(&mut entity, new.content);
    }
    if old.transform != new.transform {
        entity.insert(new.transform);
    }
    if (old.fill, old.border) != (new.fill, new.border) {
        entity.insert((BackgroundColor(new.fill.0), BorderColor::all(new.border.0)));
    }
    let shadow = |()| BoxShadow::new(Color::BLACK.with_alpha(0.45), px(0), px(5), px(0), px(6));
    swap(&mut entity, old.shadow.then_some(()), new.shadow.then_some(()), shadow);
    swap(&mut entity, old.gradient, new.gradient, |(top, bottom)| {
        BackgroundGradient::from(LinearGradient::to_bottom(vec![ColorStop::auto(top), ColorStop::auto(bottom)]))
    });
    swap(&mut entity, old.target, new.target, identity);
    swap(&mut entity, old.spoken, new.spoken, identity);
    swap(&mut entity, old.anchor, new.anchor, identity);
    entity.id()
}

fn fill(entity: &mut EntityWorldMut, content: Content) {
    match content {
        Content::None => entity,
        Content::Thumb => entity.insert(Thumb),
        Content::Filler => entity.insert(Filler),
        Content::Text(text, mut font, color, justify, line_break) => {
            // Bevy blends in linear light, which thins dark letters; a heavier cut makes up for it.
            let art = entity.resource::<Art>();
            if color.luminance() < 0.2 && font.font == art.body_font.clone().into() {
                font.font = art.heavy_font.clone().into();
            }
            // For the system's fonts, which stand in for letters that ours lack.
            if font.font != art.pirate_font.clone().into() {
                font.weight = FontWeight::BOLD;
            }
            entity.insert((Text(text), font, TextColor(color), TextLayout::new(justify, line_break)))
        }
        Content::Picture(image, tint) => {
            entity.insert((ImageNode::new(image).with_color(tint).with_mode(NodeImageMode::Stretch), decoration()))
        }
    };
}

/// Adds, replaces or removes a component that not every node has.
fn swap<T: PartialEq, C: Component>(entity: &mut EntityWorldMut, old: Option<T>, new: Option<T>, make: fn(T) -> C) {
    match new {
        _ if old == new => entity,
        Some(new) => entity.insert(make(new)),
        None => entity.remove::<C>(),
    };
}

/// Bevy offers every picture to screen readers; this keeps one from them.
fn decoration() -> AccessibilityNode {
    let mut node = accesskit::Node::new(Role::Image);
    node.set_hidden();
    node.into()
}
