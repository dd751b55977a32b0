//! The two players: portraits, names, scores, stocks and clocks.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rules::Side;

use crate::game::animation::{Face, Moods};
use crate::game::validation::{Mode, Session};
use crate::services::locale::t;
use crate::services::saving::Players;
use crate::widgets::Ui;
use crate::widgets::view::{Spoken, View, column, picture, row};

/// In a larger stock, each disc that is drawn stands for several.
const MOST_DISCS_IN_A_RACK: u16 = 32;
const RACK_HEIGHT: f32 = 22.0;

#[derive(SystemParam)]
pub(crate) struct Seats<'w, 's> {
    pub(crate) session: Res<'w, Session>,
    pub(crate) moods: Res<'w, Moods>,
    players: Res<'w, Players>,
    faces: Query<'w, 's, &'static Face>,
}

impl Seats<'_, '_> {
    /// The side that moves first comes first.
    pub(crate) fn order(&self) -> [Side; 2] {
        let first = self.session.game().rules().first;
        [first, !first]
    }

    pub(crate) fn name(&self, ui: &Ui, side: Side) -> String {
        ui.locale.player_name(self.session.stored(), &ui.theme.skin, side)
    }

    /// Counted from the discs as drawn, so that it ticks as they turn.
    pub(crate) fn score(&self, side: Side) -> usize {
        self.faces.iter().filter(|face| face.0 == Some(side)).count()
    }

    /// Of the discs, from 0 to 1.
    pub(crate) fn share(&self, side: Side) -> f32 {
        let own = self.score(side);
        own as f32 / (own + self.score(!side)).max(1) as f32
    }

    pub(crate) fn portrait(&self, ui: &Ui, side: Side, size: f32) -> View {
        let hop = self.moods.hop(side);
        let transform =
            UiTransform { scale: Vec2::splat(1.0 + 0.14 * hop), ..UiTransform::from_xy(px(0), px(-6.0 * hop)) };
        picture(ui.theme.portrait(side, self.moods.of(side))).square(size).transform(transform)
    }

    /// Who sits there: you, a player, or the computer at its level.
    pub(crate) fn role(&self, ui: &Ui, side: Side) -> Option<String> {
        match ui.locale.computer_name(self.session.seat(side)) {
            Some(level) => Some(t!(ui, "computer-level", level = level)),
            None => {
                let name = self.players.name_at(self.session.stored(), side).map(|name| ui.shortened(name, 14));
                name.or_else(|| (self.session.own_side() == Some(side)).then(|| t!(ui, "you")))
            }
        }
    }

    /// Such as `Games won: Red 2 – 1 Blue`, from the first rematch on.
    pub(crate) fn match_score(&self, ui: &Ui) -> Option<String> {
        let game = self.session.stored();
        if game.earlier_games.is_empty() {
            return None;
        }
        let (score, [first, second]) = (game.match_score(), self.order());
        let name = |side| ui.shortened(&self.name(ui, side), 12);
        let wins = format!("{} {} – {} {}", name(first), score.wins(first), score.wins(second), name(second));
        Some(t!(ui, "match-score", score = wins, draws = score.draws()))
    }

    /// A card for each side, one above the other where there is room. `doing` is what the side on turn is up to.
    pub(crate) fn cards(&self, ui: &Ui, roomy: bool, doing: Option<String>) -> View {
        let cards = self.order().map(|side| self.card(ui, side, roomy, doing.clone()));
        let cards =
            if roomy { column(9.0).children(cards) } else { row(8.0).stretch().children(cards.map(View::flex_1)) };
        column(9.0).rigid().child(cards).child(self.balance(ui))
    }

