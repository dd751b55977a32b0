//! The screen that lists games, searched as the player types, and then what could not be read.

use bevy::prelude::*;
use library::{CollectionId, Repertoire, Sort, Summary};
use rules::Side;

use super::browsing::{Browsing, Found, LeftOut, OpenGame, SEARCH};
use super::collections::Collections;
use super::keeping::KeepFile;
use super::shelf::name_of;
use crate::base::{Menu, Screen};
use crate::features::coach::Practise;
use crate::services::locale::t;
use crate::widgets::input::Submitted;
use crate::widgets::view::{AddView, Control, View, column, row};
use crate::widgets::{Pager, Shape, Ui};

const SORTS: [(Sort, &str); 6] = [
    (Sort::FileOrder, "sort-file"),
    (Sort::Date, "sort-date"),
    (Sort::Black, "sort-black"),
    (Sort::White, "sort-white"),
    (Sort::Event, "sort-event"),
    (Sort::Result, "sort-result"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::ChooseGame, screen).add_observer(sort_games).add_observer(practise_games);
    app.add_observer(open_first_game);
}

/// Chosen again, it turns the order round.
#[derive(Event, Clone, Copy, Debug)]
struct SortBy(Sort);

#[derive(Event, Clone, Copy, Debug)]
struct PractiseGames;

fn sort_games(sort: On<SortBy>, mut browsing: ResMut<Browsing>) {
    browsing.query.descending = browsing.query.sort == sort.0 && !browsing.query.descending;
    browsing.query.sort = sort.0;
}

fn open_first_game(submitted: On<Submitted>, menu: Res<State<Menu>>, mut commands: Commands) {
    if submitted.0 == SEARCH && *menu == Menu::None {
        commands.trigger(OpenGame(0));
    }
}

fn practise_games(
    _: On<PractiseGames>,
    ui: Ui,
    browsing: Res<Browsing>,
    mut collections: ResMut<Collections>,
    mut commands: Commands,
) {
    let Some(Found { library, games, .. }) = &browsing.found else { return };
    // One game past the limit is enough to be refused.
    let mut moves = 0;
    let records = games.iter().filter_map(|&game| library.record(game));
    let fitting = records.take_while(|record| {
        let has_room = moves <= Repertoire::MOST_MOVES;
        moves += record.game.moves().len();
        has_room
    });
    commands.trigger(Practise::records(list_name(&ui, &browsing, &mut collections), &fitting.collect::<Vec<_>>()));
}

fn list_name(ui: &Ui, browsing: &Browsing, collections: &mut Collections) -> String {
    let listed = collections.get().listed.iter().find(|listed| Some(listed.id) == browsing.query.collection);
    let name = browsing.file.clone().or_else(|| listed.map(|listed| name_of(&ui.locale, listed)));
    name.map_or_else(|| t!(ui, "the-library"), |name| ui.shortened(&name, 60))
}

fn screen(ui: Ui, browsing: Res<Browsing>, mut collections: ResMut<Collections>, mut pager: ResMut<Pager>) -> View {
    let Some(Found { library, games, .. }) = &browsing.found else {
        return ui.page(
            t!(ui, "choose-a-game"),
            column(0.0).child(ui.empty_list("library", t!(ui, "reading-games"))),
            None,
        );
    };
    let left_out = if browsing.query.text.is_empty() { &browsing.left_out[..] } else { &[] };
    let range = pager.range_following(browsing.current(), games.len() + left_out.len(), ui.wide_or_tall(8, 7));
    let line = |index: usize| match games.get(index) {
        Some(&game) => library.summary(game).map(|summary| game_line(&ui, index, &summary, browsing.current())),
        None => Some(fault_line(&ui, &left_out[index - games.len()])),
    };
    let name = list_name(&ui, &browsing, &mut collections);
    let summary = match browsing.query.position {
        Some(_) => t!(ui, "games-reaching", count = games.len()),
        None if !browsing.query.text.is_empty() => t!(ui, "games-found", file = name, count = games.len()),
        None => t!(ui, "games-in-file", file = name, count = games.len(), bad = left_out.len()),
    };
    let field = ui.field(SEARCH, t!(ui, "search"), &t!(ui, "search-hint"), true);
    let controls = match ui.layout.shape {
        Shape::Portrait => column(7.0).child(field).child(sorts(&ui, &browsing, 3)),
        _ => row(10.0).child(field.width(340.0)).child(sorts(&ui, &browsing, 6).flex_1()),
    };
    let lines = column(5.0).rigid().children(range.filter_map(line));
    let body = column(7.0).child(controls.rigid()).child(ui.text(summary)).child(lines);
    let keep = browsing.file.as_ref().map(|name| {
        let is_kept = is_stored(name, &mut collections);
        let control =
            Control::button(t!(ui, if is_kept { "file-is-kept" } else { "keep-file" }), KeepFile(name.clone()));
        ui.button(if is_kept { "check" } else { "library" }, control.enabled(!is_kept))
    });
    let practise = ui.button("lesson", Control::button(t!(ui, "practise"), PractiseGames).enabled(!games.is_empty()));
    ui.page(t!(ui, "choose-a-game"), body, ui.page_turner(&pager).into_iter().chain(keep).chain([practise]))
}

