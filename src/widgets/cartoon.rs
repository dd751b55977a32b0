//! The bold, inked look of the title, the stage and the ending. It is read against pictures, so its colours are its own.

use std::f32::consts::{FRAC_PI_4, TAU};

use bevy::prelude::*;

use super::Ui;
use super::view::{Control, Spoken, View, column, row};

pub(crate) const INK: Color = Color::srgb(0.133, 0.075, 0.102);
pub(crate) const PAPER: Color = Color::srgb(1.0, 0.985, 0.94);
pub(crate) const GOLD: Color = Color::srgb(1.0, 0.78, 0.2);
pub(crate) const BLUE: Color = Color::srgb(0.13, 0.33, 0.76);
pub(crate) const NAVY: Color = Color::srgb(0.07, 0.16, 0.37);

/// The side of a speech bubble that points at its speaker.
#[derive(Clone, Copy)]
pub(crate) enum Tail {
    Left,
    Right,
    Up,
    Down,
}

/// What can be read on a slab of this colour.
pub(crate) fn ink_on(color: Color) -> Color {
    if color.luminance() > 0.2 { INK } else { Color::WHITE }
}

/// A shade that stays vivid: it leans towards violet, where a plain darker one would turn muddy.
pub(crate) fn deeper(color: Color) -> Color {
    const VIOLET: f32 = 285.0;
    let Hsla { hue, saturation, lightness, alpha } = color.into();
    let lean = ((VIOLET - hue + 540.0) % 360.0 - 180.0).clamp(-11.0, 11.0);
    Srgba::from(Hsla::new((hue + lean).rem_euclid(360.0), saturation * 0.92, lightness * 0.84, alpha)).into()
}

/// The same, as deep as white letters need.
pub(crate) fn beneath_white(mut color: Color) -> Color {
    while color.luminance() > 0.18 {
        color = deeper(color);
    }
    color
}