    fn card(&self, ui: &Ui, side: Side, roomy: bool, doing: Option<String>) -> View {
        let (colors, name) = (ui.colors(), self.name(ui, side));
        let on_turn = self.session.turn() == Some(side) && self.session.mode() != Mode::Editor;
        let ink = colors.card_text;
        let note = doing.filter(|_| on_turn).or_else(|| self.role(ui, side));
        let spoken =
            [Some(format!("{name}: {}", self.score(side))), note.clone()].into_iter().flatten().collect::<Vec<_>>();
        let note = note.map(|note| ui.sized(note, if roomy { 15.0 } else { 14.0 }).color(ink));
        let size = if name.chars().count() > 9 {
            21.0
        } else if roomy {
            34.0
        } else {
            26.0
        };
        let heading = ui.heading(ui.shortened(&name, 24), size).color(ink);
        let score = ui.figure(self.score(side).to_string(), if roomy { 46.0 } else { 30.0 }).color(ink);
        // A pointer as well as a brighter card, so that the turn does not rest on colour.
        let pointer = on_turn.then(|| ui.icon("play", 16.0, ink));
        let words = column(0.0).flex_1().clip().child(row(3.0).children(pointer).child(heading)).children(note);
        let head = if roomy {
            row(12.0).child(self.portrait(ui, side, 78.0)).child(words).child(score)
        } else if ui.layout.has_low_panel() {
            row(8.0).child(self.portrait(ui, side, 54.0)).child(words).child(score)
        } else {
            let top = row(8.0).centre().child(self.portrait(ui, side, 52.0)).child(score);
            column(0.0)
                .child(top)
                .child(words.style(|node| (node.flex_basis, node.align_items) = (Val::Auto, AlignItems::Center)))
        };
        let fill = if on_turn { colors.card } else { colors.card.mix(&colors.panel, 0.2) };
        column(5.0)
            .padding(if roomy { 12.0 } else { 6.0 }, if roomy { 7.0 } else { 4.0 })
            .gradient(fill, fill.mix(&colors.button, 0.14))
            .border(4.0, if on_turn { colors.accent } else { fill.mix(&colors.panel, 0.4) })
            .round(16.0)
            .style(|node| node.justify_content = JustifyContent::Center)
            .child(head.spoken(Spoken::Label(spoken.join(", "))))
            .children(self.rack(ui, side))
            .children(self.clock(ui, side))
    }

    fn rack(&self, ui: &Ui, side: Side) -> Option<View> {
        let (whole, left) = (self.session.game().rules().stock?.get(), self.session.position().stock(side)?);
        let places = whole.min(MOST_DISCS_IN_A_RACK);
        let disc = |index: u16| {
            let disc = picture(ui.theme.piece(side).clone()).at(Rect::new(0.0, 0.0, RACK_HEIGHT, RACK_HEIGHT));
            disc.style(|node| node.left = percent(f32::from(index) / f32::from(places) * 100.0))
        };
        let shown = (u32::from(left) * u32::from(places)).div_ceil(whole.into()) as u16;
        let rack = View::default().min_height(RACK_HEIGHT).flex_1().children((0..shown).map(disc));
        let count = ui.sized(t!(ui, "discs-left", count = left), 15.0).color(ui.colors().card_text).one_line();
        Some(row(RACK_HEIGHT).child(rack).child(count))
    }

    pub(crate) fn time_left(&self, ui: &Ui, side: Side) -> Option<String> {
        Some(ui.locale.time_left(self.session.referee().state().time_left?[side]))
    }

    fn clock(&self, ui: &Ui, side: Side) -> Option<View> {
        let time = ui.figure(self.time_left(ui, side)?, 22.0).color(ui.colors().card_text);
        Some(row(6.0).centre().child(ui.icon("clock", 20.0, ui.colors().card_text)).child(time))
    }

    /// Each side's share of the discs.
    fn balance(&self, ui: &Ui) -> View {
        let [first, second] = self.order();
        let bar = ui.bar(self.share(first), ui.colors().accent, ui.colors().panel).border(1.0, ui.colors().muted);
        let [first, second] = [first, second].map(|side| ui.piece(side, 18.0));
        row(5.0).rigid().child(first).child(bar.flex_1()).child(second)
    }
}

impl Seats<'_, '_> {
    /// Both players on one line, each with a note beneath the name.
    pub(crate) fn strip(&self, ui: &Ui, note: impl Fn(Side) -> Option<String>) -> View {
        let colors = ui.colors();
        let seat = |side| {
            let (name, note, on_turn) = (self.name(ui, side), note(side), self.session.turn() == Some(side));
            let spoken = format!("{name}: {}. {}", self.score(side), note.as_deref().unwrap_or_default());
            let pointer = on_turn.then(|| ui.icon("play", 12.0, colors.accent));
            let name = ui.sized(ui.shortened(&name, 50), 15.0 / ui.text_scale().sqrt());
            let name = row(2.0).flex_1().children(pointer).child(name.flex_1());
            let top = row(4.0).child(name).child(ui.figure(self.score(side).to_string(), 21.0));
            let note = note.map(|note| ui.sized(note, 14.0 / ui.text_scale().sqrt()).color(colors.muted));
            row(5.0)
                .flex_1()
                .padding(6.0, 1.0)
                .round(12.0)
                .fill(colors.panel)
                .border(2.0, if on_turn { colors.accent } else { colors.muted.with_alpha(0.2) })
                .spoken(Spoken::Label(spoken))
                .child(self.portrait(ui, side, 38.0))
                .child(column(0.0).flex_1().child(top).children(note))
        };
        row(6.0).stretch().rigid().min_height(52.0).children(self.order().map(seat))
    }
}
