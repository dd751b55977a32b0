//! An on-screen keyboard, so that a name can be given with a mouse, a finger or a gamepad alone.

use bevy::prelude::*;

use crate::input::{Field, Submitted, Typed, Typing};
use crate::locale::t;
use crate::navigation::{Go, Menu};
use crate::ui::view::{AddView, Control, View, column, row};
use crate::ui::{Shape, Ui};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz-.æøåñáäčďéíľňóôöšťúüýž1234567890'";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shift>().add_menu(Menu::Keyboard, menu).add_observer(press).add_observer(close);
    app.add_observer(|_: On<Typing>, mut shift: ResMut<Shift>| shift.0 = false);
}

/// Reverses the next letter's case; without it, a word starts with a capital.
#[derive(Resource, Default)]
struct Shift(bool);

#[derive(Event, Clone, Copy, Debug)]
enum Press {
    Letter(char),
    Shift,
}

fn capitals(typed: &Typed, shift: &Shift) -> bool {
    let text = typed.on_screen.map_or("", |field| typed.get(field));
    (text.is_empty() || text.ends_with(' ')) != shift.0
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
    let (field, capital) = (ui.typed.on_screen.unwrap_or(Field::PlayerName), capitals(&ui.typed, &shift));
    let key = |letter| ui.choice(Control::button(cased(letter, capital), Press::Letter(letter))).min_height(46.0);
    let bottom = row(7.0)
        .stretch()
        .child(ui.choice(Control::choice(t!(ui, "key-capitals"), capital, Press::Shift)).share())
        .child(ui.choice(Control::button(t!(ui, "key-space"), Press::Letter(' '))).share())
        .child(ui.choice(Control::button(t!(ui, "key-erase"), Typing::Erase)).share())
        .child(ui.choice(Control::button(t!(ui, "paste"), Typing::Paste)).share());
    let (columns, width) = match ui.layout.shape {
        Shape::Strip => (13, 880.0),
        Shape::Portrait if ui.layout.least_control.is_some() => (6, 620.0),
        _ => (10, 620.0),
    };
    let body = column(12.0)
        .child(ui.field(field, t!(ui, "name"), "", true))
        .child(column(6.0).grid(columns).children(LETTERS.chars().map(key)))
        .child(bottom)
        .child(ui.button("check", Control::button(t!(ui, "done"), Submitted(field))));
    ui.dialog(t!(ui, "name"), width, body)
}
