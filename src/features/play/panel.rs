//! The panel during a game: the characters or the moves, and the tools.

use std::time::Duration;

use bevy::prelude::*;

use super::is_over;
use super::stage::stage;
use super::summary::name_entry;
use crate::base::{Frames, Menu, Screen};
use crate::features::coach::{Analysis, analysis_chip};
use crate::features::in_play::{Prize, Stakes};
use crate::features::online::Table;
use crate::features::panel::{
    Seats, Tool, hint_card, menu_tool, move_list, music_tool, new_game_tool, skin_tool, square_prompt, undo_tool,
    way_out_tool,
};
use crate::features::top_ten::Standing;
use crate::features::voyage::island_talk;
use crate::game::ai_turn::{AskForHint, Hint};
use crate::game::animation::{Celebration, Talk};
use crate::game::validation::{Mode, Mover, Session, SessionRequest};
use crate::platform::IS_PAGE;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{AddView, Control, Slot, View, column, row};

const DOT_EVERY: Duration = Duration::from_millis(350);
/// A lower panel has no room for a row of tabs, or for the tools' names.
const ROOMY_FROM: f32 = 500.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tabs>().add_observer(choose_tab);
    let is_under_way = |session: Res<Session>, celebration: Res<Celebration>| {
        session.mode() == Mode::Play && !is_over(&session, &celebration)
    };
    app.add_view(Slot::Page, in_state(Screen::Board).and_then(is_under_way), panel);
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
enum Tab {
    Players,
    Moves,
}

/// The tab that shows in each kind of skin.
#[derive(Resource)]
struct Tabs {
    lively: Tab,
    quiet: Tab,
}

impl Default for Tabs {
    fn default() -> Self {
        Self { lively: Tab::Players, quiet: Tab::Moves }
    }
}

fn choose_tab(tab: On<Tab>, ui: Ui, mut tabs: ResMut<Tabs>) {
    *if ui.theme.skin.is_quiet() { &mut tabs.quiet } else { &mut tabs.lively } = *tab;
}

fn panel(
    ui: Ui,
    seats: Seats,
    (stakes, table): (Stakes, Table),
    (hint, analysis, standing): (Res<Hint>, Res<Analysis>, Res<Standing>),
    (tabs, talk): (Res<Tabs>, Res<Talk>),
    (menu, time, mut frames): (Res<State<Menu>>, Res<Time<Real>>, ResMut<Frames>),
) -> View {
    let session = &seats.session;
    let doing = if hint.is_searching() || session.mover() == Some(Mover::Computer) {
        if *menu == Menu::None {
            frames.want_in(DOT_EVERY);
        }
        let dots = 1 + (time.elapsed().as_millis() / DOT_EVERY.as_millis() % 3) as usize;
        format!("{} {}", t!(ui, "thinking"), "•".repeat(dots))
    } else if session.mover() == Some(Mover::Remote) {
        // Without dots, which would draw frames for as long as the other thinks.
        t!(ui, "thinking")
    } else {
        t!(ui, "your-move")
    };
    let tab = if ui.theme.skin.is_quiet() { tabs.quiet } else { tabs.lively };
    let body = match tab {
        Tab::Players => stage(&ui, &seats, &talk, &doing),
        Tab::Moves => column(9.0)
            .children(island_talk(&ui, session))
            .child(seats.cards(&ui, !ui.layout.has_low_panel(), Some(doing)))
            .child(row(8.0).rigid().child(status(&ui, &seats).flex_1()).child(analysis_chip(&ui, &analysis, &stakes)))
            .child(move_list(&ui, session.game()))
            .scrolling(ui.colors().accent),
    };
    let sign = |words: String| {
        let words = ui.sized(words, 14.0).color(ui.colors().accent).centre();
        row(0.0).centre().child(column(0.0).padding(10.0, 0.0).round(9.0).fill(ui.colors().panel).child(words)).rigid()
    };
    let is_barred = stakes.bar_advice();
    let terms = if is_barred { Some("advice-is-off").filter(|_| !session.is_online()) } else { cost_of_help(session) };
    let is_roomy = ui.layout.panel.height() >= ROOMY_FROM;
    column(6.0)
        .at(ui.layout.panel)
        .children(is_roomy.then(|| head(&ui, &table, tab)))
        .child(body.keyed(&tab))
        .children(hint_card(&ui, &hint))
        .children(seats.match_score(&ui).map(sign))
        .children(table.strip(&ui))
        .children(stakes.warning(&ui.locale).filter(|_| !is_barred).map(|words| ui.caution(words)))
        // A name can be typed from the moment that the game is won.
        .children(name_entry(&ui, &standing).or_else(|| terms.map(|key| sign(t!(ui, key)))))
        .child(tools(&ui, session, (&stakes, &table), tab, is_roomy))
        .children(square_prompt(&ui))
        .keyed(&Mode::Play)
}

