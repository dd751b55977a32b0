//! The files under `samples/` pin what is written.

use turncoat_records::{Format, write};

use crate::reading;

pub(crate) const SAMPLES: [(Format, &str); 5] = [
    (Format::Transcript, include_str!("../samples/games.txt")),
    (Format::Pgn, include_str!("../samples/game.pgn")),
    (Format::Ggf, include_str!("../samples/game.ggf")),
    (Format::Sgf, include_str!("../samples/game.sgf")),
    (Format::Obf, include_str!("../samples/positions.obf")),
];

#[test]
fn each_sample_is_written_back_to_the_letter() {
    for (format, sample) in SAMPLES {
        assert_eq!(write(&reading(sample).records, format).unwrap(), sample);
    }
}

#[test]
fn one_game_converts_between_the_formats_that_have_names() {
    for (_, from) in &SAMPLES[1..4] {
        for (format, to) in &SAMPLES[1..4] {
            assert_eq!(write(&reading(from).records, *format).unwrap(), *to);
        }
    }
}

#[test]
fn a_format_is_found_by_its_ending_in_either_case() {
    assert_eq!(Format::from_extension("PGN"), Some(Format::Pgn));
    assert_eq!(Format::from_extension("wtb"), None);
}
