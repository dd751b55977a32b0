//! The player's games: those in play, and then the finished ones. Only the page that shows is ever read.

use std::ops::Range;

use bevy::prelude::*;
use bevy::window::WindowFocused;
use image::imageops;
use rules::{Board, Outcome, Side};
use skins::{Part, Skin, SkinError};
use storage::{GameId, Page, StoredGame};

use crate::base::{BackStack, Go, Menu, Screen, Upkeep};
use crate::features::exchange::{Exchange, Outgoing};
use crate::features::in_play::{Continue, InPlay};
use crate::features::new_game::Start;
use crate::game::ui::{early_end, score_line, verdict};
use crate::game::validation::{Mode, Session, SessionRequest, Subject};
use crate::services::assets::texture;
use crate::services::locale::{Locale, t};
use crate::services::saving::{Players, Storage};
use crate::services::skin::SkinCatalog;
use crate::widgets::view::{Action, AddView, Control, View, column, picture, row};
use crate::widgets::{Pager, Ui};

const PER_PAGE: usize = 8;
const PICTURE_WIDTH: u32 = 192;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_screen(Screen::MyGames, screen).add_menu(Menu::DeleteGame, confirm);
    app.add_observer(act_on_game).add_observer(delete_game).add_observer(take_page);
    app.add_systems(OnExit(Screen::MyGames), |mut shelf: ResMut<Shelf>| *shelf = default());
    // Another window may have changed the games meanwhile.
    let read_again = (|mut shelf: ResMut<Shelf>| shelf.asked_for = None).run_if(on_message::<WindowFocused>);
    app.add_systems(Update, read_again.in_set(Upkeep));
}

#[derive(Resource, Default)]
struct Shelf {
    /// How many games there are, once a page has come.
    total: Option<usize>,
    asked_for: Option<Range<usize>>,
    page: Vec<(StoredGame, Handle<Image>)>,
    to_delete: Option<GameId>,
}

#[derive(Event)]
struct PageRead(Range<usize>, Page);

#[derive(Event, Clone, Copy, Debug)]
enum Act {
    Replay(GameId),
    Export(GameId),
    AskToDelete(GameId),
}

#[derive(Event, Clone, Copy, Debug)]
struct Delete(GameId);

fn act_on_game(act: On<Act>, mut shelf: ResMut<Shelf>, mut outgoing: ResMut<Outgoing>, mut commands: Commands) {
    let (Act::Replay(id) | Act::Export(id) | Act::AskToDelete(id)) = *act;
    let Some((game, _)) = shelf.page.iter().find(|(game, _)| game.id == id) else { return };
    let subject = Subject::played(game.clone());
    match *act {
        Act::Replay(_) => commands.trigger(SessionRequest::show(subject, Mode::Replay)),
        Act::Export(_) => {
            outgoing.0 = Some(subject);
            commands.trigger(Go::Open(Menu::Export));
        }
        Act::AskToDelete(_) => {
            shelf.to_delete = Some(id);
            commands.trigger(Go::Open(Menu::DeleteGame));
        }
    }
}

fn delete_game(
    delete: On<Delete>,
    session: Res<Session>,
    storage: Res<Storage>,
    mut shelf: ResMut<Shelf>,
    mut in_play: ResMut<InPlay>,
    mut back_stack: ResMut<BackStack>,
    mut commands: Commands,
) {
    let id = delete.0;
    storage.run(move |store| store.games().delete(id));
    shelf.page.retain(|(game, _)| game.id != id);
    shelf.asked_for = None;
    in_play.mark_outdated();
    if session.stored().id == id {
        commands.trigger(SessionRequest::Close);
        back_stack.forget(Screen::Board);
    }
    commands.trigger(Go::Back);
}

fn take_page(read: On<PageRead>, catalog: Res<SkinCatalog>, server: Res<AssetServer>, mut shelf: ResMut<Shelf>) {
    let PageRead(range, page) = read.event();
    if shelf.asked_for.as_ref() != Some(range) {
        return;
    }
    let with_picture = |game: &StoredGame| {
        let paint = || {
            let (skin, board) = (catalog.of_game(game), *game.game().position().board());
            let plain = catalog.skins.fallback().clone();
            server.add_async(async move { miniature(&skin, &board).or_else(|_| miniature(&plain, &board)) })
        };
        shelf.page.iter().find(|(shown, _)| shown == game).cloned().unwrap_or_else(|| (game.clone(), paint()))
    };
    shelf.page = page.games.iter().map(with_picture).collect();
    shelf.total = Some(page.total);
}