/// A pass, or else the rules.
fn status(ui: &Ui, seats: &Seats) -> View {
    let (colors, position) = (ui.colors(), seats.session.position());
    let line = row(0.0).centre().min_height(32.0).round(9.0);
    if let Some(side) = position.passed() {
        let words = ui.sized(t!(ui, "passed", name = seats.name(ui, side)), 17.0);
        line.fill(colors.card).child(words.color(colors.card_text).centre())
    } else {
        let left = ui.sized(t!(ui, "squares-left", count = position.board().empties().len()), 14.0).centre();
        line.child(column(0.0).flex_1().child(ui.small(ui.locale.rules(position.rules())).centre()).child(left))
    }
}

fn cost_of_help(session: &Session) -> Option<&'static str> {
    session.against_computer().filter(|_| session.referee().state().counts)?;
    Some(match (session.referee().is_ranked(), Prize::of(session.stored())) {
        (true, Prize::Stars) => "help-costs-stars",
        (true, Prize::Strength) => "help-costs-strength",
        (true, Prize::TopTen) => "help-costs-top-ten",
        (false, Prize::Stars) => "help-cost-stars",
        (false, Prize::Strength) => "help-cost-strength",
        (false, Prize::TopTen) => "help-cost-top-ten",
    })
}

impl Tab {
    fn icon_and_name(self, ui: &Ui) -> (&'static str, String) {
        match self {
            Self::Players => ("person", t!(ui, "players")),
            Self::Moves => ("moves", t!(ui, "moves")),
        }
    }
}

fn head(ui: &Ui, table: &Table, shown: Tab) -> View {
    let tabs = [Tab::Players, Tab::Moves].map(|tab| {
        let (icon, name) = tab.icon_and_name(ui);
        let control = Control::choice(name, tab == shown, tab);
        ui.pictured_choice(Some(ui.icon(icon, 18.0, ui.ink(&control))), control).flex_1()
    });
    // In a page, Link would copy a turn to answer.
    let way_out = table.invite(ui).filter(|_| IS_PAGE).map_or_else(|| way_out_tool(ui), |invite| ("eye", invite));
    let buttons = [new_game_tool(ui), way_out].map(|(icon, control)| ui.round_button(icon, control, false));
    row(7.0).rigid().children(tabs).children(buttons)
}

fn tools(ui: &Ui, session: &Session, (stakes, table): (&Stakes, &Table), shown: Tab, is_roomy: bool) -> View {
    let redo = Control::button(t!(ui, "redo"), SessionRequest::Redo).enabled(!session.game().undone().is_empty());
    let can_hint = session.mover() == Some(Mover::Person) && !stakes.bar_advice();
    let mut tools: Vec<Tool> = vec![
        undo_tool(ui, session),
        table.draw(ui).map_or(("redo", redo), |draw| ("half", draw)),
        ("hint", Control::button(t!(ui, "hint"), AskForHint).enabled(can_hint)),
        skin_tool(ui),
        music_tool(ui),
    ];
    if !is_roomy {
        let other = if shown == Tab::Players { Tab::Moves } else { Tab::Players };
        let (icon, name) = other.icon_and_name(ui);
        let usual = || if IS_PAGE { way_out_tool(ui) } else { new_game_tool(ui) };
        tools.extend([(icon, Control::button(name, other)), table.say(ui).map_or_else(usual, |say| ("smile", say))]);
    }
    tools.push(menu_tool(ui));
    let bar = column(2.0).grid(tools.len() as u16);
    bar.children(tools.into_iter().map(|(icon, control)| ui.round_button(icon, control, is_roomy)))
}
