//! Makes entities match a view.

use std::mem::discriminant;

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::{Content, Element, Spoken, View};
use crate::assets::Art;
use crate::frames::Frames;

/// The moving part of a scroll bar. Its elder sibling is what scrolls.
#[derive(Component)]
pub(crate) struct Thumb;

pub(super) fn children(world: &mut World, parent: Entity, views: Vec<View>) {
    let old: Vec<Entity> = world.get::<Children>(parent).map(|children| children.to_vec()).unwrap_or_default();
    old.iter().skip(views.len()).for_each(|&surplus| _ = world.despawn(surplus));
    for (index, view) in views.into_iter().enumerate() {
        let entity = match old.get(index) {
            Some(&entity) if is_reusable(world, entity, &view.element) => entity,
            unfit => {
                unfit.into_iter().for_each(|&unfit| _ = world.despawn(unfit));
                let entity = world.spawn_empty().id();
                world.entity_mut(parent).insert_children(index, &[entity]);
                // Input finds the newcomer only after the layout, at the end of this frame.
                world.resource_mut::<Frames>().want();
                entity
            }
        };
        if world.get::<Element>(entity) != Some(&view.element) {
            dress(&mut world.entity_mut(entity), view.element);
        }
        children(world, entity, view.children);
    }
}

fn is_reusable(world: &World, entity: Entity, new: &Element) -> bool {
    let outline = |element: &Element| {
        (element.key, discriminant(&element.content), element.target.is_some(), element.spoken.is_some())
    };
    world.get::<Element>(entity).is_some_and(|old| outline(old) == outline(new))
}

fn dress(entity: &mut EntityWorldMut, element: Element) {
    let old = entity.take::<Element>();
    if old.as_ref().is_none_or(|old| old.node != element.node) {
        entity.insert(element.node.clone());
    }
    if old.as_ref().is_none_or(|old| old.content != element.content) {
        fill(entity, element.content.clone());
    }
    let stops = |(top, bottom)| vec![ColorStop::auto(top), ColorStop::auto(bottom)];
    let gradient = element.gradient.map(|colors| LinearGradient::to_bottom(stops(colors)).into());
    entity.insert((element.transform, BackgroundColor(element.fill.0), BorderColor::all(element.border.0)));
    set(entity, gradient.map(|gradient| BackgroundGradient(vec![gradient])));
    set(entity, element.shadow.then(|| BoxShadow::new(Color::BLACK.with_alpha(0.45), px(0), px(5), px(0), px(6))));
    set(entity, element.target.clone());
    set::<Spoken>(entity, element.spoken.clone());
    entity.insert(element);
}

fn fill(entity: &mut EntityWorldMut, content: Content) {
    match content {
        Content::None => entity,
        Content::Thumb => entity.insert(Thumb),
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

fn set<C: Component>(entity: &mut EntityWorldMut, component: Option<C>) {
    match component {
        Some(component) => entity.insert(component),
        None => entity.remove::<C>(),
    };
}

/// Bevy offers every picture to screen readers; this keeps one from them.
pub(crate) fn decoration() -> AccessibilityNode {
    let mut node = accesskit::Node::new(Role::Image);
    node.set_hidden();
    node.into()
}
