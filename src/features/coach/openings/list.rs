//! The named openings, searched as the player types.

use bevy::prelude::*;
use engine::NamedOpening;

use super::Practise;
use crate::base::{Menu, Screen};
use crate::features::exchange::Exchange;
use crate::game::ui::board_diagram;
use crate::services::locale::t;
use crate::widgets::input::{Field, Submitted, Typed};
use crate::widgets::view::{AddView, Control, View, column, row};
use crate::widgets::{Pager, Ui};

const SEARCH: Field = Field::Words("search-openings");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Openings, screen).add_observer(choose_opening).add_observer(choose_the_first);
}

#[derive(Event, Clone, Copy, Debug)]
struct Choose(&'static str);

fn choose_opening(choose: On<Choose>, mut commands: Commands) {
    if let Some(opening) = NamedOpening::all().iter().find(|opening| opening.name() == choose.0) {
        commands.trigger(Practise::opening(opening));
    }
}

fn choose_the_first(submitted: On<Submitted>, typed: Res<Typed>, menu: Res<State<Menu>>, mut commands: Commands) {
    if submitted.0 == SEARCH
        && *menu == Menu::None
        && let Some(first) = library::find_openings(typed.get(SEARCH)).first()
    {
        commands.trigger(Choose(first.name()));
    }
}

fn screen(ui: Ui, mut pager: ResMut<Pager>, mut searched: Local<String>) -> View {
    let words = ui.typed.get(SEARCH);
    if std::mem::replace(&mut *searched, words.to_owned()) != words {
        pager.rewind();
    }
    let (found, columns) = (library::find_openings(words), ui.wide_or_tall(3, 1));
    let cards = found[pager.range(found.len(), ui.wide_or_tall(12, 5))].iter().map(|opening| card(&ui, opening));
    let list = match found.is_empty() {
        true => ui.empty_list("search", t!(ui, "no-such-opening")),
        false => column(8.0).rigid().grid(columns).children(cards),
    };
    let field = ui.field(SEARCH, t!(ui, "search-openings"), &t!(ui, "search-openings-hint"), true).rigid();
    let file = ui.button("open", Control::button(t!(ui, "openings-from-a-file"), Exchange::Open));
    ui.page(t!(ui, "openings"), column(10.0).child(field).child(list), ui.page_turner(&pager).into_iter().chain([file]))
}

fn card(ui: &Ui, opening: &'static NamedOpening) -> View {
    let moves: Vec<String> = opening.game().moves().iter().map(ToString::to_string).collect();
    let moves = ui.sized(ui.shortened(&moves.join(" "), 60), 14.0).color(ui.colors().muted);
    let words = column(2.0).flex_1().child(ui.sized(opening.name(), 19.0)).child(moves);
    let diagram = board_diagram(ui, opening.game().position(), 12.0, None).rigid();
    ui.control(
        Control::choice(opening.name(), false, Choose(opening.name())),
        row(10.0).padding(8.0, 7.0).child(diagram).child(words),
    )
}
