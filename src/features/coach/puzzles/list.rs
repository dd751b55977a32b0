//! The puzzles to choose from: today's, the player's own blunders, and the rest by their empty squares.

use bevy::prelude::*;
use coach::{Progress, Puzzle, daily_puzzle, puzzles};

use super::Pick;
use crate::base::Screen;
use crate::features::coach::progress::PlayerProgress;
use crate::game::ui::board_diagram;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{AddView, Control, View, column, row};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Puzzles, screen);
}

fn screen(ui: Ui, progress: Res<PlayerProgress>) -> View {
    let body = column(14.0).child(ui.spread([daily(&ui, &progress), blunders(&ui, &progress)]));
    ui.page(t!(ui, "puzzles"), body.child(grades(&ui, &progress)), None)
}

/// A picture of a puzzle, beside words and a button.
fn feature(ui: &Ui, puzzle: Option<&Puzzle>, title: String, notes: Vec<View>, button: View) -> View {
    let width = ui.wide_or_tall(208.0, 160.0);
    let picture = match puzzle.map(Puzzle::position) {
        Some(position) => board_diagram(ui, position, width / f32::from(position.board().size().get()), None),
        None => row(0.0).centre().square(width).child(ui.icon("review", width / 2.0, ui.colors().muted)),
    };
    let words = column(6.0).flex_1().child(ui.heading(title, 34.0)).child(column(4.0).grow().children(notes));
    ui.panel(0.0).padding(14.0, 14.0).child(row(16.0).stretch().grow().child(picture).child(words.child(button)))
}

fn daily(ui: &Ui, progress: &Progress) -> View {
    let today = storage::today();
    let is_solved = progress.has_solved_daily(today);
    let notes = vec![
        ui.sized(t!(ui, if is_solved { "daily-solved" } else { "daily-about" }), 16.0),
        row(0.0).child(streak_line(ui, progress.streak(today), ui.colors().text)),
        ui.small(t!(ui, "best-streak", count = progress.best_streak())),
    ];
    let control = Control::button(t!(ui, "solve-daily"), Pick::Daily(today)).preferred(!is_solved);
    let button = ui.button(if is_solved { "check" } else { "calendar" }, control);
    feature(ui, Some(daily_puzzle(today)), t!(ui, "daily-puzzle"), notes, button)
}

fn blunders(ui: &Ui, progress: &Progress) -> View {
    let waiting = progress.blunders();
    let notes = vec![ui.sized(t!(ui, "blunders-waiting", count = waiting.len()), 16.0)];
    let control = Control::button(t!(ui, "solve-blunders"), Pick::Blunder(0)).enabled(!waiting.is_empty());
    feature(ui, waiting.first(), t!(ui, "own-blunders"), notes, ui.button("undo", control))
}

fn grades(ui: &Ui, progress: &Progress) -> View {
    let mut first = 0;
    let tiles = puzzles().chunk_by(|a, b| a.empties() == b.empties()).map(|grade| {
        first += grade.len();
        tile(ui, progress, grade, first - grade.len())
    });
    ui.panel(8.0)
        .padding(14.0, 12.0)
        .child(ui.heading(t!(ui, "endgames"), 34.0))
        .child(ui.small(t!(ui, "endgames-about")))
        .child(column(9.0).grid(ui.wide_or_tall(7, 5)).children(tiles))
}

/// `first` is the place of the grade's first puzzle among all.
fn tile(ui: &Ui, progress: &Progress, grade: &[Puzzle], first: usize) -> View {
    let (empties, all) = (grade[0].empties(), grade.len());
    let solved = grade.iter().filter(|puzzle| progress.has_solved(puzzle)).count();
    let next = first + grade.iter().position(|puzzle| !progress.has_solved(puzzle)).unwrap_or(0);
    let name = format!("{}, {}", t!(ui, "empty-squares", count = empties), t!(ui, "done-of", done = solved, all = all));
    let control = Control::button(name, Pick::BuiltIn(next));
    let ink = ui.ink(&control);
    let star = (solved == all).then(|| ui.icon("star", 22.0, ink));
    let content = column(1.0)
        .padding(10.0, ui.wide_or_tall(8.0, 5.0))
        .child(
            row(4.0)
                .centre()
                .child(ui.figure(empties.to_string(), ui.wide_or_tall(34.0, 28.0)).color(ink))
                .children(star),
        )
        .child(ui.bar(solved as f32 / all as f32, ui.colors().accent, Color::BLACK.with_alpha(0.6)))
        .child(ui.sized(format!("{solved} / {all}"), 14.0).color(ink).centre());
    ui.control(control, content)
}

pub(super) fn streak_line(ui: &Ui, days: u32, ink: Color) -> View {
    let flame = ui.icon("flame", 26.0, if days > 0 { ui.colors().accent } else { ui.colors().muted });
    row(6.0).centre().rigid().child(flame).child(ui.text(t!(ui, "streak", count = days)).color(ink).one_line())
}
