//! Cropping, replacing one side, editing and deleting.

use std::fs;

use image::{ImageFormat, RgbImage};
use rules::{BySide, Side};
use turncoat_skins::{Draft, Fault, Mood, Part, Picture, Skins, Sound, Tune, create, delete};

use crate::making::choices;
use crate::player::{GREEN, Player, RED, assert_color, encode, plain};

const BLUE: [u8; 3] = [20, 20, 220];

/// Three squares side by side.
fn flag() -> Picture {
    let stripes = RgbImage::from_fn(900, 300, |x, _| [RED, GREEN, BLUE][x as usize / 300].into());
    Picture::decode("flag", &encode(&stripes, ImageFormat::Png)).unwrap()
}

fn with_picture(side: Side, picture: Picture) -> Draft {
    let mut draft = Draft::default();
    draft.sides[side].picture = Some(picture);
    draft
}

fn blue() -> Picture {
    Picture::decode("blue", &plain(BLUE)).unwrap()
}

#[test]
fn a_photo_is_moved_and_zoomed_but_never_leaves_a_gap() {
    let shows = |picture: &Picture, [left, right]: [[u8; 3]; 2]| {
        let piece = picture.piece(Side::Black, 200).unwrap();
        for (at, color) in [((26, 100), left), ((80, 30), left), ((173, 100), right), ((120, 170), right)] {
            assert_color(&piece, at, color);
        }
    };
    let mut picture = flag();
    shows(&picture, [GREEN, GREEN]);
    picture.move_by(0.385, 5.0);
    shows(&picture, [RED, GREEN]);
    picture.zoom_by(1e9);
    shows(&picture, [RED, GREEN]);
    picture.move_by(-1e9, -1e9);
    picture.zoom_by(0.0);
    picture.zoom_by(f32::NAN);
    shows(&picture, [BLUE, BLUE]);
}

#[test]
fn one_side_of_any_skin_or_mix_is_replaced_and_the_rest_is_kept() {
    let (player, skins) = (Player::new(), Skins::scan(None));
    let (first, last) = (skins.characters().next().unwrap(), skins.characters().last().unwrap());
    let crew = skins.characters().find(|character| character.home().1.is_none()).unwrap_or(first);
    let mixes = [first, crew].map(|white| skins.mix(skins.fallback(), BySide { black: last, white }));
    for base in skins.iter().chain(&mixes) {
        let made = with_picture(Side::Black, blue()).create(&player.themes(), Some(base)).unwrap();
        assert_color(&made.picture(Part::Portrait(Side::Black, Mood::Pleased), 64).unwrap(), (32, 32), BLUE);
        assert!(made.figure(Side::Black).unwrap().is_none());
        assert_eq!(made.figure(Side::White).unwrap().is_some(), base.figure(Side::White).unwrap().is_some());
        assert_eq!(format!("{:?}", made.lines(Side::White, "sk")), format!("{:?}", base.lines(Side::White, "sk")));
        assert_eq!(
            (made.side_name(Side::White), made.flair(Side::White)),
            (base.side_name(Side::White), base.flair(Side::White))
        );
        assert_eq!((made.colors(), made.bar(), made.is_quiet()), (base.colors(), base.bar(), base.is_quiet()));
        assert!(made.tune(Tune::Tense) == base.tune(Tune::Tense) && made.sound(Sound::Big) == base.sound(Sound::Big));
        assert_eq!(made.picture(Part::Board, 32), base.picture(Part::Board, 32));
        let [ours, theirs] = [&made, base].map(|skin| skin.picture(Part::Piece(Side::White), 512).unwrap());
        let [red, green, blue, _] = theirs.get_pixel(256, 60).0;
        assert_color(&ours, (256, 60), [red, green, blue]);
    }
}

#[test]
fn a_copy_of_a_copy_can_be_copied_again() {
    let player = Player::new();
    let mut skin = Skins::scan(None).get("fox-owl").unwrap().clone();
    for _ in 0..4 {
        skin = with_picture(Side::Black, blue()).create(&player.themes(), Some(&skin)).unwrap();
    }
    assert!(skin.figure(Side::White).unwrap().is_some());
}

