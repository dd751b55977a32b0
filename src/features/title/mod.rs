//! The title: a scene with two characters and one clear first choice, and the way to everything else.

mod entries;
mod quick_play;
mod scene;

use bevy::prelude::*;

use self::entries::{corner_buttons, deck, games_in_play, people_buttons};
use self::quick_play::QuickPlay;
use crate::base::{Go, Screen};
use crate::features::coach::PlayerProgress;
use crate::features::in_play::InPlay;
use crate::platform::IS_PAGE;
use crate::services::locale::t;
use crate::services::saving::Players;
use crate::services::skin::{Previews, SkinCatalog};
use crate::widgets::cartoon::{NAVY, PAPER};
use crate::widgets::input::{AddShortcut, Shortcut};
use crate::widgets::view::{AddView, Anchor, Spoken, View, column, row};
use crate::widgets::{Shape, Ui};

const LOGO: Anchor = Anchor::new("title logo");
const SHIP: Anchor = Anchor::new("title ship");
const DECK: Anchor = Anchor::new("title deck");
/// For the side that moves first, and for the second.
const FIGURE: Anchor = Anchor::new("title figure");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Title, screen).add_plugins((entries::plugin, quick_play::plugin, scene::plugin));
    if !IS_PAGE {
        app.add_shortcut(Shortcut::control('q', "exit", Go::Exit));
    }
}

fn screen(
    ui: Ui,
    catalog: Res<SkinCatalog>,
    in_play: Res<InPlay>,
    players: Res<Players>,
    progress: Res<PlayerProgress>,
    mut previews: ResMut<Previews>,
) -> View {
    let game = QuickPlay::new(&catalog, &ui.prefs);
    let [first, second] = [0, 1].map(|place| {
        let figure = View::default().grow().anchor(FIGURE.nth(place));
        column(0.0).flex_1().child(figure).child(game.side_button(&ui, game.sides()[place]))
    });
    let go_on = games_in_play(&ui, &catalog, &in_play, &players);
    let people = people_buttons(&ui, &players);
    let play = game.play_button(&ui, go_on.is_none());
    let [left, right] = corner_buttons(&ui);
    let deck = deck(&ui, &catalog, &progress, &game, &mut previews).anchor(DECK);
    let ship = View::default().grow().anchor(SHIP);

    let page = column(8.0).padding(14.0, 8.0).grow().style(|node| node.max_width = px(1320));
    let page = match ui.layout.shape {
        Shape::Portrait => {
            let cast = row(16.0).stretch().grow().style(|node| node.min_height = px(170));
            let ship = ship.at_fraction(Rect::new(0.3, 0.0, 0.7, 0.5));
            page.child(row(0.0).rigid().child(left.flex_1()).child(right.flex_1()))
                .child(logo(&ui, 124.0, go_on.is_none()))
                .child(people)
                .child(cast.children([ship, first, second]))
                .children(go_on)
                .child(play)
                .child(game.options(&ui))
        }
        shape => {
            let (height, width) = if shape == Shape::Strip { (66.0, 450.0) } else { (160.0, 430.0) };
            let head = row(0.0).rigid().style(|node| node.align_items = AlignItems::Start);
            let [left, right] = [left, right].map(|buttons| buttons.width(ui.high_or_low(290.0, 240.0)));
            let choices = match shape {
                Shape::Strip => row(8.0).stretch().children(go_on.map(View::flex_1)).child(play.flex_1()),
                _ => column(8.0).children(go_on).child(play),
            };
            let middle = column(8.0)
                .width(width)
                .rigid()
                .child(ship)
                .child(people)
                .child(choices.rigid())
                .child(game.options(&ui));
            page.child(head.child(left).child(logo(&ui, height, shape != Shape::Strip).flex_1()).child(right))
                .child(row(18.0).stretch().grow().children([first, middle, second]))
        }
    };
    let page =
        row(0.0).stretch().style(|node| node.justify_content = JustifyContent::Center).child(page.child(deck).flex_1());
    column(0.0).cover().child(page.scrolling(ui.colors().accent))
}

fn logo(ui: &Ui, height: f32, has_tagline: bool) -> View {
    let picture = View::default().min_height(height).anchor(LOGO).spoken(Spoken::Label("Turncoat".into()));
    let tagline = row(0.0)
        .padding(18.0, 3.0)
        .round(8.0)
        .fill(NAVY)
        .child(ui.sized(t!(ui, "tagline"), 18.0).color(PAPER).centre());
    column(0.0).rigid().child(picture).children(has_tagline.then(|| row(0.0).centre().child(tagline)))
}
