//! `samples/` is a data folder of format version 1, which every later game must read.

use std::fs;
use std::path::Path;

use rules::{Preset, Side};
use turncoat_storage::{AnimationSpeed, Settings, TopTen};

use crate::{Home, all_games, entry, table};

fn sample_home() -> Home {
    let (home, samples) = (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples"));
    let game = "000617900c7b4000-00000001.toml";
    for name in ["settings.toml", "top-ten.toml", &format!("current/{game}"), &format!("games/{game}")] {
        fs::create_dir_all(home.path().join(name).parent().unwrap()).unwrap();
        home.write(name, fs::read(samples.join(name)).unwrap());
    }
    home
}

#[test]
fn version_1_reads() {
    let home = sample_home();
    let store = home.run();
    let settings = store.load::<Settings>();
    assert_eq!(
        (settings.animation, settings.last_setup.unwrap().rules),
        (AnimationSpeed::Fast, Preset::OnePiece.rules())
    );
    assert_eq!(store.load::<TopTen>().rows(table()), [entry("ルフィ", 64), entry("Muñoz", 40)]);
    let in_play = store.current().unwrap().game;
    assert_eq!((in_play.transcript().as_str(), in_play.undone().len()), ("d6", 1));
    assert_eq!(in_play.position().stock(Side::Black), Some(29));
    let finished = all_games(&store)[0].to_record();
    assert_eq!((finished.game.position().score().black, finished.names.black.as_deref()), (64, Some("ルフィ")));
    assert_eq!(store.take_notices(), []);
}