impl Ui<'_> {
    /// A quiet skin keeps its own colours, where a lively one has the cartoon's.
    pub(crate) fn cartoon(&self, color: Color) -> Color {
        match self.colors() {
            _ if !self.theme.skin.is_quiet() => color,
            colors if color == GOLD => colors.accent,
            colors if color == BLUE => colors.button,
            colors => colors.panel,
        }
    }

    /// One line with an inked edge. Bevy's text has no outline, so dark copies lie round it.
    pub(crate) fn inked(&self, words: &str, size: f32, color: Color) -> View {
        let (reach, copies) = if size > 36.0 { (size * 0.075, 16) } else { (1.0 + size * 0.07, 8) };
        let copy = move |offset: Vec2, color| {
            self.figure(words, size).color(color).style(|node| {
                node.position_type = PositionType::Absolute;
                (node.left, node.top) = (px(offset.x), px(offset.y));
            })
        };
        let depth = (size * 0.05).floor();
        let ring = |reach: f32, color| {
            (0..copies).map(move |index| {
                let offset = Vec2::from_angle(index as f32 * TAU / copies as f32) * reach;
                copy(offset + Vec2::Y * if offset.y > 0.01 { depth } else { 0.0 }, color)
            })
        };
        let rim = (size > 60.0).then(|| ring(reach * 1.5, Color::WHITE));
        let edge = rim.into_iter().flatten().chain(ring(reach, INK));
        let side = (depth >= 2.0).then(|| copy(Vec2::Y * depth, deeper(deeper(color))));
        let face = self.figure(words, size).color(color);
        row(0.0).rigid().spoken(Spoken::Label(words.into())).children(edge).children(side).child(face)
    }

    /// A thick button of one colour, round any content.
    pub(crate) fn slab(&self, control: Control, color: Color, content: View) -> View {
        const RADIUS: f32 = 20.0;
        let is_lit = self.is_pointed_at(&control);
        let color = if is_lit { color.mix(&Color::WHITE, 0.08) } else { color };
        let slab = content
            .gradient(color.mix(&Color::WHITE, 0.08 + 0.5 * color.luminance()), color)
            .border(3.0, if is_lit { PAPER } else { INK })
            .style(|node| node.border.bottom = px(7))
            .round(RADIUS)
            .children(self.focus_ring(&control, RADIUS));
        self.responding(control, slab)
    }

    /// A slab with an icon and the control's name.
    pub(crate) fn slab_button(&self, icon: &str, control: Control, color: Color, size: f32) -> View {
        let ink = ink_on(color);
        let name = View::text(&control.name, self.art.heavy_font.clone(), size, ink).centre();
        let content = row(size * 0.35).centre().padding(size * 0.5, 2.0).min_height(size * 2.5);
        self.slab(control, color, content.child(self.icon(icon, size * 1.1, ink)).child(name))
    }

    /// A round button. Its name stands beneath it, if there is room for that.
    pub(crate) fn round_button(&self, icon: &str, control: Control, is_named: bool) -> View {
        const WIDTH: f32 = 46.0;
        let is_lit = self.is_pointed_at(&control) && control.enabled;
        let alpha = if control.enabled { 1.0 } else { 0.3 };
        let [top, bottom, rim] = [BLUE, NAVY, GOLD].map(|color| self.cartoon(color));
        let button = row(0.0)
            .centre()
            .square(WIDTH)
            .circle()
            .gradient(if is_lit { top.lighter(0.08) } else { top.mix(&bottom, 1.1 - alpha * 0.7) }, bottom)
            .border(2.5, if is_lit { PAPER } else { rim.with_alpha(alpha) })
            .child(self.icon(icon, 24.0, PAPER.with_alpha(alpha)))
            .children(self.focus_ring(&control, WIDTH));
        let name = is_named.then(|| {
            let size = 13.0 * self.text_scale().min(1.08);
            let name = View::text(&control.name, self.art.heavy_font.clone(), size, PAPER.with_alpha(alpha.max(0.45)));
            // One word would rather reach out of its column than break.
            let can_wrap = control.name.contains(' ');
            column(0.0)
                .padding(4.0, 0.0)
                .round(9.0)
                .fill(bottom)
                .when(can_wrap, |sign| sign.style(|node| node.max_width = percent(100)))
                .child(name.centre().when(!can_wrap, View::one_line))
        });
        let content = column(1.0).when(!is_named, View::centre).style(|node| node.align_items = AlignItems::Center);
        self.responding(control, content.child(button).children(name))
    }

    /// A few words on a small sign.
    pub(crate) fn tag(&self, icon: Option<&str>, words: String, color: Color) -> View {
        let ink = ink_on(color);
        let words = self.figure(words, 14.0 * self.text_scale().min(1.13)).color(ink);
        let tag = row(4.0).rigid().padding(8.0, 1.0).round(11.0).fill(color).border(2.0, INK);
        tag.children(icon.map(|icon| self.icon(icon, 14.0, ink))).child(words)
    }

    pub(crate) fn bubble(&self, words: String, tail: Tail) -> View {
        const TAIL: f32 = 17.0;
        let (near, middle) = (px(-TAIL / 2.0 - 1.5), percent(52));
        // A square on its corner, with two of its sides inked.
        let tail = View::default().square(TAIL).fill(PAPER).border(3.0, INK).style(|node| {
            node.position_type = PositionType::Absolute;
            match tail {
                Tail::Left => {
                    (node.left, node.top, node.border.top, node.border.right) = (near, percent(42), px(0), px(0))
                }
                Tail::Right => {
                    (node.right, node.top, node.border.bottom, node.border.left) = (near, percent(42), px(0), px(0))
                }
                Tail::Up => (node.top, node.left, node.border.bottom, node.border.right) = (near, middle, px(0), px(0)),
                Tail::Down => {
                    (node.bottom, node.left, node.border.top, node.border.left) = (near, middle, px(0), px(0))
                }
            }
        });
        let tail = tail.transform(UiTransform::from_rotation(Rot2::radians(FRAC_PI_4)));
        let words = self.sized(words, 16.0).color(INK).centre();
        let bubble = column(0.0).padding(12.0, 8.0).round(20.0).fill(PAPER).border(3.0, INK).min_height(52.0);
        bubble.style(|node| node.justify_content = JustifyContent::Center).child(tail).child(words)
    }
}
