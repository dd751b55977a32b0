//! A room as a client knows it: the server's word, and the player's moves that are still on their way.

use std::time::Duration;

use referee::{Moment, Referee, Seat, State};
use rules::{BySide, Game, Side, Square};

use crate::{Millis, MoveMade, Request, RoomView};

/// A room that is kept up to date move by move.
#[derive(Clone, Debug)]
pub struct FollowedRoom {
    view: RoomView,
    /// The server's moves, which have been checked against the rules.
    confirmed: Game,
    unconfirmed: Vec<(Square, Millis)>,
    /// When the view's clocks were read, and when its waits for a claim were.
    clocks_read: Moment,
    seats_read: Moment,
    turn_began: Moment,
}

impl FollowedRoom {
    /// `None` if its moves break the rules.
    pub(crate) fn new(view: RoomView, before: Option<&Self>, now: Moment) -> Option<Self> {
        let mut confirmed = view.offer.terms(BySide::from_fn(|_| Seat::Remote)).opening;
        view.moves.iter().try_for_each(|&square| confirmed.play(square).ok().map(drop))?;
        let mut room =
            Self { view, confirmed, unconfirmed: Vec::new(), clocks_read: now, seats_read: now, turn_began: now };
        let is_same_line = |before: &&Self| (before.view.id, before.view.epoch) == (room.view.id, room.view.epoch);
        if let Some(before) = before.filter(is_same_line).filter(|_| room.view.turn.is_some())
            && let Some(still_due) = before.game().moves().strip_prefix(room.view.moves.as_slice())
            && let Some(arrived) = before.unconfirmed.len().checked_sub(still_due.len())
        {
            room.unconfirmed = before.unconfirmed[arrived..].to_vec();
            room.turn_began = if before.view.turn.is_some() { before.turn_began } else { now };
        }
        Some(room)
    }

    /// The server's latest word, with the moves since worked in.
    pub fn view(&self) -> &RoomView {
        &self.view
    }

    /// The game to show: the server's moves, and then the player's own that it has yet to acknowledge.
    pub fn game(&self) -> Game {
        let mut game = self.confirmed.clone();
        for &(square, _) in &self.unconfirmed {
            _ = game.play(square);
        }
        game
    }

    /// Whether the player may move.
    pub fn is_own_turn(&self) -> bool {
        self.view.turn.is_some() && self.view.you.is_some() && self.game().position().turn() == self.view.you
    }

    /// Both clocks, as the server has them at `now`.
    pub fn time_left(&self, now: Moment) -> Option<BySide<Duration>> {
        let left = self.view.time_left_ms?;
        Some(BySide::from_fn(|side| {
            let runs = self.view.clock_runs && self.view.turn == Some(side);
            Duration::from(left[side]).saturating_sub(if runs { now.since(self.clocks_read) } else { Duration::ZERO })
        }))
    }

    /// How long until the game can be claimed from this side, if it is away.
    pub fn claim_in(&self, side: Side, now: Moment) -> Option<Duration> {
        let wait = self.view.seats[side].as_ref()?.claim_in_ms.filter(|_| self.view.turn.is_some())?;
        Some(Duration::from(wait).saturating_sub(now.since(self.seats_read)))
    }

    /// The whole game at `now`, with a person in the player's seat.
    pub fn referee(&self, now: Moment) -> Referee {
        let seats = BySide::from_fn(|side| if self.view.you == Some(side) { Seat::Person } else { Seat::Remote });
        let terms = self.view.offer.terms(seats);
        let mut state = State::new(&terms);
        state.game = self.game();
        state.time_left = self.time_left(now);
        state.early_end = self.view.result.and_then(|result| result.early_end);
        Referee::resume(terms, state)
    }

    /// The request for a move, if it is the player's to make and is legal.
    pub(crate) fn play(&mut self, square: Square, now: Moment) -> Option<Request> {
        self.game().position().check(square).ok().filter(|_| self.is_own_turn())?;
        self.unconfirmed.push((square, now.since(self.turn_began).into()));
        self.turn_began = now;
        self.unconfirmed_moves().last()
    }

    pub(crate) fn unconfirmed_moves(&self) -> impl Iterator<Item = Request> {
        let (epoch, next) = (self.view.epoch, self.view.moves.len() + 1);
        let moves = self.unconfirmed.iter().zip(next..);
        moves.map(move |(&(square, thought), ply)| Request::Move { epoch, ply, square, thought_ms: Some(thought) })
    }

    pub(crate) fn drop_unconfirmed(&mut self) {
        self.unconfirmed.clear();
    }

    /// Works a move in, unless it is known already. `None` if it does not follow from what is known.
    pub(crate) fn follow(&mut self, made: &MoveMade, now: Moment) -> Option<()> {
        let view = &mut self.view;
        if made.epoch != view.epoch || made.ply <= view.moves.len() {
            return Some(());
        }
        (made.ply == view.moves.len() + 1).then(|| self.confirmed.play(made.square).ok())??;
        if self.unconfirmed.first().is_some_and(|&(square, _)| square == made.square) {
            self.unconfirmed.remove(0);
        } else {
            self.unconfirmed.clear();
            self.turn_began = now;
        }
        let position = self.confirmed.position();
        view.moves.push(made.square);
        view.discs = BySide::from_fn(|side| position.board().discs(side));
        view.turn = position.turn();
        view.legal = position.legal_moves();
        view.time_left_ms = made.time_left_ms;
        view.clock_runs = made.time_left_ms.is_some();
        for side in Side::BOTH {
            view.proposals[side].take_if(|proposal| !proposal.outlasts_move(side == made.side));
        }
        self.clocks_read = now;
        Some(())
    }
}
