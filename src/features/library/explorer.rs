//! The explorer: each move that the library's games played in the position on the board.

use bevy::prelude::*;
use library::{Exploration, PlayedMove};
use rules::{Position, Square};

use super::browsing::Browse;
use super::collections::Collections;
use crate::base::{Go, Notice, Screen, Stage};
use crate::features::coach::{Analysing, Analysis};
use crate::features::in_play::Stakes;
use crate::game::validation::{Mode, MoveRequested, Mover, Session};
use crate::platform::{Job, Waker};
use crate::services::locale::{Locale, t};
use crate::widgets::Ui;
use crate::widgets::input::{AddShortcut, Shortcut};
use crate::widgets::view::{Control, Spoken, View, column, row};

/// The rest are a page away, so that the list of moves keeps its room.
const PER_PAGE: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Explorer>().add_observer(act_on_explorer);
    app.add_systems(Update, explore.before(Analysing).in_set(Stage::AiTurn));
    app.add_shortcut(Shortcut::letter('e', "explorer", Explore::Toggle).on_the_board());
}

#[derive(Resource, Default)]
pub(crate) struct Explorer {
    on: bool,
    /// The position that `job` and `found` belong to, and the library's edition.
    of: Option<(Position, u64)>,
    job: Option<Job<Exploration>>,
    found: Option<Exploration>,
    has_games: bool,
    page: usize,
}

#[derive(Event, Clone, Copy, Debug)]
enum Explore {
    Toggle,
    Play(Square),
    MoreMoves,
}

fn act_on_explorer(
    act: On<Explore>,
    session: Res<Session>,
    (stakes, locale): (Stakes, Res<Locale>),
    mut explorer: ResMut<Explorer>,
    mut moves: MessageWriter<MoveRequested>,
    mut commands: Commands,
) {
    match *act {
        _ if session.mode() != Mode::Replay => {}
        Explore::Toggle if let Some(warning) = stakes.warning(&locale) => commands.trigger(Notice::brief(warning)),
        Explore::Toggle => explorer.on = !explorer.on,
        Explore::Play(square) => {
            _ = moves.write(MoveRequested { square, by: Mover::Person, revision: session.revision() })
        }
        Explore::MoreMoves => explorer.page += 1,
    }
}

fn explore(
    (session, screen, stakes): (Res<Session>, Res<State<Screen>>, Stakes),
    waker: Res<Waker>,
    mut collections: ResMut<Collections>,
    mut explorer: ResMut<Explorer>,
    mut analysis: ResMut<Analysis>,
) {
    let shows = explorer.on && session.mode() == Mode::Replay && *screen == Screen::Board && stakes.are_none();
    analysis.want_values(shows);
    if let Some(read) = shows.then(|| collections.get()).filter(|read| read.edition > 0) {
        let (position, library) = (*session.position(), read.library.clone());
        if explorer.of.replace((position, read.edition)) != Some((position, read.edition)) {
            let has_games = library.collections().len() > 0;
            let job = Job::stream(&waker, async move |_, deliver| deliver(library.explore(&position, None)));
            *explorer = Explorer { job: Some(job), found: None, has_games, page: 0, ..*explorer };
        }
    }
    if let Some(found) = explorer.job.as_mut().and_then(Job::take) {
        (explorer.job, explorer.found) = (None, Some(found));
    }
}

impl Explorer {
    pub(crate) fn is_on(&self) -> bool {
        self.on
    }

    pub(super) fn is_searching(&self) -> bool {
        self.job.is_some()
    }

    pub(crate) fn tile(&self, ui: &Ui, stakes: &Stakes) -> View {
        let is_free = stakes.game().is_none() && !stakes.bar_advice();
        ui.tile_switch(
            "library",
            Control::switch(t!(ui, "explorer"), self.on && is_free, Explore::Toggle).enabled(is_free),
        )
    }

