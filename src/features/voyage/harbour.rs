//! Meeting an island's opponent, before the game.

use bevy::prelude::*;
use coach::{Island, Talk, voyage};
use skins::Mood;
use storage::StoredGame;

use super::StartIsland;
use super::chart::prize_picture;
use super::gallery::Gallery;
use super::ship::{Ship, shows_crossings};
use crate::base::{Go, Menu, Screen};
use crate::features::coach::PlayerProgress;
use crate::features::in_play::{Continue, InPlay};
use crate::services::locale::t;
use crate::services::saving::{Players, Prefs};
use crate::services::skin::SkinCatalog;
use crate::widgets::view::{AddView, Control, Spoken, View, column, row};
use crate::widgets::{Shape, Ui};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Visited>().add_observer(visit).add_menu(Menu::Island, menu);
    app.add_systems(OnEnter(Menu::Island), show_island);
}

/// By the island's place in the voyage. A control is known by its action, so each way there has its own.
#[derive(Event, Clone, Copy, Debug)]
pub(super) enum Visit {
    Chart(usize),
    List(usize),
    /// From the result of the island before.
    Onward(usize),
}

#[derive(Resource, Default)]
struct Visited(usize);

/// The menu waits for the ship to arrive, unless the island is chosen again.
fn visit(
    visit: On<Visit>,
    progress: Res<PlayerProgress>,
    prefs: Res<Prefs>,
    mut visited: ResMut<Visited>,
    mut ship: ResMut<Ship>,
    mut commands: Commands,
) {
    let (Visit::Chart(index) | Visit::List(index) | Visit::Onward(index)) = *visit;
    let is_open = progress.is_open(&voyage().islands[index]);
    visited.0 = index;
    ship.opens_harbour = is_open && ship.bound_for != index && shows_crossings(&prefs);
    if is_open {
        ship.set_sail(index);
    }
    commands.trigger(Go::OpenOver(Screen::Voyage, if ship.opens_harbour { Menu::None } else { Menu::Island }));
}

fn show_island(
    visited: Res<Visited>,
    progress: Res<PlayerProgress>,
    prefs: Res<Prefs>,
    mut catalog: ResMut<SkinCatalog>,
) {
    let island = voyage().islands.get(visited.0).filter(|island| progress.is_open(island));
    SkinCatalog::sail_to(&mut catalog, island, prefs.more.own_side);
}

fn menu(
    ui: Ui,
    visited: Res<Visited>,
    progress: Res<PlayerProgress>,
    gallery: Res<Gallery>,
    in_play: Res<InPlay>,
    players: Res<Players>,
) -> View {
    let (index, islands) = (visited.0, &voyage().islands);
    let (island, is_open) = (&islands[index], progress.is_open(&islands[index]));
    let words = match index.checked_sub(1).filter(|_| !is_open) {
        Some(before) => t!(ui, "island-win-first", name = t!(ui, islands[before].opponent_key())),
        None => t!(ui, island.talk_key(Talk::Greeting)),
    };
    let face = prize_picture(&ui, gallery.portrait(index, Mood::Calm), is_open, ui.wide_or_tall(170.0, 140.0));
    let says = column(6.0).flex_1().child(ui.heading(t!(ui, island.opponent_key()), 34.0).color(ui.colors().text));
    let terms = format!("{} · {}", ui.locale.level_name(island.level), ui.locale.rules(island.rules));
    let is_under_way = |game: &&StoredGame| game.island.as_ref() == Some(&island.id) && !game.game().moves().is_empty();
    let under_way = in_play.games_for(players.current()).find(is_under_way);
    let go_on =
        under_way.map(|game| ui.button("play", Control::button(t!(ui, "continue"), Continue(game.id)).preferred(true)));
    let play =
        Control::button(t!(ui, "play"), StartIsland(index)).enabled(is_open).preferred(is_open && go_on.is_none());
    let prize = t!(ui, "island-prize", name = t!(ui, island.opponent_key()));
    let meeting = column(14.0)
        .child(row(16.0).rigid().child(face).child(says.child(ui.speech(None, words, 18.0))))
        .child(column(2.0).child(ui.text(t!(ui, island.about_key())).centre()).child(ui.small(terms).centre()));
    let stakes = column(14.0)
        .child(rewards(&ui, island, progress.stars(island)))
        .children((progress.stars(island) == 0).then(|| ui.small(prize).color(ui.colors().accent).centre()))
        .children(go_on)
        .child(column(10.0).grid(2).child(ui.close_button()).child(ui.button("play", play)));
    let (width, body) = match ui.layout.shape {
        Shape::Strip => {
            (880.0, column(0.0).child(row(20.0).child(meeting.width(460.0).rigid()).child(stakes.flex_1())))
        }
        _ => (580.0, column(14.0).child(meeting).child(stakes)),
    };
    ui.dialog(t!(ui, island.name_key()), width, body)
}

/// What each star takes, filled if it has been earned.
fn rewards(ui: &Ui, island: &Island, earned: u8) -> View {
    let [second, third] = island.stars.map(|margin| t!(ui, "star-for-margin", count = margin));
    let reward = |(index, words): (u8, String)| {
        let star = ui.icon(if index < earned { "star" } else { "star-outline" }, 36.0, ui.colors().accent);
        column(0.0).child(row(0.0).centre().child(star)).child(ui.small(words).centre())
    };
    let rewards = (0..).zip([t!(ui, "star-for-win"), second, third]).map(reward);
    let spoken = View::default().spoken(Spoken::Label(t!(ui, "stars-of", count = earned, all = Island::MOST_STARS)));
    column(0.0).child(spoken).child(column(8.0).grid(3).children(rewards))
}
