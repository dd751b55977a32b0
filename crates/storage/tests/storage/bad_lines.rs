//! Files with a slip in them.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rules::Rules;
use turncoat_storage::{AnimationSpeed, Document, Notice, Settings, Table, TopTen};

use crate::{Home, Tally, entry, table};

const SETTINGS: &str = include_str!("../samples/settings.toml");

/// What is read from a file, and the lines that the player is told of. Nothing may be lost, or told twice.
#[track_caller]
fn read<D: Document + PartialEq>(bytes: impl AsRef<[u8]>) -> (D, Vec<usize>) {
    let home = Home::new();
    home.write(D::FILE, &bytes);
    let store = home.run();
    let document = store.load::<D>();
    let lines = match &store.take_notices()[..] {
        [] => Vec::new(),
        [Notice::BadLines { lines, kept_as, .. }] => {
            assert_eq!(std::fs::read(kept_as).unwrap(), bytes.as_ref());
            lines.clone()
        }
        other => panic!("{other:?}"),
    };
    let next_run = home.run();
    assert!(next_run.load::<D>() == document);
    assert_eq!(next_run.take_notices(), []);
    (document, lines)
}

fn with_line(text: &str, number: usize, new: &str) -> String {
    (1..).zip(text.lines()).map(|(at, old)| format!("{}\n", if at == number { new } else { old })).collect()
}

fn line_of(text: &str, part: &str) -> usize {
    1 + text.lines().position(|line| line.contains(part)).unwrap()
}

fn large() -> Table {
    Table { rules: Rules { size: "16".parse().unwrap(), ..Rules::default() }, ..table() }
}

/// Ann and Bob on 8×8, then Cy and Di on 16×16.
fn scores() -> String {
    let home = Home::new();
    home.run().update::<TopTen>(|scores| {
        for (table, name, score) in
            [(table(), "Ann", 60), (table(), "Bob", 50), (large(), "Cy", 200), (large(), "Di", 9)]
        {
            scores.enter(table, entry(name, score));
        }
    });
    String::from_utf8(home.read(TopTen::FILE)).unwrap()
}

fn names(scores: &TopTen) -> [String; 2] {
    [table(), large()].map(|table| scores.rows(table).iter().map(|row| &*row.name).collect())
}

#[test]
fn one_bad_setting_costs_only_itself() {
    let expected = Settings { animation: AnimationSpeed::Normal, ..read(SETTINGS).0 };
    for slip in [
        "animation = \"quick\"",
        "animation = 3",
        "animation = fast",
        "animation = \"fast",
        "animation = “fast”",
        "animation: \"fast\"",
        "animation =",
        "animation = [\"fast\"",
        "animation = { speed = 2",
        "animation = \"\"\"fast\"",
        "music = true",
        "<<<<<<< HEAD",
    ] {
        let text = with_line(SETTINGS, 7, slip);
        assert_eq!(read(&text), (expected.clone(), vec![7]), "{slip}");
        assert_eq!(read(text.replace('\n', "\r\n")), (expected.clone(), vec![7]), "{slip}");
    }
}

#[test]
fn every_bad_line_is_named() {
    let text =
        with_line(&with_line(&with_line(SETTINGS, 2, "music = 0"), 9, "text_size = big"), 18, "clock_minutes = -1");
    let (settings, lines) = read::<Settings>(text);
    assert_eq!(lines, [2, 9, 18]);
    assert_eq!((&*settings.player_name, settings.last_setup.unwrap().rules.size.get()), ("ルフィ", 16));
}

#[test]
fn a_section_goes_with_a_value_that_it_cannot_do_without() {
    for slip in ["black = \"boss\"", "black = blocker"] {
        let expected = Settings { last_setup: None, ..read(SETTINGS).0 };
        assert_eq!(read(with_line(SETTINGS, 26, slip)), (expected, vec![26]));
    }
}

#[test]
fn the_lines_under_a_broken_heading_do_not_join_the_section_above() {
    let text = with_line(&with_line(SETTINGS, 12, ""), 15, "[last_setup");
    assert_eq!(read(text), (Settings { theme: None, last_setup: None, ..read(SETTINGS).0 }, vec![15]));
}

#[test]
fn a_bad_version_costs_nothing() {
    let whole: Settings = read(SETTINGS).0;
    assert_eq!(read(with_line(SETTINGS, 1, "version = \"1\"")), (whole.clone(), vec![1]));
    assert_eq!(read(with_line(SETTINGS, 1, "version 1")), (whole.clone(), vec![1]));
    assert_eq!(read(with_line(SETTINGS, 1, "")), (whole, vec![]));
}

