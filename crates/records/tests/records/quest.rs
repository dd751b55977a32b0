use rules::Side;
use turncoat_records::{Problem, RecordedResult};

use crate::{BEFORE_A_PASS, only, problem, standard, summary};

fn game(moves: &str, last: &str) -> String {
    let entries: Vec<_> =
        standard(moves).moves().iter().map(|square| format!(r#"{{"t": 9, "m": "{square}"}}"#)).collect();
    let players = r#""players": [{"name": "Al (;GM[2]"}, {"name": "Bo"}], "created": "2026-03-14T10:00:00.563Z""#;
    format!("{{\n  {players},\n  \"position\": {{\"moves\": [{}{last}]}}\n}}", entries.join(", "))
}

#[test]
fn a_game_comes_with_its_names_passes_and_ending() {
    let record = only(game(BEFORE_A_PASS, r#", {"m": "-"}, {"s": "LOSE:RESIGN"}"#));
    assert_eq!((record.game, record.result), (standard(BEFORE_A_PASS), Some(RecordedResult::Resigned(Side::White))));
    assert_eq!((record.names.white.as_deref(), &record.date.unwrap()[..10]), (Some("Bo"), "2026-03-14"));
    assert_eq!(only(game("f5d6", r#", {"s": "LOSE:TIMEUP"}"#)).result, Some(RecordedResult::LostOnTime(Side::Black)));
}

#[test]
fn a_bad_game_in_a_list_does_not_spoil_the_others() {
    let games = [game("f5", ""), game("f5", r#", {"m": "a1"}"#), r#"{"error": "Not found"}"#.into(), game("d3", "")];
    for text in [format!("[{}]", games.join(",")), games.join("\n")] {
        let (good, bad) = summary(text);
        assert_eq!((good, bad.len()), (vec!["f5".into(), "d3".into()], 2));
    }
    assert_eq!(problem(game("f5", "").trim_end_matches('}')), Problem::CutOff);
}
