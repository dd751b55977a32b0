//! Describes the screen to screen readers, once one asks, and does what they choose.

use accesskit::{Action, Live, Node as Description, Role, Toggled};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::input::{Focus, GridInput, Targets, Typed};
use super::view::{Control, ControlKind, Slot, Spoken, Target};
use crate::base::{Frames, Listening, Menu, want_one};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>().add_systems(Update, obey_reader.in_set(Listening));
    // Bevy hands a reader's actions over at the end of a frame.
    app.add_systems(PostUpdate, want_one.run_if(on_message::<ActionRequest>).after(AccessibilitySystems::Update));
    app.add_systems(
        PostUpdate,
        (describe_nodes, sync_focus)
            .chain()
            .run_if(listening)
            .after(UiSystems::Stack)
            .before(UiSystems::PostLayout)
            .before(AccessibilitySystems::Update),
    );
}

fn listening(requested: Res<AccessibilityRequested>) -> bool {
    requested.get()
}

/// Plain nodes become bare containers, which readers skip but which keep the rest in reading order.
fn describe_nodes(
    mut nodes: Query<
        (Entity, Option<&mut AccessibilityNode>, Option<&Target>, Option<&Spoken>, Option<&Text>, Option<&Slot>),
        (With<Node>, Without<ImageNode>),
    >,
    parents: Query<&ChildOf>,
    owners: Query<(Option<&Target>, Has<Spoken>)>,
    menu: Res<State<Menu>>,
    typed: Res<Typed>,
    mut commands: Commands,
) {
    let speaks_for_its_parts = |entity| matches!(owners.get(entity), Ok((Some(Target::Control(_)), _) | (_, true)));
    for (entity, old, target, spoken, text, slot) in &mut nodes {
        let mut description = match (target, spoken, text) {
            (Some(Target::Control(control)), ..) => of_control(control, &typed),
            (Some(Target::Cell { .. }), Some(Spoken::Label(name)), _) => choosable(Role::Button, name),
            (_, Some(Spoken::Label(words)), _) => label(words),
            (_, Some(Spoken::Live(words)), _) => {
                let mut live = label(words);
                live.set_live(Live::Polite);
                live
            }
            (_, None, Some(text)) if !parents.iter_ancestors(entity).any(speaks_for_its_parts) => label(text),
            _ => Description::new(Role::GenericContainer),
        };
        if *menu != Menu::None && matches!(slot, Some(Slot::Board | Slot::Page)) {
            description.set_hidden();
        }
        match old {
            Some(mut old) => {
                // Bevy fills these two in, and only when the layout changes.
                if let Some(bounds) = old.bounds() {
                    description.set_bounds(bounds);
                }
                if let Some(&transform) = old.transform() {
                    description.set_transform(transform);
                }
                old.0 = description;
            }
            None => {
                let mut entity = commands.entity(entity);
                entity.insert(AccessibilityNode(description));
                entity.entry::<ComputedNode>().and_modify(|mut node| node.set_changed());
            }
        }
    }
}

fn label(words: &str) -> Description {
    let mut label = Description::new(Role::Label);
    label.set_value(words);
    label
}

fn choosable(role: Role, name: &str) -> Description {
    let mut description = Description::new(role);
    description.set_label(name);
    description.add_action(Action::Click);
    description.add_action(Action::Focus);
    description
}

fn of_control(control: &Control, typed: &Typed) -> Description {
    let role = match control.kind {
        ControlKind::Button => Role::Button,
        ControlKind::Switch { .. } => Role::Switch,
        ControlKind::Choice { .. } => Role::RadioButton,
        ControlKind::Field(_) => Role::TextInput,
    };
    let mut description = choosable(role, &control.name);
    match control.kind {
        ControlKind::Button => {}
        ControlKind::Field(field) => description.set_value(typed.get(field)),
        _ => description.set_toggled(Toggled::from(control.is_on())),
    }
    if !control.enabled {
        description.set_disabled();
    }
    description
}

fn sync_focus(focus: Res<Focus>, targets: Query<(Entity, &Target)>, reach: Targets, mut spoken: ResMut<InputFocus>) {
    let has_focus = |target: &Target| match target {
        Target::Control(control) => focus.control == Some(control.key()),
        Target::Cell { has_cursor, .. } => focus.control.is_none() && *has_cursor,
        Target::Grid { .. } | Target::Barrier => false,
    };
    match targets.iter().find(|&(entity, target)| has_focus(target) && reach.is_reachable(entity)) {
        Some((entity, _)) if spoken.get() != Some(entity) => spoken.set(entity, FocusCause::Navigated),
        Some(_) => {}
        None => spoken.clear(),
    }
}

fn obey_reader(
    mut requests: MessageReader<ActionRequest>,
    targets: Targets,
    all: Query<&Target>,
    mut focus: ResMut<Focus>,
    mut frames: ResMut<Frames>,
    mut commands: Commands,
) {
    for request in requests.read() {
        let entity = Entity::try_from_bits(request.target_node.0).filter(|&entity| targets.is_reachable(entity));
        match (request.action, entity.and_then(|entity| all.get(entity).ok())) {
            (Action::Click, Some(Target::Control(control))) => control.choose(&mut commands),
            (Action::Click, Some(&Target::Cell { cell, .. })) => commands.trigger(GridInput::Chosen(cell)),
            (Action::Focus, Some(Target::Control(control))) => focus.set(Some(control)),
            (Action::Focus, Some(&Target::Cell { cell, .. })) => {
                focus.set(None);
                commands.trigger(GridInput::Focused(cell));
            }
            _ => {}
        }
        frames.want();
    }
}
