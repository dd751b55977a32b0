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
use crate::services::assets::load_drawing;
use crate::services::skin::Theme;
use crate::widgets::cartoon::{PAPER, deeper};
use crate::widgets::view::Anchors;
use crate::widgets::{Layout, Sway};

/// The far side of a win's sky, and the whole of a loss's.
const DUSK: Color = Color::srgb(0.4, 0.08, 0.5);
const EVENING: Color = Color::srgb(0.2, 0.36, 0.8);
/// How far the table reaches back behind the row of buttons.
const TABLE_TOP: f32 = 46.0;
/// The share of its picture that its top takes.
const TOP_SHARE: f32 = 0.36;
/// A disc in a stack, for a width of 1: how high its face looks, and how thick it is.
const FACE_HEIGHT: f32 = 0.42;
const THICKNESS: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, scene.pipe(show_flats(Depth::Curtain)).in_set(Stage::Ui));
}

fn scene(
    (ending, session, moods): (Res<Ending>, Res<Session>, Res<Moods>),
    (anchors, layout, screen): (Res<Anchors>, Res<Layout>, Res<State<Screen>>),
    (theme, props, server): (Res<Theme>, Res<Props>, Res<AssetServer>),
    mut table: Local<Option<Handle<Image>>>,
    mut puppeteer: Puppeteer,
) -> Vec<Flat> {
    if !ending.is_open() || *screen != Screen::Board {
        return Vec::new();
    }
    let (window, sides) = (Rect::from_corners(Vec2::ZERO, layout.size), cast(&session));
    let mut flats = if theme.skin.is_quiet() {
        let focus = anchors.get(STACK.nth(1)).map_or(window.center(), |stack| vec2(stack.min.x, stack.center().y));
        let lamp = Flat::square(&props.glow, focus, layout.size.max_element() * 1.2);
        vec![Flat::fill(window, theme.colors.backdrop), lamp.tinted(theme.colors.accent.with_alpha(0.16))]
    } else {
        let focus = anchors.get(FIGURE.nth(0)).unwrap_or(window).center();
        sky(&session, &theme, &props, window, focus, puppeteer.motion.sway())
    };
    let edge = anchors.get(TABLE).map_or(window.max.y, |table| table.min.y);
    let floor = edge - TABLE_TOP;
    let most = sides.map(|side| session.position().board().count(side)).into_iter().max().unwrap_or(0);
    for (index, side) in sides.into_iter().enumerate() {
        if let Some(place) = anchors.get(FIGURE.nth(index)) {
            // It comes up from behind the table.
            let sunk = 1.0 - EaseFunction::BackOut.sample_clamped(ending.progress() / 0.3);
            let shift = Vec2::Y * (floor - place.max.y + sunk * place.height());
            let place = Rect::from_center_size(place.center() + shift, place.size() * vec2(1.08, 1.0));
            let bounds = Rect { max: vec2(window.max.x, floor + 20.0), ..window };
            flats.extend(
                puppeteer.figure(&theme.skin, &Stance { side, pose: moods.pose(side), place, bounds, jolt: 0.0 }),
            );
        }
    }
    let table = table.get_or_insert_with(|| load_drawing(&server, "effects/table", 1280));
    for (top, bottom, from, to) in [(floor, edge, 0.0, TOP_SHARE), (edge, window.max.y, TOP_SHARE, 1.0)] {
        flats.push(Flat::over(table, Rect::new(0.0, top, window.max.x, bottom)).part(Rect::new(0.0, from, 1.0, to)));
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
        Some(Outcome::Win(_)) => (EVENING, DUSK, theme.flair[hero].color),
        _ => (theme.flair[hero].color, theme.flair[other].color, theme.flair[hero].glow),
    };
    let (reach, middle) = (window.size().max_element(), deeper(deeper(near)));
    // The fade runs down, so it is laid on its side.
    let across = |from: f32, to: f32| {
        let area = Rect::new(from * window.max.x, 0.0, to * window.max.x, window.max.y);
        Flat::new(&props.fade, area.center(), area.size().yx()).turned(-FRAC_PI_2)
    };
    vec![
        Flat::fill(window, middle),
        across(0.3, 1.0).tinted(far),
        Flat::square(&props.glow, focus, reach * 1.5).tinted(near),
        Flat::square(&props.glow, focus, reach * 0.8).tinted(glow),
        Flat::square(&props.rays, focus, reach * 2.0)
            .turned(sway.clock * 0.06)
            .tinted(near.mix(&glow, 0.7).with_alpha(0.22)),
    ]
}

/// The larger stack fills its place. Where it has more discs than fit, each that is drawn stands for several.
fn stack(theme: &Theme, props: &Props, side: Side, place: Rect, count: u16, most: u16) -> Vec<Flat> {
    let width = (place.width() * 0.94).min(place.height() * 0.4);
    let (face, number_height) = (vec2(1.0, FACE_HEIGHT) * width, width * 0.78);
    let room = ((place.height() - number_height - face.y) / (THICKNESS * width)).floor().max(1.0);
    let discs = (f32::from(count) * (room / f32::from(most.max(1))).min(1.0)).ceil() as u16;
    let foot = vec2(place.center().x, place.max.y - face.y / 2.0);
    let (flair, is_quiet) = (&theme.flair[side], theme.skin.is_quiet());
    let metal = match side {
        Side::Black if is_quiet => Color::srgb(0.26, 0.26, 0.28),
        Side::Black => deeper(flair.color),
        Side::White if is_quiet => PAPER,
        Side::White => PAPER.mix(&flair.glow, 0.3),
    };
    let top_of = |index: u16| {
        let aside = (f32::from(index) * 2.4 + f32::from(side as u8)).sin() * 0.025;
        foot + vec2(aside, -f32::from(index + 1) * THICKNESS) * width
    };
    let depth = Vec2::Y * THICKNESS * width;
    let coin = |index| Flat::new(&props.stacked_coin, top_of(index) + depth / 2.0, face + depth).tinted(metal);
    let uppermost = discs.checked_sub(1).map(|index| Flat::new(theme.piece(side), top_of(index), face * 0.9));
    let (text, top) = (count.to_string(), foot.y - f32::from(discs) * THICKNESS * width - face.y / 2.0);
    let area = Rect::new(place.min.x - 2.0, top - number_height, place.max.x + 2.0, top);
    let number =
        props.number(&text, area.center(), Props::fitting(&text, area), if is_quiet { PAPER } else { flair.glow });
    (0..discs).map(coin).chain(uppermost).chain(number).collect()
}
