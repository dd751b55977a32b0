//! The games that the player has played. Only the page that shows is ever read.

use std::ops::Range;

use bevy::prelude::*;
use image::imageops;
use rules::{Board, Side};
use skins::{Part, Skin, SkinError};
use storage::{GameId, Library, SavedGame};

use crate::base::{Go, Menu, Screen};
use crate::features::exchange::{Exchange, Outgoing};
use crate::features::new_game::Start;
use crate::game::ui::{score_line, verdict};
use crate::game::validation::{Mode, SessionRequest};
use crate::services::assets::texture;
use crate::services::locale::t;
use crate::services::saving::Storage;
use crate::services::skin::SkinCatalog;
use crate::widgets::view::{AddView, Control, View, column, picture, row};
use crate::widgets::{Pager, Ui};

const PER_PAGE: usize = 8;
const PICTURE_WIDTH: u32 = 192;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_screen(Screen::MyGames, screen)
        .add_menu(Menu::DeleteGame, confirm)
        .add_observer(act_on_game);
    app.add_systems(OnExit(Screen::MyGames), |mut shelf: ResMut<Shelf>| *shelf = default());
}

#[derive(Resource, Default)]
struct Shelf {
    library: Option<Library>,
    range: Range<usize>,
    page: Vec<(SavedGame, Handle<Image>)>,
    to_delete: Option<GameId>,
}

#[derive(Event, Clone, Copy, Debug)]
enum Act {
    Replay(GameId),
    Export(GameId),
    AskToDelete(GameId),
    Delete(GameId),
}

fn act_on_game(
    act: On<Act>,
    storage: Res<Storage>,
    mut shelf: ResMut<Shelf>,
    mut outgoing: ResMut<Outgoing>,
    mut commands: Commands,
) {
    let (Act::Replay(id) | Act::Export(id) | Act::AskToDelete(id) | Act::Delete(id)) = *act;
    let Some(mut saved) = shelf.page.iter().map(|(saved, _)| saved).find(|saved| saved.id == id).cloned() else {
        return;
    };
    saved.game.forget_undone();
    match *act {
        Act::Replay(_) => commands.trigger(SessionRequest::start(saved, Mode::Replay)),
        Act::Export(_) => {
            outgoing.0 = Some(saved);
            commands.trigger(Go::Open(Menu::Export));
        }
        Act::AskToDelete(_) => {
            shelf.to_delete = Some(id);
            commands.trigger(Go::Open(Menu::DeleteGame));
        }
        Act::Delete(_) => {
            storage.delete_game(id);
            *shelf = default();
            commands.trigger(Go::Back);
        }
    }
}

fn screen(
    ui: Ui,
    storage: Res<Storage>,
    catalog: Res<SkinCatalog>,
    server: Res<AssetServer>,
    mut shelf: ResMut<Shelf>,
    mut pager: ResMut<Pager>,
) -> View {
    let Shelf { library, range, page, .. } = &mut *shelf;
    let library = library.get_or_insert_with(|| storage.library());
    let wanted = pager.range(library.len(), PER_PAGE);
    if std::mem::replace(range, wanted.clone()) != wanted {
        let with_picture = |saved: SavedGame| {
            let (skin, board) = (catalog.get(&saved.theme).clone(), *saved.game.position().board());
            let plain = catalog.skins.fallback().clone();
            (saved, server.add_async(async move { miniature(&skin, &board).or_else(|_| miniature(&plain, &board)) }))
        };
        *page = library.page(wanted).into_iter().map(with_picture).collect();
    }
    let entries = page.iter().map(|(saved, miniature)| entry(&ui, catalog.get(&saved.theme), saved, miniature));
    let body = match library.is_empty() {
        true => ui.empty_list("games", t!(ui, "no-games-yet")),
        false => column(10.0).grid(ui.wide_or_tall(2, 1)).children(entries),
    };
    let foot = [
        ui.button("open", Control::button(t!(ui, "open"), Exchange::Open)),
        ui.button("paste", Control::button(t!(ui, "paste"), Exchange::Paste)),
        ui.button("edit", Control::button(t!(ui, "board-editor"), Start::Editor)),
    ];
    ui.page(t!(ui, "my-games"), column(0.0).child(body), ui.page_turner(&pager).into_iter().chain(foot))
}

fn miniature(skin: &Skin, board: &Board) -> Result<Image, SkinError> {
    let cell = PICTURE_WIDTH / u32::from(board.size().get());
    let mut canvas = skin.picture(Part::Board, cell * u32::from(board.size().get()))?;
    for side in Side::BOTH {
        let piece = skin.picture(Part::Piece(side), cell)?;
        for square in board.discs(side).iter() {
            let [x, y] = [square.column(), square.row()].map(|index| i64::from(index) * i64::from(cell));
            imageops::overlay(&mut canvas, &piece, x, y);
        }
    }
    Ok(texture(canvas))
}

fn entry(ui: &Ui, skin: &Skin, saved: &SavedGame, miniature: &Handle<Image>) -> View {
    let name = |side| ui.locale.player_name(saved, skin, side);
    let score = score_line(saved.game.position().board(), name);
    let result = saved.outcome().map_or_else(|| t!(ui, "unfinished"), |outcome| verdict(&ui.locale, outcome, name));
    let player = |side: Side| {
        saved.players[side].level().map_or_else(|| t!(ui, "a-person"), |level| ui.locale.level_name(level))
    };
    let players = format!("{} – {}", player(Side::Black), player(Side::White));
    let control = Control::choice(format!("{score}, {result}, {}", saved.date()), false, Act::Replay(saved.id));
    let words = column(1.0)
        .flex_1()
        .child(ui.sized(score, 19.0))
        .child(ui.sized(result, 16.0).color(ui.colors().accent))
        .child(ui.small(players))
        .child(ui.small(format!("{} · {}", saved.date(), saved.game.rules().size)));
    let content = row(14.0).padding(8.0, 8.0).child(picture(miniature.clone()).square(108.0)).child(words);
    let tools = column(8.0)
        .child(ui.icon_button("save", Control::button(t!(ui, "export"), Act::Export(saved.id))))
        .child(ui.icon_button("trash", Control::button(t!(ui, "delete"), Act::AskToDelete(saved.id))));
    row(8.0).child(ui.control(control, content).flex_1()).child(tools)
}

fn confirm(ui: Ui, shelf: Res<Shelf>) -> View {
    let delete = shelf.to_delete.map(|id| ui.button("trash", Control::button(t!(ui, "delete"), Act::Delete(id))));
    let keep = ui.button("back", Control::button(t!(ui, "keep-it"), Go::Back).preferred(true));
    let body = column(16.0)
        .child(ui.text(t!(ui, "delete-for-good")).centre())
        .child(column(10.0).grid(2).child(keep).children(delete));
    ui.dialog(t!(ui, "delete"), 460.0, body)
}
