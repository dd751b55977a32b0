//! A verdict on the board: the move's grade, the better move, and the line that shows why.

use bevy::prelude::*;
use coach::{Grade, Verdict};
use rules::{Position, Square};

use crate::features::coach::badges::{grade_badge, grade_color};
use crate::features::coach::notes::Pen;
use crate::widgets::view::{Spoken, View, picture, row};

/// More of the best line than this would crowd the board and the panel.
pub(super) const BEST_LINE_SHOWN: usize = 4;

impl Pen<'_, '_> {
    /// Without `explained`, the grade alone.
    pub(crate) fn verdict(&self, verdict: &Verdict, explained: bool) -> Vec<View> {
        let mut marks = Vec::new();
        if explained && verdict.grade >= Grade::Inaccuracy {
            let best_line = &verdict.best_line[..verdict.best_line.len().min(BEST_LINE_SHOWN)];
            let line = verdict.reason.as_ref().map_or(best_line, |reason| &reason.line);
            let squares = verdict.reason.iter().flat_map(|reason| reason.squares.iter());
            marks.extend(squares.map(|square| self.pointer(square, grade_color(Grade::Blunder))));
            marks.extend(self.line(verdict.position, line, verdict.played));
        }
        if explained && verdict.grade != Grade::Best {
            marks.push(self.better_move(verdict));
        }
        marks.push(self.grade(verdict.played, verdict.grade));
        marks
    }

    /// A star on the square, or in its corner where the reason's line has a disc there.
    fn better_move(&self, verdict: &Verdict) -> View {
        if verdict.reason.as_ref().is_some_and(|reason| reason.line.contains(&verdict.best)) {
            return self.grade(verdict.best, Grade::Best);
        }
        grade_badge(self.ui, Grade::Best, self.grid.cell * 0.7).at(self.grid.rect(verdict.best, 0.7))
    }

    /// A small numbered disc for each move after the line's first, which has a mark of its own.
    fn line(&self, mut position: Position, line: &[Square], taken: Square) -> Vec<View> {
        let (ui, colors) = (self.ui, self.ui.colors());
        let moves = line.iter().map_while(|&square| position.play(square).ok()).enumerate().skip(1);
        let marks = moves.flat_map(|(number, played)| {
            let disc = picture(ui.theme.piece(played.side).clone()).at(self.grid.rect(played.square, 0.62));
            let number = ui.figure(number.to_string(), (self.badge_size() * 0.66).round()).color(colors.card_text);
            let badge = row(0.0).centre().circle().fill(colors.card).border(1.0, colors.card_text);
            let badge = self.pin(badge.child(number.spoken(Spoken::Silent)), played.square, vec2(0.7, 0.7));
            (played.square != taken).then_some(disc).into_iter().chain([badge])
        });
        marks.collect()
    }
}
