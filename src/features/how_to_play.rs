//! The rules in pictures, the keys, and where the game comes from.

use bevy::prelude::*;
use rules::{Board, BoardSize, Position, Rules, Side};

use crate::base::Screen;
use crate::game::ui::board_diagram;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::input::Shortcuts;
use crate::widgets::view::{AddView, Control, View, column, row};

/// Each rule's message, its diagram (`X` is about to move), and the move that the diagram shows.
const RULES: [(&str, [&str; 4], Option<&str>); 4] = [
    ("rule-place", ["----", "-OX-", "-XO-", "----"], None),
    ("rule-flip", ["----", "-OOX", "OO--", "X-X-"], Some("a2")),
    ("rule-pass", ["OOX-", "OO--", "O---", "----"], None),
    ("rule-end", ["XXXO", "XXOO", "XOXO", "XXXO"], None),
];

/// The keys that are no shortcuts: the lines before those of the table, and after.
const FIRST_KEYS: [&str; 2] = ["cursor", "menu"];
const LAST_KEYS: [&str; 3] = ["controls", "replay", "gamepad"];

/// Each with the disc that stands beside it.
const ERAS: [(&str, Side); 4] =
    [("england", Side::Black), ("germany", Side::White), ("japan", Side::Black), ("today", Side::White)];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chapter>().add_screen(Screen::HowToPlay, screen);
    app.add_observer(|turn: On<TurnTo>, mut chapter: ResMut<Chapter>| *chapter = turn.0);
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
enum Chapter {
    #[default]
    Rules,
    Keys,
    History,
}

#[derive(Event, Clone, Copy, Debug)]
struct TurnTo(Chapter);

fn screen(ui: Ui, chapter: Res<Chapter>, shortcuts: Res<Shortcuts>) -> View {
    let tabs =
        [("chapter-rules", Chapter::Rules), ("chapter-keys", Chapter::Keys), ("chapter-history", Chapter::History)]
            .map(|(key, tab)| {
                ui.choice(Control::choice(t!(ui, key), tab == *chapter, TurnTo(tab)).preferred(tab == *chapter))
            });
    let content = match *chapter {
        Chapter::Rules => column(14.0).grid(ui.wide_or_tall(2, 1)).children(RULES.map(|rule| explain(&ui, rule))),
        Chapter::Keys => {
            let known = FIRST_KEYS.into_iter().chain(shortcuts.topics()).chain(LAST_KEYS);
            ui.panel(8.0).children(known.map(|key| key_line(&ui, key)))
        }
        Chapter::History => ui.panel(18.0).padding(28.0, 24.0).children(ERAS.map(|(era, side)| story(&ui, era, side))),
    };
    ui.page(t!(ui, "how-to-play"), column(14.0).child(column(10.0).grid(3).children(tabs)).child(content), None)
}

fn key_line(ui: &Ui, key: &str) -> View {
    let keys = ui.text(t!(ui, format!("keys-{key}"))).color(ui.colors().accent).width(ui.wide_or_tall(280.0, 170.0));
    row(14.0).child(keys.rigid()).child(ui.text(t!(ui, format!("keys-{key}-do"))).flex_1())
}

fn story(ui: &Ui, era: &str, side: Side) -> View {
    let words = column(2.0)
        .flex_1()
        .child(ui.heading(t!(ui, format!("history-{era}")), 32.0))
        .child(ui.text(t!(ui, format!("history-{era}-text"))));
    row(18.0).child(ui.piece(side, 64.0)).child(words)
}

fn explain(ui: &Ui, (key, rows, play): (&str, [&str; 4], Option<&str>)) -> View {
    let mut board = Board::empty(BoardSize::ALL[0]);
    for (square, cell) in board.size().squares().zip(rows.concat().chars()) {
        board.set(square, (cell != '-').then_some(if cell == 'X' { Side::Black } else { Side::White }));
    }
    let position = Position::set_up(Rules::default(), board, Side::Black);
    let diagram =
        board_diagram(ui, &position, ui.wide_or_tall(52.0, 44.0), play.and_then(|square| square.parse().ok()));
    let text = t!(ui, format!("{key}-text"), black = ui.side_name(Side::Black), white = ui.side_name(Side::White));
    let words = column(4.0).flex_1().child(ui.heading(t!(ui, key), 30.0)).child(ui.sized(text, 17.0));
    ui.panel(0.0)
        .style(|node| node.justify_content = JustifyContent::Center)
        .child(row(18.0).child(diagram).child(words))
}
