//! `samples/` is a data folder of format version 1, which every later game must read.

use std::fs;
use std::path::Path;

use engine::Level;
use rules::{BoardSize, Preset, Side};
use turncoat_storage::{AnimationSpeed, Conditions, Preferences, Roster, Settings, TopTen};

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

#[test]
fn a_game_of_version_1_becomes_one_of_version_2_with_nothing_lost() {
    let home = sample_home();
    let (older, games) = (home.run().current().unwrap(), home.run().games().page(0..9).games);
    assert_eq!(games.len(), 2);
    home.run().games().tidy();
    assert_eq!(home.run().games().page(0..9).games, games);
    assert_eq!(home.run().current(), Some(older));
    assert_eq!((home.names_in("current").len(), home.names_in("playing").len()), (0, 1));
}

#[test]
fn version_2_reads() {
    let home = Home::new();
    fs::create_dir(home.path().join("playing")).unwrap();
    home.write(
        "playing/000617900c7b4000-00000002.toml",
        include_str!("../samples/playing/000617900c7b4000-00000002.toml"),
    );
    let game = home.run().games().in_play().remove(0);
    let (terms, state) = (game.referee.terms(), game.referee.state());
    assert_eq!((terms.opening.transcript().as_str(), terms.origin), ("f5d6", referee::Origin::Picked));
    assert_eq!((terms.clocks.unwrap().black.time.as_secs(), state.time_left.unwrap().black.as_secs()), (300, 271));
    assert_eq!((state.game.transcript().as_str(), state.counts, state.help.advice), ("f5d6c3", false, true));
    assert!(game.to_link().to_string().contains("&game=0000beef&"));
}

#[test]
fn version_1_of_the_preferences_reads() {
    let home = Home::new();
    home.write("preferences.toml", include_str!("../samples/preferences.toml"));
    let Preferences { talk, music_folder, own_side, level, size, .. } = home.run().load();
    assert_eq!((talk, music_folder), (false, Some("/music/sea shanties".into())));
    assert_eq!((own_side, level, size), (Some(Side::Black), Some(Level::Club), BoardSize::new(12).ok()));
}

#[test]
fn version_3_of_a_game_reads_with_version_1_of_the_players_and_the_conditions() {
    let home = Home::new();
    fs::create_dir(home.path().join("games")).unwrap();
    home.write("games/000617900c7b4000-00000003.toml", include_str!("../samples/games/000617900c7b4000-00000003.toml"));
    home.write("players.toml", include_str!("../samples/players.toml"));
    home.write("conditions.toml", include_str!("../samples/conditions.toml"));
    let store = home.run();
    let (game, roster, conditions) =
        (store.games().page(0..1).games.remove(0), store.load::<Roster>(), store.load::<Conditions>());
    let terms = game.referee.terms();
    assert_eq!((roster.name_of(game.owner), roster.current()), (Some("ルフィ"), game.owner));
    assert_eq!(conditions.seated.white, Some(game.owner));
    assert_eq!(terms.origin, referee::Origin::Handicap(conditions.handicap.unwrap()));
    assert_eq!((terms.clocks, terms.allows_advice), (conditions.clocks, false));
    assert_eq!(terms.clocks.unwrap().black.increment.as_secs(), 3);
    assert_eq!(game.referee.state().early_end, Some(referee::EarlyEnd::Resigned(Side::White)));
    assert_eq!((game.match_score().wins(Side::Black), game.match_score().draws()), (3, 1));
    assert_eq!(store.take_notices(), []);
}

#[test]
fn version_4_of_a_game_reads_with_its_rival() {
    let home = Home::new();
    fs::create_dir(home.path().join("games")).unwrap();
    home.write("games/000617900c7b4000-00000004.toml", include_str!("../samples/rival/000617900c7b4000-00000004.toml"));
    let seats = home.run().games().page(0..1).games[0].referee.terms().seats;
    assert_eq!(
        [seats.black, seats.white],
        [referee::Seat::Rival(engine::Strength::nearest(1720)), referee::Seat::Person]
    );
}
