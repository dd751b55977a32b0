//! The title's ways to everything but Play.

use bevy::prelude::*;
use coach::{Progress, lessons};
use rules::Preset;

use super::quick_play::{QuickPlay, large_button};
use crate::base::{Go, Menu, Screen};
use crate::features::in_play::{Continue, InPlay};
use crate::features::new_game::{FIRST_GAME, Start, preset_setup};
use crate::features::skin_list::skin_sample;
use crate::features::voyage::star_count;
use crate::game::ui::score_line;
use crate::platform::IS_PAGE;
use crate::services::locale::t;
use crate::services::saving::Players;
use crate::services::skin::{Previews, SkinCatalog};
use crate::widgets::cartoon::{BLUE, GOLD, INK, NAVY, PAPER};
use crate::widgets::view::{Control, View, column, row};
use crate::widgets::{Shape, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<ShowGamesInPlay>, mut commands: Commands| commands.trigger(Go::To(Screen::MyGames)));
}

/// A control is known by its action, so this second way to My games has its own.
#[derive(Event, Clone, Copy, Debug)]
struct ShowGamesInPlay;

fn link(ui: &Ui, screen: Screen) -> Control {
    Control::button(t!(ui, screen.name_key()), Go::To(screen))
}

/// For the two top corners.
pub(super) fn corner_buttons(ui: &Ui) -> [View; 2] {
    let music = Control::button(t!(ui, "music"), Go::Open(Menu::Music));
    let left = vec![
        ("skin", link(ui, Screen::Skins)),
        (if ui.music.on { "music-on" } else { "music-off" }, music),
        ("trophy", link(ui, Screen::HighScores)),
        ("medal", link(ui, Screen::Medals)),
    ];
    let mut right = vec![
        ("games", link(ui, Screen::MyGames)),
        ("help", link(ui, Screen::HowToPlay)),
        ("settings", link(ui, Screen::Settings)),
    ];
    right.extend((!IS_PAGE).then(|| ("exit", Control::button(t!(ui, "exit"), Go::Exit))));
    [left, right].map(|buttons| {
        let corner = column(1.0).grid(buttons.len() as u16);
        let is_named = ui.layout.shape == Shape::Landscape;
        corner.children(buttons.into_iter().map(|(icon, control)| ui.round_button(icon, control, is_named)))
    })
}

/// Who is playing, and the way to playing with somebody.
pub(super) fn people_buttons(ui: &Ui, players: &Players) -> View {
    let (words, shown) = match players.name() {
        Some(name) => (t!(ui, "playing-now", name = name), ui.shortened(name, 12)),
        None => (t!(ui, "who-is-playing"), t!(ui, "who-is-playing")),
    };
    let sign = |icon, words, control, color| {
        let sign = row(6.0).centre().padding(12.0, 0.0).min_height(38.0).child(ui.icon(icon, 20.0, GOLD));
        ui.slab(control, color, sign.child(ui.figure(words, 17.0).color(PAPER)))
    };
    let player = sign("person", shown, Control::button(words, Go::To(Screen::Players)), NAVY);
    let together = sign("globe", t!(ui, "play-together"), link(ui, Screen::Together), BLUE);
    row(8.0).centre().rigid().children([player, together])
}

/// Continue, for the player's latest game, and the way to the others.
pub(super) fn games_in_play(ui: &Ui, catalog: &SkinCatalog, in_play: &InPlay, players: &Players) -> Option<View> {
    let games: Vec<_> = in_play.games_for(players.current()).collect();
    let (latest, others) = games.split_first()?;
    let skin = catalog.of_game(latest);
    let name = |side| ui.shortened(&ui.locale.player_name(latest, &skin, side), 14);
    let control = Control::button(t!(ui, "continue"), Continue(latest.id)).preferred(true);
    let go_on = large_button(ui, control, score_line(latest.game().position().board(), name));
    // A phone on its side has only My games for that.
    let others = (!others.is_empty() && ui.layout.shape != Shape::Strip).then(|| {
        let control = Control::button(t!(ui, "more-in-play", count = others.len()), ShowGamesInPlay);
        let words = ui.sized(&control.name, 15.0).color(PAPER).centre();
        ui.slab(
            control,
            NAVY,
            column(0.0)
                .width(112.0)
                .padding(6.0, 2.0)
                .style(|node| node.justify_content = JustifyContent::Center)
                .child(words),
        )
    });
    Some(row(8.0).stretch().rigid().child(go_on.flex_1()).children(others))
}