#[test]
fn text_in_another_encoding_is_read_or_named() {
    let utf16: Vec<u8> = format!("\u{feff}{SETTINGS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read::<Settings>(utf16), read(SETTINGS));
    let latin_1 = b"version = 1\nplayer_name = \"Mu\xf1oz\"\nmusic = false\n";
    assert_eq!(read(latin_1), (Settings { music: false, ..Settings::default() }, vec![2]));
}

#[test]
fn any_document_keeps_its_good_values() {
    assert_eq!(read("version = 1\ncount = -1\nmarks = 'x'"), (Tally { count: 0, marks: "x".into() }, vec![2]));
}

#[test]
fn a_bad_score_costs_only_its_row() {
    let text = scores();
    let bob = line_of(&text, "Bob");
    for (line, slip) in
        [(bob - 1, "[[tables.rows]"), (bob, "name = Bob"), (bob + 1, "score = -50"), (bob + 2, "date = \"2024-13-03\"")]
    {
        let (scores, lines) = read(with_line(&text, line, slip));
        assert_eq!((names(&scores), lines), (["Ann", "CyDi"].map(String::from), vec![line]), "{slip}");
    }
    assert_eq!(names(&read(format!("{text}\nwell played\n")).0), ["AnnBob", "CyDi"]);
}

#[test]
fn scores_never_move_to_another_table() {
    let text = scores();
    let size = line_of(&text, "size = 16");
    for (line, slip) in [
        (size, "size = 17"),
        (size, "size = 16x"),
        (size - 1, "[tables.rules"),
        (size - 3, "level = \"boss\""),
        (size - 4, "[[tables]"),
        (size - 4, "tables]]"),
        (size - 4, "=[[tables]]"),
    ] {
        let (scores, lines) = read(with_line(&text, line, slip));
        assert_eq!((names(&scores), lines), (["AnnBob", ""].map(String::from), vec![line]), "{slip}");
    }
    assert_eq!(names(&read(with_line(&text, size - 4, "[[tabels]]")).0), ["AnnBob", ""]);
}

#[test]
fn a_value_nested_too_deep_costs_only_itself() {
    let expected = Settings { animation: AnimationSpeed::Normal, ..read(SETTINGS).0 };
    for slip in [format!("animation = {}", "[".repeat(500)), format!("{}b = 1", "a.".repeat(500))] {
        assert_eq!(read(with_line(SETTINGS, 7, &slip)), (expected.clone(), vec![7]));
    }
}

#[test]
fn a_newer_file_with_a_slip_is_left_untouched() {
    let (home, newer) = (Home::new(), "version = 2\ncount = many\n");
    home.write(Tally::FILE, newer);
    let store = home.run();
    store.update::<Tally>(|tally| tally.count = 1);
    store.flush();
    assert!(matches!(store.take_notices()[..], [Notice::NewerVersion { .. }]));
    assert_eq!(home.read(Tally::FILE), newer.as_bytes());
}

#[test]
fn a_file_of_which_no_copy_can_be_made_is_read_and_left_untouched() {
    let (home, text) = (Home::new(), with_line(SETTINGS, 7, "animation = 3"));
    home.write(Settings::FILE, &text);
    std::fs::create_dir(home.path().join("lock")).unwrap();
    let store = home.run();
    store.update::<Settings>(|settings| settings.full_screen = true);
    let settings: Settings = store.load();
    assert_eq!((&*settings.player_name, settings.full_screen), ("ルフィ", true));
    let names_itself = |notice: &Notice| matches!(notice, Notice::BadLines { file, kept_as, .. } if file == kept_as);
    assert!(store.take_notices().iter().any(names_itself));
    std::fs::remove_dir(home.path().join("lock")).unwrap();
    drop(store);
    assert_eq!(home.read(Settings::FILE), text.as_bytes());
}

#[test]
fn one_wrong_byte_anywhere_leaves_a_whole_table() {
    const BYTES: &[u8] = b"[]{}\"'=.,#\\\n\r \0\xff";
    let (text, mut dice) = (scores(), StdRng::seed_from_u64(1));
    for _ in 0..150 {
        let mut bytes = text.clone().into_bytes();
        bytes[dice.random_range(0..text.len())] = BYTES[dice.random_range(0..BYTES.len())];
        let scores: TopTen = read(&bytes).0;
        let counts = [table(), large()].map(|table| scores.rows(table).len());
        assert!(counts.iter().any(|&count| count >= 2), "{counts:?} from {}", String::from_utf8_lossy(&bytes));
    }
}
