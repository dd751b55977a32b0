//! The look of the choices: presets, players, skins and the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use engine::Level;
use rules::{BoardSize, Goal, Preset, Side};
use skins::Skin;
use storage::Player;

use super::conditions::{conditions_in_words, shared_time_stepper};
use super::screen::{Change, candidates, preset_choices, seated, stocks};
use super::{NewGameChoices, stepped};
use crate::base::{Go, Menu};
use crate::features::skin_list::page_of_skins;
use crate::services::locale::t;
use crate::services::saving::Players;
use crate::services::skin::{Preview, Previews, SkinCatalog};
use crate::widgets::view::{Control, View, column, picture, row};
use crate::widgets::{Pager, Ui};

/// What it takes to show the choices.
#[derive(SystemParam)]
pub(crate) struct Choosing<'w> {
    players: Res<'w, Players>,
    catalog: Res<'w, SkinCatalog>,
    pager: ResMut<'w, Pager>,
    previews: ResMut<'w, Previews>,
}

impl Choosing<'_> {
    /// For a room, where the opponent is whoever comes. `open` is the button that opens it.
    pub(crate) fn room_page(&mut self, ui: &Ui, name: String, more: Vec<View>, open: View) -> View {
        self.with_form(ui, |form| form.page(name, [form.opener(more), form.board(false)], open))
    }

    pub(super) fn new_game_page(&mut self, ui: &Ui, start: View) -> View {
        self.with_form(ui, |form| form.page(t!(ui, "new-game"), [form.players(), form.board(true)], start))
    }

    fn with_form(&mut self, ui: &Ui, show: impl FnOnce(&Form) -> View) -> View {
        let Self { players, catalog, pager, previews } = self;
        let choices = NewGameChoices::of(&ui.prefs);
        let skin = catalog.get(choices.skin());
        let (preview, mut skins) = (previews.of(skin), page_of_skins(catalog, skin, pager, previews));
        let mix = [skin, catalog.own()].into_iter().find(|skin| catalog.skins.get(skin.id()).is_none());
        skins.extend(mix.map(|mix| (mix, previews.of(mix))));
        show(&Form { ui, choices: &choices, roster: players, skin, preview, skins, pager })
    }
}

/// It tells what has been chosen behind it, since that is remembered from game to game.
fn conditions_button(ui: &Ui, chosen: Option<String>) -> View {
    let control = Control::button(t!(ui, "conditions"), Go::Open(Menu::Conditions));
    let Some(chosen) = chosen else { return ui.button("clock", control) };
    let ink = ui.ink(&control);
    let words = ui.sized(chosen, 15.0).color(ink).centre().flex_1();
    let content = row(9.0).width(ui.wide_or_tall(480.0, 290.0)).padding(14.0, 2.0).min_height(48.0);
    ui.control(control, content.child(ui.icon("clock", 22.0, ink)).child(words))
}

struct Form<'a, 'w> {
    ui: &'a Ui<'w>,
    choices: &'a NewGameChoices,
    roster: &'a Players,
    /// The set-up's, as is the preview.
    skin: &'a Skin,
    preview: Preview,
    /// Those on the present page, and the player's mix.
    skins: Vec<(&'a Skin, Preview)>,
    pager: &'a Pager,
}

impl Form<'_, '_> {
    fn page(&self, name: String, panels: [View; 2], begin: View) -> View {
        let (ui, choices) = (self.ui, self.choices);
        let preset = |&preset: &Preset| {
            let name = t!(ui, format!("preset-{}", preset.name()));
            self.choice(name, *choices == preset_choices(preset, choices), Change::Preset(preset))
        };
        let presets = column(10.0).grid(3).children(Preset::ALL.iter().map(preset));
        let body = column(12.0).child(presets).child(ui.spread(panels).grow());
        let conditions = conditions_button(ui, conditions_in_words(&ui.locale, choices, self.skin));
        ui.page(name, body, [conditions, begin.width(ui.wide_or_tall(300.0, 190.0))])
    }

    fn choice(&self, name: String, chosen: bool, change: Change) -> View {
        self.ui.choice(Control::choice(name, chosen, change))
    }

    fn side_name(&self, side: Side) -> String {
        self.ui.locale.side_name(self.skin, side)
    }

    fn side(&self, side: Side, chosen: bool, change: Change) -> View {
        let piece = picture(self.preview.pieces[side].clone()).square(30.0);
        self.ui.pictured_choice(Some(piece), Control::choice(self.side_name(side), chosen, change))
    }

    fn stepper<T: Copy + PartialEq>(
        &self,
        name: String,
        values: &[T],
        value: T,
        shown: String,
        change: impl Fn(isize) -> Change,
    ) -> View {
        let step = |by| (change(by), stepped(values, value, by).is_some());
        self.ui.stepper(&name, self.ui.text(shown).centre(), step(-1), step(1))
    }

