//! Plays or refuses each requested move.

use bevy::prelude::*;
use rules::{IllegalMove, SquareSet};

use super::messages::{MovePlayed, MoveRejected, MoveRequested, Refusal};
use super::session::{Mode, Mover, Session};

pub(super) fn validate_moves(
    mut requests: MessageReader<MoveRequested>,
    mut session: ResMut<Session>,
    mut played: MessageWriter<MovePlayed>,
    mut rejected: MessageWriter<MoveRejected>,
) {
    for request in requests.read() {
        if request.revision != session.revision {
            continue;
        }
        match try_move(&mut session, request) {
            Ok(done) => _ = played.write(done),
            Err(why) if request.by == Mover::Person => _ = rejected.write(MoveRejected { square: request.square, why }),
            Err(why) => warn!("the computer's move {} was refused: {why:?}", request.square),
        }
    }
}

fn try_move(session: &mut Session, request: &MoveRequested) -> Result<MovePlayed, Refusal> {
    match session.mover() {
        _ if is_not_asked_for(session, request) => return Err(Refusal::NotAskedFor),
        _ if session.mode == Mode::Replay => return Err(Refusal::OnlyAReplay),
        None => return Err(Refusal::Illegal(IllegalMove::GameOver)),
        Some(mover) if mover != request.by => return Err(Refusal::NotYourTurn),
        Some(_) => {}
    }
    let played = session.saved.game.play(request.square).map_err(Refusal::Illegal)?;
    session.revision.raise();
    session.accepted = SquareSet::EMPTY;
    Ok(MovePlayed { played, after: *session.position() })
}

/// While the person is on turn, an illegal move is left for the rules to refuse, since they say why.
fn is_not_asked_for(session: &Session, request: &MoveRequested) -> bool {
    let is_left_to_the_rules = !session.accepted.is_empty() && session.position().check(request.square).is_err();
    let is_persons = session.mode.is_exercise() && request.by == Mover::Person;
    is_persons && !session.accepted.contains(request.square) && !is_left_to_the_rules
}
