//! The sea chart. On a phone it is too small for names, which are listed beneath it or beside it.

use bevy::prelude::*;
use coach::{Island, Progress, voyage};
use skins::Mood;

use super::gallery::Gallery;
use super::harbour::Visit;
use super::ship::Ship;
use super::star_count;
use super::stars::star_row;
use crate::base::Screen;
use crate::features::coach::PlayerProgress;
use crate::services::locale::t;
use crate::widgets::view::{AddView, Control, Spoken, Target, View, column, picture, row};
use crate::widgets::{Shape, Ui};

/// In the chart's units, as are the next two: what can be pointed at round an island's centre.
const REACH: Rect = Rect { min: vec2(-135.0, -110.0), max: vec2(135.0, 140.0) };
/// The island's landmark stands on its centre, and stays in view.
const FACE_AT: Vec2 = vec2(-88.0, 40.0);
const LABEL_AT: Vec2 = vec2(10.0, 122.0);

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Voyage, screen);
}

fn screen(ui: Ui, progress: Res<PlayerProgress>, gallery: Res<Gallery>, ship: Res<Ship>) -> View {
    let (colors, whole) = (ui.colors(), Vec2::from(voyage().chart_size));
    let room = vec2(ui.layout.size.x.min(1100.0) - 40.0, ui.layout.size.y - ui.high_or_low(126.0, 150.0));
    let scale = (room / whole).min_element();
    let chart = Chart { ui: &ui, progress: &progress, gallery: &gallery, scale };
    let (stars, most) = star_count(&progress);
    let total = row(6.0).padding(12.0, 3.0).circle().fill(colors.panel).border(2.0, colors.accent);
    let total = total.child(ui.icon("star", 24.0, colors.accent)).child(ui.figure(format!("{stars} / {most}"), 20.0));
    let total = total.spoken(Spoken::Label(t!(ui, "stars-of", count = stars, all = most)));
    let islands = || voyage().islands.iter().enumerate();
    let map = View::default()
        .size(whole.x * scale, whole.y * scale)
        .child(picture(gallery.chart()).cover())
        .child(row(0.0).at(Rect::new(0.0, -12.0, whole.x * scale, 28.0)).centre().child(total))
        .child(ship.view(&gallery, scale))
        .children(islands().map(|(index, island)| chart.marker(index, island)));
    // A wide window has no height to spare beneath the chart.
    let medals = ui.link("medal", Screen::Medals);
    let (map, foot) = match ui.layout.is_portrait() {
        true => (map, Some(medals)),
        false => (map.child(row(0.0).at(Rect::new(14.0, 14.0, 260.0, 62.0)).child(medals)), None),
    };
    let list =
        column(ui.wide_or_tall(5.0, 9.0)).grid(2).children(islands().map(|(index, island)| chart.entry(index, island)));
    let map = row(0.0).centre().rigid().style(|node| node.padding.top = px(10)).child(map);
    let body = match ui.layout.shape {
        Shape::Landscape => map,
        Shape::Portrait => column(14.0).child(map).child(list),
        Shape::Strip => row(12.0).child(map).child(list.flex_1()),
    };
    ui.page(t!(ui, "voyage"), column(0.0).child(body), foot)
}

struct Chart<'a, 'w> {
    ui: &'a Ui<'w>,
    progress: &'a Progress,
    gallery: &'a Gallery,
    /// UI units for each of the chart's.
    scale: f32,
}

impl Chart<'_, '_> {
    /// The island that is open, and not yet won.
    fn is_next(&self, island: &Island) -> bool {
        self.progress.is_open(island) && self.progress.stars(island) == 0
    }

    fn control(&self, island: &Island, visit: Visit) -> Control {
        let state = match self.progress.is_open(island) {
            true => t!(self.ui, "stars-of", count = self.progress.stars(island), all = Island::MOST_STARS),
            false => t!(self.ui, "island-locked"),
        };
        Control::button(format!("{}, {state}", t!(self.ui, island.name_key())), visit)
    }