#[test]
fn an_edit_changes_its_own_lines_and_keeps_every_other_line_and_file() {
    let manifest = "# By Mia\nname = \"Pets\"\nlettering = \"pirate\" # arr\n\n[black]\nname = \"Cat\"\nglow = \"#ff0000\"\n\n\
                    [colors]\npanel = \"#101010\"\n";
    let player = Player::with_manifest(manifest);
    let notes = player.save("themes/mine/notes.txt", "ideas");
    let mut draft = with_picture(Side::Black, blue());
    draft.sides.black.keeps_character = true;
    draft.sides.black.name = "Tom \"the\" cat".into();
    let skin = draft.save_over(&player.themes(), "mine").unwrap();

    assert_eq!((skin.name(), skin.side_name(Side::Black)), ("Pets", "Tom \"the\" cat"));
    assert_color(&skin.picture(Part::Piece(Side::Black), 64).unwrap(), (32, 32), BLUE);
    assert_color(&skin.picture(Part::Piece(Side::White), 64).unwrap(), (32, 32), GREEN);
    let text = fs::read_to_string(notes.with_file_name("theme.toml")).unwrap();
    let lost: Vec<_> = manifest.lines().filter(|&line| !text.lines().any(|kept| kept == line)).collect();
    assert_eq!(lost, ["name = \"Cat\""]);
    assert_eq!(fs::read(notes.with_file_name("black.png")).unwrap(), plain(RED));
    assert_eq!((fs::read_dir(notes.parent().unwrap()).unwrap().count(), player.folders()), (5, 1));
}

#[test]
fn an_edit_keeps_the_keys_of_a_manifest_in_any_style_or_of_none() {
    for manifest in [Some("white = { name = 'Dog', glow = '#ff0000' }"), Some("white.name = 'Dog'"), None] {
        let player = Player::new();
        player.save("themes/mine/cat.png", plain(RED));
        player.save("themes/mine/dog.png", plain(GREEN));
        if let Some(manifest) = manifest {
            player.save("themes/mine/theme.toml", manifest);
        }
        let before = player.mine();
        let skin = with_picture(Side::Black, blue()).save_over(&player.themes(), "mine").unwrap();
        assert_eq!(skin.side_name(Side::White), before.side_name(Side::White));
        assert_eq!(skin.flair(Side::White), before.flair(Side::White));
        assert_color(&skin.picture(Part::Piece(Side::Black), 64).unwrap(), (32, 32), BLUE);
        assert_color(&skin.picture(Part::Piece(Side::White), 64).unwrap(), (32, 32), GREEN);
    }
}

#[test]
fn a_made_skin_is_renamed_with_its_sides_and_cropped_anew_without_its_old_rim() {
    let player = Player::new();
    let made = create(&player.themes(), &choices(&player, "Cat", "Dog")).unwrap();
    let mut draft = with_picture(Side::White, Picture::of_piece(&made, Side::White).unwrap());
    draft.sides.white.name = "Rex".into();
    let skin = draft.save_over(&player.themes(), made.id()).unwrap();
    assert_eq!((skin.id(), skin.name()), ("cat-dog", "Cat & Rex"));
    assert_color(&skin.picture(Part::Piece(Side::White), 200).unwrap(), (26, 100), GREEN);
}

#[test]
fn only_a_folder_among_the_players_skins_is_changed_or_deleted() {
    let player = Player::with_two_photos();
    for id in ["", ".", "..", "../themes", "mine/", "mine/black.png", player.themes().join("mine").to_str().unwrap()] {
        assert_eq!(delete(&player.themes(), id).unwrap_err().fault, Fault::OutsideFolder, "{id}");
        assert_eq!(Draft::default().save_over(&player.themes(), id).unwrap_err().fault, Fault::OutsideFolder);
    }
    assert_eq!(delete(&player.themes(), "classic").unwrap_err().fault, Fault::Missing);
    player.mine().check().unwrap();
    delete(&player.themes(), "mine").unwrap();
    assert_eq!(player.folders(), 0);
}

#[cfg(unix)]
#[test]
fn deleting_removes_links_and_leaves_what_they_lead_to() {
    let player = Player::with_two_photos();
    let photo = player.save("album/cat.png", plain(RED));
    for link in ["linked", "mine/album"] {
        std::os::unix::fs::symlink(photo.parent().unwrap(), player.themes().join(link)).unwrap();
    }
    for id in ["linked", "mine"] {
        delete(&player.themes(), id).unwrap();
    }
    assert_eq!((player.folders(), fs::read(photo).unwrap()), (0, plain(RED)));
}
