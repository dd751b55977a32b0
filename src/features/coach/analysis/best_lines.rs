//! The analysis in the replay's panel: how deep it has looked, and the play that it expects after the best moves.

use bevy::prelude::*;
use engine::MoveValue;

use super::view::signed;
use super::{Analysis, ToggleDeepening};
use crate::features::coach::side_lines::FollowLine;
use crate::game::validation::Session;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{Control, View, column, row};

const LINES_SHOWN: usize = 3;
/// The width of a move in a line, at most.
const MOVE_WIDTHS: [f32; 2] = [26.0, 36.0];

impl Analysis {
    pub(crate) fn best_lines(&self, ui: &Ui, session: &Session) -> Option<View> {
        let card = (self.on && session.turn().is_some()).then(|| ui.panel(0.0).padding(8.0, 6.0).rigid())?;
        let (values, height) = (self.values(), (28.0 * ui.text_scale()).max(ui.layout.least_control.unwrap_or(0.0)));
        let is_solved = !values.is_empty() && values.iter().all(|value| value.exact);
        let depth = match values.iter().map(|value| value.depth).max() {
            _ if is_solved => t!(ui, "analysis-solved"),
            Some(depth) if self.is_searching() => t!(ui, "analysis-deepening", depth = depth),
            Some(depth) => t!(ui, "analysis-depth", depth = depth),
            None => t!(ui, "thinking"),
        };
        let (icon, key) = if self.goes_deeper { ("close", "analysis-stop") } else { ("down", "analysis-deeper") };
        let deeper = ui
            .small_button(icon, Control::button(t!(ui, key), ToggleDeepening).enabled(!is_solved || self.goes_deeper));
        let head =
            row(6.0).child(row(0.0).padding(6.0, 0.0).flex_1().child(ui.small(depth))).child(deeper.width(140.0));
        let lines = values.iter().take(LINES_SHOWN).map(|value| line(ui, session, value, height));
        Some(card.child(head).child(column(0.0).min_height(LINES_SHOWN as f32 * height).children(lines)))
    }
}

fn line(ui: &Ui, session: &Session, value: &MoveValue, height: f32) -> View {
    let move_width = MOVE_WIDTHS[usize::from(session.game().rules().size.get() > 8)] * ui.text_scale();
    let shown = &value.line[..value.line.len().min(((ui.layout.panel.width() - 110.0) / move_width) as usize)];
    let moves = Vec::from_iter(shown.iter().map(ToString::to_string)).join(" ");
    let name = t!(ui, "analysis-line", value = signed(value), moves = &moves);
    let number = row(0.0).width(54.0).rigid().child(ui.figure(signed(value), 17.0).color(ui.colors().accent));
    let content =
        row(4.0).padding(4.0, 0.0).min_height(height).clip().child(number).child(ui.sized(moves, 16.0).one_line());
    let follow = FollowLine { from: session.game().moves().to_vec(), line: shown.to_vec(), played: 1 };
    ui.quiet_control(Control::button(name, follow), content)
}
