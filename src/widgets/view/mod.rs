//! Screens are systems that return a [`View`]: plain data that says what should show.
//!
//! [`draw`] compares it with the entities that are there and changes only what differs. So no screen keeps state of
//! its own or can go stale, and a change of skin, language or window size needs no code in any of them.

mod anchor;
mod builder;
mod control;
mod filler;
mod highlight;
mod reconcile;

use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::prelude::*;

use super::Layout;
use crate::base::{Menu, Screen, Views};

pub(crate) use anchor::{Anchor, Anchors};
pub(crate) use builder::{column, picture, row};
pub(crate) use control::{Action, Cell, Chosen, Control, ControlKind, Target};
pub(crate) use filler::SpareHeight;
pub(crate) use highlight::Highlight;
pub(crate) use reconcile::Thumb;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Highlight>().add_systems(Startup, spawn_slots).add_menu(Menu::None, View::default);
    app.add_plugins((anchor::plugin, filler::plugin));
}

/// A tree of UI nodes to be.
#[derive(Clone, Default)]
pub(crate) struct View {
    element: Element,
    children: Vec<View>,
}

/// One node of a view. Its entity keeps it, to compare the next one with.
#[derive(Component, Clone, Default, PartialEq)]
struct Element {
    /// A node whose key changes is made anew, and so forgets how far it was scrolled.
    key: Key,
    node: Node,
    transform: UiTransform,
    content: Content,
    fill: Paint,
    gradient: Option<(Color, Color)>,
    border: Paint,
    shadow: bool,
    target: Option<Target>,
    spoken: Option<Spoken>,
    anchor: Option<Anchor>,
}

/// A colour that is transparent by default.
#[derive(Clone, Copy, PartialEq)]
struct Paint(Color);

impl Default for Paint {
    fn default() -> Self {
        Self(Color::NONE)
    }
}

#[derive(Clone, Default, PartialEq)]
enum Content {
    #[default]
    None,
    Text(String, TextFont, Color, Justify, LineBreak),
    Picture(Handle<Image>, Color),
    Thumb,
    Filler,
}

/// What a screen reader says of a node that is not a control.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) enum Spoken {
    /// Read when the reader comes to it.
    Label(String),
    /// Read out whenever it changes.
    Live(String),
    /// Text that only helps the eye.
    Silent,
}

/// Identifies a value across frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Key(u64);

impl Key {
    pub(crate) fn of<T: std::fmt::Debug>(value: &T) -> Self {
        let mut hasher = DefaultHasher::new();
        (std::any::type_name::<T>(), format!("{value:?}")).hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// A place in the window that holds one view, from the back to the front.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    /// What goes with the board, which is itself in the world: its coordinates, and its squares for the pointer.
    Board,
    /// Move numbers and other aids to study, over the discs.
    Aids,
    /// What the coach and the analysis write over it.
    Notes,
    /// Words that go with an effect.
    Callout,
    Page,
    /// Between two screens.
    Veil,
    Menu,
    Notice,
}

fn spawn_slots(mut commands: Commands) {
    let layer = Node { position_type: PositionType::Absolute, width: percent(100), height: percent(100), ..default() };
    let slots = [Slot::Board, Slot::Aids, Slot::Notes, Slot::Callout, Slot::Page, Slot::Veil, Slot::Menu, Slot::Notice];
    let slots = slots.map(|slot| (Name::new(format!("{slot:?} slot")), slot, layer.clone()));
    commands.spawn((Name::new("Views"), layer, Children::spawn(SpawnIter(slots.into_iter()))));
}

/// Pipe a view into this to show it.
fn draw(slot: Slot) -> impl Fn(In<View>, Query<(Entity, &Slot)>, Res<Layout>, Commands) {
    move |In(mut view), slots, layout, mut commands| {
        if let Some(least) = layout.least_control {
            view.enlarge_controls(least);
        }
        if let Some((holder, _)) = slots.iter().find(|(_, other)| **other == slot) {
            commands.queue(move |world: &mut World| reconcile::children(world, holder, vec![view]));
        }
    }
}

pub(crate) trait AddView {
    /// Shows a view in a slot whenever a condition holds.
    fn add_view<M, C>(
        &mut self,
        slot: Slot,
        when: impl SystemCondition<C>,
        view: impl IntoSystem<(), View, M>,
    ) -> &mut Self;

    fn add_screen<M>(&mut self, screen: Screen, view: impl IntoSystem<(), View, M>) -> &mut Self {
        self.add_view(Slot::Page, in_state(screen), view.map(move |view: View| view.keyed(&screen)))
    }

    fn add_menu<M>(&mut self, menu: Menu, view: impl IntoSystem<(), View, M>) -> &mut Self {
        self.add_view(Slot::Menu, in_state(menu), view.map(move |view: View| view.keyed(&menu)))
    }
}

impl AddView for App {
    fn add_view<M, C>(
        &mut self,
        slot: Slot,
        when: impl SystemCondition<C>,
        view: impl IntoSystem<(), View, M>,
    ) -> &mut Self {
        let view = highlight::highlight(slot).pipe(view).pipe(draw(slot));
        self.add_systems(Update, view.run_if(when).in_set(Views))
    }
}
