use rules::{BoardSize, Goal};
use turncoat_engine::training::{BadFile, Care, Games, Trainer, Weights};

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
    assert_eq!(Weights::from_bytes(sample).unwrap().to_bytes(), sample);
}
