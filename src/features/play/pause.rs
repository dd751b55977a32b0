//! The menu over the board. The computer and the clock wait while it is open, though a server's do not.

use bevy::prelude::*;

use super::resign::resign_button;
use crate::base::{Go, Menu, Screen};
use crate::features::exchange::Exchange;
use crate::features::in_play::{Continue, InPlay};
use crate::features::library::Browsing;
use crate::features::new_game::Start;
use crate::features::online::Table;
use crate::game::validation::{Mode, Session};
use crate::services::locale::t;
use crate::services::saving::Players;
use crate::widgets::view::{AddView, Control, View, column};
use crate::widgets::{Shape, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Pause, menu);
}

fn menu(
    ui: Ui,
    session: Res<Session>,
    table: Table,
    in_play: Res<InPlay>,
    players: Res<Players>,
    browsing: Res<Browsing>,
) -> View {
    let playing = session.mode() == Mode::Play;
    let game = if playing {
        ui.button("review", Control::button(t!(ui, "replay"), Start::Replay))
    } else {
        let latest = in_play.games_for(players.current()).next();
        let action = Continue(latest.unwrap_or(session.stored()).id);
        ui.button("play", Control::button(t!(ui, "continue"), action).enabled(latest.is_some()))
    };
    let entries = [
        ui.link("new-game", Screen::NewGame),
        game,
        ui.button("save", Control::button(t!(ui, "export"), Exchange::ChooseFormat)),
        ui.button("open", Control::button(t!(ui, "open"), Exchange::Open)),
        ui.link("games", Screen::MyGames),
        ui.link("skin", Screen::Skins),
        ui.music_button(),
        ui.link("settings", Screen::Settings),
        ui.link("help", Screen::HowToPlay),
        ui.link("menu", Screen::Title),
    ];
    // Beside Continue, Resume would seem to say the same.
    let (icon, key) = if playing { ("play", "resume") } else { ("close", "close") };
    let resume = ui.button(icon, Control::button(t!(ui, key), Go::Back).preferred(true));
    let list = (session.mode() == Mode::Replay && browsing.has_a_list()).then(|| ui.link("open", Screen::ChooseGame));
    let (columns, width) = if ui.layout.shape == Shape::Strip { (4, 860.0) } else { (2, 540.0) };
    let room = table.menu_entries(&ui);
    // A phone on its side has room for four rows.
    let (above, within) = if columns == 4 && !room.is_empty() { (None, Some(resume)) } else { (Some(resume), None) };
    let grid = column(10.0).grid(columns).children(within).children(entries).children(room);
    let grid = grid.children(resign_button(&ui, &session)).children(ui.exit_button());
    let body = column(12.0).children(above).children(list).child(grid);
    ui.dialog(t!(ui, "menu"), width, body)
}
