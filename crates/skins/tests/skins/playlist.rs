//! A folder of the player's own music, and the lengths of the built-in tunes.

use std::fs;
use std::io::Cursor;

use rodio::{Decoder, Source};
use turncoat_skins::{Fault, Playlist, Skins, Tune};

use crate::player::{Player, sample};

fn next(playlist: &mut Playlist) -> String {
    match playlist.advance().unwrap().unwrap() {
        Ok(tune) => tune.name().to_owned(),
        Err(error) => format!("skipped {}", error.file),
    }
}

#[test]
fn tunes_come_by_name_round_and_round_and_a_damaged_one_is_named_once() {
    let player = Player::new();
    for (name, kind) in [("a.ogg", "ogg"), ("C.MP3", "mp3"), ("d/album/e.wav", "wav"), ("f.flac", "flac")] {
        player.save(&format!("music/{name}"), fs::read(sample(&format!("beep.{kind}"))).unwrap());
    }
    player.save("music/._a.ogg", "what a Mac leaves");
    player.save("music/cover.jpg", "a picture");
    let mut playlist = Playlist::new(player.save("music/b.ogg", "OggS").parent().unwrap().into());
    let heard = [(); 8].map(|()| next(&mut playlist));
    assert_eq!(heard, ["a.ogg", "skipped b.ogg", "C.MP3", "e.wav", "f.flac", "a.ogg", "C.MP3", "e.wav"]);
}

#[test]
fn a_folder_with_nothing_to_play_or_that_has_gone_says_so() {
    let player = Player::new();
    let folder = player.save("music/b.ogg", "OggS").parent().unwrap().to_owned();
    let mut playlist = Playlist::new(folder.clone());
    assert_eq!(next(&mut playlist), "skipped b.ogg");
    assert!(playlist.advance().unwrap().is_none());
    fs::remove_dir_all(&folder).unwrap();
    assert_eq!(playlist.advance().unwrap_err().fault, Fault::Missing);
}

/// Or the beat would stumble at each loop, and the tense part would miss it.
#[test]
fn built_in_tunes_decode_to_whole_bars() {
    for skin in Skins::scan(None).iter() {
        let Some(bar) = skin.bar() else { continue };
        for tune in [Tune::Play, Tune::Tense].into_iter().filter_map(|tune| skin.tune(tune).unwrap()) {
            let decoder = Decoder::new(Cursor::new(tune)).unwrap();
            let a_second = decoder.sample_rate().get() * u32::from(decoder.channels().get());
            assert_eq!(decoder.count() % (bar * a_second).as_secs() as usize, 0, "{skin:?}");
        }
    }
}
