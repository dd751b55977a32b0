//! Which music is heard, sample by sample. Each tune here is a steady level, so a sample tells which it is from.

use std::path::Path;
use std::rc::Rc;

use turncoat::probe;

use crate::harness::TestGame;

const RATE: u32 = 44_100;
const BAR: usize = RATE as usize / 4;
const TITLE: f32 = 0.8;
/// One for each of its four bars.
const PLAY: [f32; 4] = [0.1, 0.2, 0.3, 0.4];
const TENSE: f32 = -0.5;
const DROP: f32 = 0.6;

/// A bar of each level, in mono.
fn save_tune(file: &Path, rate: u32, levels: &[f32]) {
    let bar = |level: &f32| ((level * 32_768.0) as i16).to_le_bytes().repeat(rate as usize / 4);
    let samples: Vec<u8> = levels.iter().flat_map(bar).collect();
    let length = samples.len() as u32;
    let format = [16, 0x0001_0001, rate, 2 * rate, 0x0010_0002].map(u32::to_le_bytes).concat();
    let head = [b"RIFF", &(36 + length).to_le_bytes()[..], b"WAVEfmt ", &format, b"data", &length.to_le_bytes()];
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(file, [head.concat(), samples].concat()).unwrap();
}

/// A player with a skin `steady`, who hears music at full volume, and effects at this one.
struct Listener {
    game: TestGame,
    speaker: Box<dyn Iterator<Item = f32>>,
}

impl Listener {
    fn start(flags: &str, effects_volume: u8) -> Self {
        let folder = Rc::new(tempfile::tempdir().unwrap());
        let skin = folder.path().join("data/themes/steady");
        save_tune(&skin.join("title.wav"), RATE, &[TITLE]);
        save_tune(&skin.join("play.wav"), RATE, &PLAY);
        save_tune(&skin.join("tense.wav"), 48_000, &[TENSE]);
        save_tune(&skin.join("drop.wav"), RATE, &[DROP; 16]);
        for picture in ["black.png", "white.png"] {
            image::RgbImage::new(8, 8).save(skin.join(picture)).unwrap();
        }
        let manifest = "music = 'play.wav'\ntitle-music = 'title.wav'\ntense-music = 'tense.wav'\nbar-seconds = 0.25\n\
                        sounds.drop = 'drop.wav'";
        std::fs::write(skin.join("theme.toml"), manifest).unwrap();
        let settings = format!("version = 1\ntheme = 'steady'\nmusic_volume = 100\neffects_volume = {effects_volume}");
        std::fs::write(folder.path().join("data/settings.toml"), settings).unwrap();
        Self::of(TestGame::start_in(folder, flags))
    }

    fn of(mut game: TestGame) -> Self {
        let speaker = Box::new(probe::speaker(game.world()).map(|both_channels| both_channels / 2.0));
        game.settle();
        Self { game, speaker }
    }

    fn choose(&mut self, controls: &[&str]) {
        for control in controls {
            self.game.choose(control);
            self.game.settle();
        }
    }

    fn press(&mut self, keys: &str) {
        self.game.press(keys);
        self.game.settle();
    }

    /// The level a moment from now, when what the mixer had already taken has gone by.
    #[track_caller]
    fn assert_hears(&mut self, level: f32) {
        let heard = self.speaker.nth(1000);
        assert!(heard.is_some_and(|heard| (heard - level).abs() < 0.01), "{heard:?} is not {level}");
    }

    /// Until the mixer has nothing left, and the app has dealt with that.
    fn hear_out(&mut self) {
        assert!(self.speaker.by_ref().take(20 * BAR).count() < 20 * BAR, "it goes on and on");
        self.game.wait(crate::harness::FRAME);
        self.game.settle();
    }

    fn choose_folder(&mut self, name: &str) {
        let folder = self.game.folder().join(name);
        probe::answer_dialog(self.game.world(), folder);
        self.choose(&["My own folder"]);
    }
}

const TWO_PEOPLE: &str = "--theme steady --black human --white human";

#[test]
fn the_title_has_its_own_tune_and_the_games_waits_at_its_place() {
    let mut player = Listener::start(&format!("{TWO_PEOPLE} --moves f5"), 0);
    player.assert_hears(PLAY[0]);
    player.speaker.nth(BAR);
    player.choose(&["Menu", "Skins"]);
    player.assert_hears(PLAY[1]);
    player.choose(&["Back", "Menu", "Main menu"]);
    player.assert_hears(TITLE);
    player.speaker.nth(BAR);
    player.choose(&["Continue"]);
    player.assert_hears(PLAY[1]);
}

