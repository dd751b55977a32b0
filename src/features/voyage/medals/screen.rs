//! Every medal on a shelf, and beneath it how the one that is pointed at is earned.

use bevy::prelude::*;
use coach::Medal;

use super::PlayerMedals;
use crate::base::Screen;
use crate::features::coach::PlayerProgress;
use crate::features::voyage::gallery::Gallery;
use crate::features::voyage::prize_picture;
use crate::services::locale::t;
use crate::widgets::view::{AddView, Control, Spoken, View, column, picture, row};
use crate::widgets::{Shape, Ui};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Examined(Medal::FirstWin)).add_screen(Screen::Medals, screen);
    app.add_observer(|examine: On<Examine>, mut examined: ResMut<Examined>| examined.0 = examine.0);
}

#[derive(Event, Clone, Copy, Debug)]
struct Examine(Medal);

#[derive(Resource)]
struct Examined(Medal);

fn screen(
    ui: Ui,
    medals: Res<PlayerMedals>,
    progress: Res<PlayerProgress>,
    gallery: Res<Gallery>,
    examined: Res<Examined>,
) -> View {
    let shelf = Shelf { ui: &ui, gallery: &gallery, earned: medals.earned(&progress), examined: examined.0 };
    let pointed_at = Medal::ALL.iter().copied().find(|&medal| ui.is_pointed_at(&shelf.control(medal)));
    let shown = pointed_at.unwrap_or(examined.0);
    let (count, all) = (shelf.earned.len(), Medal::ALL.len());
    let total = row(12.0)
        .child(ui.sized(t!(ui, "medals-of", count = count, all = all), 20.0).one_line())
        .child(bar(&ui, count, all));
    let head = ui.panel(2.0).padding(16.0, 8.0).rigid().child(total).child(ui.small(t!(ui, "medals-rule")));
    let tiles = column(8.0).grid(ui.wide_or_tall(8, 4)).children(Medal::ALL.iter().map(|&medal| shelf.tile(medal)));
    let about = shelf.about(shown, shown.steps(&progress));
    ui.page(t!(ui, "medals"), column(10.0).child(head).child(tiles), [about])
}

fn bar(ui: &Ui, done: usize, all: usize) -> View {
    ui.bar(done as f32 / all as f32, ui.colors().accent, ui.colors().text.with_alpha(0.08)).flex_1()
}

struct Shelf<'a, 'w> {
    ui: &'a Ui<'w>,
    gallery: &'a Gallery,
    earned: Vec<Medal>,
    examined: Medal,
}

impl Shelf<'_, '_> {
    fn state(&self, medal: Medal) -> String {
        t!(self.ui, if self.earned.contains(&medal) { "medals-earned" } else { "medals-not-yet" })
    }

    /// Its name says all, so a screen reader needs nothing else.
    fn control(&self, medal: Medal) -> Control {
        let name =
            format!("{}: {}. {}", t!(self.ui, medal.name_key()), self.state(medal), t!(self.ui, medal.how_key()));
        Control::choice(name, medal == self.examined, Examine(medal)).preferred(medal == self.examined)
    }

    fn tile(&self, medal: Medal) -> View {
        let (ui, control) = (self.ui, self.control(medal));
        let face =
            prize_picture(ui, self.gallery.medal(medal), self.earned.contains(&medal), ui.wide_or_tall(92.0, 80.0));
        let name = ui.sized(t!(ui, medal.name_key()), 15.0 / ui.text_scale().sqrt()).color(ui.ink(&control)).centre();
        ui.control(control, column(2.0).padding(2.0, 5.0).child(row(0.0).centre().child(face)).child(name))
    }

    /// Its height is the same for every medal, so that the shelf does not move under the pointer.
    fn about(&self, medal: Medal, steps: Option<(usize, usize)>) -> View {
        let (ui, colors, is_earned) = (self.ui, self.ui.colors(), self.earned.contains(&medal));
        let (size, height) = match ui.layout.shape {
            Shape::Landscape => (104.0, 120.0),
            Shape::Portrait => (104.0, 140.0 * ui.text_scale()),
            Shape::Strip => (64.0, 96.0),
        };
        let state = match steps.filter(|_| !is_earned) {
            Some((done, all)) => row(10.0).child(ui.figure(format!("{done} / {all}"), 17.0)).child(bar(ui, done, all)),
            None => row(6.0)
                .child(ui.icon(if is_earned { "check" } else { "lock" }, 18.0, colors.muted))
                .child(ui.small(self.state(medal)).one_line()),
        };
        let words = column(2.0)
            .flex_1()
            .child(ui.figure(t!(ui, medal.name_key()), 26.0).color(colors.accent))
            .child(ui.text(t!(ui, medal.how_key())))
            .child(state);
        let content = row(16.0).child(picture(self.gallery.medal(medal)).square(size)).child(words);
        let card = ui.panel(0.0).padding(16.0, 4.0).border(2.0, colors.accent).min_height(height).flex_1();
        card.style(|node| node.justify_content = JustifyContent::Center).spoken(Spoken::Silent).child(content)
    }
}
