//! A verdict on the board: the move's grade, the better move, and what shows why.

use bevy::prelude::*;
use coach::Grade;

use super::Reviewing;
use super::lines::{Judged, harmful_line};
use crate::features::coach::badges::{grade_badge, grade_color};
use crate::features::coach::notes::Pen;
use crate::game::validation::Session;
use crate::widgets::view::View;

impl Reviewing {
    /// Without `explained`, the grade alone. A line is only ever drawn on the board that it can be played from.
    pub(in crate::features::coach) fn notes(&self, pen: &Pen, session: &Session, explained: bool) -> Vec<View> {
        let (game, judged) = (session.game(), self.judged(session));
        let just_played = judged.as_ref().filter(|judged| judged.is_just_played()).map(|judged| judged.verdict);
        let grade = just_played.map(|verdict| pen.grade(verdict.played, verdict.grade));
        if !explained {
            return grade.into_iter().collect();
        }
        let goes_aside =
            session.lines().fork_of(&[game.moves(), &game.undone()[..game.undone().len().min(1)]].concat()).is_some();
        let harm = just_played.map(harmful_line).and_then(|line| line.get(1..)).filter(|line| !line.is_empty());
        let ahead = harm.unwrap_or(if goes_aside { game.undone() } else { &[] });
        let pointers = judged.as_ref().and_then(Judged::evidence).into_iter().flat_map(|(squares, is_better)| {
            let color = grade_color(if is_better { Grade::Best } else { Grade::Blunder });
            squares.iter().map(
                move |square| if squares.len() > 2 { pen.frame(square, color) } else { pen.pointer(square, color) },
            )
        });
        // In its corner, where the line has a disc there.
        let star = judged.as_ref().and_then(Judged::star).map(|square| match ahead.contains(&square) {
            true => pen.grade(square, Grade::Best),
            false => grade_badge(pen.ui, Grade::Best, pen.grid.cell * 0.7).at(pen.grid.rect(square, 0.7)),
        });
        pointers.chain(pen.line(*game.position(), ahead)).chain(star).chain(grade).collect()
    }
}
