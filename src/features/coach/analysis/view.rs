//! The values on the board, their legend, and the switch. An exact value has corners and is light; an estimate is dark.

use bevy::prelude::*;
use engine::MoveValue;
use rules::Square;
use skins::FRAME_BAND;

use super::{Analysis, ToggleAnalysis};
use crate::features::coach::badges::grade_badge;
use crate::features::coach::notes::Pen;
use crate::features::in_play::Stakes;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{Control, Spoken, View, column, row};

/// A narrower square has room for the number alone.
const ROOM_FOR_A_SIGN: f32 = 60.0;
/// Of the heavy font, as a share of its size.
const DIGIT_WIDTH: f32 = 0.64;

impl Analysis {
    pub(in crate::features::coach) fn notes(&self, pen: &Pen) -> Option<Vec<View>> {
        let best = self.values().first().filter(|_| self.on)?.value;
        let tags = self.values().iter().map(|value| tag(pen, value, value.value == best));
        Some([legend(pen.ui, self.values())].into_iter().chain(tags).collect())
    }

    /// A move's value in the position on the board, once it is known.
    pub(crate) fn value_text(&self, square: Square) -> Option<String> {
        self.values().iter().find(|value| value.square == square).map(signed)
    }
}

/// In whole discs.
pub(super) fn signed(value: &MoveValue) -> String {
    match value.value.round() as i16 {
        0 => "0".into(),
        discs => format!("{discs:+}").replace('-', "−"),
    }
}

fn shape(ui: &Ui, view: View, exact: bool) -> View {
    let colors = ui.colors();
    match exact {
        true => view.round(4.0).fill(colors.card).border(2.0, colors.card_text),
        false => view.circle().fill(colors.panel).border(2.0, colors.muted),
    }
}

fn tag(pen: &Pen, value: &MoveValue, is_best: bool) -> View {
    let (ui, cell, number) = (pen.ui, pen.grid.cell, signed(value));
    let (colors, roomy) = (ui.colors(), cell >= ROOM_FOR_A_SIGN);
    let key = if value.exact { "value-exact" } else { "value-estimated" };
    let spoken = t!(ui, key, square = value.square.to_string(), value = &number);
    let ink = if value.exact || is_best { colors.card_text } else { colors.text };
    let number = if roomy && !value.exact { format!("≈ {number}") } else { number };
    // Wider than tall, so that it is never taken for a disc.
    let extent = cell * if roomy { vec2(0.94, 0.52) } else { vec2(0.96, 0.66) };
    let fitting = (extent.x - 6.0) / (DIGIT_WIDTH * number.replace(' ', "").chars().count() as f32);
    let size = fitting.min(cell * if roomy { 0.28 } else { 0.44 }).floor();
    let place = Rect::from_center_size(pen.grid.rect(value.square, 1.0).center(), extent);
    let tag = shape(ui, column(0.0).at(place).centre(), value.exact).when(is_best, |tag| tag.fill(colors.accent));
    let tag = tag.when(!roomy && !value.exact, |tag| tag.round(extent.y * 0.36));
    let star = is_best.then(|| {
        let size = (pen.badge_size() * 0.76).min(cell * 0.36);
        let corner = vec2(place.width() - size * 0.6, -size * 0.2);
        grade_badge(ui, coach::Grade::Best, size).at(Rect::from_center_size(corner, Vec2::splat(size)))
    });
    tag.spoken(Spoken::Label(spoken)).child(ui.figure(number, size.round()).color(ink)).children(star)
}

/// It lies on the board's frame, beneath the squares.
fn legend(ui: &Ui, values: &[MoveValue]) -> View {
    let band = ui.layout.board.width() * FRAME_BAND;
    let field = ui.layout.board.width() - 2.0 * band;
    let exact = values.iter().all(|value| value.exact);
    let words = ui.figure(t!(ui, if exact { "legend-exact" } else { "legend-estimated" }), 15.0);
    let pill = row(7.0).padding(12.0, 1.0).circle().fill(ui.colors().panel);
    let pill = pill.child(shape(ui, View::default().size(22.0, 14.0), exact)).child(words);
    row(0.0).at(Rect::new(0.0, field, field, field + band)).centre().child(pill)
}

fn switch(ui: &Ui, analysis: &Analysis, stakes: &Stakes) -> Control {
    Control::switch(t!(ui, "analysis"), analysis.on, ToggleAnalysis).enabled(!stakes.bar_advice())
}

pub(crate) fn analysis_tile(ui: &Ui, analysis: &Analysis, stakes: &Stakes) -> View {
    ui.tile_switch("analysis", switch(ui, analysis, stakes))
}

/// The switch with its name beside its icon.
pub(crate) fn analysis_chip(ui: &Ui, analysis: &Analysis, stakes: &Stakes) -> View {
    let (colors, on, control) = (ui.colors(), analysis.on, switch(ui, analysis, stakes));
    let ink = if on { colors.card_text } else { ui.ink(&control) };
    let name = ui.sized(&control.name, 14.0 / ui.text_scale().sqrt()).color(ink).one_line();
    let content = row(6.0).padding(10.0, 0.0).min_height(40.0).centre();
    let content = content.child(ui.icon(if on { "check" } else { "analysis" }, 22.0, ink)).child(name);
    ui.control(control, content).when(on, |switch| switch.fill(colors.accent))
}
