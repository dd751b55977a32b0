//! The ending's sprites.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use rules::{Outcome, Side};

use super::{Ending, FIGURE, STACK, TABLE, cast};
use crate::base::{Screen, Stage};
use crate::game::animation::Moods;
use crate::game::depth::Depth;
use crate::game::ui::{Flat, Props, Puppeteer, Stance, show_flats};
use crate::game::validation::Session;
use crate::services::skin::Theme;
use crate::widgets::cartoon::{GOLD, INK};
use crate::widgets::view::Anchors;
use crate::widgets::{Layout, Sway};

/// The far side of a win's sky, and the whole of a loss's.
const DUSK: Color = Color::srgb(0.36, 0.09, 0.46);
const EVENING: Color = Color::srgb(0.16, 0.25, 0.55);
const WOOD: Color = Color::srgb(0.27, 0.13, 0.06);
/// A disc in a stack, for a width of 1: how high its face looks, and how thick it is.
const FACE_HEIGHT: f32 = 0.42;
const THICKNESS: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, scene.pipe(show_flats(Depth::Curtain)).in_set(Stage::Ui));
}

fn scene(
    (ending, session, moods): (Res<Ending>, Res<Session>, Res<Moods>),
    (anchors, layout, screen): (Res<Anchors>, Res<Layout>, Res<State<Screen>>),
    (theme, props): (Res<Theme>, Res<Props>),
    mut puppeteer: Puppeteer,
) -> Vec<Flat> {
    if !ending.is_open() || *screen != Screen::Board {
        return Vec::new();
    }
    let (window, sides) = (Rect::from_corners(Vec2::ZERO, layout.size), cast(&session));
    let mut flats = if theme.skin.is_quiet() {
        let shade = Flat::over(&props.fade, window).tinted(theme.colors.panel);
        vec![Flat::fill(window, theme.colors.backdrop), shade]
    } else {
        let focus = anchors.get(FIGURE.nth(0)).unwrap_or(window).center();
        sky(&session, &theme, &props, window, focus, puppeteer.motion.sway())
    };
    let floor = anchors.get(TABLE).map_or(window.max.y, |table| table.min.y - 4.0);
    let most = sides.map(|side| session.position().board().count(side)).into_iter().max().unwrap_or(0);
    for (index, side) in sides.into_iter().enumerate() {
        if let Some(place) = anchors.get(FIGURE.nth(index)) {
            // It comes up from behind the table.
            let sunk = 1.0 - EaseFunction::BackOut.sample_clamped(ending.progress() / 0.3);
            let shift = Vec2::Y * (floor - place.max.y + sunk * place.height());
            let place = Rect::from_center_size(place.center() + shift, place.size());
            let bounds = Rect { max: vec2(window.max.x, floor + 8.0), ..window };
            flats.extend(
                puppeteer.figure(&theme.skin, &Stance { side, pose: moods.pose(side), place, bounds, jolt: 0.0 }),
            );
        }
    }
    let edge = if theme.skin.is_quiet() { theme.colors.muted } else { GOLD };
    for (from, color) in [(0.0, INK), (3.0, edge), (7.0, WOOD)] {
        flats.push(Flat::fill(Rect { min: vec2(0.0, floor + from), ..window }, color));
    }
    for (index, side) in sides.into_iter().enumerate() {
        let count = session.position().board().count(side).min((ending.counted() * f32::from(most)).round() as u16);
        let stack = anchors.get(STACK.nth(index)).map(|place| stack(&theme, &props, side, place, count, most));
        flats.extend(stack.into_iter().flatten());
    }
    flats
}

fn sky(session: &Session, theme: &Theme, props: &Props, window: Rect, focus: Vec2, sway: Sway) -> Vec<Flat> {
    let [hero, other] = cast(session);
    let (near, far, glow) = match session.outcome() {
        Some(Outcome::Win(side)) if side == hero => (theme.flair[hero].color, DUSK, theme.flair[hero].glow),
        Some(Outcome::Win(_)) => (EVENING, DUSK.darker(0.03), theme.flair[hero].color),
        _ => (theme.flair[hero].color, theme.flair[other].color, theme.flair[hero].glow),
    };
    let reach = window.size().max_element();
    // The fade runs down, so it is laid on its side.
    let across = Flat::new(&props.fade, window.center(), window.size().yx()).turned(-FRAC_PI_2);
    vec![
        Flat::fill(window, near),
        across.tinted(far),
        Flat::square(&props.glow, focus, reach * 0.9).tinted(glow.with_alpha(0.85)),
        Flat::square(&props.rays, focus, reach * 2.0).turned(sway.clock * 0.06).faded(0.12),
    ]
}

/// The larger stack fills its place. Where it has more discs than fit, each that is drawn stands for several.
fn stack(theme: &Theme, props: &Props, side: Side, place: Rect, count: u16, most: u16) -> Vec<Flat> {
    let width = (place.width() * 0.94).min(place.height() * 0.4);
    let (face, number_height) = (vec2(1.0, FACE_HEIGHT) * width, width * 0.78);
    let room = ((place.height() - number_height - face.y) / (THICKNESS * width)).floor().max(1.0);
    let discs = (f32::from(count) * (room / f32::from(most.max(1))).min(1.0)).ceil() as u16;
    let foot = vec2(place.center().x, place.max.y - face.y / 2.0);
    // A disc's edge is its own picture, drawn a few times, so it has the colour of any skin.
    let layers = [(0.0, 0.02), (0.22, 0.42), (0.46, 0.55), (0.7, 0.7), (1.0, 1.0)];
    let disc = |index: u16| {
        let aside = (f32::from(index) * 2.4 + f32::from(side as u8)).sin() * 0.025;
        layers.map(|(height, light)| {
            let centre = foot + vec2(aside, -(f32::from(index) + height) * THICKNESS) * width;
            Flat::new(theme.piece(side), centre, face).tinted(Color::linear_rgb(light, light, light))
        })
    };
    let (text, top) = (count.to_string(), foot.y - f32::from(discs) * THICKNESS * width - face.y / 2.0);
    let area = Rect::new(place.min.x - 8.0, top - number_height, place.max.x + 8.0, top);
    let color = if theme.skin.is_quiet() { Color::WHITE } else { theme.flair[side].glow.lighter(0.08) };
    (0..discs).flat_map(disc).chain(props.number(&text, area.center(), Props::fitting(&text, area), color)).collect()
}
