//! The game that Play starts. Its side, its opponent and its board are each one tap away, and are remembered.

use bevy::prelude::*;
use engine::Level;
use rules::{BoardSize, Preset, Side};
use skins::Skin;
use storage::Setup;

use crate::features::new_game::{Start, quick_setup};
use crate::services::locale::t;
use crate::services::saving::Prefs;
use crate::services::skin::{SkinCatalog, to_color};
use crate::widgets::cartoon::{BLUE, GOLD, NAVY, PAPER, beneath_white, ink_on};
use crate::widgets::view::{Control, View, column, row};
use crate::widgets::{Shape, Ui};

const SIZES: [BoardSize; 3] = [BoardSize::STANDARD, BoardSize::ALL[4], BoardSize::LARGEST];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose);
}

#[derive(Event, Clone, Copy, Debug)]
pub(super) enum Choice {
    Play,
    PlayAs(Side),
    Easier,
    Harder,
    Size(BoardSize),
}

pub(super) struct QuickPlay {
    pub(super) skin: Skin,
    pub(super) own_side: Side,
    level: Level,
    setup: Setup,
}

impl QuickPlay {
    pub(super) fn new(catalog: &SkinCatalog, prefs: &Prefs) -> Self {
        let setup = quick_setup(prefs);
        let own_side = prefs.more.own_side.unwrap_or(setup.rules.first);
        let level = setup.players[!own_side].level().unwrap_or(Level::Novice);
        Self { skin: catalog.get(&setup.theme).clone(), own_side, level, setup }
    }

    pub(super) fn is_in_the_skin_of(&self, preset: Preset) -> bool {
        self.setup.theme == preset.name()
    }

    /// The one that moves first comes first.
    pub(super) fn sides(&self) -> [Side; 2] {
        [self.setup.rules.first, !self.setup.rules.first]
    }

    fn easier(&self) -> Option<Level> {
        Level::ALL.into_iter().rfind(|&level| level < self.level)
    }

    fn harder(&self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| level > self.level)
    }

    pub(super) fn play_button(&self, ui: &Ui, is_first_choice: bool) -> View {
        let control = Control::button(t!(ui, "play"), Choice::Play).preferred(is_first_choice);
        let terms = format!("{} · {}", ui.shortened(&ui.locale.skin_name(&self.skin), 24), self.setup.rules.size);
        large_button(ui, control, terms)
    }

    pub(super) fn side_button(&self, ui: &Ui, side: Side) -> View {
        let name = ui.shortened(&ui.locale.side_name(&self.skin, side), 14);
        let control = Control::choice(t!(ui, "play-as", name = name), side == self.own_side, Choice::PlayAs(side));
        let (icon, color) =
            (if control.is_on() { "check" } else { "play" }, beneath_white(to_color(self.skin.flair(side).color)));
        let size = if ui.layout.shape == Shape::Landscape { 24.0 } else { 18.0 };
        row(0.0)
            .centre()
            .rigid()
            .child(ui.slab_button(icon, control, color, size).width(300.0).style(|node| node.flex_shrink = 1.0))
    }

    pub(super) fn options(&self, ui: &Ui) -> View {
        let step = |icon, key, choice, level: Option<Level>| {
            ui.round_button(icon, Control::button(t!(ui, key), choice).enabled(level.is_some()), false)
        };
        let level = ui.figure(ui.locale.level_name(self.level), 18.0).color(PAPER);
        let level = column(0.0).flex_1().centre().child(ui.icon("computer", 18.0, GOLD)).child(level);
        let steps = [
            step("minus", "easier", Choice::Easier, self.easier()),
            level,
            step("plus", "harder", Choice::Harder, self.harder()),
        ];
        let sizes = SIZES.map(|size| {
            let control = Control::choice(size.to_string(), size == self.setup.rules.size, Choice::Size(size));
            let color = if control.is_on() { PAPER } else { NAVY };
            let name = ui.figure(&control.name, 16.0).color(ink_on(color));
            ui.slab(control, color, row(0.0).centre().padding(6.0, 0.0).min_height(48.0).child(name))
        });
        row(5.0).rigid().child(row(0.0).flex_1().circle().fill(NAVY).children(steps)).children(sizes)
    }
}

/// Gold and large if it is the first choice.
pub(super) fn large_button(ui: &Ui, control: Control, note: String) -> View {
    let color = if control.preferred { GOLD } else { BLUE };
    let size = if control.preferred && ui.layout.shape != Shape::Strip { 54.0 } else { 28.0 };
    let name = ui.figure(&control.name, if control.name.chars().count() > 6 { f32::min(size, 36.0) } else { size });
    let name =
        row(size * 0.2).centre().child(ui.icon("play", size * 0.85, ink_on(color))).child(name.color(ink_on(color)));
    let note = ui.sized(note, 16.0).color(ink_on(color)).centre();
    ui.slab(control, color, column(0.0).rigid().padding(12.0, 3.0).child(name).child(note))
}

fn choose(choice: On<Choice>, catalog: Res<SkinCatalog>, mut prefs: ResMut<Prefs>, mut commands: Commands) {
    let game = QuickPlay::new(&catalog, &prefs);
    match *choice {
        Choice::Easier => prefs.more.level = game.easier().or(prefs.more.level),
        Choice::Harder => prefs.more.level = game.harder().or(prefs.more.level),
        Choice::Size(size) => prefs.more.size = Some(size),
        Choice::Play => commands.trigger(Start::Setup(game.setup)),
        Choice::PlayAs(side) => {
            prefs.more.own_side = Some(side);
            commands.trigger(Choice::Play);
        }
    }
}
