//! The controls for clocks, a handicap and advice. They change the [`NewGameChoices`].

use std::time::Duration;

use bevy::prelude::*;
use referee::{Handicap, TimeControl};
use rules::{BySide, Side};
use skins::Skin;

use super::{NewGameChoices, stepped};
use crate::base::{Go, Menu};
use crate::services::locale::{Locale, t};
use crate::services::saving::Prefs;
use crate::services::skin::SkinCatalog;
use crate::widgets::view::{AddView, Control, View, column, row};
use crate::widgets::{Shape, Ui};

/// The first is no clock.
const MINUTES: [u64; 9] = [0, 1, 3, 5, 10, 15, 30, 60, 90];
const INCREMENT_SECONDS: [u64; 8] = [0, 1, 2, 3, 5, 10, 15, 30];
const NO_CLOCK: TimeControl = TimeControl::new(Duration::ZERO, Duration::ZERO);

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Conditions, menu).add_observer(apply_change);
}

/// A step is for one side's clock, or else for both.
#[derive(Event, Clone, Copy, Debug)]
enum Change {
    Time(Option<Side>, isize),
    Increment(Option<Side>, isize),
    SeparateClocks,
    Corners(u8),
    Favour(Side),
    Advice,
}

fn clock_of(choices: &NewGameChoices, side: Option<Side>) -> TimeControl {
    choices.clocks().map_or(NO_CLOCK, |clocks| clocks[side.unwrap_or(choices.own_side())])
}

/// One side cannot do without a clock while the other has one.
fn with_time(clock: TimeControl, side: Option<Side>, by: isize) -> Option<TimeControl> {
    let minutes = stepped(&MINUTES[usize::from(side.is_some())..], clock.time.as_secs() / 60, by)?;
    Some(TimeControl::new(Duration::from_mins(minutes), clock.increment))
}

fn with_increment(clock: TimeControl, by: isize) -> Option<TimeControl> {
    let seconds = stepped(&INCREMENT_SECONDS, clock.increment.as_secs(), by).filter(|_| clock != NO_CLOCK)?;
    Some(TimeControl::new(clock.time, Duration::from_secs(seconds)))
}

fn set_clock(choices: &mut NewGameChoices, side: Option<Side>, change: impl Fn(TimeControl) -> Option<TimeControl>) {
    let Some(clock) = change(clock_of(choices, side)) else { return };
    let clocks = BySide::from_fn(|other| if side == Some(!other) { clock_of(choices, Some(other)) } else { clock });
    choices.conditions.clocks = Some(clocks).filter(|_| !clock.time.is_zero());
}

fn has_separate_clocks(choices: &NewGameChoices) -> bool {
    choices.clocks().is_some_and(|clocks| choices.conditions.separate_clocks || clocks.black != clocks.white)
}

fn apply_change(change: On<Change>, mut prefs: ResMut<Prefs>) {
    let mut choices = NewGameChoices::of(&prefs);
    let handicap = choices.handicap();
    match *change {
        Change::Time(side, by) => set_clock(&mut choices, side, |clock| with_time(clock, side, by)),
        Change::Increment(side, by) => set_clock(&mut choices, side, |clock| with_increment(clock, by)),
        Change::SeparateClocks => {
            choices.conditions.separate_clocks = !has_separate_clocks(&choices);
            set_clock(&mut choices, None, Some);
        }
        Change::Corners(corners) => {
            choices.conditions.handicap = Handicap::new(handicap.map_or(choices.own_side(), Handicap::side), corners);
        }
        Change::Favour(side) => {
            choices.conditions.handicap = handicap.and_then(|old| Handicap::new(side, old.corners()))
        }
        Change::Advice => choices.conditions.allows_advice = !choices.allows_advice(),
    }
    choices.remember(&mut prefs);
}

fn menu(ui: Ui, catalog: Res<SkinCatalog>) -> View {
    let choices = NewGameChoices::of(&ui.prefs);
    let skin = catalog.get(choices.skin());
    let clocks = clock_controls(&ui, &choices, skin);
    let rest = column(12.0).rigid().child(handicap_controls(&ui, &choices, skin)).child(advice_switch(&ui, &choices));
    let done = ui.button("check", Control::button(t!(ui, "done"), Go::Back).preferred(true));
    let (width, body) = match ui.layout.shape {
        Shape::Strip => {
            let halves = [clocks, rest.child(done)].map(View::flex_1);
            (900.0, column(0.0).child(row(20.0).rigid().stretch().children(halves)))
        }
        _ => (600.0, column(12.0).children([clocks, rest, done])),
    };
    ui.dialog(t!(ui, "conditions"), width, body)
}

