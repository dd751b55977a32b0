//! Every built-in skin and island, for every kind of colour vision. Contrast is WCAG's ratio of luminances.

use std::collections::HashMap;

use image::RgbaImage;
use rules::{BySide, Side};
use turncoat_skins::{Part, Rgba, Skin, Skins};

/// In linear light.
type Color = [f32; 3];

const LUMINANCE: Color = [0.2126, 0.7152, 0.0722];
const TEXT_CONTRAST: f32 = 4.5;
const SHAPE_CONTRAST: f32 = 3.0;

/// Full dichromacy, in the model of Machado, Oliveira and Fernandes (2009).
const VISIONS: [(&str, [Color; 3]); 4] = [
    ("full colour", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("red-blind", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("green-blind", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("blue-blind", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];

fn linear(pixel: [u8; 4]) -> Color {
    let decode = |c: f32| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
    [0, 1, 2].map(|channel| decode(f32::from(pixel[channel]) / 255.0))
}

fn over(Rgba(top): Rgba, ground: Color) -> Color {
    let alpha = f32::from(top[3]) / 255.0;
    [0, 1, 2].map(|channel| linear(top)[channel] * alpha + ground[channel] * (1.0 - alpha))
}

fn dot(a: Color, b: Color) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The least contrast over all kinds of vision, and who sees it so.
fn contrast(a: Color, b: Color) -> (f32, &'static str) {
    let ratios = VISIONS.map(|(vision, matrix)| {
        let seen = |color| dot(matrix.map(|row| dot(row, color).clamp(0.0, 1.0)), LUMINANCE) + 0.05;
        (seen(a).max(seen(b)) / seen(a).min(seen(b)), vision)
    });
    ratios.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

/// The mean of the opaque pixels in a rectangle.
fn mean(picture: &RgbaImage, [left, top, width, height]: [u32; 4]) -> Color {
    let part = image::imageops::crop_imm(picture, left, top, width, height).to_image();
    let colors: Vec<_> = part.pixels().filter(|pixel| pixel[3] > 250).map(|pixel| linear(pixel.0)).collect();
    [0, 1, 2].map(|channel| colors.iter().map(|color| color[channel]).sum::<f32>() / colors.len() as f32)
}

/// A piece's main colour: that of its opaque pixel of median brightness, which a small emblem does not sway.
fn body(piece: &RgbaImage) -> Color {
    let mut colors: Vec<_> = piece.pixels().filter(|pixel| pixel[3] > 250).map(|pixel| linear(pixel.0)).collect();
    colors.sort_by(|a, b| dot(*a, LUMINANCE).total_cmp(&dot(*b, LUMINANCE)));
    colors[colors.len() / 2]
}

/// Fails with every pair of every skin that has less than this contrast.
fn assert_apart(least: f32, pairs: impl Fn(&Skin) -> Vec<(&'static str, Color, Color)>) {
    let (skins, mut faint) = (Skins::scan(None), Vec::new());
    for skin in skins.iter().chain(skins.islands()) {
        for (what, a, b) in pairs(skin) {
            let (ratio, vision) = contrast(a, b);
            if ratio.is_nan() || ratio < least {
                faint.push(format!("{}: {what} is {ratio:.1}:1, {vision}", skin.id()));
            }
        }
    }
    faint.dedup();
    assert!(faint.is_empty(), "{faint:#?}");
}

#[test]
fn the_measure_knows_black_from_white_and_not_red_from_green() {
    assert_eq!(contrast([0.0; 3], [1.0; 3]).0.round(), 21.0);
    assert!(contrast(linear([220, 30, 30, 255]), linear([20, 140, 20, 255])).0 < 1.2);
}

#[test]
fn text_stands_out_from_its_ground() {
    assert_apart(TEXT_CONTRAST, |skin| {
        let colors = skin.colors();
        let [panel, card, button] =
            [colors.panel, colors.card, colors.button].map(|c| over(c, linear(colors.backdrop.0)));
        let frame = skin.picture(Part::Frame, 400).unwrap();
        let bands = (1..9).flat_map(|n| [[40 * n, 5, 40, 7], [5, 40 * n, 7, 40]]);
        let coordinates = bands.map(|band| ("coordinates", colors.coordinates, mean(&frame, band)));
        let labels = [
            ("text", colors.text, panel),
            ("muted", colors.muted, panel),
            ("accent", colors.accent, panel),
            ("card-text", colors.card_text, card),
            ("button-text", colors.button_text, button),
        ];
        labels.into_iter().chain(coordinates).map(|(what, ink, ground)| (what, over(ink, ground), ground)).collect()
    });
}

#[test]
fn the_two_pieces_differ_in_lightness() {
    assert_apart(SHAPE_CONTRAST, |skin| {
        let [black, white] = Side::BOTH.map(|side| body(&skin.picture(Part::Piece(side), 64).unwrap()));
        vec![("black against white", black, white)]
    });
}

#[test]
fn any_two_characters_differ_in_lightness_and_black_is_the_darker() {
    let skins = Skins::scan(None);
    let (mut measured, mut faint) = (HashMap::new(), Vec::new());
    let opponents: Vec<_> = skins.islands().map(|island| island.character(Side::Black)).collect();
    for black in skins.characters().chain(&opponents) {
        for white in skins.characters().chain(&opponents) {
            let mix = skins.mix(skins.fallback(), BySide { black, white });
            let [dark, light] = Side::BOTH.map(|side| {
                let piece = mix.picture(Part::Piece(side), 64).unwrap();
                *measured.entry(piece.to_vec()).or_insert_with(|| body(&piece))
            });
            let (ratio, vision) = contrast(dark, light);
            if ratio.is_nan() || ratio < SHAPE_CONTRAST || dot(dark, LUMINANCE) > dot(light, LUMINANCE) {
                faint.push(format!("{} is {ratio:.1}:1, {vision}", mix.id()));
            }
        }
    }
    assert!(faint.is_empty(), "{faint:#?}");
}

#[test]
fn marks_stand_out_on_every_square() {
    assert_apart(SHAPE_CONTRAST, |skin| {
        let board = skin.picture(Part::Board, 128).unwrap();
        let grounds = (0..256).map(|square| mean(&board, [square % 16 * 8, square / 16 * 8, 8, 8]));
        grounds.map(|ground| ("legal", over(skin.colors().legal, ground), ground)).collect()
    });
}
