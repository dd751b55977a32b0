//! The stage beside the board: the two characters, their scores, and the rope that they pull on.
//!
//! This view lays it out and has its words. `scene` draws the rest, in the world, at the view's anchors.

mod scene;

use bevy::prelude::*;
use rules::Side;

use super::says;
use crate::features::panel::Seats;
use crate::game::animation::Talk;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::cartoon::{GOLD, INK, NAVY, PAPER, Tail};
use crate::widgets::view::{Anchor, Spoken, View, column, row};

/// Each of these three is there for the side that moves first, and for the second.
const GROUND: Anchor = Anchor::new("stage ground");
const FIGURE: Anchor = Anchor::new("stage figure");
const SCORE: Anchor = Anchor::new("stage score");
const ROPE: Anchor = Anchor::new("stage rope");
const ROPE_HEIGHT: f32 = 24.0;

pub(super) use scene::plugin;

/// One side's half of the stage.
struct Half<'a, 'u, 'w, 's> {
    ui: &'a Ui<'u>,
    seats: &'a Seats<'w, 's>,
    side: Side,
    /// 0 for the side that moves first.
    place: usize,
    /// What the side on turn is up to.
    doing: &'a str,
    says: Option<String>,
}

/// One half above the other in a column, and side by side in a low panel.
pub(super) fn stage(ui: &Ui, seats: &Seats, talk: &Talk, doing: &str) -> View {
    let [first, second] = [0, 1].map(|place| {
        let side = seats.order()[place];
        Half { ui, seats, side, place, doing, says: says(ui, &seats.session, talk, side) }
    });
    let left = t!(ui, "squares-left", count = seats.session.position().board().empties().len());
    let rope = row(0.0).min_height(ROPE_HEIGHT).anchor(ROPE);
    let sign = row(0.0).centre().style(|node| {
        node.position_type = PositionType::Absolute;
        (node.top, node.width) = (px(ROPE_HEIGHT + 8.0), percent(if ui.layout.has_low_panel() { 100 } else { 40 }));
    });
    let frame = View::default().border(4.0, INK).round(12.0).style(|node| {
        node.position_type = PositionType::Absolute;
        (node.left, node.right, node.top, node.bottom) = (px(-3), px(-3), px(-3), px(-3));
    });
    let (stage, left) =
        (column(0.0).grow().style(|node| node.margin = px(3).all()).child(frame), ui.tag(None, left, PAPER));
    if ui.layout.has_low_panel() {
        let halves = row(0.0).stretch().grow().children([first.beside(), second.beside()]);
        stage.child(halves).child(rope.child(sign.style(|node| node.top = px(-ROPE_HEIGHT - 4.0)).child(left)))
    } else {
        stage.child(first.stacked()).child(rope.child(sign.child(left))).child(second.stacked())
    }
}

impl Half<'_, '_, '_, '_> {
    fn is_on_turn(&self) -> bool {
        self.seats.session.turn() == Some(self.side)
    }

    /// The second half mirrors the first.
    fn area(&self, left: f32, top: f32, right: f32, bottom: f32) -> Rect {
        if self.place == 0 {
            Rect::new(left, top, right, bottom)
        } else {
            Rect::new(1.0 - right, top, 1.0 - left, bottom)
        }
    }

    fn stacked(&self) -> View {
        let figure = View::default().at_fraction(self.area(0.03, 0.07, 0.67, 1.0)).anchor(FIGURE.nth(self.place));
        // The score gives way to a long speech.
        let score = View::default().size(160.0, 96.0).style(|node| (node.flex_shrink, node.min_height) = (1.0, px(40)));
        let plate = column(2.0).grow().style(|node| {
            (node.align_items, node.justify_content, node.min_height) =
                (AlignItems::Center, JustifyContent::End, px(0));
            *if self.place == 0 { &mut node.margin.left } else { &mut node.margin.right } = percent(18);
        });
        let plate = plate.spoken(self.spoken()).child(self.name(9.0));
        let plate = plate.child(score.anchor(SCORE.nth(self.place))).children(self.tags());
        // The second speaks from beneath the sign on the rope.
        let (top, tail) = if self.place == 0 { (0.04, Tail::Left) } else { (0.14, Tail::Right) };
        let words = column(0.0).at_fraction(self.area(0.52, top, 0.985, 0.97)).children(self.bubble(tail)).child(plate);
        View::default().flex_1().anchor(GROUND.nth(self.place)).child(figure).child(words)
    }

    fn beside(&self) -> View {
        let score = View::default().size(96.0, 56.0).anchor(SCORE.nth(self.place));
        let words = column(1.0).style(|node| node.align_items = AlignItems::Start).child(self.name(8.0));
        let head = row(0.0).rigid().style(|node| node.justify_content = JustifyContent::SpaceBetween);
        let tags = row(3.0).wrap().rigid().style(|node| node.margin.top = px(-10)).children(self.tags());
        let plate = column(0.0)
            .rigid()
            .padding(8.0, 0.0)
            .spoken(self.spoken())
            .child(head.child(words).child(score))
            .child(tags);
        let figure = View::default().grow().style(|node| node.margin = UiRect::new(px(0), px(0), px(-14), px(0)));
        let bubble = self.bubble(Tail::Up).map(|bubble| {
            let foot = column(0.0).cover().style(|node| node.justify_content = JustifyContent::End);
            foot.style(|node| node.padding = UiRect::new(px(6), px(6), px(0), px(30))).child(bubble)
        });
        let half = column(0.0).flex_1().anchor(GROUND.nth(self.place));
        half.child(plate).child(figure.anchor(FIGURE.nth(self.place))).children(bubble)
    }

    fn bubble(&self, tail: Tail) -> Option<View> {
        self.says.clone().map(|words| self.ui.bubble(words, tail))
    }

    /// A name of more letters than this is set smaller.
    fn name(&self, letters: f32) -> View {
        let name = self.ui.shortened(&self.seats.name(self.ui, self.side), 14);
        self.ui.inked(&name, if name.chars().count() as f32 > letters { 18.0 } else { 28.0 }, PAPER)
    }

    fn note(&self) -> Option<String> {
        if self.is_on_turn() { Some(self.doing.to_owned()) } else { self.seats.role(self.ui, self.side) }
    }

    /// The side on turn has a pointer as well as a brighter ground, so that the turn does not rest on colour.
    fn tags(&self) -> impl Iterator<Item = View> {
        let (ui, (icon, color)) = (self.ui, if self.is_on_turn() { (Some("play"), GOLD) } else { (None, NAVY) });
        // An empty place, so that the score stays where it is from turn to turn.
        let note =
            self.note().map_or_else(View::default, |note| ui.tag(icon, note, color)).min_height(26.0 * ui.text_scale());
        let stock = self.seats.session.position().stock(self.side);
        let stock = stock.map(|left| ui.tag(None, t!(ui, "discs-left", count = left), PAPER));
        let clock = self.seats.time_left(ui, self.side).map(|time| ui.tag(Some("clock"), time, PAPER));
        [note].into_iter().chain(stock).chain(clock)
    }

    fn spoken(&self) -> Spoken {
        let (ui, seats, side) = (self.ui, self.seats, self.side);
        let stock = seats.session.position().stock(side).map(|left| t!(ui, "discs-left", count = left));
        let parts = [
            Some(format!("{}: {}", seats.name(ui, side), seats.score(side))),
            self.note(),
            stock,
            seats.time_left(ui, side),
        ];
        Spoken::Label(parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}