#[test]
fn the_tense_part_comes_on_a_bar_line_for_the_last_sixth_and_an_undo_goes_back_on_one() {
    for (rules, moves) in [("--size 4", 10), ("--size 8 --stock 3", 5)] {
        let mut player = Listener::start(&format!("{TWO_PEOPLE} {rules}"), 0);
        let mut heard = Vec::new();
        for _ in 0..moves {
            // More than a bar, and no whole number of them.
            heard.extend(player.speaker.by_ref().take(BAR + 1234));
            let square = player.game.position().legal_moves().iter().last().unwrap();
            player.game.play(&square.to_string());
        }
        let asked = heard.len();
        heard.extend(player.speaker.by_ref().take(2 * BAR));
        player.press("u");
        heard.extend(player.speaker.by_ref().take(2 * BAR));

        let came = heard.iter().position(|&level| level < 0.0).unwrap();
        let went = heard.iter().rposition(|&level| level < 0.0).unwrap() + 1;
        assert_eq!((came, went), (asked.next_multiple_of(BAR), came + 2 * BAR), "{rules}");
        assert!((heard[came + 1000] - TENSE).abs() < 0.01);
        assert!((heard[went + 1000] - PLAY[came / BAR % 4]).abs() < 0.01, "the tune goes on with its next bar");
        assert!(heard[came - 1] < 0.001 && heard[went - 1] > -0.001, "each part dies away before the other");
    }
}

#[test]
fn a_skins_own_sound_takes_the_place_of_the_games() {
    let mut player = Listener::start(TWO_PEOPLE, 100);
    player.press("m");
    player.game.play("f5");
    player.speaker.nth(4 * BAR);
    player.assert_hears(DROP);
}

#[test]
fn a_damaged_tune_or_sound_is_named_and_the_game_plays_its_own() {
    let game = Listener::start("", 0).game;
    for file in ["play.wav", "drop.wav"] {
        std::fs::write(game.folder().join("data/themes/steady").join(file), "RIFF").unwrap();
    }
    let mut player = Listener::of(game.restart(TWO_PEOPLE));
    player.game.assert_shows("steady/play.wav: it is not an Ogg");
    player.game.assert_shows("steady/drop.wav: it is not an Ogg");
    assert!(player.speaker.take(4 * BAR).any(|level| level < -0.01));
}

#[test]
fn a_folder_of_my_own_plays_in_turn_until_i_go_back_to_the_skins_music() {
    let mut player = Listener::start(TWO_PEOPLE, 0);
    let folder = player.game.folder().join("songs");
    save_tune(&folder.join("a.wav"), RATE, &[-0.1]);
    std::fs::write(folder.join("b.mp3"), "half a download").unwrap();
    save_tune(&folder.join("c.wav"), 22_050, &[-0.3]);
    player.choose(&["Menu", "Music"]);
    player.choose_folder("songs");
    player.assert_hears(-0.1);
    player.hear_out();
    player.game.assert_shows("Skipped b.mp3: it is not an Ogg");
    player.game.assert_shows("c.wav");
    player.assert_hears(-0.3);

    player.press("m");
    assert_eq!(player.speaker.nth(2000), None, "the mixer is still at work");
    player.press("m");
    // The mixer took its first batch as the fade began, and at half the rate that lasts twice as long.
    player.speaker.nth(2000);
    player.assert_hears(-0.3);
    player.choose(&["Next tune"]);
    player.assert_hears(-0.1);

    let mut player = Listener::of(player.game.restart(TWO_PEOPLE));
    player.assert_hears(-0.1);
    player.choose(&["Menu", "Music", "The skin’s music"]);
    player.assert_hears(PLAY[0]);
    Listener::of(player.game.restart("")).assert_hears(TITLE);
}

#[test]
fn a_missing_or_empty_folder_is_named_and_the_skins_music_plays() {
    let mut player = Listener::start(TWO_PEOPLE, 0);
    player.choose(&["Menu", "Music"]);
    player.choose_folder("stick");
    player.game.assert_shows("stick is missing");
    player.assert_hears(PLAY[0]);
    std::fs::create_dir(player.game.folder().join("stick")).unwrap();
    player.choose_folder("stick");
    player.game.assert_shows("stick has no Ogg, MP3, WAV or FLAC file");
    player.assert_hears(PLAY[0]);
}

#[test]
fn nothing_is_read_while_music_is_off() {
    let mut player = Listener::start(TWO_PEOPLE, 0);
    player.choose(&["Menu", "Music", "Off"]);
    player.choose_folder("stick");
    assert!(!player.game.shows("is missing"));
    player.choose(&["On"]);
    player.game.assert_shows("is missing");
}
