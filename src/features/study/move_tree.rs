//! The replay's list of moves, with each side line set in beneath the move that it replaces.

use bevy::prelude::*;
use records::MoveTree;
use rules::Square;

use crate::features::coach::Reviewing;
use crate::features::panel::{list_frame, numbered_move};
use crate::game::validation::{Session, SessionRequest};
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{Control, View, row};

const INDENT: f32 = 12.0;
/// Deeper lines are set in no further.
const MOST_INDENTS: usize = 3;

type Path = Vec<Square>;

struct Row {
    /// 0 for the main line.
    depth: usize,
    places: Vec<Place>,
}

#[derive(PartialEq)]
enum Place {
    Move(Path),
    Pass,
    /// Keeps a side's moves in its own columns, after a side line has broken the row.
    Blank,
}

struct Rows<'a> {
    tree: &'a MoveTree,
    columns: usize,
    rows: Vec<Row>,
}

impl Rows<'_> {
    fn of(tree: &MoveTree, columns: usize) -> Vec<Row> {
        let (mut rows, game) = (Rows { tree, columns, rows: Vec::new() }, tree.main_line());
        let mut turns = 0;
        for (ply, step) in game.steps().enumerate() {
            let places = step.before.passed().map(|_| Place::Pass).into_iter();
            for place in places.chain([Place::Move(game.moves()[..=ply].to_vec())]) {
                if rows.is_row_over(0) {
                    rows.rows.push(Row { depth: 0, places: (0..turns % 2).map(|_| Place::Blank).collect() });
                }
                rows.push(place);
                turns += 1;
            }
            rows.side_lines(&game.moves()[..ply], 1, 1);
        }
        rows.side_lines(game.moves(), 0, 1);
        rows.rows
    }

    fn is_row_over(&self, depth: usize) -> bool {
        let room = if depth == 0 { self.columns } else { self.columns.max(3) };
        self.rows.last().is_none_or(|row| row.depth != depth || row.places.len() == room)
    }

    fn push(&mut self, place: Place) {
        if let Some(row) = self.rows.last_mut() {
            row.places.push(place);
        }
    }

    /// The lines that branch after `fork`, but for the first `skipped`.
    fn side_lines(&mut self, fork: &[Square], skipped: usize, depth: usize) {
        for first in self.tree.branches(fork).into_iter().skip(skipped) {
            let mut path = [fork, &[first]].concat();
            self.rows.push(Row { depth, places: vec![Place::Move(path.clone())] });
            while let Some(&next) = self.tree.branches(&path).first() {
                if self.is_row_over(depth) {
                    self.rows.push(Row { depth, places: Vec::new() });
                }
                path.push(next);
                self.push(Place::Move(path.clone()));
                self.side_lines(&path[..path.len() - 1], 1, depth + 1);
            }
        }
    }
}

/// Fills the rest of the panel with the rows round the move that is on the board.
pub(super) fn move_tree(ui: &Ui, session: &Session, reviewing: &Reviewing) -> View {
    let line_height = (28.0 * ui.text_scale()).max(ui.layout.least_control.unwrap_or(0.0));
    let widest_move = if session.game().rules().size.get() > 10 { 112.0 } else { 92.0 } * ui.text_scale();
    let columns = if ui.layout.panel.width() - 24.0 >= 4.0 * widest_move { 4 } else { 2 };
    let (rows, here) = (Rows::of(session.lines(), columns), Place::Move(session.game().moves().to_vec()));
    let current = rows.iter().position(|row| row.places.contains(&here)).unwrap_or(0);
    let line = |index: usize| {
        let Row { depth, places } = &rows[index];
        let room = if *depth == 0 { columns } else { columns.max(3) };
        let cells = (0..room).map(|column| {
            let cell = row(3.0).flex_1().padding(3.0, 0.0).style(|node| node.height = px(line_height));
            match places.get(column) {
                Some(Place::Move(path)) => move_cell(ui, cell, session, reviewing, path),
                Some(Place::Pass) => cell.border(2.0, Color::NONE).child(ui.small(t!(ui, "pass")).one_line()),
                Some(Place::Blank) | None => cell.border(2.0, Color::NONE),
            }
        });
        let rule = |_| {
            row(0.0)
                .centre()
                .width(INDENT)
                .rigid()
                .child(View::default().size(2.0, line_height).fill(ui.colors().accent))
        };
        let line = row(0.0).rigid().when(*depth > 0, |line| line.fill(ui.colors().accent.with_alpha(0.1)));
        line.children((0..(*depth).min(MOST_INDENTS)).map(rule)).children(cells)
    };
    let list = list_frame(ui, session.game(), line_height, rows.len(), current, line);
    // A crowded panel would leave the list no room at all, and the side lines no way in. It scrolls instead.
    list.when(!session.lines().is_plain(), |list| {
        list.min_height(line_height * (1 + rows.len().clamp(1, ui.high_or_low(2, 4))) as f32 + 18.0)
    })
}

fn move_cell(ui: &Ui, cell: View, session: &Session, reviewing: &Reviewing, path: &[Square]) -> View {
    let (shown, note) = (session.game().moves(), session.lines().note(path));
    let (is_main, is_here) = (session.lines().shared_with_main_line(path) == path.len(), shown == path);
    let (cell, ink) = numbered_move(ui, cell, path, shown);
    let mark = note.and_then(|note| note.mark()).map(|mark| ui.figure(mark.to_string(), 15.0).color(ink));
    let comment = note.and_then(|note| note.comment()).map(|_| ui.icon("comment", 15.0, ink));
    // There is room for one sign.
    let sign = comment.or(mark).or_else(|| reviewing.badge(ui, path.len()).filter(|_| is_main));
    let square = path.last().map(Square::to_string).unwrap_or_default();
    let name = t!(ui, if is_main { "move-number" } else { "side-move-number" }, number = path.len(), square = square);
    ui.quiet_control(Control::choice(name, is_here, SessionRequest::visit(path)), cell.children(sign))
}