    pub(crate) fn table(&self, ui: &Ui, session: &Session, analysis: &Analysis) -> Option<View> {
        let height = (28.0 * ui.text_scale()).max(ui.layout.least_control.unwrap_or(0.0));
        let table = self.on.then(|| ui.panel(0.0).padding(8.0, 6.0).rigid())?;
        // It keeps its height from move to move, so that nothing beneath it jumps.
        let table =
            table.when(!ui.layout.has_low_panel(), |table| table.min_height(height * (PER_PAGE + 1) as f32 + 38.0));
        let words = |key| column(8.0).grow().centre().padding(8.0, 8.0).child(ui.small(t!(ui, key)).centre());
        let position = session.position();
        Some(match &self.found {
            None => table.child(words("reading-games")),
            Some(_) if !self.has_games => table.child(words("explorer-no-library").child(
                ui.small_button("library", Control::button(t!(ui, "library"), Go::To(Screen::Library))).width(180.0),
            )),
            Some(found) if found.games == 0 => table.child(words("explorer-no-games")),
            Some(found) => {
                let pages = found.moves.len().div_ceil(PER_PAGE).max(1);
                let moves = found.moves.iter().skip(self.page % pages * PER_PAGE).take(PER_PAGE);
                let link = |control: Control| {
                    let name = ui.sized(&control.name, 15.0).color(ui.colors().accent).one_line();
                    ui.quiet_control(control, row(0.0).padding(4.0, 0.0).min_height(height).child(name))
                };
                let all = Control::button(
                    t!(ui, "explorer-all", count = found.games),
                    Browse::Reaching(Box::new(*position), None),
                );
                let more = Control::button(
                    t!(ui, "explorer-more", page = self.page % pages + 1, pages = pages),
                    Explore::MoreMoves,
                );
                let foot = row(0.0).wrap().style(|node| node.justify_content = JustifyContent::SpaceBetween);
                table
                    .child(if found.moves.is_empty() { words("explorer-no-moves") } else { heading(ui) })
                    .child(
                        column(0.0)
                            .grow()
                            .children(moves.map(|played| move_row(ui, position, played, analysis, height))),
                    )
                    .child(foot.child(link(all)).children((pages > 1).then(|| link(more))))
            }
        })
    }
}

const COLUMNS: [(&str, f32); 4] =
    [("explorer-move", 52.0), ("explorer-score", 0.0), ("explorer-value", 62.0), ("explorer-games", 84.0)];

fn cell(column: usize, content: View) -> View {
    let (cell, width) = (row(6.0).padding(4.0, 0.0).child(content), COLUMNS[column].1);
    let cell = cell.when(column > 1, |cell| cell.style(|node| node.justify_content = JustifyContent::End));
    if width > 0.0 { cell.width(width).rigid() } else { cell.flex_1() }
}

fn heading(ui: &Ui) -> View {
    let word =
        |(column, (key, _))| cell(column, ui.figure(t!(ui, key), 13.0).color(ui.colors().muted).spoken(Spoken::Silent));
    row(0.0).padding(2.0, 0.0).children(COLUMNS.into_iter().enumerate().map(word))
}

fn move_row(ui: &Ui, position: &Position, played: &PlayedMove, analysis: &Analysis, height: f32) -> View {
    let (colors, square) = (ui.colors(), played.square.to_string());
    let percent_won = played.score().map_or("–".to_owned(), |score| format!("{:.0}%", score * 100.0));
    let value = analysis.value_text(played.square).unwrap_or_default();
    let decided = (played.wins + played.draws + played.losses).max(1) as f32;
    let share =
        |(count, color)| View::default().fill(color).style(|node| node.width = percent(count as f32 / decided * 100.0));
    let shares =
        [(played.wins, colors.accent), (played.draws, colors.muted), (played.losses, Color::BLACK.with_alpha(0.6))];
    let bar = row(0.0).flex_1().stretch().min_height(12.0).border(1.0, colors.muted).children(shares.map(share));
    let name = t!(
        ui,
        "explorer-row",
        square = &square,
        wins = played.wins,
        draws = played.draws,
        losses = played.losses,
        value = &value
    );
    let play = row(0.0)
        .flex_1()
        .min_height(height)
        .child(cell(0, ui.figure(&square, 17.0)))
        .child(cell(1, bar).child(row(0.0).width(44.0).rigid().child(ui.figure(percent_won, 15.0))))
        .child(cell(2, ui.figure(value, 15.0)));
    let games = t!(ui, "explorer-games-with", count = played.games, square = square);
    let games = Control::button(games, Browse::Reaching(Box::new(*position), Some(played.square)));
    let count = cell(3, ui.figure(played.games.to_string(), 15.0).color(colors.accent)).child(ui.icon(
        "next",
        12.0,
        colors.accent,
    ));
    row(0.0)
        .stretch()
        .child(ui.quiet_control(Control::button(name, Explore::Play(played.square)), play))
        .child(ui.quiet_control(games, count))
}
