//! Tunes and sounds.

use std::collections::BTreeSet;
use std::fs;
use std::time::Duration;

use turncoat_skins::{Fault, Skin, Skins, Sound, Tune, install_zip};

use crate::built_in::repository;
use crate::characters::with_hero;
use crate::player::{Player, sample};

/// Silence, in 16 bits.
fn wav(rate: u32, channels: u16, frames: u32) -> Vec<u8> {
    let frame = 2 * channels;
    let size = frames * u32::from(frame);
    let mut file = [b"RIFF".as_slice(), &(36 + size).to_le_bytes(), b"WAVEfmt \x10\0\0\0\x01\0"].concat();
    file.extend(channels.to_le_bytes());
    file.extend([rate, rate * u32::from(frame)].map(u32::to_le_bytes).concat());
    file.extend([frame, 16].map(u16::to_le_bytes).concat());
    file.extend([*b"data", size.to_le_bytes()].concat());
    file.resize(file.len() + size as usize, 0);
    file
}

#[test]
fn each_tune_and_sound_is_its_own_file_and_reaches_a_friend() {
    let (player, friend) = (with_hero(), Player::new());
    let copy = install_zip(&friend.themes(), &player.mine().export_zip().unwrap()).unwrap();
    let beep = |name: &str| fs::read(sample(name)).unwrap();
    for skin in [player.mine(), copy] {
        let tunes = Tune::ALL.map(|tune| skin.tune(tune).unwrap().unwrap().to_vec());
        assert!(tunes == ["beep.ogg", "beep-22050.mp3", "beep-24000.mp3"].map(beep));
        let sounds = Sound::ALL.map(|sound| skin.sound(sound).unwrap().unwrap().to_vec());
        assert!(sounds == ["beep.wav", "beep.flac", "beep.mp3", "beep.ogg"].map(beep));
        assert_eq!(skin.music(), skin.tune(Tune::Play));
        assert_eq!((skin.bar(), skin.tune_file(Tune::Play)), (Some(Duration::from_millis(1500)), None));
    }
}

#[test]
fn what_a_skin_leaves_out_is_not_taken_from_another() {
    let player = Player::with_two_photos();
    let skin = player.mine();
    assert!(Tune::ALL.iter().all(|&tune| skin.tune(tune) == Ok(None)));
    assert!(Sound::ALL.iter().all(|&sound| skin.sound(sound) == Ok(None)));
    assert_eq!(skin.bar(), None);
}

#[test]
fn a_sound_lasts_five_seconds_at_any_rate() {
    let player = Player::with_manifest("sounds.big = 'big.wav'");
    for (rate, channels) in [(8000, 1), (44_100, 2)] {
        player.save("themes/mine/big.wav", wav(rate, channels, 5 * rate));
        player.mine().check().unwrap();
        player.save("themes/mine/big.wav", wav(rate, channels, 5 * rate + 1));
        assert_eq!(player.mine().check().unwrap_err().fault, Fault::TooLong { seconds: 5 });
    }
}

#[test]
fn a_missing_or_unplayable_tune_or_sound_is_named_and_does_not_install() {
    for key in ["title-music", "tense-music", "sounds.drop", "sounds.flip", "sounds.big", "sounds.corner"] {
        let (player, friend) = (Player::with_manifest(format!("{key} = 'a.wav'")), Player::new());
        assert_eq!(player.complaint(), ("a.wav".to_owned(), Fault::Missing));
        for bytes in [Vec::new(), b"noise".to_vec(), wav(8000, 1, 0), wav(0, 1, 9), wav(8000, 0, 9)] {
            player.save("themes/mine/a.wav", bytes);
            let error = install_zip(&friend.themes(), &player.mine().export_zip().unwrap()).unwrap_err();
            assert_eq!((error.file.as_str(), error.fault), ("a.wav", Fault::NotATune), "{key}");
        }
    }
}

#[test]
fn a_bar_is_a_sensible_number_of_seconds() {
    assert_eq!(Player::with_manifest("bar-seconds = 2").mine().bar(), Some(Duration::from_secs(2)));
    for wrong in ["0", "-1", "61", "nan", "inf", "1e300", "'2'"] {
        let (_, fault) = Player::with_manifest(format!("\nbar-seconds = {wrong}")).complaint();
        assert!(matches!(fault, Fault::BadManifest { line: 2, .. }), "{wrong}: {fault}");
    }
}

/// `build.rs` knows a tune by its place and its ending.
#[test]
fn the_built_in_tunes_are_the_ogg_files_beside_the_manifests() {
    let (themes, skins) = (repository().join("assets/themes"), Skins::scan(None));
    let named = |skin: &Skin| Tune::ALL.map(|tune| skin.tune_file(tune));
    let named: BTreeSet<_> = skins.iter().flat_map(named).flatten().map(|file| themes.join(file)).collect();
    let files = skins.iter().flat_map(|skin| themes.join(skin.id()).read_dir().unwrap());
    let files = files.map(|entry| entry.unwrap().path());
    assert_eq!(named, files.filter(|path| path.extension().is_some_and(|ending| ending == "ogg")).collect());
    assert!(!named.is_empty());
}
