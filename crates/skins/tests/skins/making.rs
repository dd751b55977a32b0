//! Make your own.

use std::fs;

use rules::{BySide, Side};
use turncoat_skins::{Fault, NewSkin, Part, create, picture_preview};

use crate::player::{GREEN, Player, RED, assert_color, plain, sample};

pub(crate) fn choices(player: &Player, black: &str, white: &str) -> NewSkin {
    let pieces = BySide { black: player.save("cat.png", plain(RED)), white: player.save("dog.png", plain(GREEN)) };
    NewSkin { pieces, names: BySide { black: black.to_owned(), white: white.to_owned() }, ..NewSkin::default() }
}

#[test]
fn a_made_skin_outlives_its_originals_and_looks_like_its_preview() {
    let player = Player::new();
    let mut new = choices(&player, "Muñoz", "Rex");
    new.background = Some(new.pieces.white.clone());
    let promised = picture_preview(&new.pieces.black, Side::Black, 100).unwrap();
    create(&player.themes(), &new).unwrap();
    fs::remove_file(&new.pieces.black).unwrap();

    let skins = player.skins();
    let skin = skins.get("muñoz-rex").unwrap();
    assert_eq!(skin.name(), "Muñoz & Rex");
    let piece = skin.picture(Part::Piece(Side::Black), 100).unwrap();
    for x in [7, 14, 50] {
        let [red, green, blue, _] = promised.get_pixel(x, 50).0;
        assert_color(&piece, (x, 50), [red, green, blue]);
    }
    assert_color(&skin.picture(Part::Background, 160).unwrap(), (3, 3), GREEN);
}

#[test]
fn names_stay_text_and_never_choose_the_folder() {
    let player = Player::new();
    for name in ["../../x", "\"] [colors] '''", "ルフィ", "<b>&"] {
        let skin = create(&player.themes(), &choices(&player, name, "")).unwrap();
        assert_eq!(Side::BOTH.map(|side| skin.side_name(side)), [name, "White"]);
    }
    assert_eq!(player.folders(), 4);
}

#[test]
fn no_skin_is_overwritten() {
    let player = Player::new();
    let made = |black, white| create(&player.themes(), &choices(&player, black, white)).unwrap().id().to_owned();
    assert_eq!([made("A", "B"), made("a", "b"), made("Red", "Blue")], ["a-b", "a-b-2", "red-blue-2"]);
}

#[test]
fn tunes_of_every_format_are_kept_whole() {
    let player = Player::new();
    for tune in ["beep.ogg", "beep.mp3", "beep.wav", "beep.flac"].map(sample) {
        let new = NewSkin { music: Some(tune.clone()), ..choices(&player, "A", "B") };
        let music = create(&player.themes(), &new).unwrap().music().unwrap().unwrap();
        assert_eq!(*music, fs::read(tune).unwrap());
    }
}

#[test]
fn a_damaged_tune_is_named_and_nothing_is_left_behind() {
    let player = Player::new();
    for tune in ["beep.ogg", "beep.mp3", "beep.wav", "beep.flac"].map(sample) {
        let cut = player.save("song", &fs::read(tune).unwrap()[..44]);
        let error = create(&player.themes(), &NewSkin { music: Some(cut), ..choices(&player, "A", "B") }).unwrap_err();
        assert_eq!((error.file.as_str(), error.fault), ("song", Fault::NotATune));
    }
    assert_eq!(player.folders(), 0);
}

#[test]
fn a_damaged_tune_in_a_folder_never_reaches_the_game() {
    let player = Player::with_manifest("music = 'song.ogg'");
    player.save("themes/mine/song.ogg", "OggS, and then nothing");
    assert_eq!(player.mine().music().unwrap_err().fault, Fault::NotATune);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported() {
    let player = Player::new();
    player.save("themes", "a file in the folder's place");
    assert!(matches!(create(&player.themes(), &choices(&player, "A", "B")).unwrap_err().fault, Fault::Unwritable(_)));
}

/// The game's test of its playback needs samples that are loud, and that rodio's own loop plays as silence.
#[test]
fn an_mp3_at_a_low_rate_is_a_tune_although_its_first_span_is_empty() {
    use rodio::{Decoder, Source};

    for (name, rate) in [("beep-22050.mp3", 22_050), ("beep-24000.mp3", 24_000)] {
        let player = Player::with_manifest("music = 'song.mp3'");
        player.save("themes/mine/song.mp3", fs::read(sample(name)).unwrap());
        let tune = player.mine().music().unwrap().unwrap();
        let decoder = || {
            let data = std::io::Cursor::new(tune.clone());
            Decoder::builder().with_byte_len(tune.len() as u64).with_data(data).build().unwrap()
        };
        assert_eq!((decoder().sample_rate().get(), decoder().current_span_len()), (rate, Some(0)));
        assert!(decoder().filter(|sample| sample.abs() > 0.5).count() > 10_000);
        assert_eq!(decoder().repeat_infinite().next(), None);
    }
}
