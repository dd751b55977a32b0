//! Mix any size, skin, side, opponent and variant. The choice is remembered.

use bevy::prelude::*;
use engine::Level;
use rules::{BoardSize, BySide, Goal, Preset, Side, Stock};
use skins::Skin;
use storage::{Player, Setup};

use super::{FIRST_GAME, Start, allows_balanced_opening, allows_clock, preset_setup};
use crate::base::Screen;
use crate::features::skin_list::page_of_skins;
use crate::services::locale::t;
use crate::services::saving::Prefs;
use crate::services::skin::{ChooseSkin, Preview, Previews, SkinCatalog};
use crate::widgets::view::{AddView, Control, View, column, picture, row};
use crate::widgets::{Pager, Ui};

const CLOCK_MINUTES: [Option<u16>; 8] = [None, Some(1), Some(3), Some(5), Some(10), Some(15), Some(30), Some(60)];

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::NewGame, screen).add_observer(apply_change).add_observer(start_draft);
    app.add_observer(|chosen: On<ChooseSkin>, mut commands: Commands| commands.trigger(Change::Skin(chosen.0.clone())));
}

#[derive(Event, Clone, Debug)]
enum Change {
    Preset(Preset),
    Size(BoardSize),
    Skin(String),
    First(Side),
    Goal(Goal),
    Stock(isize),
    Clock(isize),
    BalancedOpening,
    /// `None` watches the computer play itself.
    Side(Option<Side>),
    Opponent(Player),
    /// The other level, when watching.
    OwnLevel(isize),
}

#[derive(Event, Clone, Copy, Debug)]
struct Begin;

fn draft(prefs: &Prefs) -> Setup {
    prefs.last_setup.clone().unwrap_or_else(|| preset_setup(FIRST_GAME))
}

/// The side that the screen speaks of as the player's own; in a watched game, the one that moves first.
fn own_side(setup: &Setup) -> Side {
    let first = setup.rules.first;
    if setup.players[first] != Player::Human && setup.players[!first] == Player::Human { !first } else { first }
}

/// From a few discs up to half the empty squares, and then no limit.
fn stocks(size: BoardSize) -> Vec<Option<Stock>> {
    let (most, step) = ((size.area() - 4) / 2, u16::from(size.get() / 6 + 1));
    let counts = (1..=most).filter(|count| (most - count).is_multiple_of(step) && *count >= most / 5);
    counts.map(Stock::new).chain([None]).collect()
}

fn stepped<T: Copy + PartialEq>(values: &[T], value: T, by: isize) -> Option<T> {
    let index = values.iter().position(|&other| other == value).unwrap_or(values.len() - 1);
    values.get(index.checked_add_signed(by)?).copied()
}

fn apply_change(change: On<Change>, mut prefs: ResMut<Prefs>) {
    let mut setup = draft(&prefs);
    let (own, rules) = (own_side(&setup), setup.rules);
    let opponent = setup.players[!own];
    let some_computer = Player::Computer(opponent.level().unwrap_or(Level::Novice));
    match change.event().clone() {
        Change::Preset(preset) => setup = preset_setup(preset),
        Change::Size(size) => {
            setup.rules.size = size;
            setup.rules.stock = rules.stock.filter(|&stock| stocks(size).contains(&Some(stock)));
        }
        Change::Skin(skin) => setup.theme = skin,
        Change::First(side) => setup.rules.first = side,
        Change::Goal(goal) => setup.rules.goal = goal,
        Change::Stock(by) => setup.rules.stock = stepped(&stocks(rules.size), rules.stock, by).unwrap_or(rules.stock),
        Change::Clock(by) => setup.clock_minutes = stepped(&CLOCK_MINUTES, setup.clock_minutes, by).flatten(),
        Change::BalancedOpening => setup.balanced_opening = !setup.balanced_opening,
        Change::Side(person) => {
            setup.players = BySide::from_fn(|side| if Some(side) == person { Player::Human } else { some_computer });
        }
        Change::Opponent(Player::Human) => setup.players = BySide::from_fn(|_| Player::Human),
        Change::Opponent(computer) => setup.players[!own] = computer,
        Change::OwnLevel(by) => {
            let level = setup.players[own].level().and_then(|level| stepped(&Level::ALL, level, by));
            setup.players[own] = level.map_or(setup.players[own], Player::Computer);
        }
    }
    prefs.last_setup = Some(setup);
}

fn start_draft(_: On<Begin>, prefs: Res<Prefs>, mut commands: Commands) {
    commands.trigger(Start::Setup(draft(&prefs)));
}

