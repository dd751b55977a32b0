use rules::{BoardSize, Goal};
use turncoat_engine::training::{BadFile, Care, Games, Net, Trainer, Weights};

const CARE: Care = Care { depth: 2, exact_from: 12 };
const SAMPLE_GAMES: &[u8] = include_bytes!("../samples/games-1.bin");
const SAMPLE_WEIGHTS: &[u8] = include_bytes!("../samples/weights-1.bin");

fn beginner(side: u8) -> Trainer {
    Trainer::new(Weights::blank(BoardSize::new(side).unwrap(), Goal::Most))
}

#[test]
fn more_games_give_a_smaller_error_and_a_seed_repeats() {
    let trainer = beginner(4);
    let fit = |games| trainer.fit(&[trainer.play(games, CARE, 1)], CARE, 2).unwrap();
    let (few, many) = (fit(100), fit(3000));
    assert!(many.error < 0.8 * few.error, "{} against {}", many.error, few.error);
    assert_eq!(few.weights.to_bytes(), fit(100).weights.to_bytes());
    assert!(Weights::from_bytes(&many.weights.to_bytes()).unwrap() == many.weights);
}

#[test]
fn files_of_version_1_still_read() {
    let games = Games::from_bytes(SAMPLE_GAMES).unwrap();
    assert_eq!(games.to_bytes(), SAMPLE_GAMES);
    let trainer = Trainer::new(Weights::from_bytes(SAMPLE_WEIGHTS).unwrap());
    assert!(trainer.fit(&[games], CARE, 1).unwrap().positions > 100);
}

#[test]
fn a_wrong_file_is_refused_with_the_reason() {
    let newer = [b"TCWT\x03", &SAMPLE_WEIGHTS[5..]].concat();
    assert_eq!(Weights::from_bytes(&newer).err(), Some(BadFile::UnknownVersion(3)));
    assert_eq!(Weights::from_bytes(SAMPLE_GAMES).err(), Some(BadFile::WrongKind("weights")));
    assert!((0..SAMPLE_WEIGHTS.len()).all(|length| Weights::from_bytes(&SAMPLE_WEIGHTS[..length]).is_err()));
    assert!(beginner(6).fit(&[Games::from_bytes(SAMPLE_GAMES).unwrap()], CARE, 1).is_err());
}

#[test]
fn a_game_that_does_not_replay_is_damage() {
    let fit = |bytes: &[u8]| Games::from_bytes(bytes).and_then(|games| beginner(4).fit(&[games], CARE, 1)).err();
    assert_eq!(fit(&SAMPLE_GAMES[..SAMPLE_GAMES.len() - 4]), Some(BadFile::Damaged));
    for first_square in [0, 65, 255] {
        assert_eq!(fit(&[&SAMPLE_GAMES[..7], &[first_square], &SAMPLE_GAMES[8..]].concat()), Some(BadFile::Damaged));
    }
}

#[test]
fn the_correction_for_stocks_repeats_and_is_kept_in_version_2() {
    let plain = Weights::from_bytes(SAMPLE_WEIGHTS).unwrap();
    let fit = || Trainer::new(plain.clone()).fit_early_end(20, 1);
    assert!(fit() == fit() && fit() != plain);
    assert!(Weights::from_bytes(&fit().to_bytes()).unwrap() == fit());

    let sample = include_bytes!("../samples/weights-2.bin");
    assert!(Weights::from_bytes(sample).unwrap() != plain, "it has the same patterns, and a correction");
}

#[test]
fn a_net_learns_repeats_and_survives_its_file() {
    const QUICK: Care = Care { depth: 1, exact_from: 6 };
    let trainer = Trainer::new(Weights::from_bytes(include_bytes!("../../weights/8-most.bin")).unwrap());
    let games = [trainer.play(2000, QUICK, 1)];
    let [untrained, fit, again] = [0, 1, 1].map(|passes| trainer.fit_net(&games, passes, QUICK, 1).unwrap());
    assert!(fit.error < 0.5 * untrained.error, "{} against {}", fit.error, untrained.error);
    assert!(fit.net == again.net && Net::from_bytes(&fit.net.to_bytes()).unwrap() == fit.net);
    let with_patterns = trainer.play(10, QUICK, 1);
    assert_ne!(trainer.with_net(&fit.net).play(10, QUICK, 1), with_patterns);
    assert!(beginner(6).fit_net(&[], 1, QUICK, 1).is_err());
}

#[test]
fn a_net_of_version_1_reads_and_a_damaged_one_does_not() {
    let sample = include_bytes!("../samples/net-1.bin");
    assert!(Net::from_bytes(sample).is_ok());
    assert!((0..sample.len()).step_by(997).all(|length| Net::from_bytes(&sample[..length]).is_err()));
    assert_eq!(Net::from_bytes(SAMPLE_WEIGHTS).err(), Some(BadFile::WrongKind("a net's weights")));
}
