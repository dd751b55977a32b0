//! The result screen. It takes the panel's place, so that the last position stays in sight.

use bevy::prelude::*;
use rules::Outcome;

use crate::base::{Go, Screen};
use crate::features::coach::{Counted, PlayerProgress, record_against, suggestion_card};
use crate::features::new_game::Start;
use crate::features::panel::{Seats, add_panel, export_tile, side_panel, skin_tile, undo_tile};
use crate::features::top_ten::{PLAYER_NAME, Standing};
use crate::features::voyage::{StartIsland, index_of, island_stars, island_talk, sail_on};
use crate::game::ui::verdict;
use crate::game::validation::Mode;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::input::Submitted;
use crate::widgets::view::{Action, Control, Spoken, View, column, row};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, |session| session.mode() == Mode::Play && session.outcome().is_some(), panel);
}

fn panel(ui: Ui, seats: Seats, standing: Res<Standing>, progress: Res<PlayerProgress>, counted: Res<Counted>) -> View {
    let session = &seats.session;
    let (outcome, island) = (session.outcome().unwrap_or(Outcome::Draw), session.island());
    let headline = verdict(&ui.locale, outcome, |side| seats.name(&ui, side));
    let on_time = session
        .referee()
        .state()
        .lost_on_time
        .map(|side| ui.small(t!(ui, "out-of-time", name = seats.name(&ui, side))).centre());
    let is_counted = counted.includes(session);
    let level = session.against_computer().map(|(_, level)| level).filter(|_| is_counted && island.is_none());
    let suggestion = level.and_then(|_| progress.suggestion());
    let island_won = is_counted && island.is_some() && outcome == Outcome::Win(coach::Island::PLAYER);
    let signing = matches!(*standing, Standing::Entered { signed: false, .. });
    let rematch: Action = match island {
        Some(island) => StartIsland(index_of(island)).into(),
        None => Start::Rematch.into(),
    };
    let next = [
        ui.button("new-game", Control::button(t!(ui, "rematch"), rematch).preferred(!signing && !island_won)),
        ui.button("review", Control::button(t!(ui, "review"), Start::Replay)),
    ];
    let is_crowded = island.is_some() || suggestion.is_some();
    let card = ui
        .panel(6.0)
        .padding(16.0, ui.high_or_low(10.0, 8.0))
        .grow()
        .border(2.0, ui.colors().accent)
        .style(|node| node.justify_content = JustifyContent::SpaceEvenly)
        .child(ui.heading(headline, ui.high_or_low(if is_crowded { 44.0 } else { 54.0 }, 34.0)).centre())
        .children(on_time)
        .child(score(&ui, &seats, outcome, is_crowded))
        .children(island_talk(&ui, session))
        .children(island.map(|island| island_stars(&ui, island, session, is_counted)))
        .children(top_ten(&ui, &standing))
        .children(level.map(|level| record_against(&ui, &progress, level)))
        .children(suggestion.map(|suggestion| suggestion_card(&ui, suggestion)))
        .children(island.map(|island| sail_on(&ui, island, island_won)))
        .child(column(8.0).grid(2).children(next));
    let tools = [
        undo_tile(&ui, session),
        export_tile(&ui),
        ui.tile("trophy", Control::button(t!(ui, "top-ten"), Go::To(Screen::HighScores))),
        skin_tile(&ui),
    ];
    side_panel(&ui, column(0.0).child(card), tools.into_iter().filter(|_| !ui.layout.has_low_panel()))
}

/// The winner's portrait is the larger.
fn score(ui: &Ui, seats: &Seats, outcome: Outcome, is_crowded: bool) -> View {
    let is_large = !is_crowded && !ui.layout.has_low_panel();
    let side = |side| {
        let count = seats.session.position().board().count(side);
        let size = if outcome == Outcome::Win(side) { 1.0 } else { 0.76 }
            * if is_large { 156.0 } else { ui.high_or_low(96.0, 76.0) };
        let spoken = Spoken::Label(format!("{}: {count}", seats.name(ui, side)));
        let both = if is_large { column(2.0) } else { row(6.0) }.centre().spoken(spoken);
        both.child(seats.portrait(ui, side, size)).child(ui.figure(count.to_string(), 46.0))
    };
    let pair = row(if is_large { 22.0 } else { 14.0 }).centre().rigid().children(seats.order().map(side));
    pair.when(is_large, |pair| pair.style(|node| node.align_items = AlignItems::End))
}

fn top_ten(ui: &Ui, standing: &Standing) -> Option<View> {
    let note = |words: String| ui.small(words).centre();
    Some(match standing {
        Standing::None => return None,
        Standing::UsedUndo => note(t!(ui, "no-entry-undo")),
        Standing::UsedHint => note(t!(ui, "no-entry-hint")),
        Standing::Practice => note(t!(ui, "no-entry-practice")),
        Standing::TooLow { score } => note(t!(ui, "no-entry-too-low", score = score)),
        Standing::Entered { entry, rank, signed: true, .. } => {
            ui.text(t!(ui, "entered", name = &entry.name, rank = rank + 1, score = entry.score)).centre()
        }
        Standing::Entered { entry, rank, offered, .. } => {
            let field = ui.field(PLAYER_NAME, t!(ui, "your-name"), offered, true);
            let save = ui.icon_button("check", Control::button(t!(ui, "save"), Submitted(PLAYER_NAME)));
            let invitation = ui.text(t!(ui, "enter-your-name", rank = rank + 1, score = entry.score)).centre();
            column(8.0).rigid().child(invitation).child(row(10.0).child(field.flex_1()).child(save))
        }
    })
}
