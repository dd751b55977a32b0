use records::{Record, RecordedResult};
use rules::{BySide, Outcome, Side};
use turncoat_library::{Collection, Library, Query, Sort, find_openings};

use crate::{WIPE_OUT, found, library_of, standard};

fn game(moves: &str, [black, white, event, date]: [&str; 4], result: Option<RecordedResult>) -> Record {
    let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let mut record = Record::new(standard(moves));
    record.names = BySide { black: given(black), white: given(white) };
    record.event = given(event);
    record.date = given(date);
    record.result = result;
    record
}

fn club_games() -> Vec<Record> {
    vec![
        game(
            "f5d6c3d3c4f4f6",
            ["Zoë Ørn", "Ľubo", "Préqualif de Paris", "2024.05.03"],
            Some(RecordedResult::Margin(2)),
        ),
        game("f5f6e6f4e3", ["adam", "Zoë Ørn", "", "3 March 2024"], Some(RecordedResult::Resigned(Side::Black))),
        game("f5f4", ["", "", "", ""], None),
        game(WIPE_OUT, ["Émile", "高梨 悠介", "Club night", "01/02/1999"], None),
    ]
}

#[test]
fn every_word_must_be_found_whatever_its_case_and_accents() {
    let library = library_of(&club_games());
    let cases: [(&str, &[usize]); _] = [
        ("  ", &[0, 1, 2, 3]),
        ("ZOE orn", &[0, 1]),
        ("Ørn, Zoë – lubo", &[0]),
        ("prequal", &[0]),
        ("2024", &[0, 1]),
        ("1999 高梨", &[3]),
        ("stephenson", &[0]),
        ("tiger", &[0]),
        ("zoe cow", &[1]),
        ("zoe 1999", &[]),
        ("a d e i l n o p r s z", &[0]),
    ];
    for (text, games) in cases {
        assert_eq!(found(&library, &Query::words(text)), games, "{text}");
    }
}

#[test]
fn games_sort_across_collections_with_the_unknown_last() {
    let games = club_games();
    let library =
        Library::new([Collection::from_records("A", &games[..1]), Collection::from_records("B", &games[1..])]);
    let order = |sort, descending| {
        let mut query = Query::default();
        (query.sort, query.descending) = (sort, descending);
        let place = |&game| games.iter().position(|record| Some(record) == library.record(game).as_ref()).unwrap();
        Vec::from_iter(library.search(&query).iter().map(place))
    };
    for (sort, up, down) in [
        (Sort::FileOrder, [0, 1, 2, 3], [3, 2, 1, 0]),
        (Sort::Date, [3, 1, 0, 2], [0, 1, 3, 2]),
        (Sort::Black, [1, 3, 0, 2], [0, 3, 1, 2]),
        (Sort::White, [0, 1, 3, 2], [3, 1, 0, 2]),
        (Sort::Event, [3, 0, 1, 2], [0, 3, 1, 2]),
        (Sort::Result, [1, 0, 3, 2], [3, 0, 1, 2]),
    ] {
        assert_eq!([order(sort, false), order(sort, true)], [up, down], "{sort:?}");
    }
}

#[test]
fn a_search_can_keep_to_one_collection() {
    let (games, mut query) = (club_games(), Query::words("zoe"));
    let collections = [Collection::from_records("A", &games[..1]), Collection::from_records("B", &games[1..])];
    query.collection = Some(collections[1].id());
    let library = Library::new(collections);
    let black = |game| library.summary(game).unwrap().names.black;
    assert_eq!(Vec::from_iter(library.search(&query).into_iter().map(black)), [Some("adam")]);
    assert_eq!(Library::default().summary(library.search(&query)[0]), None);
}

#[test]
fn a_summary_has_the_boards_score_unless_the_file_says_more() {
    let collection = Collection::from_records("Club", &club_games());
    let [first, resigned, unfinished, wipe_out] = [0, 1, 2, 3].map(|index| collection.summary(index).unwrap());
    assert_eq!((first.opening, first.year, first.moves), (Some("Stephenson"), Some(2024), 7));
    assert_eq!(
        (resigned.result, resigned.outcome),
        (Some(RecordedResult::Resigned(Side::Black)), Some(Outcome::Win(Side::White)))
    );
    assert_eq!((unfinished.result, unfinished.outcome), (None, None));
    assert_eq!(wipe_out.result, Some(RecordedResult::Score(BySide { black: 64, white: 0 })));
}

#[test]
fn an_opening_is_picked_by_any_of_its_names_or_by_its_moves() {
    let names = |text| Vec::from_iter(find_openings(text).iter().map(|opening| opening.name()));
    assert_eq!(names("peasant"), ["Snake", "Pyramid"]);
    assert_eq!(names("COMP’OTH"), ["Comp'Oth"]);
    assert_eq!(names("F5 F4"), ["Parallel", "Mouse"]);
    assert_eq!(names("").len(), engine::NamedOpening::all().len());
}