/// The other games, and the coach, each with how far the player has come.
pub(super) fn deck(
    ui: &Ui,
    catalog: &SkinCatalog,
    progress: &Progress,
    game: &QuickPlay,
    previews: &mut Previews,
) -> View {
    let (today, done) = (storage::today(), lessons().iter().filter(|lesson| progress.has_finished(lesson)).count());
    let lessons = match done {
        0 => t!(ui, "lessons-invitation"),
        _ => t!(ui, "done-of", done = done, all = lessons().len()),
    };
    let puzzles = match progress.has_solved_daily(today) {
        true => t!(ui, "streak", count = progress.streak(today)),
        false => t!(ui, "puzzles-invitation"),
    };
    let voyage = match star_count(progress) {
        (0, _) => t!(ui, "voyage-invitation"),
        (stars, most) => t!(ui, "stars-of", count = stars, all = most),
    };
    let presets = Preset::ALL.iter().filter(|&&preset| preset != FIRST_GAME || !game.is_in_the_skin_of(preset));
    let cards: Vec<_> = presets.map(|&preset| card(ui, catalog, previews, preset)).collect();
    let new_game = entry(ui, "new-game", Screen::NewGame, t!(ui, "new-game-invitation"));
    let rival = match progress.last_rival_board() {
        None => t!(ui, "rival-invitation"),
        Some(size) => t!(ui, "your-strength", points = format!("{} ({size})", progress.rivalry(size).rating())),
    };
    let games = cards.into_iter().chain([new_game, entry(ui, "rival", Screen::Rival, rival)]);
    let coach = [
        ("voyage", Screen::Voyage, voyage),
        ("lesson", Screen::Lessons, lessons),
        ("puzzle", Screen::Puzzles, puzzles),
    ];
    let coach = coach.map(|(icon, screen, note)| entry(ui, icon, screen, note));
    let line = || row(8.0).stretch().rigid();
    let deck = match ui.layout.shape {
        Shape::Portrait => column(8.0).child(line().children(games)).child(line().children(coach)),
        _ => line().children(games).children(coach),
    };
    deck.rigid().style(|node| node.padding.top = px(ui.high_or_low(26.0, 10.0)))
}

fn card(ui: &Ui, catalog: &SkinCatalog, previews: &mut Previews, preset: Preset) -> View {
    let setup = preset_setup(preset);
    let (preview, first) = (previews.of(catalog.get(&setup.theme)), setup.rules.first);
    let control = Control::button(t!(ui, format!("preset-{}", preset.name())), Start::Setup(setup));
    let height = ui.high_or_low(48.0, 30.0);
    let name = ui.sized(&control.name, 16.0 / ui.text_scale()).color(INK).centre();
    let card = column(0.0).padding(8.0, 0.0).style(|node| node.padding.top = px(7)).flex_1();
    let card = card.when(!ui.layout.is_portrait(), |card| card.style(|node| node.flex_grow = 0.8));
    ui.slab(control, PAPER, card.child(skin_sample(&preview, first, height - 4.0).min_height(height)).child(name))
}

fn entry(ui: &Ui, icon: &str, screen: Screen, note: String) -> View {
    let control = link(ui, screen);
    let name = View::text(&control.name, ui.art.heavy_font.clone(), 18.0, PAPER).centre();
    let is_narrow = ui.layout.shape == Shape::Strip;
    let name = if is_narrow { column(0.0) } else { row(6.0) }.centre().child(ui.icon(icon, 24.0, GOLD)).child(name);
    let note = (!is_narrow).then(|| ui.sized(note, 13.0).color(PAPER).centre());
    let entry = column(0.0).flex_1().padding(6.0, 3.0).style(|node| node.justify_content = JustifyContent::Center);
    ui.slab(control, BLUE.mix(&NAVY, 0.5), entry.child(name).children(note))
}
