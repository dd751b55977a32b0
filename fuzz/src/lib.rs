//! What must hold for whatever the readers make of any bytes.

use records::{Detail, Format, ReadOptions, Record, read, write};
use rules::{BySide, Position};

/// Whatever is read can be put into words, and survives every format that holds it.
pub fn check_reading(bytes: &[u8], options: &ReadOptions) {
    let reading = match read(bytes, options) {
        Ok(reading) => reading,
        Err(error) => return assert_plain(&error.to_string()),
    };
    reading.faults.iter().for_each(|fault| assert_plain(&fault.to_string()));
    for record in &reading.records {
        record.warnings().iter().for_each(|warning| assert_plain(&warning.to_string()));
        let texts = [&record.names.black, &record.names.white, &record.event, &record.date];
        texts.into_iter().flatten().for_each(|text| assert_plain(text));
    }
    for &format in Format::ALL {
        let held: Vec<_> = reading.records.iter().filter(|r| format.obstacle(&r.game).is_none()).cloned().collect();
        if held.is_empty() {
            continue;
        }
        let text = write(&held, format).expect("the format holds these games");
        let back = read(text.as_bytes(), &ReadOptions::default()).unwrap_or_else(|error| panic!("{error}:\n{text}"));
        assert_eq!((back.records.len(), &back.faults[..]), (held.len(), &[][..]), "{text}");
        held.iter().zip(&back.records).for_each(|(record, back)| assert_survives(record, back, format, &text));
    }
}

/// Nothing from a file may reach a terminal as a command.
fn assert_plain(text: &str) {
    assert!(!text.contains(char::is_control), "{text:?}");
}

fn assert_survives(record: &Record, back: &Record, format: Format, text: &str) {
    assert_eq!(seen(back.game.position()), seen(record.game.position()), "{text}");
    if format == Format::Obf {
        return assert_eq!(back.move_scores, record.move_scores, "{text}");
    }
    assert_eq!(seen(back.game.start()), seen(record.game.start()), "{text}");
    assert_eq!(back.game.moves(), record.game.moves(), "{text}");
    if format == Format::Transcript {
        return;
    }
    // In PGN, a question mark stands for no name.
    let known = |text: &Option<String>| text.clone().filter(|text| text != "?");
    let tags = |r: &Record| [&r.names.black, &r.names.white, &r.event].map(known);
    assert_eq!(tags(back), tags(record), "{text}");
    assert_eq!(
        (back.date.is_some(), back.has_unclear_date()),
        (record.date.is_some(), record.has_unclear_date()),
        "{text}"
    );
    if !format.omits(std::slice::from_ref(record)).contains(&Detail::Result) {
        let outcome = |r: &Record| {
            let stated = r.result_beyond_board().map(|result| result.outcome(r.game.rules().goal));
            stated.or(r.game.position().outcome())
        };
        assert_eq!(outcome(back), outcome(record), "{text}");
    }
}

/// All that a player can tell a position by.
pub fn seen(position: &Position) -> impl PartialEq + std::fmt::Debug + use<> {
    (*position.board(), position.turn(), position.rules().goal, BySide::from_fn(|side| position.stock(side)))
}

/// `skins` turns a decoder's panic into an error, which libFuzzer's hook would not let it do. A panic that gets out
/// still ends the run.
pub fn allow_caught_panics() {
    std::panic::set_hook(Box::new(|panic| eprintln!("{panic}")));
}
