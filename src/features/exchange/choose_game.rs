//! The games of a file that holds several, and then those of them that could not be read.

use bevy::prelude::*;
use records::Record;
use rules::Side;

use super::import::{Archive, OpenRecord};
use crate::base::Screen;
use crate::services::locale::t;
use crate::widgets::view::{AddView, Control, View, column, row};
use crate::widgets::{Pager, Ui};

const PER_PAGE: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::ChooseGame, screen).add_observer(open_game);
}

#[derive(Event, Clone, Copy, Debug)]
struct OpenGame(usize);

fn open_game(open: On<OpenGame>, archive: Res<Archive>, mut commands: Commands) {
    if let Some(record) = archive.records.get(open.0) {
        commands.trigger(OpenRecord { record: record.clone(), seats: None });
    }
}

fn screen(ui: Ui, archive: Res<Archive>, mut pager: ResMut<Pager>) -> View {
    let Archive { name, records, faults } = &*archive;
    let range = pager.range(records.len() + faults.len(), PER_PAGE);
    let first = range.start;
    let line = |index: usize| match records.get(index) {
        Some(record) => game(&ui, index, record, index == first),
        None => {
            let words = ui.text(ui.locale.bad_game(&faults[index - records.len()])).flex_1();
            let line = row(12.0).padding(12.0, 4.0).min_height(46.0).fill(ui.colors().panel).round(11.0);
            line.child(ui.icon("warning", 22.0, ui.colors().accent)).child(words)
        }
    };
    let summary = t!(ui, "games-in-file", file = name, count = records.len(), bad = faults.len());
    let body = column(7.0).child(ui.text(summary)).children(range.map(line));
    ui.page(t!(ui, "choose-a-game"), body, ui.page_turner(&pager))
}

fn game(ui: &Ui, index: usize, record: &Record, preferred: bool) -> View {
    let name = |side: Side| record.names[side].clone().unwrap_or_else(|| ui.side_name(side));
    let ([black, white], score) = (Side::BOTH.map(name), record.game.position().score());
    let players = match record.result_beyond_board() {
        Some(result) => format!("{black} – {white} · {}", ui.locale.recorded_result(result, name)),
        None => format!("{black} {} – {} {white}", score.black, score.white),
    };
    let occasion: Vec<&str> = [&record.event, &record.date].into_iter().flatten().map(String::as_str).collect();
    let occasion = (!ui.layout.is_portrait())
        .then(|| row(0.0).width(380.0).clip().child(ui.small(ui.shortened(&occasion.join(" · "), 44)).one_line()));
    let content = row(14.0)
        .padding(12.0, 2.0)
        .min_height(46.0)
        .child(ui.small(format!("{}.", index + 1)).one_line().width(14.0 * index.max(99).ilog10() as f32 + 30.0))
        .child(row(0.0).flex_1().clip().child(ui.text(&players)))
        .children(occasion);
    ui.control(Control::choice(players, false, OpenGame(index)).preferred(preferred), content)
}
