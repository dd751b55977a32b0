//! The opening: over the board, the two characters rush at each other.

use std::f32::consts::PI;

use bevy::prelude::*;
use rules::Side;
use skins::Pose;

use super::figure::{Puppeteer, Stance};
use super::flats::{Flat, show_flats};
use super::geometry::Grid;
use super::props::Props;
use crate::base::Stage;
use crate::game::animation::Opening;
use crate::game::depth::Depth;
use crate::game::validation::Session;
use crate::services::locale::t;
use crate::services::skin::Theme;
use crate::widgets::cartoon::{GOLD, INK};
use crate::widgets::view::{Spoken, View, row};
use crate::widgets::{Layout, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, versus.pipe(show_flats(Depth::Curtain)).in_set(Stage::Ui));
}

/// Each side, its half of the board, and how far out of sight it is. The halves shut and open like doors.
fn doors(session: &Session, layout: &Layout, progress: f32) -> [(Side, Rect, Vec2); 2] {
    let (field, first) = (Grid::field(layout), session.game().rules().first);
    let closing = EaseFunction::CubicOut.sample_clamped(progress / 0.16);
    let open = 1.0 - closing + EaseFunction::CubicIn.sample_clamped((progress - 0.84) / 0.16);
    [(first, field.min.x, -1.0), (!first, field.max.x, 1.0)].map(|(side, edge, outwards)| {
        let half = Rect::new(edge, field.min.y, field.center().x, field.max.y);
        (side, half, Vec2::X * outwards * half.width() * open)
    })
}

fn versus(
    opening: Res<Opening>,
    session: Res<Session>,
    (theme, props, layout): (Res<Theme>, Res<Props>, Res<Layout>),
    mut puppeteer: Puppeteer,
) -> Vec<Flat> {
    let Some(progress) = opening.progress() else { return Vec::new() };
    let (field, mut flats) = (Grid::field(&layout), Vec::new());
    let jolt = (((progress - 0.14) / 0.25).clamp(0.0, 1.0) * PI).sin();
    for (side, half, shift) in doors(&session, &layout, progress) {
        let (door, flair) = (Rect::from_center_size(half.center() + shift, half.size()), &theme.flair[side]);
        let floor = door.min.y + door.height() * 0.8;
        let place = Rect::new(door.min.x - 0.04 * door.width(), door.min.y, door.max.x + 0.04 * door.width(), floor);
        let mut drawn = props.ground(door, door.center(), flair.color, Some(flair.glow));
        drawn.extend(puppeteer.figure(&theme.skin, &Stance { side, pose: Pose::Idle, place, bounds: door, jolt }));
        drawn.push(Flat::fill(Rect::new(door.min.x, floor, door.max.x, door.max.y), INK));
        drawn.push(Flat::fill(Rect::new(door.min.x, floor, door.max.x, floor + 5.0), GOLD));
        let seam = vec2(field.center().x, door.center().y) + shift;
        drawn.push(Flat::fill(Rect::from_center_size(seam, vec2(8.0, door.height())), INK));
        flats.extend(drawn.into_iter().filter_map(|flat| flat.clipped(field)));
    }
    let clash = |image, share: f32| Flat::square(image, sign_at(field), field.width() * share * presence(progress));
    flats.extend([clash(&props.glow, 0.6), clash(&props.burst, 0.36).turned(progress)]);
    flats
}

fn sign_at(field: Rect) -> Vec2 {
    vec2(field.center().x, field.min.y + 0.19 * field.height())
}

/// The scale of what shows while the doors are shut.
fn presence(progress: f32) -> f32 {
    EaseFunction::BackOut.sample_clamped((progress - 0.13) / 0.14) * (1.0 - (progress - 0.8) / 0.06).clamp(0.0, 1.0)
}

pub(super) fn versus_words(ui: &Ui, session: &Session, progress: f32) -> View {
    let field = Grid::field(&ui.layout);
    let sign = |words: &str, centre: Vec2, scale: f32, color| {
        let scale = Vec2::splat((scale * presence(progress) * field.width() / 660.0).max(0.01));
        let words = ui.inked(words, 54.0, color).transform(UiTransform::from_scale(scale));
        row(0.0).centre().at(Rect::from_center_size(centre, Vec2::ZERO)).child(words.spoken(Spoken::Silent))
    };
    let names = doors(session, &ui.layout, progress).map(|(side, half, _)| {
        let name = ui.shortened(&ui.locale.player_name(session.stored(), &ui.theme.skin, side), 14);
        let scale = (9.0 / name.chars().count() as f32).min(1.0);
        sign(&name, vec2(half.center().x, half.max.y - 0.1 * half.height()), scale, ui.theme.flair[side].glow)
    });
    View::default().cover().children(names).child(sign(&t!(ui, "versus"), sign_at(field), 1.7, GOLD))
}