fn screen(ui: Ui, catalog: Res<SkinCatalog>, mut pager: ResMut<Pager>, mut previews: ResMut<Previews>) -> View {
    let setup = draft(&ui.prefs);
    let skin = catalog.get(&setup.theme);
    let (preview, mut skins) = (previews.of(skin), page_of_skins(&catalog, skin, &mut pager, &mut previews));
    let mix = [skin, catalog.own()].into_iter().find(|skin| catalog.skins.get(skin.id()).is_none());
    skins.extend(mix.map(|mix| (mix, previews.of(mix))));
    let form = Form { ui: &ui, setup: &setup, skin, preview, skins, pager: &pager };
    let preset = |&preset: &Preset| {
        form.choice(t!(ui, format!("preset-{}", preset.name())), setup == preset_setup(preset), Change::Preset(preset))
    };
    let presets = column(10.0).grid(3).children(Preset::ALL.iter().map(preset));
    let body = column(12.0).child(presets).child(ui.spread([form.players(), form.board()]).grow());
    let begin = ui.button("play", Control::button(t!(ui, "start"), Begin).preferred(true));
    ui.page(t!(ui, "new-game"), body, [begin.width(300.0)])
}

struct Form<'a, 'w> {
    ui: &'a Ui<'w>,
    setup: &'a Setup,
    /// The set-up's, as is the preview.
    skin: &'a Skin,
    preview: Preview,
    /// Those on the present page, and the player's mix.
    skins: Vec<(&'a Skin, Preview)>,
    pager: &'a Pager,
}

impl Form<'_, '_> {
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
        change: fn(isize) -> Change,
    ) -> View {
        let step = |by| (change(by), stepped(values, value, by).is_some());
        self.ui.stepper(&name, self.ui.text(shown).centre(), step(-1), step(1))
    }

    fn players(&self) -> View {
        let (ui, setup) = (self.ui, self.setup);
        let (own, first) = (own_side(setup), setup.rules.first);
        let (watched, opponent) = (setup.players[own].level(), setup.players[!own]);
        let alone = watched.is_none() && opponent != Player::Human;
        let sides = [first, !first].map(|side| self.side(side, alone && side == own, Change::Side(Some(side))));
        let watch = self.choice(t!(ui, "watch"), watched.is_some(), Change::Side(None));
        let opponents = [Player::Human].into_iter().chain(Level::ALL.map(Player::Computer)).map(|player| {
            let name = player.level().map_or_else(|| t!(ui, "a-friend"), |level| ui.locale.level_name(level));
            self.choice(name, player == opponent, Change::Opponent(player))
        });
        let own_level = watched.map(|level| {
            let name = t!(ui, "played-by", name = self.side_name(own));
            self.stepper(name, &Level::ALL, level, ui.locale.level_name(level), Change::OwnLevel)
        });
        let clock = allows_clock(setup).then(|| {
            let shown =
                setup.clock_minutes.map_or_else(|| t!(ui, "off"), |minutes| t!(ui, "minutes-each", count = minutes));
            self.stepper(t!(ui, "game-clock"), &CLOCK_MINUTES, setup.clock_minutes, shown, Change::Clock)
        });
        let has_room = own_level.is_none() && clock.is_none() && !ui.layout.has_low_panel() && self.skins.len() <= 7;
        ui.panel(12.0)
            .child(ui.choices(t!(ui, "you-play"), 3, sides.into_iter().chain([watch])))
            .child(ui.choices(t!(ui, "played-by", name = self.side_name(!own)), 3, opponents))
            .child(ui.text(t!(ui, format!("suits-{}", opponent.name()))).min_height(46.0))
            .children(own_level)
            .children(clock)
            .child(row(0.0).grow().centre().children(has_room.then(|| self.pair([own, !own]))))
            .child(self.skins())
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

    fn board(&self) -> View {
        let (ui, rules) = (self.ui, self.setup.rules);
        let sizes = BoardSize::ALL.map(|size| self.choice(size.to_string(), rules.size == size, Change::Size(size)));
        let firsts = Side::BOTH.map(|side| self.side(side, rules.first == side, Change::First(side)));
        let goals = [("goal-most", Goal::Most), ("goal-fewest", Goal::Fewest)]
            .map(|(key, goal)| self.choice(t!(ui, key), rules.goal == goal, Change::Goal(goal)));
        let stock = rules.stock.map_or_else(|| t!(ui, "unlimited"), |stock| t!(ui, "rules-stock", count = stock.get()));
        let allowed = allows_balanced_opening(self.setup);
        let balanced = Control::switch(
            t!(ui, "balanced-opening"),
            allowed && self.setup.balanced_opening,
            Change::BalancedOpening,
        );
        ui.panel(12.0)
            .style(|node| node.justify_content = JustifyContent::SpaceBetween)
            .child(ui.choices(t!(ui, "board-size"), 4, sizes))
            .child(ui.choices(t!(ui, "first-move"), 2, firsts))
            .child(ui.choices(t!(ui, "goal"), 2, goals))
            .child(self.stepper(t!(ui, "stock"), &stocks(rules.size), rules.stock, stock, Change::Stock))
            .child(ui.switch(balanced.enabled(allowed)))
    }
}
