//! The values on the board, their legend, and the switch. An exact value has corners and is light; an estimate is dark.

use bevy::prelude::*;
use engine::MoveValue;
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

impl Analysis {
    pub(in crate::features::coach) fn notes(&self, pen: &Pen) -> Option<Vec<View>> {
        let best = self.values.first()?.value;
        let tags = self.values.iter().map(|value| tag(pen, value, value.value == best));
        Some([legend(pen.ui, &self.values)].into_iter().chain(tags).collect())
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
    let (ui, cell, discs) = (pen.ui, pen.grid.cell, value.value.round() as i16);
    let (colors, roomy) = (ui.colors(), cell >= ROOM_FOR_A_SIGN);
    let number = if discs == 0 { "0".into() } else { format!("{discs:+}").replace('-', "−") };
    let key = if value.exact { "value-exact" } else { "value-estimated" };
    let spoken = t!(ui, key, square = value.square.to_string(), value = &number);
    let ink = if value.exact || is_best { colors.card_text } else { colors.text };
    let number = if roomy && !value.exact { format!("≈ {number}") } else { number };
    let size = cell * if roomy { 0.28 } else { 0.48 } * if discs.abs() > 99 { 0.78 } else { 1.0 };
    // Wider than tall, so that it is never taken for a disc.
    let extent = cell * if roomy { vec2(0.94, 0.52) } else { vec2(1.0, 0.74) };
    let place = Rect::from_center_size(pen.grid.rect(value.square, 1.0).center(), extent);
    let tag = shape(ui, column(0.0).at(place).centre(), value.exact).when(is_best, |tag| tag.fill(colors.accent));
    let star = is_best.then(|| {
        let size = pen.badge_size() * 0.76;
        let corner = vec2(place.width() - size * 0.3, -size * 0.15);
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

/// The switch as a tile, or else as a chip with its name beside its icon.
pub(crate) fn analysis_switch(ui: &Ui, analysis: &Analysis, stakes: &Stakes, as_tile: bool) -> View {
    let (colors, on) = (ui.colors(), analysis.on);
    let control = Control::switch(t!(ui, "analysis"), on, ToggleAnalysis).enabled(!stakes.bar_advice());
    let ink = if on { colors.card_text } else { ui.ink(&control) };
    let name = ui.sized(&control.name, 14.0 / ui.text_scale().sqrt()).color(ink).one_line();
    let content = if as_tile { column(1.0).min_height(56.0) } else { row(6.0).padding(10.0, 0.0).min_height(40.0) };
    let content = content.centre().child(ui.icon(if on { "check" } else { "analysis" }, 22.0, ink)).child(name);
    ui.control(control, content).when(on, |switch| switch.fill(colors.accent))
}
