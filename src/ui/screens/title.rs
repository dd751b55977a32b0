//! The title screen: the three games, each one click away, and the way to everything else.

use bevy::prelude::*;
use rules::Preset;
use storage::SavedGame;

use crate::coach::Logbook;
use crate::keep::Unfinished;
use crate::locale::t;
use crate::navigation::Screen;
use crate::new_game::{Start, preset_setup};
use crate::theme::Wardrobe;
use crate::ui::Ui;
use crate::ui::view::{AddView, Control, View, column, picture, row};
use crate::ui::wording::score_line;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Title, screen);
}

fn screen(ui: Ui, wardrobe: Res<Wardrobe>, unfinished: Res<Unfinished>, logbook: Res<Logbook>) -> View {
    let emblem = picture(ui.art.emblem.clone()).square(ui.wide_or_tall(104.0, 80.0));
    let banner = column(0.0)
        .rigid()
        .child(row(18.0).centre().child(emblem).child(ui.logo(ui.wide_or_tall(108.0, 84.0))))
        .child(ui.sized(t!(ui, "tagline"), 19.0).color(ui.colors().muted).centre());
    let games = column(14.0)
        .grid(ui.wide_or_tall(3, 1))
        .children(Preset::ALL.iter().map(|&preset| game(&ui, &wardrobe, preset)));
    let entries = [
        ui.link("new-game", Screen::NewGame),
        ui.link("games", Screen::MyGames),
        ui.link("help", Screen::HowToPlay),
        ui.link("trophy", Screen::HighScores),
        ui.link("skin", Screen::Skins),
        ui.music_button(),
        ui.link("settings", Screen::Settings),
    ];
    let body = column(14.0)
        .style(|node| node.justify_content = JustifyContent::Center)
        .child(banner)
        .children(unfinished.0.as_ref().map(|saved| continue_button(&ui, &wardrobe, saved)))
        .child(games)
        .child(ui.coach_entries(&logbook))
        .child(column(10.0).grid(ui.wide_or_tall(4, 2)).children(entries).children(ui.exit_button()));
    let page = column(0.0).width(1000.0).padding(20.0, 12.0).grow().style(|node| node.min_height = px(0));
    column(0.0).cover().centre().child(page.child(body.scrolling(ui.colors().accent)))
}

fn continue_button(ui: &Ui, wardrobe: &Wardrobe, saved: &SavedGame) -> View {
    let control = Control::button(t!(ui, "continue"), Start::Continue).preferred(true);
    let ink = ui.ink(&control);
    let skin = wardrobe.get(&saved.theme);
    let score = score_line(saved.game.position().board(), |side| ui.locale.player_name(saved, skin, side));
    let content = row(12.0).centre().padding(14.0, 4.0).min_height(52.0).child(ui.icon("play", 24.0, ink));
    let content = content.child(ui.sized(&control.name, 22.0).color(ink).one_line()).child(ui.text(score).color(ink));
    ui.control(control, content)
}

fn game(ui: &Ui, wardrobe: &Wardrobe, preset: Preset) -> View {
    let setup = preset_setup(preset);
    let (preview, first) = (wardrobe.preview(&setup.theme), setup.rules.first);
    let name = |side| ui.locale.side_name(wardrobe.get(&setup.theme), side);
    let blurb = t!(ui, format!("preset-{}-blurb", preset.name()), first = name(first), second = name(!first));
    let control = Control::button(t!(ui, format!("preset-{}", preset.name())), Start::Setup(setup));
    let ink = ui.ink(&control);
    let words = column(0.0)
        .child(ui.heading(&control.name, 34.0).color(ink).when(!ui.layout.portrait, View::centre))
        .child(ui.sized(blurb, 16.0).color(ink).when(!ui.layout.portrait, View::centre));
    let content = if ui.layout.portrait {
        row(14.0).child(ui.skin_sample(&preview, first, 62.0).size(150.0, 84.0)).child(words.share())
    } else {
        // The picture gives way to larger words.
        let height = (128.0 / ui.text_scale().powi(3)).round();
        column(6.0).child(ui.skin_sample(&preview, first, height * 0.81).min_height(height)).child(words)
    };
    ui.control(control, content.padding(10.0, 10.0))
}
