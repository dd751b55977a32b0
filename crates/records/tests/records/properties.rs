use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rules::{Board, BoardSize, BySide, Game, Goal, Position, Rules, Side, Stock};
use serde::de::IgnoredAny;
use turncoat_records::{Detail, Format, ReadOptions, Record, RecordedResult, WriteError, read, write};

use crate::samples::SAMPLES;
use crate::{foreign, reading};

fn any_side() -> impl Strategy<Value = Side> {
    select(&Side::BOTH[..])
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let stock = prop_oneof![3 => Just(0), 1 => 1..40_u16].prop_map(Stock::new);
    let goal = prop_oneof![3 => Just(Goal::Most), 1 => Just(Goal::Fewest)];
    let variant = (select(&BoardSize::ALL[..]), any_side(), stock, goal);
    prop_oneof![
        Just(Rules::default()),
        variant.prop_map(|(size, first, stock, goal)| Rules { size, first, stock, goal })
    ]
}

fn played_on(start: Position, choices: &[Index]) -> Game {
    let mut game = Game::from_position(start);
    for choice in choices {
        let legal: Vec<_> = game.position().legal_moves().iter().collect();
        if !legal.is_empty() {
            game.play(*choice.get(&legal)).unwrap();
        }
    }
    game
}

/// The usual start, a position from a game, or discs strewn by hand: none, a few or many.
fn any_start() -> impl Strategy<Value = Position> {
    let under_way = (any_rules(), vec(any::<Index>(), 1..20));
    let discs = prop_oneof![vec((any::<Index>(), any_side()), 0..3), vec((any::<Index>(), any_side()), 0..200)];
    let strewn = (any_rules(), discs).prop_map(|(rules, discs)| {
        let (mut board, squares) = (Board::empty(rules.size), Vec::from_iter(rules.size.squares()));
        discs.into_iter().for_each(|(square, side)| board.set(*square.get(&squares), Some(side)));
        Position::set_up(rules, board, rules.first)
    });
    prop_oneof![
        4 => any_rules().prop_map(Position::start),
        1 => under_way.prop_map(|(rules, choices)| *played_on(Position::start(rules), &choices).position()),
        1 => strewn,
    ]
}

fn any_name() -> impl Strategy<Value = Option<String>> {
    let awkward =
        select(&["]", "[", "\\", "\"", "\"]", "(;GM[2", ";)", "{", " ", ":", "%", "ñ", "ルフィ", "لو", "🏴", "f5"][..]);
    let name = vec(awkward, 1..6).prop_map(|parts| parts.concat().trim().to_owned());
    name.prop_map(|name| (!name.is_empty()).then_some(name))
}

fn any_record() -> impl Strategy<Value = Record> {
    let choices = prop_oneof![vec(any::<Index>(), 0..4), vec(any::<Index>(), 0..300)];
    let result =
        prop_oneof![any_side().prop_map(RecordedResult::Resigned), any_side().prop_map(RecordedResult::LostOnTime)];
    (any_start(), choices, [any_name(), any_name(), any_name(), any_name()], result).prop_map(
        |(start, choices, names, result)| {
            let mut record = Record::new(played_on(start, &choices));
            [record.names.black, record.names.white, record.event, record.date] = names;
            record.result = Some(result);
            record
        },
    )
}

/// All that a player can tell a position by.
fn seen(position: &Position) -> impl PartialEq + std::fmt::Debug + use<> {
    (*position.board(), position.turn(), position.rules().goal, BySide::from_fn(|side| position.stock(side)))
}

fn assert_survives(record: &Record, back: &Record, format: Format) {
    assert_eq!(seen(back.game.position()), seen(record.game.position()), "{format}");
    if format == Format::Obf {
        return;
    }
    assert_eq!(
        (seen(back.game.start()), back.game.moves()),
        (seen(record.game.start()), record.game.moves()),
        "{format}"
    );
    if record.game.start().placed() == BySide::default() {
        assert_eq!(back.game, record.game, "{format}");
    }
    if format != Format::Transcript {
        let tags = |record: &Record| (record.names.clone(), record.event.clone(), record.date.clone(), record.result);
        assert_eq!(tags(back), tags(record), "{format}");
    }
}

