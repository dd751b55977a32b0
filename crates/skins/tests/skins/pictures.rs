//! Pictures as people have them.

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, RgbImage, RgbaImage};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rules::Side;
use turncoat_skins::{Fault, Part, limits, picture_preview, render_svg};

use crate::player::{GREEN, Player, RED, assert_color, encode, plain, svg};

fn preview(bytes: impl AsRef<[u8]>) -> Result<RgbaImage, Fault> {
    let player = Player::new();
    picture_preview(&player.save("misnamed.txt", bytes), Side::Black, 100).map_err(|error| error.fault)
}

fn red_beside_green(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, _| if x < width / 2 { RED } else { GREEN }.into())
}

#[test]
fn every_format_and_shape_is_known_by_its_content() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        for (width, height) in [(96, 96), (3200, 64), (64, 3200)] {
            let piece = preview(encode(&red_beside_green(width, height), format)).unwrap();
            assert_color(&piece, (30, 50), RED);
            assert_color(&piece, (70, 50), GREEN);
        }
    }
    assert_color(&preview(encode(&RgbImage::from_pixel(1, 1, RED.into()), ImageFormat::Png)).unwrap(), (50, 50), RED);
    let drawing = format!("\u{feff}\n<?xml version='1.0'?>{}", svg("<rect width='100' height='100' fill='#dc1414'/>"));
    assert_color(&preview(drawing).unwrap(), (50, 50), RED);
}

#[test]
fn a_photo_is_turned_as_its_exif_tag_says() {
    const QUARTER_TURN: &[u8] = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(QUARTER_TURN.to_vec()).unwrap();
    red_beside_green(128, 64).write_with_encoder(encoder).unwrap();
    let piece = preview(file).unwrap();
    assert_color(&piece, (50, 30), RED);
    assert_color(&piece, (50, 70), GREEN);
}

#[test]
fn a_48_megapixel_photo_works() {
    let piece = preview(encode(&red_beside_green(8000, 6000), ImageFormat::Png)).unwrap();
    assert_color(&piece, (30, 50), RED);
    assert_color(&piece, (70, 50), GREEN);
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    let mut file = encode(&red_beside_green(8, 8), ImageFormat::Jpeg);
    let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    file[frame + 5..frame + 9].copy_from_slice(&[0x27, 0x10, 0x27, 0x10]);
    assert_eq!(preview(file), Err(Fault::TooManyPixels { width: 10_000, height: 10_000, limit: limits::PIXELS }));
}

#[test]
fn a_dark_figure_on_a_clear_ground_is_shown_whole_on_a_light_one() {
    let piece = preview(svg("<rect y='45' width='100' height='10'/>")).unwrap();
    assert_color(&piece, (50, 50), [0, 0, 0]);
    assert_color(&piece, (50, 30), [214, 220, 230]);
    assert_color(&piece, (15, 50), [214, 220, 230]);
}

#[test]
fn clear_pixels_take_the_colour_beside_them() {
    let dot = render_svg(svg("<circle cx='50' cy='50' r='20' fill='#fff'/>").as_bytes(), 32).unwrap();
    assert_eq!(dot.get_pixel(0, 0)[3], 0);
    assert!(dot.pixels().all(|pixel| pixel.0[..3] == [255; 3]));
}

#[test]
fn a_damaged_picture_is_named_when_it_is_drawn() {
    let player = Player::with_two_photos();
    player.save("themes/mine/black.png", &plain(RED)[..50]);
    let error = player.mine().picture(Part::Piece(Side::Black), 64).unwrap_err();
    assert_eq!((error.skin.as_str(), error.file.as_str()), ("mine", "black.png"));
    assert!(matches!(error.fault, Fault::DamagedPicture(_)));
    assert_eq!(preview("a shopping list"), Err(Fault::NotAPicture));
}

#[test]
fn an_svg_cannot_show_another_file() {
    let player = Player::new();
    let private = player.save("private.svg", svg("<rect width='100' height='100' fill='red'/>"));
    let link = format!("href='{}' width='100' height='100'", private.display());
    assert_eq!(preview(svg(&format!("<image {link}/>"))), Err(Fault::PictureInSvg));
    let filtered =
        svg(&format!("<filter id='f'><feImage {link}/></filter><rect width='99' height='99' filter='url(#f)'/>"));
    assert!(render_svg(filtered.as_bytes(), 16).unwrap().pixels().all(|pixel| pixel[3] == 0));
}

#[test]
fn an_svg_that_asks_for_endless_work_is_refused() {
    let too_deep = Err(Fault::TooDeep { limit: limits::SVG_DEPTH });
    assert_eq!(preview(svg(&"<g id='/>'>".repeat(100_000))), too_deep);
    assert_eq!(preview(svg("<g id='a'><use href='#a'/></g>")), too_deep);

    let tenfold = |n: u32| format!("<g id='g{n}'>{}</g>", format!("<use href='#g{}'/>", n + 1).repeat(10));
    let copies: String = (0..12).map(tenfold).collect();
    let zigzag = "1 1 2 0 ".repeat(20);
    let marker = |n: u32| format!("<marker id='m{n}'><path d='M{zigzag}' marker-mid='url(#m{})'/></marker>", n + 1);
    for drawing in [copies, (0..7).map(marker).collect()] {
        assert_eq!(preview(svg(&drawing)), Err(Fault::TooManyParts { limit: limits::SVG_ELEMENTS }));
    }

    let blur = "<filter id='f'><feGaussianBlur stdDeviation='9'/></filter>";
    let blurs = blur.to_owned() + &"<rect width='99' height='99' filter='url(#f)'/>".repeat(500);
    let tile = "<pattern id='p' width='9999' height='9999'><rect width='9' height='9'/></pattern>\
                <rect width='99' height='99' fill='url(#p)'/>";
    let entity = format!("<!DOCTYPE svg [<!ENTITY a '{}'>]>{}", "a".repeat(9999), svg(&"&a;".repeat(9999)));
    let dashes = svg("<path d='M0 0L99 99' stroke='red' stroke-dasharray='.0005'/>");
    let coats = svg(&"<rect width='99' height='99'/>".repeat(2000));
    for drawing in [svg(&blurs), svg(tile), entity, dashes, coats] {
        assert_eq!(preview(drawing), Err(Fault::TooIntricate));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), cases: 200, ..ProptestConfig::default() })]

    #[test]
    fn a_picture_with_wrong_bytes_gives_a_piece_or_a_fault(
        format in prop::sample::select(&[ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP][..]),
        changes in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let mut file = encode(&red_beside_green(16, 16), format);
        for (place, byte) in changes {
            *place.get_mut(&mut file) = byte;
        }
        if let Ok(piece) = preview(file) {
            prop_assert_eq!(piece.dimensions(), (100, 100));
        }
    }
}
