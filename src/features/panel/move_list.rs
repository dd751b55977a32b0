//! The moves of the game, two to a line, around the one that is on the board.

use bevy::prelude::*;
use rules::{Game, Square};

use crate::game::validation::SessionRequest;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{Control, Target, View, column, row};

const LINE_HEIGHT: f32 = 28.0;
const PADDING: f32 = 6.0;

#[derive(Clone, Copy)]
enum Turn {
    /// With the number of moves that are on the board after it.
    Move(usize, Square),
    Pass,
}

fn turns(game: &Game) -> Vec<Turn> {
    let mut position = *game.start();
    let mut turns = Vec::new();
    for (index, &square) in game.moves().iter().chain(game.undone()).enumerate() {
        turns.extend(position.passed().map(|_| Turn::Pass));
        turns.push(Turn::Move(index + 1, square));
        position = position.after(square).unwrap_or(position);
    }
    turns
}

/// Fills the rest of a panel with as many lines as fit, if any do. `note` adds to a move, by its number from 1.
pub(crate) fn move_list(ui: &Ui, game: &Game, clickable: bool, note: impl Fn(usize, Color) -> Option<View>) -> View {
    let least = ui.layout.least_control.filter(|_| clickable).unwrap_or(0.0);
    let line_height = (LINE_HEIGHT * ui.text_scale()).max(least);
    let lines = ((**ui.spare_height - 2.0 * (PADDING + 2.0)) / line_height - 1.0).max(0.0) as usize;
    let (turns, ply) = (turns(game), game.moves().len());
    let current = turns.iter().position(|turn| matches!(turn, Turn::Move(after, _) if *after == ply)).unwrap_or(0);
    let first = (current / 2).saturating_sub(lines / 2).min(turns.len().div_ceil(2).saturating_sub(lines));
    let cell = |turn: Option<&Turn>| {
        let cell = row(6.0).flex_1().padding(10.0, 0.0).round(7.0).style(|node| node.height = px(line_height));
        match turn {
            None => cell,
            Some(Turn::Pass) => cell.child(ui.small(t!(ui, "pass")).one_line()),
            Some(&Turn::Move(after, square)) => move_cell(ui, cell, after, square, ply, clickable, &note),
        }
    };
    let line = |(index, pair): (usize, &[Turn])| {
        let number = ui.small(format!("{}.", index + 1)).one_line().width(44.0);
        row(6.0).rigid().child(number).child(cell(pair.first())).child(cell(pair.get(1)))
    };
    let caption = engine::opening_name(game).map_or_else(|| t!(ui, "moves"), |name| t!(ui, "opening", name = name));
    let caption = row(0.0).min_height(line_height).clip().child(ui.small(caption).one_line());
    let list = ui.panel(0.0).padding(16.0, PADDING).child(caption);
    let list = list.children(turns.chunks(2).enumerate().skip(first).take(lines).map(line));
    let invitation = column(0.0).grow().centre().child(ui.small(t!(ui, "no-moves-yet")).centre());
    View::filler((lines > 0).then(|| list.children(turns.is_empty().then_some(invitation))))
}

fn move_cell(
    ui: &Ui,
    cell: View,
    after: usize,
    square: Square,
    ply: usize,
    clickable: bool,
    note: &impl Fn(usize, Color) -> Option<View>,
) -> View {
    let colors = ui.colors();
    let ink = match after.cmp(&ply) {
        std::cmp::Ordering::Less => colors.text,
        std::cmp::Ordering::Equal => colors.card_text,
        std::cmp::Ordering::Greater => colors.muted,
    };
    let cell = cell.child(ui.sized(square.to_string(), 17.0).color(ink).one_line()).children(note(after, ink));
    let cell = cell.when(after == ply, |cell| cell.fill(colors.accent));
    if !clickable {
        return cell;
    }
    let name = t!(ui, "move-number", number = after, square = square.to_string());
    let control = Control::choice(name, after == ply, SessionRequest::Seek(after));
    let outline = if ui.is_pointed_at(&control) { colors.text } else { Color::NONE };
    cell.border(2.0, outline).target(Target::Control(control))
}