/// Whatever is read from any bytes is a real game, and so can be written and read again.
fn assert_reads_or_refuses(bytes: &[u8]) {
    if let Ok(first) = read(bytes, &ReadOptions::default()) {
        let again = reading(write(&first.records, Format::Transcript).unwrap());
        assert_eq!(again.records.len(), first.records.len());
        first.records.iter().zip(&again.records).for_each(|(a, b)| assert_survives(a, b, Format::Transcript));
    }
}

/// Whatever result is read is written so that the same side wins.
fn assert_results_survive(bytes: &[u8]) {
    let winner = |record: &Record| {
        let stated = record.result_beyond_board().map(|result| result.outcome(record.game.rules().goal));
        stated.or(record.game.position().outcome())
    };
    for record in read(bytes, &ReadOptions::default()).map_or(Vec::new(), |reading| reading.records) {
        let records = [record];
        for format in [Format::Pgn, Format::Sgf, Format::Ggf] {
            if let Some(text) =
                write(&records, format).ok().filter(|_| !format.omits(&records).contains(&Detail::Result))
            {
                assert_eq!(winner(&crate::only(&text)), winner(&records[0]), "{text}");
            }
        }
    }
}

fn foreign_samples() -> Vec<Vec<u8>> {
    let names: BTreeMap<String, IgnoredAny> = serde_json::from_slice(&foreign("expected.json")).unwrap();
    names.keys().map(|name| foreign(name)).collect()
}

/// Marks and words that mean something to some reader.
const MEANINGFUL: [&str; 40] = [
    "",
    "\n",
    "\n\n",
    " ",
    ",",
    ";",
    ":",
    "|",
    "\t",
    "\"",
    "(",
    ")",
    "{",
    "-",
    ".",
    "+",
    "*",
    "/",
    "0",
    "1",
    "64",
    "1-0",
    "99999",
    "X",
    "O",
    "b",
    "w",
    "f5",
    "é",
    "●",
    "黒",
    "½",
    "Black",
    "White: ",
    " to move",
    " wins",
    " resign",
    "Result: ",
    "Date: ",
    "Rules: 4x4, fewest wins\n",
];

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_game_survives_every_format_that_can_hold_it(records in vec(any_record(), 1..5)) {
        for &format in Format::ALL {
            let (held, refused): (Vec<_>, Vec<_>) = records.iter().cloned().partition(|r| format.obstacle(&r.game).is_none());
            if !refused.is_empty() {
                prop_assert!(format != Format::Transcript);
                prop_assert!(matches!(write(&records, format), Err(WriteError::CannotHold { .. })), "{}", format);
            }
            if !held.is_empty() {
                let back = reading(write(&held, format).unwrap());
                prop_assert_eq!((back.records.len(), back.faults), (held.len(), vec![]), "{}", format);
                held.iter().zip(&back.records).for_each(|(record, back)| assert_survives(record, back, format));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn no_bytes_upset_a_reader(
        opening in select(vec![&b""[..], b"\xff\xfe", b"\x14\x18\x05\x03\x02\0\0\0\0\0\0\0\x08\0", b"(;GM[2]", b"[A \""]),
        bytes in vec(any::<u8>(), 0..200),
    ) {
        assert_reads_or_refuses(&[opening, &bytes].concat());
    }

    #[test]
    fn no_damage_to_a_foreign_file_upsets_a_reader(
        mut bytes in select(foreign_samples()),
        edits in vec((any::<Index>(), prop_oneof![3 => 0..3_usize, 1 => 0..200_usize], select(&MEANINGFUL[..])), 1..7),
    ) {
        for (at, removed, inserted) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + removed), inserted.bytes());
        }
        assert_reads_or_refuses(&bytes);
        assert_results_survive(&bytes);
    }

    #[test]
    fn no_jumble_of_words_upsets_a_reader(words in vec(select(&MEANINGFUL[..]), 0..24)) {
        assert_reads_or_refuses(words.concat().as_bytes());
        assert_results_survive(words.concat().as_bytes());
    }

    #[test]
    fn no_damage_to_a_file_upsets_a_reader(
        (_, sample) in select(&SAMPLES[..]),
        edits in vec((any::<Index>(), 0..12_usize, "[\\[\\]()\";:{}\\\\\n +0-9a-pA-Z*.é●Ｆ-]{0,3}"), 1..5),
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        for (at, removed, inserted) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + removed), inserted.bytes());
        }
        assert_reads_or_refuses(&bytes);
    }
}
