//! Playing a square by its name: T, `f5`, Enter.

use bevy::prelude::*;

use super::ChooseSquare;
use crate::base::Notice;
use crate::services::locale::{Locale, t};
use crate::widgets::input::{AddShortcut, Field, Focus, Shortcut, Submitted, Typed, Typing};

pub(crate) const TYPED_SQUARE: Field = Field::Prompt("square");

pub(super) fn plugin(app: &mut App) {
    app.add_shortcut(Shortcut::letter('t', "type", TypeSquare).on_the_board());
    app.add_observer(open_prompt).add_observer(play_typed_square);
}

#[derive(Event, Clone, Copy, Debug)]
struct TypeSquare;

fn open_prompt(_: On<TypeSquare>, mut focus: ResMut<Focus>, mut commands: Commands) {
    focus.prompt(TYPED_SQUARE);
    commands.trigger(Typing::Clear(TYPED_SQUARE));
}

fn play_typed_square(
    submitted: On<Submitted>,
    typed: Res<Typed>,
    locale: Res<Locale>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    if submitted.0 != TYPED_SQUARE {
        return;
    }
    focus.set(None);
    match typed.get(TYPED_SQUARE).trim() {
        "" => {}
        text => match text.parse() {
            Ok(square) => commands.trigger(ChooseSquare(square)),
            Err(_) => commands.trigger(Notice::brief(t!(locale, "not-a-square", text = text))),
        },
    }
}
