//! Drops the new disc and turns the captured ones over, nearest first, one change after another.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use bevy::prelude::*;
use rules::{Board, BoardSize, Side, Square};

use super::timing;
use crate::base::Frames;
use crate::game::validation::{BoardRewound, MovePlayed, Session, SessionStarted};
use crate::services::saving::Prefs;

/// One for each square, whether or not it holds a disc.
#[derive(Component)]
pub(crate) struct Disc(pub(crate) Square);

/// The side that a disc shows now.
#[derive(Component, PartialEq)]
pub(crate) struct Face(pub(crate) Option<Side>);

/// On a disc while it moves, or waits to. Stored apart, so that adding it moves none of the disc's other parts.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(crate) struct Flip {
    pub(crate) motion: Motion,
    /// From 0 to 1.
    pub(crate) progress: f32,
    /// Where the change came from. The disc turns away from there.
    pub(crate) origin: Option<Square>,
    pub(crate) to: Option<Side>,
    order: usize,
    span: Range<Duration>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Motion {
    Drop,
    Turn,
    Lift,
}

/// The changes still to be shown.
#[derive(Resource, Default)]
pub(crate) struct Playback {
    waiting: VecDeque<Change>,
    size: Option<BoardSize>,
    /// When the last disc came to rest, unless some are moving.
    pub(crate) settled_at: Option<Duration>,
}

struct Change {
    to: Board,
    origin: Option<Square>,
    played: Option<MovePlayed>,
}

/// A move's animation begins.
#[derive(Message)]
pub(crate) struct MoveShown(pub(crate) MovePlayed);

/// A disc shows its other face; the nearest of a move has order 0.
#[derive(Message)]
pub(crate) struct DiscTurned {
    pub(crate) order: usize,
}

pub(super) fn queue_changes(
    mut started: MessageReader<SessionStarted>,
    mut rewound: MessageReader<BoardRewound>,
    mut played: MessageReader<MovePlayed>,
    session: Res<Session>,
    mut playback: ResMut<Playback>,
    discs: Query<Entity, With<Disc>>,
    mut commands: Commands,
) {
    let board = *session.position().board();
    let rewinds =
        rewound.read().map(|rewound| Change { to: *rewound.to.board(), origin: rewound.origin, played: None });
    let moves = played.read().map(|&played| Change {
        to: *played.after.board(),
        origin: Some(played.played.square),
        played: Some(played),
    });
    let mut changes: Vec<Change> = rewinds.chain(moves).collect();
    let started = started.read().last().map(|started| started.board).filter(|start| start.size() == board.size());
    if started.is_some() || playback.size != Some(board.size()) {
        let start = started.unwrap_or(board);
        discs.iter().for_each(|disc| commands.entity(disc).despawn());
        let discs = start.size().squares().map(|square| (Disc(square), Face(start.get(square))));
        commands.spawn_batch(discs.collect::<Vec<_>>());
        *playback = Playback { size: Some(start.size()), ..default() };
        // Only a first move, made as the game came onto the board, is left to show.
        changes = changes.pop().filter(|_| start != board).into_iter().collect();
    }
    if let Some(last) = changes.last_mut() {
        // A step back and a step forward in one frame arrive apart; the session knows which came last.
        last.to = board;
        playback.waiting.extend(changes);
        playback.settled_at = None;
    }
}

pub(super) fn start_next_change(
    mut playback: ResMut<Playback>,
    discs: Query<(Entity, &Disc, &Face)>,
    moving: Query<(), With<Flip>>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    mut shown: MessageWriter<MoveShown>,
    mut commands: Commands,
) {
    const MOST_WAITING: usize = 4;
    if !moving.is_empty() || playback.waiting.is_empty() {
        return;
    }
    // Someone who races through a game is not kept waiting for the picture.
    let skipped = playback.waiting.len().saturating_sub(MOST_WAITING);
    playback.waiting.drain(..skipped);
    let stretch = timing::stretch(prefs.animation) / playback.waiting.len() as f32;
    let Some(change) = playback.waiting.pop_front() else { return };
    shown.write_batch(change.played.map(MoveShown));

    let mut changed: Vec<_> = discs.iter().filter(|(_, disc, face)| face.0 != change.to.get(disc.0)).collect();
    changed.sort_by_key(|(_, disc, _)| (change.origin.map(|origin| origin.distance(disc.0)), disc.0));
    let is_turn = |disc: &Disc, face: &Face| face.0.is_some() && change.to.get(disc.0).is_some();
    let turns = changed.iter().filter(|(_, disc, face)| is_turn(disc, face)).count();
    let at = |seconds: f32| time.elapsed() + Duration::from_secs_f32(seconds * stretch);
    let mut order = 0;
    for (entity, disc, face) in changed {
        let to = change.to.get(disc.0);
        let (motion, span) = match (face.0, to) {
            (None, _) => (Motion::Drop, timing::DROP),
            (_, None) => (Motion::Lift, timing::DROP),
            _ => (Motion::Turn, timing::turn(order, turns)),
        };
        let span = at(span.start)..at(span.end);
        commands.entity(entity).insert(Flip { motion, progress: 0.0, origin: change.origin, to, order, span });
        order += usize::from(motion == Motion::Turn);
    }
}

pub(super) fn advance_flips(
    mut flips: Query<(Entity, &mut Flip, &mut Face)>,
    time: Res<Time<Real>>,
    mut turned: MessageWriter<DiscTurned>,
    mut commands: Commands,
) {
    for (entity, mut flip, mut face) in &mut flips {
        let Range { start, end } = flip.span;
        if time.elapsed() >= end {
            flip.progress = 1.0;
            commands.entity(entity).remove::<Flip>();
        } else if time.elapsed() > start {
            flip.progress = (time.elapsed() - start).div_duration_f32(end - start);
        }
        let new_face_from = match flip.motion {
            Motion::Drop => 0.0,
            Motion::Turn => timing::AIRBORNE / 2.0,
            Motion::Lift => 1.0,
        };
        if flip.progress >= new_face_from && face.set_if_neq(Face(flip.to)) && flip.motion == Motion::Turn {
            turned.write(DiscTurned { order: flip.order });
        }
    }
}

pub(super) fn note_settling(
    mut playback: ResMut<Playback>,
    moving: Query<(), With<Flip>>,
    time: Res<Time<Real>>,
    mut frames: ResMut<Frames>,
) {
    if !moving.is_empty() || !playback.waiting.is_empty() {
        frames.want();
    } else if playback.settled_at.is_none() {
        playback.settled_at = Some(time.elapsed());
    }
}
