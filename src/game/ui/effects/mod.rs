//! Draws each effect, as a function of how far it has come.

mod captures;
mod feats;
mod signatures;

use std::f32::consts::PI;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rules::{BoardSize, BySide, Side, Square};

use super::flats::{Flat, show_flats};
use super::geometry::Grid;
use super::props::Props;
use crate::base::Stage;
use crate::game::animation::{Effect, EffectKind};
use crate::game::depth::Depth;
use crate::game::validation::Session;
use crate::services::saving::Prefs;
use crate::services::skin::{Flair, Theme};
use crate::widgets::Layout;

pub(super) fn plugin(app: &mut App) {
    let draw = (beneath_the_coins.pipe(show_flats(Depth::Trails)), over_the_coins.pipe(show_flats(Depth::Effects)));
    app.add_plugins(feats::plugin).add_systems(Update, draw.in_set(Stage::Ui));
}

#[derive(SystemParam)]
struct Effects<'w, 's> {
    effects: Query<'w, 's, &'static Effect>,
    session: Res<'w, Session>,
    theme: Res<'w, Theme>,
    props: Res<'w, Props>,
    layout: Res<'w, Layout>,
    prefs: Res<'w, Prefs>,
}

/// All that one effect is drawn with.
struct Brush<'a> {
    props: &'a Props,
    flair: &'a Flair,
    piece: &'a Handle<Image>,
    /// The board's squares.
    field: Rect,
    grid: Grid,
    /// From 0 to 1.
    progress: f32,
}

impl Effects<'_, '_> {
    fn each(&self) -> impl Iterator<Item = (&EffectKind, Brush<'_>)> {
        self.effects.iter().map(|effect| {
            let brush = Brush {
                props: &self.props,
                flair: &self.theme.flair[effect.side],
                piece: self.theme.piece(effect.side),
                field: Grid::field(&self.layout),
                grid: Grid::of(&self.layout, self.session.position().board().size()),
                progress: effect.progress(),
            };
            (&effect.kind, brush)
        })
    }
}

impl Brush<'_> {
    fn centre(&self, square: Square) -> Vec2 {
        self.field.min + self.grid.centre(square)
    }

    /// A length that suits any board: a square of the 12×12 one.
    fn unit(&self) -> f32 {
        self.field.width() / 12.0
    }

    /// From 0 to 1, between two points of the effect's life.
    fn during(&self, from: f32, to: f32) -> f32 {
        ((self.progress - from) / (to - from)).clamp(0.0, 1.0)
    }

    fn eased(&self, ease: EaseFunction, from: f32, to: f32) -> f32 {
        ease.sample_clamped(self.during(from, to))
    }

    /// 1 until this point of its life, and then less and less.
    fn fading_from(&self, from: f32) -> f32 {
        1.0 - self.during(from, 1.0)
    }

    /// A scale that springs up at the start.
    fn pop(&self) -> f32 {
        self.eased(EaseFunction::BackOut, 0.0, 0.22)
    }
}

fn beneath_the_coins(effects: Effects) -> Vec<Flat> {
    let mut flats = Vec::new();
    for (kind, brush) in effects.each() {
        match *kind {
            EffectKind::Ripple(square) => flats.extend(brush.ripple(square, effects.theme.skin.is_quiet())),
            EffectKind::Trail(line) => flats.extend(brush.trail(line)),
            EffectKind::Stretch(line) => flats.push(brush.stretch(line).0),
            EffectKind::Burst(square) => flats.extend(brush.burst(square)),
            EffectKind::NewSkin(ref old) => flats.extend(brush.new_skin(old, &effects.session)),
            _ => {}
        }
    }
    flats
}

fn over_the_coins(effects: Effects) -> Vec<Flat> {
    let (mut flats, mut numbers) = (Vec::new(), Vec::new());
    for (kind, brush) in effects.each() {
        match *kind {
            EffectKind::Sparks(line) => flats.extend(brush.sparks(line)),
            EffectKind::Stretch(line) => flats.extend(brush.stretch(line).1),
            EffectKind::Dome(line) => flats.extend(brush.dome(line)),
            EffectKind::Corner(square) => flats.extend(brush.corner(square)),
            EffectKind::Lead => flats.extend(brush.lead()),
            EffectKind::Pass => flats.extend(brush.pass()),
            EffectKind::WipeOut(square) => flats.extend(brush.wipe_out(square)),
            EffectKind::Count(square, count) => {
                numbers.extend(brush.count(square, count, effects.prefs.reduced_motion))
            }
            _ => {}
        }
    }
    flats.append(&mut numbers);
    flats
}

/// How far a change of skin has passed a square on its way from the centre: from 0 to 1.
pub(super) fn skin_wave(square: Square, size: BoardSize, progress: f32) -> f32 {
    const WIDTH: f32 = 0.4;
    let half = f32::from(size.get()) / 2.0;
    let distance = (vec2(square.column().into(), square.row().into()) + 0.5 - half).length() / (half * 1.42);
    ((progress - distance * (1.0 - WIDTH)) / WIDTH).clamp(0.0, 1.0)
}

impl Brush<'_> {
    /// Each old disc hides its new one until the wave has come.
    fn new_skin(&self, old: &BySide<Handle<Image>>, session: &Session) -> Vec<Flat> {
        let board = session.position().board();
        let ring = Flat::square(&self.props.ring, self.field.center(), self.field.width() * 2.2 * self.progress);
        let discs = Side::BOTH.into_iter().flat_map(|side| board.discs(side).iter().map(move |square| (side, square)));
        let discs = discs.filter_map(|(side, square)| {
            let wave = skin_wave(square, board.size(), self.progress);
            let width = self.grid.cell * (wave * PI).cos();
            (wave < 0.5).then(|| Flat::new(&old[side], self.centre(square), vec2(width, self.grid.cell)))
        });
        discs.chain(ring.faded(0.35 * self.fading_from(0.5)).clipped(self.field)).collect()
    }
}
