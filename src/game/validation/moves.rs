//! Plays or refuses each requested move.

use bevy::prelude::*;
use referee::Command;
use rules::IllegalMove;

use super::changes::Changes;
use super::messages::{MoveRejected, MoveRequested, Refusal};
use super::session::{Mode, Mover, Session};

pub(super) fn validate_moves(
    mut requests: MessageReader<MoveRequested>,
    mut changes: Changes,
    mut rejected: MessageWriter<MoveRejected>,
) {
    for request in requests.read() {
        if request.revision != changes.session.revision {
            continue;
        }
        match try_move(&mut changes, request) {
            Ok(()) => {}
            Err(why) if request.by == Mover::Person => _ = rejected.write(MoveRejected { square: request.square, why }),
            Err(why) => warn!("the computer's move {} was refused: {why:?}", request.square),
        }
    }
}

fn try_move(changes: &mut Changes, request: &MoveRequested) -> Result<(), Refusal> {
    let session = &changes.session;
    if is_not_asked_for(session, request) {
        return Err(Refusal::NotAskedFor);
    }
    if session.mode == Mode::Replay {
        return changes.try_side_line(request.square);
    }
    if session.is_online() && session.own_side().is_none() {
        return Err(Refusal::OnlyWatching);
    }
    let side = session.turn().ok_or(Refusal::Illegal(IllegalMove::GameOver))?;
    if session.mover() != Some(request.by) {
        return Err(Refusal::NotYourTurn);
    }
    if session.mode == Mode::Play {
        return changes.command(side, Command::Play(request.square)).map_err(|refusal| match refusal {
            referee::Refusal::Illegal(why) => Refusal::Illegal(why),
            _ => Refusal::NotYourTurn,
        });
    }
    let played = changes.session.subject.shown.play(request.square).map_err(Refusal::Illegal)?;
    changes.announce_move(played);
    Ok(())
}

/// While the person is on turn, an illegal move is left for the rules to refuse, since they say why.
fn is_not_asked_for(session: &Session, request: &MoveRequested) -> bool {
    let is_left_to_the_rules = !session.accepted.is_empty() && session.position().check(request.square).is_err();
    let is_persons = session.mode.is_exercise() && request.by == Mover::Person;
    is_persons && !session.accepted.contains(request.square) && !is_left_to_the_rules
}
