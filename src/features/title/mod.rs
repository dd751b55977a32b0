//! The title screen: the three games, each one click away, and the way to everything else.

mod coach_entries;

use bevy::prelude::*;
use rules::Preset;

use self::coach_entries::coach_entries;
use crate::base::{Go, Menu, Screen};
use crate::features::coach::PlayerProgress;
use crate::features::in_play::{Continue, InPlay};
use crate::features::new_game::{Start, preset_setup};
use crate::features::skin_list::skin_sample;
use crate::game::ui::score_line;
use crate::platform::IS_PAGE;
use crate::services::locale::t;
use crate::services::skin::{Previews, SkinCatalog};
use crate::widgets::input::{AddShortcut, Shortcut};
use crate::widgets::view::{AddView, Control, View, column, picture, row};
use crate::widgets::{Shape, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Title, screen);
    app.add_observer(|_: On<ShowGamesInPlay>, mut commands: Commands| commands.trigger(Go::To(Screen::MyGames)));
    if !IS_PAGE {
        app.add_shortcut(Shortcut::control('q', "exit", Go::Exit));
    }
}

/// A control is known by its action, so this second way to My games has its own.
#[derive(Event, Clone, Copy, Debug)]
struct ShowGamesInPlay;

fn screen(
    ui: Ui,
    catalog: Res<SkinCatalog>,
    in_play: Res<InPlay>,
    progress: Res<PlayerProgress>,
    mut previews: ResMut<Previews>,
) -> View {
    let (emblem, logo) = match ui.layout.shape {
        Shape::Landscape => (104.0, 108.0),
        Shape::Portrait => (80.0, 84.0),
        Shape::Strip => (44.0, 46.0),
    };
    let tagline = ui.sized(t!(ui, "tagline"), 19.0).color(ui.colors().muted).centre();
    let banner = column(0.0)
        .rigid()
        .child(row(18.0).centre().child(picture(ui.art.emblem.clone()).square(emblem)).child(ui.logo(logo)))
        .children((ui.layout.shape != Shape::Strip).then_some(tagline));
    let games = column(14.0)
        .grid(ui.wide_or_tall(3, 1))
        .children(Preset::ALL.iter().map(|&preset| game(&ui, &catalog, &mut previews, preset)));
    let link = |icon, screen: Screen| (icon, Control::button(t!(ui, screen.name_key()), Go::To(screen)));
    let entries = [
        link("new-game", Screen::NewGame),
        link("games", Screen::MyGames),
        link("help", Screen::HowToPlay),
        link("trophy", Screen::HighScores),
        link("skin", Screen::Skins),
        ("music-on", Control::button(t!(ui, "music"), Go::Open(Menu::Music))),
        link("settings", Screen::Settings),
    ];
    let exit = (!IS_PAGE).then(|| ("exit", Control::button(t!(ui, "exit"), Go::Exit)));
    let entries: Vec<_> = entries.into_iter().chain(exit).collect();
    let entries = if ui.layout.shape == Shape::Strip {
        column(8.0).grid(entries.len() as u16).children(entries.into_iter().map(|(icon, entry)| ui.tile(icon, entry)))
    } else {
        let buttons = entries.into_iter().map(|(icon, entry)| ui.button(icon, entry));
        column(10.0).grid(ui.wide_or_tall(4, 2)).children(buttons)
    };
    let body = column(if ui.layout.shape == Shape::Strip { 10.0 } else { 14.0 })
        .style(|node| node.justify_content = JustifyContent::Center)
        .child(banner)
        .children(games_in_play(&ui, &catalog, &in_play))
        .child(games)
        .child(coach_entries(&ui, &progress))
        .child(entries);
    let page = column(0.0).width(1000.0).padding(20.0, 12.0).grow().style(|node| node.min_height = px(0));
    column(0.0).cover().centre().child(page.child(body.scrolling(ui.colors().accent)))
}

/// Continue, for the latest game, and the way to the others.
fn games_in_play(ui: &Ui, catalog: &SkinCatalog, in_play: &InPlay) -> Option<View> {
    let (latest, others) = in_play.games().split_first()?;
    let control = Control::button(t!(ui, "continue"), Continue(latest.id)).preferred(true);
    let (ink, skin) = (ui.ink(&control), catalog.get(&latest.skin));
    let score = score_line(latest.game().position().board(), |side| ui.locale.player_name(latest, skin, side));
    let content = row(12.0).centre().padding(14.0, 4.0).min_height(52.0).child(ui.icon("play", 24.0, ink));
    let content = content.child(ui.sized(&control.name, 22.0).color(ink).one_line()).child(ui.text(score).color(ink));
    let others = (!others.is_empty())
        .then(|| ui.button("games", Control::button(t!(ui, "more-in-play", count = others.len()), ShowGamesInPlay)));
    let both = ui.wide_or_tall(row(10.0).stretch(), column(10.0)).rigid();
    Some(both.child(ui.control(control, content).grow()).children(others))
}

fn game(ui: &Ui, catalog: &SkinCatalog, previews: &mut Previews, preset: Preset) -> View {
    let setup = preset_setup(preset);
    let (preview, first) = (previews.of(catalog.get(&setup.theme)), setup.rules.first);
    let name = |side| ui.locale.side_name(catalog.get(&setup.theme), side);
    let blurb = t!(ui, format!("preset-{}-blurb", preset.name()), first = name(first), second = name(!first));
    let control = Control::button(t!(ui, format!("preset-{}", preset.name())), Start::Setup(setup));
    let ink = ui.ink(&control);
    let words = column(0.0)
        .child(ui.heading(&control.name, 34.0).color(ink).when(!ui.layout.is_portrait(), View::centre))
        .child(ui.sized(blurb, 16.0).color(ink).when(!ui.layout.is_portrait(), View::centre));
    let content = if ui.layout.is_portrait() {
        row(14.0).child(skin_sample(&preview, first, 62.0).size(150.0, 84.0)).child(words.flex_1())
    } else {
        // The picture gives way to larger words.
        let height = (if ui.layout.shape == Shape::Strip { 64.0 } else { 128.0 } / ui.text_scale().powi(3)).round();
        column(6.0).child(skin_sample(&preview, first, height * 0.81).min_height(height)).child(words)
    };
    ui.control(control, content.padding(10.0, 10.0))
}
