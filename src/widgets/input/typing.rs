//! Text fields.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::focus::Focus;
use super::targets::Targets;
use crate::base::{Go, Menu, Upkeep};
use crate::services::clipboard::Pasteboard;

pub(crate) const LONGEST_NAME: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typed>().add_observer(edit_field).add_observer(open_keyboard);
    app.add_systems(Update, allow_input_methods.in_set(Upkeep));
}

/// Each is told from the others of its kind by a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Field {
    /// A name, in any script.
    Name(&'static str),
    /// Words in any script, such as a comment. Its name is the message that says what they are.
    Words(&'static str),
    /// A link, or a server's address.
    Address,
    /// A few Latin letters and digits, typed without a control. Esc drops it.
    Prompt(&'static str),
}

impl Field {
    /// In letters as a reader counts them, so that no accent is cut from its letter.
    fn longest(self) -> usize {
        match self {
            Self::Name(_) => LONGEST_NAME,
            Self::Words(_) | Self::Address => 400,
            Self::Prompt(_) => 4,
        }
    }
}

/// What each field holds.
#[derive(Resource, Default)]
pub(crate) struct Typed {
    texts: HashMap<Field, String>,
    /// What an input method offers for the field that has the focus.
    pub(crate) composing: String,
    /// The field that the on-screen keyboard writes to.
    pub(crate) on_screen: Option<Field>,
}

impl Typed {
    pub(crate) fn get(&self, field: Field) -> &str {
        self.texts.get(&field).map_or("", String::as_str)
    }
}

/// A change to the field that is being typed in.
#[derive(Event, Clone, Debug)]
pub(crate) enum Typing {
    Text(String),
    Composing(String),
    Paste,
    Erase,
    Clear(Field),
    /// Gives a field something to edit.
    Fill(Field, String),
}

/// Enter was pressed in a field.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct Submitted(pub(crate) Field);

/// A field was chosen with something that has no letters, which calls for the on-screen keyboard.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct EditField(pub(crate) Field);

fn edit_field(typing: On<Typing>, focus: Res<Focus>, mut typed: ResMut<Typed>, mut pasteboard: Pasteboard) {
    if let Typing::Composing(text) = typing.event() {
        return typed.composing.clone_from(text);
    }
    let field = match *typing {
        Typing::Clear(field) | Typing::Fill(field, _) => Some(field),
        _ => focus.field.or(typed.on_screen),
    };
    let Some(field) = field else { return };
    let text = typed.texts.entry(field).or_default();
    // A longer text that came from a file is not cut by being edited.
    let longest = field.longest().max(text.graphemes(true).count());
    let mut append = |more: &str| text.extend(more.chars().filter(|letter| !letter.is_control()).take(400));
    match typing.event() {
        Typing::Text(more) => append(more),
        Typing::Paste => append(pasteboard.read().unwrap_or_default().trim()),
        Typing::Erase => text.truncate(text.grapheme_indices(true).next_back().map_or(0, |(at, _)| at)),
        Typing::Clear(_) => text.clear(),
        Typing::Fill(_, whole) => return text.clone_from(whole),
        Typing::Composing(_) => {}
    }
    if let Some((end, _)) = text.grapheme_indices(true).nth(longest) {
        text.truncate(end);
    }
}

fn open_keyboard(edit: On<EditField>, mut typed: ResMut<Typed>, mut commands: Commands) {
    typed.on_screen = Some(edit.0);
    commands.trigger(Go::Open(Menu::Keyboard));
}

/// An input method composes names such as ルフィ, but would swallow the shortcuts.
fn allow_input_methods(focus: Res<Focus>, targets: Targets, typed: ResMut<Typed>, mut window: Single<&mut Window>) {
    let wanted = matches!(focus.field, Some(Field::Name(_) | Field::Words(_)));
    window.reborrow().map_unchanged(|window| &mut window.ime_enabled).set_if_neq(wanted);
    if !wanted {
        typed.map_unchanged(|typed| &mut typed.composing).set_if_neq(String::new());
    } else if let Some(field) = targets.control(focus.control) {
        // Its list of candidates opens beneath the field.
        let corner = vec2(field.rect.min.x, field.rect.max.y) / window.scale_factor();
        window.reborrow().map_unchanged(|window| &mut window.ime_position).set_if_neq(corner);
    }
}
