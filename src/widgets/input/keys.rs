//! Where each key goes: to a text field, a control, the grid, or a shortcut.

use bevy::prelude::*;

use super::focus::Focus;
use super::shortcuts::Chord;
use super::targets::Targets;
use super::typing::{EditField, Field, Submitted, Typing};
use super::{Arrow, GridInput, Keystroke};
use crate::base::{Go, Menu};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(route_key).add_observer(steer_focus);
}

/// A key that no text field wanted.
#[derive(Event)]
struct Steer(Keystroke);

fn route_key(key: On<Keystroke>, mut focus: ResMut<Focus>, menu: Res<State<Menu>>, mut commands: Commands) {
    let spelling = *menu == Menu::Keyboard;
    match (key.event().clone(), focus.field) {
        (Keystroke::Text { text, .. }, None) if spelling && text != " " => commands.trigger(Typing::Text(text)),
        (Keystroke::Backspace, None) if spelling => commands.trigger(Typing::Erase),
        (Keystroke::Control('v'), Some(_)) => commands.trigger(Typing::Paste),
        (Keystroke::Control(letter), _) => commands.trigger(Chord::Control(letter)),
        (Keystroke::Button(button), _) => commands.trigger(Chord::Button(button)),
        (Keystroke::Text { letter: Some(letter), .. }, Some(Field::Prompt(_))) => {
            commands.trigger(Typing::Text(letter.into()));
        }
        (Keystroke::Text { text, .. }, Some(_)) => commands.trigger(Typing::Text(text)),
        (Keystroke::Composing(text), _) => commands.trigger(Typing::Composing(text)),
        (Keystroke::Backspace, Some(_)) => commands.trigger(Typing::Erase),
        (Keystroke::Enter, Some(field)) => commands.trigger(Submitted(field)),
        (Keystroke::Choose, Some(field)) if *menu == Menu::None => commands.trigger(EditField(field)),
        (Keystroke::Escape, Some(Field::Prompt(_))) => focus.set(None),
        (Keystroke::Text { text, .. }, None) if text == " " => commands.trigger(Steer(Keystroke::Enter)),
        (Keystroke::Text { letter: Some(letter), .. }, None) => commands.trigger(Chord::Letter(letter)),
        (Keystroke::Text { .. }, None) => {}
        (key, _) => commands.trigger(Steer(key)),
    }
}

fn steer_focus(key: On<Steer>, mut focus: ResMut<Focus>, mut targets: Targets, mut commands: Commands) {
    let has_grid = targets.grid().is_some();
    let on_the_grid = has_grid && focus.control.is_none();
    focus.visible = true;
    match key.0 {
        Keystroke::Escape => commands.trigger(Go::Back),
        Keystroke::Next | Keystroke::Previous => focus.step(&mut targets, key.0 == Keystroke::Next, has_grid),
        Keystroke::Home if has_grid => commands.trigger(GridInput::Home),
        Keystroke::End if has_grid => commands.trigger(GridInput::End),
        Keystroke::Page(pages) => targets.scroll_by_pages(pages * 0.8),
        Keystroke::Arrow(arrow) if on_the_grid => commands.trigger(GridInput::Arrow(arrow)),
        Keystroke::Arrow(arrow) if !focus.travel(&mut targets, arrow) => match arrow {
            Arrow::Up => targets.scroll_by_pages(-0.3),
            Arrow::Down => targets.scroll_by_pages(0.3),
            Arrow::Left if has_grid => focus.set(None),
            Arrow::Left | Arrow::Right => {}
        },
        Keystroke::Enter | Keystroke::Choose if on_the_grid => commands.trigger(GridInput::Confirm),
        Keystroke::Enter | Keystroke::Choose => {
            if let Some(placed) = targets.control(focus.control) {
                placed.control.choose(&mut commands);
            }
        }
        _ => {}
    }
}
