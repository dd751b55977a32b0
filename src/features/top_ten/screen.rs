//! The top ten, one table to a page.

use bevy::prelude::*;
use storage::{Entry, Table, TopTen};

use super::{Scores, Standing};
use crate::base::Screen;
use crate::game::validation::Session;
use crate::services::locale::t;
use crate::widgets::view::{AddView, View, column, row};
use crate::widgets::{Pager, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::HighScores, screen);
}

fn screen(
    ui: Ui,
    scores: Res<Scores>,
    session: Res<Session>,
    standing: Res<Standing>,
    mut pager: ResMut<Pager>,
) -> View {
    // The table of the game on the board comes first.
    let own = session.against_a_level().map(|(_, level)| Table { rules: session.game().rules(), level });
    let mut tables: Vec<Table> = scores.tables().collect();
    tables.sort_by_key(|&table| Some(table) != own);
    let body = match tables.get(pager.range(tables.len(), 1).start) {
        None => ui.empty_list("trophy", t!(ui, "no-scores-yet")),
        Some(&table) => {
            let is_new = |entry: &Entry| matches!(&*standing, Standing::Entered { table: new_in, entry: new, .. } if (*new_in, new) == (table, entry));
            let line = |rank| line(&ui, rank, scores.rows(table).get(rank), &is_new);
            let name = format!("{} · {}", ui.locale.level_name(table.level), ui.locale.rules(table.rules));
            let name =
                row(10.0).centre().child(ui.icon("trophy", 30.0, ui.colors().accent)).child(ui.sized(name, 22.0));
            let rows = column(3.0).children((0..TopTen::ROWS).map(line));
            ui.panel(10.0).child(name).child(rows).child(ui.small(t!(ui, "score-explained")).centre())
        }
    };
    ui.page(
        t!(ui, "high-scores"),
        column(0.0).child(body),
        ui.page_turner(&pager).into_iter().chain([ui.link("computer", Screen::Records)]),
    )
}

fn line(ui: &Ui, rank: usize, entry: Option<&Entry>, is_new: &impl Fn(&Entry) -> bool) -> View {
    let colors = ui.colors();
    let (fill, ink) = match entry.is_some_and(is_new) {
        true => (colors.accent, colors.card_text),
        false => (colors.text.with_alpha(if rank.is_multiple_of(2) { 0.02 } else { 0.0 }), colors.text),
    };
    let line = row(16.0).padding(14.0, 2.0).min_height(40.0).round(8.0).fill(fill);
    let line = line.child(ui.text(format!("{}.", rank + 1)).color(ink).one_line().width(36.0));
    match entry {
        None => line.child(ui.small("—")),
        Some(entry) => line
            .child(ui.sized(&entry.name, 20.0).color(ink).flex_1())
            .child(ui.small(entry.date.to_string()).color(ink).one_line())
            .child(row(0.0).width(60.0).centre().child(ui.figure(entry.score.to_string(), 26.0).color(ink))),
    }
}