    fn face(&self, index: usize, island: &Island, size: f32) -> View {
        let mood = if self.progress.stars(island) > 0 { Mood::Pleased } else { Mood::Calm };
        prize_picture(self.ui, self.gallery.portrait(index, mood), self.progress.is_open(island), size)
    }

    fn marker(&self, index: usize, island: &Island) -> View {
        let (ui, colors, is_next) = (self.ui, self.ui.colors(), self.is_next(island));
        let control = self.control(island, Visit::Chart(index)).preferred(is_next && !ui.layout.has_low_panel());
        let (centre, is_lit) = (Vec2::from(island.centre), ui.is_pointed_at(&control));
        let point =
            |offset: Vec2| row(0.0).centre().at(Rect::from_center_size((offset - REACH.min) * self.scale, Vec2::ZERO));
        let size = (self.scale * if is_next { 132.0 } else { 104.0 }).max(if is_next { 54.0 } else { 42.0 });
        let ring =
            row(0.0).rigid().circle().fill(colors.panel).border(3.0, if is_lit { colors.text } else { Color::NONE });
        let face = ring.child(self.face(index, island, size));
        let face = face.when(is_lit, |face| face.transform(UiTransform::from_scale(Vec2::splat(1.12))));
        let label = (!ui.layout.has_low_panel()).then(|| point(LABEL_AT).child(self.label(index, island, is_lit)));
        View::default()
            .at(Rect::from_corners((centre + REACH.min) * self.scale, (centre + REACH.max) * self.scale))
            .target(Target::Control(control))
            .child(point(FACE_AT).child(face))
            .children(label)
    }

    fn label(&self, index: usize, island: &Island, is_lit: bool) -> View {
        let (ui, colors, is_next) = (self.ui, self.ui.colors(), self.is_next(island));
        let (fill, ink) = if is_next { (colors.accent, colors.card_text) } else { (colors.panel, colors.text) };
        let name = ui.sized(format!("{}. {}", index + 1, t!(ui, island.name_key())), 16.0 / ui.text_scale().sqrt());
        let name = row(4.0).children(is_next.then(|| ui.icon("play", 16.0, ink))).child(name.color(ink).one_line());
        let stars = Some(self.progress.stars(island)).filter(|&stars| stars > 0).map(|stars| star_row(ui, stars, 19.0));
        let outline = if is_lit { colors.text } else { colors.panel };
        column(0.0)
            .centre()
            .rigid()
            .padding(9.0, 2.0)
            .round(12.0)
            .fill(fill)
            .border(2.0, outline)
            .child(name)
            .children(stars)
    }

    fn entry(&self, index: usize, island: &Island) -> View {
        let ui = self.ui;
        let control = self.control(island, Visit::List(index)).preferred(self.is_next(island));
        let ink = ui.ink(&control);
        let stars = Some(self.progress.stars(island)).filter(|&stars| stars > 0).map(|stars| star_row(ui, stars, 20.0));
        let is_tall = ui.layout.is_portrait();
        let words = column(0.0)
            .flex_1()
            .child(ui.sized(format!("{}. {}", index + 1, t!(ui, island.name_key())), 16.0).color(ink))
            .children(is_tall.then(|| ui.sized(t!(ui, island.opponent_key()), 14.0).color(ink)))
            .child(row(0.0).children(stars));
        let height = if is_tall { ((ui.layout.size.y - 590.0) / 4.0 - 9.0).clamp(84.0, 130.0) } else { 66.0 };
        let face = self.face(index, island, ui.wide_or_tall(44.0, 68.0));
        ui.control(
            control,
            row(8.0).padding(8.0, ui.wide_or_tall(0.0, 6.0)).min_height(height).child(face).child(words),
        )
    }
}

/// An opponent, a board or a medal that is still to be won waits in the shadows, behind a lock.
pub(crate) fn prize_picture(ui: &Ui, image: Handle<Image>, is_open: bool, size: f32) -> View {
    let face = picture(image).cover().when(!is_open, |face| face.color(Color::srgb(0.33, 0.35, 0.42)));
    let lock = (!is_open).then(|| ui.icon("lock", size * 0.46, Color::WHITE));
    row(0.0).centre().square(size).child(face).children(lock)
}