    fn players(&self) -> View {
        let (ui, setup) = (self.ui, &self.choices.setup);
        let (own, first) = (self.choices.own_side(), setup.rules.first);
        let (watched, opponent) = (setup.players[own].level(), setup.players[!own]);
        let alone = watched.is_none() && opponent != Player::Human;
        let sides = [first, !first].map(|side| self.side(side, alone && side == own, Change::Side(Some(side))));
        let watch = self.choice(t!(ui, "watch"), watched.is_some(), Change::Side(None));
        let is_rival = self.choices.is_against_rival();
        let friend = self.choice(t!(ui, "a-friend"), opponent == Player::Human, Change::Opponent(Player::Human));
        let levels = Level::ALL.map(|level| {
            let player = Player::Computer(level);
            self.choice(ui.locale.level_name(level), player == opponent && !is_rival, Change::Opponent(player))
        });
        let opponents = [friend, self.choice(t!(ui, "rival"), is_rival, Change::Rival)].into_iter().chain(levels);
        let own_level = watched.map(|level| {
            let name = t!(ui, "played-by", name = self.side_name(own));
            self.stepper(name, &Level::ALL, level, ui.locale.level_name(level), Change::OwnLevel)
        });
        let is_for_two = self.choices.is_for_two();
        let clock = shared_time_stepper(ui, self.choices).filter(|_| is_for_two);
        let about = if is_for_two && !self.roster.named().is_empty() {
            column(12.0).rigid().grid(2).children([own, !own].map(|side| self.seat(side)))
        } else {
            ui.text(t!(ui, format!("suits-{}", if is_rival { "rival" } else { opponent.name() }))).min_height(46.0)
        };
        let has_room = own_level.is_none() && !is_for_two && !ui.layout.has_low_panel() && self.skins.len() <= 7;
        ui.panel(12.0)
            .child(ui.choices(t!(ui, "you-play"), 3, sides.into_iter().chain([watch])))
            .child(ui.choices(t!(ui, "played-by", name = self.side_name(!own)), ui.wide_or_tall(4, 3), opponents))
            .child(about)
            .children(own_level)
            .children(clock)
            .child(row(0.0).grow().centre().children(has_room.then(|| self.pair([own, !own]))))
            .child(self.skins())
    }

    /// The side and the skin of whoever opens a room.
    fn opener(&self, more: Vec<View>) -> View {
        let (ui, own, first) = (self.ui, self.choices.own_side(), self.choices.rules().first);
        let sides = [first, !first].map(|side| self.side(side, side == own, Change::Side(Some(side))));
        let has_room = more.is_empty() && !ui.layout.has_low_panel();
        ui.panel(12.0)
            .child(ui.choices(t!(ui, "you-play"), 2, sides))
            .children(more)
            .child(row(0.0).grow().centre().children(has_room.then(|| self.pair([own, !own]))))
            .child(self.skins())
    }

    /// Which named player takes a side.
    fn seat(&self, side: Side) -> View {
        let (ui, choices) = (self.ui, self.choices);
        let shown = choices.name_at(side, self.roster).map_or_else(|| t!(ui, "a-guest"), |name| ui.shortened(name, 9));
        let name = t!(ui, "who-plays", name = ui.shortened(&self.side_name(side), 12));
        let (all, now) = (candidates(choices, self.roster, side), seated(choices, self.roster, side));
        self.stepper(name, &all, now, shown, |by| Change::Seated(side, by))
    }

    /// Who will meet.
    fn pair(&self, sides: [Side; 2]) -> View {
        let [own, other] = sides.map(|side| picture(self.preview.pieces[side].clone()).square(104.0));
        row(18.0).child(own).child(self.ui.inked(&t!(self.ui, "versus"), 36.0, self.ui.colors().accent)).child(other)
    }

    fn skins(&self) -> View {
        let chosen = self.skin;
        // The mix joins a full row, and does not begin another.
        let (columns, size) = if self.skins.len() % 6 == 1 { (7, 27.0) } else { (6, 32.0) };
        let skin = |(skin, preview): &(&Skin, Preview)| {
            let pieces = preview.pieces.clone();
            let pair = row(0.0)
                .centre()
                .min_height(48.0)
                .children([pieces.black, pieces.white].map(|piece| picture(piece).square(size)));
            let name = self.ui.locale.skin_name(skin);
            self.ui.control(Control::choice(name, skin.id() == chosen.id(), Change::Skin(skin.id().into())), pair)
        };
        let name = t!(self.ui, "skin-is", name = self.ui.locale.skin_name(chosen));
        self.ui
            .choices(name, columns, self.skins.iter().map(skin))
            .children(self.ui.page_turner(self.pager).map(View::centre))
    }

    fn board(&self, offers_openings: bool) -> View {
        let (ui, rules) = (self.ui, self.choices.rules());
        let sizes = BoardSize::ALL.map(|size| self.choice(size.to_string(), rules.size == size, Change::Size(size)));
        let firsts = Side::BOTH.map(|side| self.side(side, rules.first == side, Change::First(side)));
        let goals = [("goal-most", Goal::Most), ("goal-fewest", Goal::Fewest)]
            .map(|(key, goal)| self.choice(t!(ui, key), rules.goal == goal, Change::Goal(goal)));
        let stock = rules.stock.map_or_else(|| t!(ui, "unlimited"), |stock| t!(ui, "rules-stock", count = stock.get()));
        let allowed = self.choices.allows_balanced_opening();
        let balanced = Control::switch(
            t!(ui, "balanced-opening"),
            allowed && self.choices.setup.balanced_opening,
            Change::BalancedOpening,
        );
        ui.panel(12.0)
            .style(|node| node.justify_content = JustifyContent::SpaceBetween)
            .child(ui.choices(t!(ui, "board-size"), 4, sizes))
            .child(ui.choices(t!(ui, "first-move"), 2, firsts))
            .child(ui.choices(t!(ui, "goal"), 2, goals))
            .child(self.stepper(t!(ui, "stock"), &stocks(rules.size), rules.stock, stock, Change::Stock))
            .children(offers_openings.then(|| ui.switch(balanced.enabled(allowed))))
    }
}
