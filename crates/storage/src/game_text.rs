//! A [`Game`] as it is stored: its rules, its start if that is unusual, and its moves as text.

use std::error::Error;

use rules::{BySide, Game, Position, Rules, Side, Square};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

#[derive(Serialize, Deserialize)]
struct GameText {
    moves: String,
    #[serde(default)]
    undone: String,
    rules: Rules,
    start: Option<Start>,
}

#[derive(Serialize, Deserialize)]
struct Start {
    board: String,
    due: Side,
    placed: BySide<u16>,
}

pub(crate) fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    let start = game.start();
    let set_up = || Start { board: records::board_string(start.board()), due: start.due(), placed: start.placed() };
    let text = GameText {
        moves: game.transcript(),
        undone: game.undone().iter().map(Square::to_string).collect(),
        rules: game.rules(),
        start: (!game.has_usual_start()).then(set_up),
    };
    text.serialize(serializer)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    replay(GameText::deserialize(deserializer)?).map_err(de::Error::custom)
}

fn replay(text: GameText) -> Result<Game, Box<dyn Error>> {
    let start = match text.start {
        None => Position::start(text.rules),
        Some(Start { board, due, placed }) => records::read_board(&board)
            .and_then(|board| Position::resume(text.rules, board, due, placed))
            .ok_or("the start does not fit the rules")?,
    };
    let mut game = Game::from_position(start);
    game.play_transcript(&text.moves)?;
    let ply = game.moves().len();
    game.play_transcript(&text.undone)?;
    game.seek(ply);
    Ok(game)
}
