//! Figures, effects and lines, written by hand.

use std::fs;

use rules::Side::{self, Black, White};
use turncoat_skins::{
    Extra, Fault, Limb, Mood, Occasion, Part, Piece, Pose, Rgba, Signature, Skin, Skins, create, install_zip,
};

use crate::making::choices;
use crate::player::{GREEN, Player, RED, assert_color, plain, sample, svg};

const FIGURE: &str = "hero/figure.toml";
const LINES: &str = "hero/lines.toml";

fn sample_text(name: &str) -> String {
    fs::read_to_string(sample(name)).unwrap()
}

/// With the samples of version 2 as the skin `mine`.
pub(crate) fn with_hero() -> Player {
    let player = Player::with_manifest(sample_text("theme-v2.toml"));
    let save = |name: &str, bytes: Vec<u8>| player.save(&format!("themes/mine/hero/{name}"), bytes);
    save("figure.toml", sample_text("figure-v2.toml").into());
    save("lines.toml", sample_text("lines-v2.toml").into());
    save("red.png", plain(RED));
    save("green.png", plain(GREEN));
    save("shapes/ball.svg", svg(r##"<circle cx="50" cy="50" r="50" fill="#dc1414"/>"##).into());
    save("shapes/spill.svg", svg(r##"<path d="M-500-500H500V50H-500Z" fill="#14c814"/>"##).into());
    for name in ["beep.ogg", "beep-22050.mp3", "beep-24000.mp3", "beep.wav", "beep.flac", "beep.mp3"] {
        player.save(&format!("themes/mine/audio/{name}"), fs::read(sample(name)).unwrap());
    }
    player
}

fn piece(skin: &Skin, limb: Limb) -> Piece {
    *skin.figure(Black).unwrap().unwrap().pieces().find(|piece| piece.limb == limb).unwrap()
}

/// The file and the fault that a check names, once `file` holds `text`. Finding the skin does not notice.
fn complaint(file: &str, text: impl AsRef<[u8]>) -> (String, Fault) {
    let player = with_hero();
    player.save(&format!("themes/mine/{file}"), text);
    let error = player.mine().check().unwrap_err();
    (error.file, error.fault)
}

#[track_caller]
fn assert_slip(file: &str, text: &str, line: usize, word: &str) {
    let (named, fault) = complaint(file, text);
    assert_eq!(named, file);
    assert!(matches!(&fault, Fault::BadManifest { line: at, why } if *at == line && why.contains(word)), "{fault}");
}

#[test]
fn every_key_of_version_2_is_read() {
    let player = with_hero();
    let skin = player.mine();
    skin.check().unwrap();
    assert!(skin.is_quiet());
    assert_eq!((skin.flair(Black).color, skin.flair(Black).glow), (Rgba([0, 0, 1, 255]), Rgba([0, 0, 2, 128])));
    assert_eq!(Side::BOTH.map(|side| skin.flair(side).signature), [Some(Signature::Stretch), Some(Signature::Dome)]);
    for (extra, color) in [(Extra::Spark(Black), RED), (Extra::Arm(Black), RED), (Extra::Hand(Black), GREEN)] {
        assert!(skin.has(extra));
        assert_color(&skin.extra(extra, 20).unwrap(), (19, 19), color);
    }
}

#[test]
fn two_photos_are_lively_with_a_warm_side_a_cool_side_and_a_white_star() {
    let player = Player::with_two_photos();
    let skin = player.mine();
    assert!(!skin.is_quiet());
    let is_warm = |Rgba([red, _, blue, _])| red > blue;
    for side in Side::BOTH {
        let flair = skin.flair(side);
        assert_eq!((is_warm(flair.color), is_warm(flair.glow), flair.signature), (side == White, side == White, None));
        assert_eq!(skin.figure(side), Ok(None));
        assert!(skin.lines(side, "en").unwrap().of(Occasion::Greeting).is_empty());
    }
    let star = skin.extra(Extra::Spark(White), 40).unwrap();
    assert!(!skin.has(Extra::Spark(White)));
    assert_color(&star, (20, 20), [255; 3]);
    assert_eq!(star.get_pixel(8, 8)[3], 0);
    for extra in [Extra::Arm(White), Extra::FigurePart(White, 0)] {
        assert!(!skin.has(extra));
        assert_eq!(skin.extra(extra, 8).unwrap_err().fault, Fault::NoSuchPicture);
    }
}

#[test]
fn a_made_skin_still_suits_a_game_that_reads_version_1() {
    let player = Player::new();
    create(&player.themes(), &choices(&player, "a", "b")).unwrap();
    let manifest = fs::read_to_string(player.themes().join("a-b/theme.toml")).unwrap();
    assert!(manifest.lines().any(|line| line == "version = 1") && !manifest.contains("sounds"), "{manifest}");
}

#[test]
fn a_stretch_without_its_pictures_is_named_with_its_line() {
    let (file, fault) = Player::with_manifest("\n[white]\nsignature = 'stretch'").complaint();
    assert_eq!(file, "theme.toml");
    assert!(matches!(&fault, Fault::BadManifest { line: 3, why } if why.contains("hand")), "{fault}");
}

#[test]
fn poses_stack_their_pieces_and_a_missing_one_is_idle() {
    let player = with_hero();
    let figure = player.mine().figure(Black).unwrap().unwrap();
    let limbs = |pose| figure.pose(pose).map(|piece| piece.limb).collect::<Vec<_>>();
    assert_eq!(limbs(Pose::Celebrate), [Limb::ArmLeft, Limb::Head, Limb::Body]);
    assert_eq!(limbs(Pose::Mourn), [Limb::Body, Limb::Head]);
    let Piece { at, pivot, blink, .. } = piece(&player.mine(), Limb::Body);
    assert_eq!(([at.x, at.y, at.width, at.height], pivot, blink), ([-50.0, 30.5, 100.0, 100.0], [0.5, 120.0], None));
}

#[test]
fn a_piece_fills_its_place_inside_a_clear_margin() {
    let player = with_hero();
    let skin = player.mine();
    let head = piece(&skin, Limb::Head);
    for (extra, color) in [(head.picture, GREEN), (head.blink.unwrap(), RED)] {
        let picture = skin.extra(extra, 48).unwrap();
        assert_color(&picture, (4, 4), color);
        assert_color(&picture, (43, 43), color);
        assert_eq!(picture.pixels().filter(|pixel| pixel[3] > 0).count(), 40 * 40);
    }
    // A square drawing, whose upper half spills over its view box, in a tall place.
    let arm = skin.extra(piece(&skin, Limb::ArmLeft).picture, 40).unwrap();
    assert_eq!(arm.dimensions(), (40, 100));
    assert_color(&arm, (8, 8), GREEN);
    assert_eq!(arm.pixels().filter(|pixel| pixel[3] > 127).count(), 24 * 42);
}

#[test]
fn an_outline_is_white_and_reaches_as_far_at_any_size() {
    let player = with_hero();
    let skin = player.mine();
    let ball = piece(&skin, Limb::Body);
    for width in [100, 237, 400] {
        let [picture, outline] = [ball.picture, ball.outline].map(|extra| skin.extra(extra, width).unwrap());
        let [inner, outer] = [&picture, &outline].map(|disc| {
            let area = disc.pixels().map(|pixel| f32::from(pixel[3]) / 255.0).sum::<f32>();
            (area / std::f32::consts::PI).sqrt() * ball.at.width / width as f32
        });
        assert!((outer - inner - 2.2).abs() < 0.2, "from {inner} to {outer} at {width}");
        assert!(outline.pixels().all(|pixel| pixel.0[..3] == [255; 3]));
    }
}

#[test]
fn a_piece_of_any_shape_is_drawn_within_bounds() {
    let player = with_hero();
    for (size, width, drawn) in
        [("0.001, 1000", 9999, (33, 4096)), ("1000, 1e-30", 0, (1, 1)), ("1e-30, 1e-30", 8, (8, 8))]
    {
        let text = sample_text("figure-v2.toml").replace("40, 40", size).replace("92, 92", size);
        player.save("themes/mine/hero/figure.toml", text);
        let skin = player.mine();
        for piece in [Limb::Head, Limb::Body].map(|limb| piece(&skin, limb)) {
            assert_eq!(skin.extra(piece.picture, width).unwrap().dimensions(), drawn);
            assert_eq!(skin.extra(piece.outline, width).unwrap().dimensions(), drawn);
        }
    }
}

#[test]
fn a_slip_in_a_figure_is_named_with_its_line() {
    for (right, wrong, line, word) in [
        ("limb = \"head\"", "limb = \"tail\"", 3, "arm-left"),
        ("blink", "wink", 6, "wink"),
        ("40, 40]", "40]", 4, "width"),
        ("40, 40]", "40, 40, 1]", 4, "width"),
        ("40, 40]", "0, 40]", 4, "above 0"),
        ("40, 40]", "40, -1]", 4, "above 0"),
        ("40, 40]", "nan, 40]", 4, "1000"),
        ("[0, 34]", "[inf, 34]", 5, "1000"),
        ("[0, 34]", "[0, 1001]", 5, "1000"),
        ("green.png", "../black.png", 2, "leads out"),
        ("green.png", "/green.png", 2, "leads out"),
        ("red.png", "C:red.png", 6, "leads out"),
        ("green.png", "a/b/c/d.png", 2, "4 deep"),
        ("idle", "think", 20, "idle"),
        ("celebrate", "dance", 22, "dance"),
        ("[\"wave\"", "[\"wav\"", 22, "`wav`"),
        ("[\"wave\"", "[\"head\"", 22, "twice"),
        ("[\"body\", \"head\"]", "[]", 21, "at least one"),
    ] {
        assert_slip(FIGURE, &sample_text("figure-v2.toml").replace(right, wrong), line, word);
    }
}

#[test]
fn a_slip_in_the_lines_is_named_with_its_line_in_any_language() {
    for (text, word) in [
        ("[sk]\n\ngreting = ['a']", "greting"),
        ("\n\n[English]", "English"),
        ("[sk]\nwon = ['a',\n' ']", "blank"),
        ("[sk]\nwon = ['a',\n\"a\\nb\"]", "line break"),
        ("[sk]\nwon = ['a',\n\"a\\u2028b\"]", "line break"),
        ("[sk]\nwon = ['a',\n\"\\u001b[2J\"]", "control"),
        ("[sk]\nwon = ['a',\n'{count}']", "big-capture"),
        (&format!("[sk]\nwon = ['{}',\n'{}']", "ž".repeat(80), "a".repeat(81)), "80"),
        (&format!("[sk]\nwon = [{}\n'a']", "'a',".repeat(100)), "100"),
    ] {
        assert_slip(LINES, text, 3, word);
    }
}

#[test]
fn a_figure_or_lines_past_a_limit_are_refused() {
    assert_eq!(complaint(FIGURE, " ".repeat(70_000)).1, Fault::TooManyBytes { limit: 64 << 10 });
    assert_eq!(complaint(LINES, " ".repeat(300_000)).1, Fault::TooManyBytes { limit: 256 << 10 });
    let part = |n| format!("[parts.{n}]\npicture = 'red.png'\nlimb = 'body'\nat = [0, 0, 1, 1]\npivot = [0, 0]\n");
    let crowded = sample_text("figure-v2.toml") + &(3..65).map(part).collect::<String>();
    assert_eq!(complaint(FIGURE, crowded).1, Fault::TooManyParts { limit: 64 });
}

#[test]
fn a_missing_or_damaged_picture_of_a_character_is_named() {
    let renamed = sample_text("figure-v2.toml").replace("red.png", "shut.png");
    assert_eq!(complaint(FIGURE, renamed), ("hero/shut.png".to_owned(), Fault::Missing));
    for file in ["hero/shapes/spill.svg", "hero/red.png"] {
        assert_eq!(complaint(file, "smudge"), (file.to_owned(), Fault::NotAPicture));
    }
}

#[test]
fn a_missing_language_is_english_and_a_missing_occasion_is_silent() {
    let player = with_hero();
    let lines = |language| player.mine().lines(Black, language).unwrap();
    assert_eq!(lines("sk").of(Occasion::Greeting), ["Hello!", "Ready?"]);
    assert_eq!(lines("nb-NO").of(Occasion::Greeting), ["Hei på deg!"]);
    assert!(lines("nb").of(Occasion::BigCapture).is_empty());

    let before = lines("nb");
    let text = format!("\u{feff}{}", sample_text("lines-v2.toml").replace('\n', "\r\n"));
    player.save("themes/mine/hero/lines.toml", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(lines("nb"), before);
}

#[test]
fn a_friend_gets_the_whole_character_or_nothing() {
    let (player, friend) = (with_hero(), Player::new());
    let mine = player.mine();
    let copy = install_zip(&friend.themes(), &mine.export_zip().unwrap()).unwrap();
    assert_eq!((copy.figure(Black), copy.lines(Black, "nb")), (mine.figure(Black), mine.lines(Black, "nb")));
    for extra in [Extra::Hand(Black), piece(&mine, Limb::Body).picture] {
        assert!(copy.extra(extra, 24).unwrap() == mine.extra(extra, 24).unwrap());
    }

    player.save("themes/mine/hero/lines.toml", "[en");
    assert_eq!(install_zip(&friend.themes(), &mine.export_zip().unwrap()).unwrap_err().file, LINES);
    assert_eq!(friend.folders(), 1);
}

#[test]
fn classic_is_quiet_and_shows_plain_discs_for_faces() {
    let skins = Skins::scan(None);
    let quiet: Vec<_> = skins.iter().filter(|skin| skin.is_quiet()).map(Skin::id).collect();
    assert_eq!(quiet, ["classic", "high-contrast"]);
    let draw = |part| skins.fallback().picture(part, 32).unwrap();
    for side in Side::BOTH {
        assert!(Mood::ALL.iter().all(|&mood| draw(Part::Portrait(side, mood)) == draw(Part::Piece(side))));
    }
}