/// The time and the increment, for both sides or for each.
fn clock_controls(ui: &Ui, choices: &NewGameChoices, skin: &Skin) -> View {
    let is_separate = has_separate_clocks(choices);
    let steppers = if is_separate {
        let pair = |side| {
            let name = ui.shortened(&ui.locale.side_name(skin, side), 12);
            [
                time_stepper(ui, choices, Some(side), &t!(ui, "time-of", name = &name)),
                increment_stepper(ui, choices, Some(side), &t!(ui, "increment-of", name = &name)),
            ]
        };
        column(12.0).grid(2).children([choices.own_side(), !choices.own_side()].into_iter().flat_map(pair))
    } else {
        let time = time_stepper(ui, choices, None, &t!(ui, "game-clock"));
        column(12.0).child(time).child(increment_stepper(ui, choices, None, &t!(ui, "increment")))
    };
    let separate = Control::switch(t!(ui, "separate-clocks"), is_separate, Change::SeparateClocks);
    column(12.0).rigid().child(steppers).child(ui.switch(separate.enabled(choices.clocks().is_some())))
}

/// The time alone, unless each side has its own.
pub(super) fn shared_time_stepper(ui: &Ui, choices: &NewGameChoices) -> Option<View> {
    (!has_separate_clocks(choices)).then(|| time_stepper(ui, choices, None, &t!(ui, "game-clock")))
}

fn time_stepper(ui: &Ui, choices: &NewGameChoices, side: Option<Side>, name: &str) -> View {
    let clock = clock_of(choices, side);
    let shown = match side {
        _ if clock == NO_CLOCK => t!(ui, "off"),
        Some(_) => ui.locale.length_of_time(clock.time),
        None => t!(ui, "minutes-each", count = clock.time.as_secs() / 60),
    };
    let step = |by| (Change::Time(side, by), with_time(clock, side, by).is_some());
    ui.stepper(name, ui.text(shown).centre(), step(-1), step(1))
}

fn increment_stepper(ui: &Ui, choices: &NewGameChoices, side: Option<Side>, name: &str) -> View {
    let clock = clock_of(choices, side);
    let step = |by| (Change::Increment(side, by), with_increment(clock, by).is_some());
    ui.stepper(name, ui.text(ui.locale.length_of_time(clock.increment)).centre(), step(-1), step(1))
}

/// How many corners, and for whom.
fn handicap_controls(ui: &Ui, choices: &NewGameChoices, skin: &Skin) -> View {
    let handicap = choices.handicap();
    let counts = (0..=4).map(|corners| {
        let is_chosen = handicap.map_or(0, Handicap::corners) == corners;
        ui.choice(Control::choice(corners.to_string(), is_chosen, Change::Corners(corners)))
    });
    let sides = [choices.own_side(), !choices.own_side()].map(|side| {
        let name = t!(ui, "handicap-for", name = ui.shortened(&ui.locale.side_name(skin, side), 14));
        let control = Control::choice(name, handicap.map(Handicap::side) == Some(side), Change::Favour(side));
        ui.choice(control.enabled(handicap.is_some()))
    });
    column(7.0)
        .rigid()
        .child(ui.choices(t!(ui, "handicap-corners"), 5, counts))
        .child(column(7.0).grid(2).children(sides))
}

fn advice_switch(ui: &Ui, choices: &NewGameChoices) -> View {
    ui.switch(Control::switch(t!(ui, "advice"), choices.allows_advice(), Change::Advice))
}

/// Such as `5 min + 3 s · Luffy: 2 corners ahead`. `None` for a game with nothing of the kind.
pub(super) fn conditions_in_words(locale: &Locale, choices: &NewGameChoices, skin: &Skin) -> Option<String> {
    let name = |side| locale.side_name(skin, side);
    let clocks = choices.clocks().map(|clocks| {
        if clocks.black == clocks.white {
            return locale.time_control(clocks.black);
        }
        let sides = [choices.own_side(), !choices.own_side()];
        sides.map(|side| format!("{} {}", name(side), locale.time_control(clocks[side]))).join(", ")
    });
    let handicap = choices.handicap().map(|it| t!(locale, "handicap-is", name = name(it.side()), count = it.corners()));
    let advice = (!choices.allows_advice()).then(|| t!(locale, "no-advice"));
    [clocks, handicap, advice].into_iter().flatten().reduce(|all, part| format!("{all} · {part}"))
}