/// Whether the collection of this name has the opened file's games, going by their number and by the last.
fn is_stored(name: &str, collections: &mut Collections) -> bool {
    let Some(file) = collections.opened().cloned() else { return false };
    let last = file.record(file.len().saturating_sub(1));
    let stored = collections.get().library.collection(CollectionId::named(name));
    stored.zip(last).is_some_and(|(stored, last)| stored.len() >= file.len() && stored.contains(&last))
}

fn sorts(ui: &Ui, browsing: &Browsing, columns: u16) -> View {
    let choice = |(sort, key): (Sort, &str)| {
        let control = Control::choice(t!(ui, key), browsing.query.sort == sort, SortBy(sort));
        let arrow = if browsing.query.descending { "down" } else { "up" };
        ui.pictured_choice(control.is_on().then(|| ui.icon(arrow, 14.0, ui.ink(&control))), control)
    };
    column(5.0).grid(columns).children(SORTS.map(choice))
}

fn fault_line(ui: &Ui, left_out: &LeftOut) -> View {
    let words = match left_out {
        LeftOut::Game(fault) => ui.locale.bad_game(fault),
        LeftOut::OfAnImport(problem) => ui.locale.file_problem(problem),
    };
    let line = row(12.0).padding(12.0, 4.0).min_height(46.0).fill(ui.colors().panel).round(11.0);
    line.child(ui.icon("warning", 22.0, ui.colors().accent)).child(ui.text(words).flex_1())
}

fn game_line(ui: &Ui, index: usize, game: &Summary, current: Option<usize>) -> View {
    let name = |side: Side| game.names[side].map_or_else(|| ui.side_name(side), |name| ui.shortened(name, 50));
    let [black, white] = Side::BOTH.map(name);
    let players = match game.result {
        Some(records::RecordedResult::Score(score)) => format!("{black} {} – {} {white}", score.black, score.white),
        Some(result) => format!("{black} – {white} · {}", ui.locale.recorded_result(result, name)),
        None => format!("{black} – {white}"),
    };
    let control = Control::choice(&players, current == Some(index), OpenGame(index));
    let ink = ui.ink(&control);
    let faint = |text: String| ui.sized(text, 14.0).color(if control.is_on() { ink } else { ui.colors().muted });
    let size = (game.rules.size != rules::BoardSize::STANDARD).then(|| game.rules.size.to_string());
    let about = [ui.locale.occasion(game.event, game.date), game.opening.map(str::to_owned), size];
    let about: Vec<String> = about.into_iter().flatten().collect();
    let about = (!about.is_empty()).then(|| faint(ui.shortened(&about.join(" · "), 110)));
    let number = faint(format!("{}.", index + 1)).one_line().width(12.0 * (index + 1).max(10).ilog10() as f32 + 22.0);
    let words = column(0.0).flex_1().child(ui.text(players).color(ink)).children(about);
    ui.control(control, row(10.0).padding(12.0, 1.0).min_height(52.0).child(number).child(words))
}
