//! The panel beside an exercise.

use bevy::prelude::*;
use rules::Side;
use skins::Mood;

use crate::features::coach::badges::grade_badge;
use crate::features::panel::{Seats, side_panel, skin_tile};
use crate::game::ai_turn::AskForHint;
use crate::game::validation::Mover;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{Control, Spoken, View, column, picture, row};

/// A lower panel leaves out the players, to keep its buttons in sight.
const ROOMY_FROM: f32 = 500.0;

pub(crate) struct Sheet {
    pub(crate) title: String,
    /// Where in the course this is.
    pub(crate) place: View,
    pub(crate) person: Side,
    pub(crate) words: String,
    /// How the person's portrait feels about the words.
    pub(crate) mood: Mood,
    pub(crate) help: Option<String>,
    /// The way on, once there is one.
    pub(crate) button: Option<View>,
    pub(crate) tools: [View; 2],
}

impl Sheet {
    pub(crate) fn view(self, ui: &Ui, seats: &Seats) -> View {
        let (colors, roomy) = (ui.colors(), ui.layout.panel.height() >= ROOMY_FROM);
        let title = ui.heading(self.title, ui.high_or_low(40.0, 32.0));
        let head = match ui.layout.has_low_panel() {
            true => row(10.0).child(title.flex_1()).child(self.place),
            false => column(2.0).child(title.centre()).child(self.place),
        };
        let speaker = match matches!(self.mood, Mood::Pleased | Mood::Celebrating) {
            true => grade_badge(ui, coach::Grade::Best, 40.0),
            false => ui.piece(self.person, 40.0),
        };
        let help = self.help.map(|help| {
            let words = ui.sized(&help, 17.0).spoken(Spoken::Live(help)).flex_1();
            let card = row(10.0).rigid().padding(12.0, 6.0).round(14.0).border(2.0, colors.accent);
            card.child(ui.icon("hint", 28.0, colors.accent)).child(words)
        });
        // It takes whatever room is left, and so never pushes a word or a button out of sight.
        let portrait = picture(ui.theme.portrait(self.person, self.mood)).style(|node| {
            (node.position_type, node.aspect_ratio) = (PositionType::Absolute, Some(1.0));
            (node.height, node.max_height) = (percent(100), px(170));
        });
        let body = ui
            .panel(ui.high_or_low(12.0, 8.0))
            .padding(12.0, ui.high_or_low(12.0, 8.0))
            .grow()
            .child(head.rigid())
            .children(roomy.then(|| seats.strip(ui, |side| (side == self.person).then(|| t!(ui, "you")))))
            .child(ui.speech(Some(speaker), self.words, ui.high_or_low(20.0, 19.0)).min_height(76.0))
            .children(help)
            .children(self.button.map(|button| button.min_height(54.0)))
            .children(roomy.then(|| row(0.0).grow().centre().child(portrait)));
        let may_move = seats.session.mover() == Some(Mover::Person);
        let usual = [ui.tile("hint", Control::button(t!(ui, "hint"), AskForHint).enabled(may_move)), skin_tile(ui)];
        side_panel(ui, column(0.0).child(body), self.tools.into_iter().chain(usual))
    }
}
