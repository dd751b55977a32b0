//! The stage's sprites.

use bevy::prelude::*;
use skins::Mood;

use super::{FIGURE, GROUND, ROPE, SCORE};
use crate::base::{Screen, Stage};
use crate::features::panel::Seats;
use crate::game::depth::Depth;
use crate::game::ui::{Flat, Props, Puppeteer, Stance, show_flats};
use crate::services::assets::Art;
use crate::services::skin::Theme;
use crate::widgets::cartoon::{INK, PAPER};
use crate::widgets::view::Anchors;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, scene.pipe(show_flats(Depth::Scenery)).in_set(Stage::Ui));
}

fn scene(
    seats: Seats,
    (anchors, screen): (Res<Anchors>, Res<State<Screen>>),
    (theme, props, art): (Res<Theme>, Res<Props>, Res<Art>),
    mut puppeteer: Puppeteer,
) -> Vec<Flat> {
    let Some(rope) = anchors.get(ROPE).filter(|_| *screen == Screen::Board) else { return Vec::new() };
    let mut flats = Vec::new();
    for (index, side) in seats.order().into_iter().enumerate() {
        let [Some(ground), Some(place), Some(score)] = [GROUND, FIGURE, SCORE].map(|at| anchors.get(at.nth(index)))
        else {
            continue;
        };
        let (flair, hop) = (&theme.flair[side], seats.moods.hop(side));
        let is_lit = seats.session.turn() != Some(!side) || seats.moods.of(side) == Mood::Pleased;
        flats.extend(props.ground(ground, place.center(), flair.color, is_lit.then_some(flair.glow)));
        let jolt = hop.max(seats.moods.hop(!side));
        let stance = Stance { side, pose: seats.moods.pose(side), place, bounds: ground, jolt };
        flats.extend(puppeteer.figure(&theme.skin, &stance));
        let count = seats.score(side).to_string();
        let height = Props::fitting(&count, score) * (1.0 + 0.2 * hop);
        flats.extend(props.number(&count, score.center(), height, flair.glow));
        if index == 1 && ground.min.x > rope.min.x + 1.0 {
            flats.push(Flat::fill(Rect::new(ground.min.x - 2.0, ground.min.y, ground.min.x + 2.0, ground.max.y), INK));
        }
    }
    flats.extend(tug_of_war(&seats, &theme, &props, &art, rope));
    flats
}

/// Each side holds as much of the rope as it has of the discs.
fn tug_of_war(seats: &Seats, theme: &Theme, props: &Props, art: &Art, rope: Rect) -> Vec<Flat> {
    let ([first, second], thickness) = (seats.order(), rope.height());
    let [start, end] = [rope.min.x + 0.85 * thickness, rope.max.x - 0.85 * thickness].map(|x| vec2(x, rope.center().y));
    let knot = start.lerp(end, 0.1 + 0.8 * seats.share(first));
    let mut flats = vec![Flat::fill(rope, INK)];
    for (side, edge) in [(first, rope.min.x), (second, rope.max.x)] {
        let (held, length) = (Rect::new(edge, rope.min.y, knot.x, rope.max.y), 16.0 * thickness);
        let lengths = (-2..2).map(|index| vec2(knot.x + (index as f32 + 0.5) * length, knot.y));
        let lengths = lengths.map(|centre| Flat::new(&props.rope, centre, vec2(length, thickness * 0.9)));
        flats.extend(lengths.filter_map(|flat| flat.tinted(theme.flair[side].glow).clipped(held)));
    }
    flats.extend([(7.0, INK), (3.0, PAPER)].map(|(width, color)| {
        Flat::fill(Rect::from_center_size(rope.center(), vec2(width, thickness + width + 4.0)), color)
    }));
    flats
        .extend([(first, start), (second, end)].map(|(side, at)| Flat::square(theme.piece(side), at, 1.7 * thickness)));
    flats.push(Flat::square(&art.emblem, knot, 1.7 * thickness));
    flats
}
