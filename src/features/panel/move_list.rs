//! The moves of the game, two to a line, around the one that is on the board.

use bevy::prelude::*;
use rules::{Game, Square};

use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{View, column, row};

const LINE_HEIGHT: f32 = 28.0;
const PADDING: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
enum Turn {
    /// With its number, from 1.
    Move(usize),
    Pass,
}

fn turns(game: &Game) -> Vec<Turn> {
    let mut whole = game.clone();
    whole.seek(usize::MAX);
    let turns = whole
        .steps()
        .zip(1..)
        .flat_map(|(step, number)| step.before.passed().map(|_| Turn::Pass).into_iter().chain([Turn::Move(number)]));
    turns.collect()
}

/// Fills the rest of a panel with as many lines as fit, if any do.
pub(crate) fn move_list(ui: &Ui, game: &Game) -> View {
    let (line_height, turns) = (LINE_HEIGHT * ui.text_scale(), turns(game));
    let squares = [game.moves(), game.undone()].concat();
    let current = turns.iter().position(|&turn| turn == Turn::Move(game.moves().len())).unwrap_or(0);
    let cell = |index: usize| {
        let cell = row(6.0).flex_1().padding(10.0, 0.0).style(|node| node.height = px(line_height));
        match turns.get(index) {
            None => cell,
            Some(Turn::Pass) => cell.child(ui.small(t!(ui, "pass")).one_line()),
            Some(&Turn::Move(number)) => numbered_move(ui, cell, &squares[..number], game.moves()).0,
        }
    };
    let line = |index: usize| row(6.0).rigid().child(cell(2 * index)).child(cell(2 * index + 1));
    list_frame(ui, game, line_height, turns.len().div_ceil(2), current / 2, line)
}

/// The opening's name, over those of the `lines` that fit round the `current` one.
pub(crate) fn list_frame(
    ui: &Ui,
    game: &Game,
    line_height: f32,
    lines: usize,
    current: usize,
    line: impl Fn(usize) -> View,
) -> View {
    let room = ((**ui.spare_height - 2.0 * (PADDING + 2.0)) / line_height - 1.0).max(0.0) as usize;
    let first = current.saturating_sub(room.saturating_sub(1) / 2).min(lines.saturating_sub(room));
    let caption = engine::opening_name(game).map_or_else(|| t!(ui, "moves"), |name| t!(ui, "opening", name = name));
    let caption = row(0.0).min_height(line_height).padding(6.0, 0.0).clip().child(ui.small(caption).one_line());
    let list = ui.panel(0.0).padding(10.0, PADDING).child(caption).children((first..lines).take(room).map(line));
    let invitation = column(0.0).grow().centre().child(ui.small(t!(ui, "no-moves-yet")).centre());
    View::filler((room > 0).then(|| list.children((lines == 0).then_some(invitation))))
}

/// Writes the last move of `path` in a cell, with its number as Othello players count: passes have none. Returns the
/// colour of its words too, which tell whether it is among the moves that are `shown`.
pub(crate) fn numbered_move(ui: &Ui, cell: View, path: &[Square], shown: &[Square]) -> (View, Color) {
    let colors = ui.colors();
    let ink = match shown.starts_with(path) {
        true if shown == path => colors.card_text,
        true => colors.text,
        false => colors.muted,
    };
    let number = ui.sized(format!("{}.", path.len()), 14.0).color(if shown == path { ink } else { colors.muted });
    let square = ui.sized(path.last().map(Square::to_string).unwrap_or_default(), 17.0).color(ink);
    let cell = cell.round(7.0).when(shown == path, |cell| cell.fill(colors.accent));
    (cell.child(number.one_line()).child(square.one_line()), ink)
}
