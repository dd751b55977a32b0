//! An on-screen keyboard, so that a name or an address can be given with a mouse, a finger or a gamepad alone.

use bevy::prelude::*;

use super::Ui;
use super::input::{Field, Submitted, Typed, Typing};
use super::layout::Shape;
use super::view::{AddView, Control, View, column, row};
use crate::base::{Go, Menu};
use crate::services::locale::t;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz-.æøåñáäčďéíľňóôöšťúüýž1234567890'";
const ADDRESS_LETTERS: &str = "1234567890abcdefghijklmnopqrstuvwxyz.:/#-_";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shift>().add_menu(Menu::Keyboard, menu).add_observer(press).add_observer(close);
    app.add_observer(|_: On<Typing>, mut shift: ResMut<Shift>| shift.0 = false);
}

/// Reverses the next letter's case; without it, each word of a name starts with a capital.
#[derive(Resource, Default)]
struct Shift(bool);

#[derive(Event, Clone, Copy, Debug)]
enum Press {
    Letter(char),
    Shift,
}

fn capitals(typed: &Typed, shift: &Shift) -> bool {
    let text = typed.on_screen.map_or("", |field| typed.get(field));
    (matches!(typed.on_screen, Some(Field::Name(_))) && (text.is_empty() || text.ends_with(' '))) != shift.0
}

fn cased(letter: char, capital: bool) -> String {
    if capital { letter.to_uppercase().collect() } else { letter.into() }
}

fn press(press: On<Press>, typed: Res<Typed>, mut shift: ResMut<Shift>, mut commands: Commands) {
    match *press {
        Press::Letter(letter) => commands.trigger(Typing::Text(cased(letter, capitals(&typed, &shift)))),
        Press::Shift => shift.0 = !shift.0,
    }
}

fn close(_: On<Submitted>, menu: Res<State<Menu>>, mut commands: Commands) {
    if *menu == Menu::Keyboard {
        commands.trigger(Go::Back);
    }
}

fn menu(ui: Ui, shift: Res<Shift>) -> View {
    let Some(field) = ui.typed.on_screen else { return View::default() };
    let capital = capitals(&ui.typed, &shift);
    let key = |letter| ui.choice(Control::button(cased(letter, capital), Press::Letter(letter))).min_height(46.0);
    let bottom = row(7.0)
        .stretch()
        .child(ui.choice(Control::choice(t!(ui, "key-capitals"), capital, Press::Shift)).flex_1())
        .child(ui.choice(Control::button(t!(ui, "key-space"), Press::Letter(' '))).flex_1())
        .child(ui.choice(Control::button(t!(ui, "key-erase"), Typing::Erase)).flex_1())
        .child(ui.choice(Control::button(t!(ui, "paste"), Typing::Paste)).flex_1());
    let (columns, width) = match ui.layout.shape {
        Shape::Strip => (13, 880.0),
        Shape::Portrait if ui.layout.least_control.is_some() => (6, 620.0),
        _ => (10, 620.0),
    };
    let (name, letters) = match field {
        Field::Address => ("link", ADDRESS_LETTERS),
        Field::Words(name) => (name, LETTERS),
        _ => ("name", LETTERS),
    };
    let body = column(12.0)
        .child(ui.field(field, t!(ui, name), "", true))
        .child(column(6.0).grid(columns).children(letters.chars().map(key)))
        .child(bottom)
        .child(ui.button("check", Control::button(t!(ui, "done"), Submitted(field))));
    ui.dialog(t!(ui, name), width, body)
}