fn screen(
    ui: Ui,
    storage: Res<Storage>,
    players: Res<Players>,
    catalog: Res<SkinCatalog>,
    mut shelf: ResMut<Shelf>,
    mut pager: ResMut<Pager>,
) -> View {
    let wanted = pager.whole_page(shelf.total, PER_PAGE);
    if shelf.asked_for.replace(wanted.clone()) != Some(wanted.clone()) {
        storage.ask(|store| PageRead(wanted.clone(), store.games().page(wanted)));
    }
    let entries =
        shelf.page.iter().map(|(game, miniature)| entry(&ui, &players, &catalog.of_game(game), game, miniature));
    let body = match shelf.total {
        Some(0) => ui.empty_list("games", t!(ui, "no-games-yet")),
        _ => column(10.0).grid(ui.wide_or_tall(2, 1)).children(entries),
    };
    let foot = [
        ui.button("open", Control::button(t!(ui, "open"), Exchange::Open)),
        ui.button("paste", Control::button(t!(ui, "paste"), Exchange::Paste)),
        ui.link("library", Screen::Library),
        ui.link("branch", Screen::Openings),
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

fn entry(ui: &Ui, players: &Players, skin: &Skin, game: &StoredGame, miniature: &Handle<Image>) -> View {
    let name = |side| ui.shortened(&ui.locale.player_name(game, skin, side), 20);
    let score = score_line(game.game().position().board(), name);
    let (result, action): (_, Action) = match game.referee.outcome() {
        Some(outcome) => (outcome_and_why(&ui.locale, game, outcome, name), Act::Replay(game.id).into()),
        None => (t!(ui, "in-play"), Continue(game.id).into()),
    };
    let player = |side: Side| {
        let computer = ui.locale.computer_name(game.referee.terms().seats[side]);
        let own = players.name_at(game, side).or(game.names[side].as_deref()).map(|name| ui.shortened(name, 16));
        computer.or(own).unwrap_or_else(|| t!(ui, "a-person"))
    };
    let island = game.island.as_deref().and_then(|id| coach::voyage().island(id));
    let who = match (island, players.name_at(game, coach::Island::PLAYER)) {
        (Some(island), Some(name)) => format!("{} · {}", t!(ui, island.name_key()), ui.shortened(name, 16)),
        (Some(island), None) => t!(ui, island.name_key()),
        (None, _) => format!("{} – {}", player(Side::Black), player(Side::White)),
    };
    let control = Control::choice(format!("{score}, {result}, {}", game.date()), false, action);
    let accent = ui.colors().accent;
    let result = row(5.0)
        .children((!game.is_finished()).then(|| ui.icon("play", 14.0, accent)))
        .child(ui.sized(result, 16.0).color(accent).flex_1());
    let words = column(1.0)
        .flex_1()
        .child(ui.sized(score, 19.0))
        .child(result)
        .child(ui.small(who))
        .child(ui.small(format!("{} · {}", game.date(), game.game().rules().size)));
    let content = row(14.0).padding(8.0, 8.0).child(picture(miniature.clone()).square(108.0)).child(words);
    let tools = column(8.0)
        .child(ui.icon_button("save", Control::button(t!(ui, "export"), Act::Export(game.id))))
        .child(ui.icon_button("trash", Control::button(t!(ui, "delete"), Act::AskToDelete(game.id))));
    row(8.0).child(ui.control(control, content).flex_1()).child(tools)
}

/// Such as `Luffy wins · Law resigned`.
fn outcome_and_why(locale: &Locale, game: &StoredGame, outcome: Outcome, name: impl Fn(Side) -> String) -> String {
    match (game.referee.state().early_end, outcome) {
        (None, _) => verdict(locale, outcome, name),
        (Some(end), Outcome::Draw) => early_end(locale, end, name),
        (Some(end), Outcome::Win(_)) => {
            format!("{} · {}", verdict(locale, outcome, &name), early_end(locale, end, &name))
        }
    }
}

fn confirm(ui: Ui, shelf: Res<Shelf>) -> View {
    shelf.to_delete.map_or_else(View::default, |id| ui.ask_to_delete(t!(ui, "delete-for-good"), Delete(id)))
}
