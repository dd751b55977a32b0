//! Every request but a move: new games, undo, redo and stepping through a replay.

use bevy::prelude::*;
use referee::{Command, Event, Referee};
use rules::{Game, Side};
use storage::StoredGame;

use super::changes::Changes;
use super::messages::{MoveRequested, SessionRequest};
use super::session::{Mode, Mover, Session};
use super::subject::{Source, Subject};

pub(super) fn handle_requests(
    mut requests: MessageReader<SessionRequest>,
    mut moves: MessageWriter<MoveRequested>,
    mut changes: Changes,
) {
    for request in requests.read() {
        let ply = changes.session.game().moves().len();
        match (request, changes.session.mode) {
            (SessionRequest::Play(game, first_move), _) => {
                changes.start(Subject::played((**game).clone()), Mode::Play);
                let revision = changes.session.revision;
                moves.write_batch(first_move.map(|square| MoveRequested { square, by: Mover::Person, revision }));
            }
            (SessionRequest::Show(subject, mode), _) => changes.start((**subject).clone(), *mode),
            (SessionRequest::Close, _) => changes.start(Session::idle().subject, Mode::Idle),
            (SessionRequest::NoteSkin(skin), _) => changes.session.subject.stored.skin.clone_from(skin),

            (SessionRequest::Undo, Mode::Play) => ask_as_the_person(&mut changes, Command::Undo),
            (SessionRequest::Redo, Mode::Play) => ask_as_the_person(&mut changes, Command::Redo),
            (SessionRequest::Resign(side), Mode::Play) if !changes.session.is_online() => {
                _ = changes.command(*side, Command::Resign);
            }
            (SessionRequest::TakeAdvice, Mode::Play) => ask_as_the_person(&mut changes, Command::TakeAdvice),
            (SessionRequest::CatchUp(stored, saved_at), Mode::Play) if *saved_at == changes.session.revision => {
                catch_up(&mut changes, stored);
            }
            (SessionRequest::Follow(server, names), Mode::Play) if is_same_game(&changes.session, server) => {
                changes.session.subject.stored.names.clone_from(names);
                follow(&mut changes, server);
            }

            (SessionRequest::Undo, Mode::Replay) => seek(&mut changes, ply.saturating_sub(1)),
            (SessionRequest::Redo, Mode::Replay) => seek(&mut changes, ply + 1),
            (SessionRequest::Visit(path, ply), Mode::Replay) => changes.visit(path, *ply),
            // Only a full tree refuses, and a move by hand then says so.
            (SessionRequest::EditLines(edit), Mode::Replay) => _ = changes.edit_lines(edit),
            (SessionRequest::TakeLines(id, lines), Mode::Replay) if *id == changes.session.stored().id => {
                changes.take_lines((**lines).clone());
            }
            (SessionRequest::Seek(ply), Mode::Replay | Mode::Puzzle | Mode::Retry) => seek(&mut changes, *ply),
            (SessionRequest::Accept(squares), mode) if mode.is_exercise() => changes.session.accepted = *squares,
            (SessionRequest::SetUp { position, anew }, Mode::Editor) => {
                changes.session.subject.shown = Game::from_position(**position);
                if *anew {
                    changes.session.subject.source = Source::SetUp(None);
                }
                changes.announce_rewind(None);
            }
            _ => {}
        }
    }
}

/// A key may be pressed while its button is greyed out, so a refusal needs no answer.
fn ask_as_the_person(changes: &mut Changes, command: Command) {
    let person = changes.session.own_side().or(changes.session.turn());
    _ = changes.command(person.unwrap_or(Side::Black), command);
}

fn seek(changes: &mut Changes, ply: usize) {
    if changes.session.mode == Mode::Replay {
        let line = [changes.session.game().moves(), changes.session.game().undone()].concat();
        // Stepping back to where a side line begins leaves it ready, and a step further goes back to the main line.
        let is_left = ply < changes.session.lines().shared_with_main_line(&line);
        return changes.visit(if is_left { &line[..ply] } else { &line }, ply);
    }
    let shown = &mut changes.session.subject.shown;
    let (ply, now) = (ply.min(shown.moves().len() + shown.undone().len()), shown.moves().len());
    if ply == now + 1 {
        if let Some(played) = shown.redo() {
            changes.announce_move(played);
        }
    } else if ply != now {
        let taken_back = shown.moves().get(ply).copied();
        shown.seek(ply);
        changes.announce_rewind(taken_back);
    }
}

fn catch_up(changes: &mut Changes, stored: &StoredGame) {
    let mut own = changes.session.stored().clone();
    if own.game() == stored.game() && own.referee.outcome() == stored.referee.outcome() {
        own.id = stored.id;
        own.referee.share_help(stored.referee.state());
        own.referee.share_time(stored.referee.state());
        // Each change is saved and answered, so an answer that changes nothing must end the exchange.
        changes.session.reborrow().map_unchanged(|session| &mut session.subject.stored).set_if_neq(own);
    } else {
        changes.session.subject.stored.clone_from(stored);
        changes.session.subject.stored.skin = own.skin;
        changes.announce_rewind(None);
    }
}

/// Another game may have come onto the board earlier in this frame.
fn is_same_game(session: &Session, server: &Referee) -> bool {
    session.referee().terms() == server.terms()
}

/// New moves are announced one by one, so that the characters and the sounds answer them as ever.
fn follow(changes: &mut Changes, server: &Referee) {
    let before = std::mem::replace(&mut changes.session.subject.stored.referee, server.clone());
    let (old, new) = (before.game().moves(), server.game().moves());
    if new.starts_with(old) {
        for step in server.game().steps().skip(old.len()) {
            changes.announce(Event::Played { played: step.played, after: step.after });
        }
    } else {
        changes.announce_rewind(old.get(new.len()).copied());
    }
    let is_news = old != new || before.state().early_end != server.state().early_end;
    if let Some(outcome) = server.outcome().filter(|_| is_news) {
        changes.announce(Event::Ended(outcome));
    }
}
