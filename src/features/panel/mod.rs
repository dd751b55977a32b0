//! The panel beside the board, which differs with what the board is being used for.

mod move_list;
mod seats;
mod tools;

use bevy::prelude::*;

use crate::base::Screen;
use crate::features::exchange::Exchange;
use crate::game::ai_turn::Hint;
use crate::game::input::TYPED_SQUARE;
use crate::game::validation::Session;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{AddView, Control, Slot, Spoken, View, column, row};

pub(crate) use move_list::{list_frame, move_list, numbered_move};
pub(crate) use seats::Seats;
pub(crate) use tools::*;

/// Shows a panel while the board does, for the sessions that it suits.
pub(crate) fn add_panel<M>(app: &mut App, suits: fn(&Session) -> bool, panel: impl IntoSystem<(), View, M>) {
    let shows = in_state(Screen::Board).and_then(move |session: Res<Session>| suits(&session));
    app.add_view(Slot::Page, shows, panel.map(move |view: View| view.keyed(&suits)));
}

/// A body, over `tools` and the four buttons that are always in reach.
pub(crate) fn side_panel(ui: &Ui, body: View, tools: impl IntoIterator<Item = View>) -> View {
    side_panel_with_foot(ui, body, None, tools)
}

/// The same, with a foot that stays in sight while the body scrolls.
pub(crate) fn side_panel_with_foot(
    ui: &Ui,
    body: View,
    foot: Option<View>,
    tools: impl IntoIterator<Item = View>,
) -> View {
    let always = [new_game_tool(ui), music_tool(ui), menu_tool(ui), way_out_tool(ui)];
    let buttons = column(7.0).grid(4).children(tools).children(always.map(|(icon, control)| ui.tile(icon, control)));
    column(10.0)
        .at(ui.layout.panel)
        .child(body.scrolling(ui.colors().accent))
        .child(column(7.0).rigid().children(foot).child(buttons))
        .children(square_prompt(ui))
}

/// It lies over the head of the panel, so that nothing moves and the whole board stays in sight.
pub(crate) fn square_prompt(ui: &Ui) -> Option<View> {
    (ui.focus.field == Some(TYPED_SQUARE)).then(|| {
        let (colors, typed) = (ui.colors(), format!("{}_", ui.typed.get(TYPED_SQUARE)));
        let words = t!(ui, "type-a-square", typed = typed);
        let words = ui.sized(&words, 20.0).color(colors.card_text).centre().spoken(Spoken::Live(words));
        let card = row(0.0).at(Rect::new(0.0, 0.0, ui.layout.panel.width(), 60.0)).centre();
        card.fill(colors.card).border(3.0, colors.accent).round(14.0).shadow().child(words)
    })
}

pub(crate) fn export_tile(ui: &Ui) -> View {
    ui.tile("save", Control::button(t!(ui, "export"), Exchange::ChooseFormat))
}

pub(crate) fn skin_tile(ui: &Ui) -> View {
    let (icon, control) = skin_tool(ui);
    ui.tile(icon, control)
}

/// Why the hint on the board is a good move.
pub(crate) fn hint_card(ui: &Ui, hint: &Hint) -> Option<View> {
    let advice = hint.advice()?;
    let square = advice.square.to_string();
    let words = match &advice.explanation {
        Some(why) => t!(ui, "hint-with-reason", square = square, why = ui.locale.explanation(why)),
        None => t!(ui, "hint-no-reason", square = square),
    };
    Some(ui.speech(Some(ui.icon("hint", 24.0, ui.colors().card_text)), words, 16.0).padding(10.0, 4.0))
}
