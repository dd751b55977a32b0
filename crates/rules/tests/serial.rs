//! Games through serde and back.

use turncoat_rules::{Game, Preset};

/// Black has to pass after the eighth move.
fn game_with_a_pass() -> Game {
    Game::from_transcript(Preset::RedBlue.rules(), "d3c3b3b2f5a3a1c1e3").unwrap()
}

#[test]
fn a_game_comes_back_with_its_stocks_passes_and_undone_moves() {
    let mut game = game_with_a_pass();
    game.seek(8);
    let pair = (game.clone(), *game.position());
    assert_eq!(pair, serde_json::from_str(&serde_json::to_string(&pair).unwrap()).unwrap());
}

#[test]
fn what_could_not_be_played_is_refused() {
    let text = serde_json::to_string(&game_with_a_pass()).unwrap();
    for (right, wrong, why) in [
        ("\"e3\"", "\"h8\"", "flips no disc"),
        ("\"d4\"", "\"p16\"", "off the board"),
        ("\"d4\"", "\"d5\"", "on top of another"),
        ("\"black\":0", "\"black\":31", "more discs"),
    ] {
        let error = serde_json::from_str::<Game>(&text.replace(right, wrong)).unwrap_err().to_string();
        assert!(error.contains(why), "{wrong}: {error}");
    }
}
