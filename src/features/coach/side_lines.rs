//! A line of the coach's becomes a side line, to be stepped through like any other.

use bevy::prelude::*;
use rules::{Position, Square};

use super::notes::Pen;
use crate::game::validation::{LineEdit, SessionRequest};
use crate::widgets::view::{Spoken, View, picture, row};

/// More of a line than this would crowd the board.
const MOST_DRAWN: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_line);
}

#[derive(Event, Clone, Debug)]
pub(super) struct FollowLine {
    /// The moves that lead to the line.
    pub(super) from: Vec<Square>,
    pub(super) line: Vec<Square>,
    /// How many of its moves are to be on the board.
    pub(super) played: usize,
}

fn follow_line(follow: On<FollowLine>, mut commands: Commands) {
    let path = [&follow.from[..], &follow.line].concat();
    commands.trigger(SessionRequest::EditLines(LineEdit::Add(path.clone())));
    commands.trigger(SessionRequest::Visit(path, follow.from.len() + follow.played));
}

impl Pen<'_, '_> {
    /// A small numbered disc for each move that would be played from here.
    pub(super) fn line(&self, mut position: Position, line: &[Square]) -> Vec<View> {
        let (ui, colors) = (self.ui, self.ui.colors());
        let moves = line.iter().take(MOST_DRAWN).map_while(|&square| position.play(square).ok()).zip(1..);
        let marks = moves.flat_map(|(played, number): (_, u8)| {
            let disc = picture(ui.theme.piece(played.side).clone()).at(self.grid.rect(played.square, 0.62));
            let number = ui.figure(number.to_string(), (self.badge_size() * 0.66).round()).color(colors.card_text);
            let badge = row(0.0).centre().circle().fill(colors.card).border(1.0, colors.card_text);
            [disc, self.pin(badge.child(number.spoken(Spoken::Silent)), played.square, vec2(0.7, 0.7))]
        });
        marks.collect()
    }
}
