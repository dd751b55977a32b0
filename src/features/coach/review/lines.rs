//! The two lines behind a verdict, the one that shows the harm and the better one, played out on the board.

use bevy::prelude::*;
use coach::{Grade, Verdict};
use rules::{Square, SquareSet};

use super::Reviewing;
use crate::base::Upkeep;
use crate::features::coach::analysis::Analysis;
use crate::features::coach::side_lines::FollowLine;
use crate::features::in_play::Stakes;
use crate::game::input::{ChooseSquare, ClaimedSquare};
use crate::game::validation::{Mode, Session};

/// Of a best line that shows no reason. The engine's own may run to the end of the game.
const BEST_LINE_SHOWN: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_line).add_observer(choose_the_star).add_systems(Update, claim_the_star.in_set(Upkeep));
}

#[derive(Event, Clone, Copy, Debug)]
pub(super) enum ShowLine {
    /// At its end, where the harm can be seen.
    Harm,
    /// From the position before the move.
    Better,
    /// With its first move made.
    BetterPlayed,
}

/// The verdict that the board is about.
pub(super) struct Judged<'a> {
    pub(super) verdict: &'a Verdict,
    /// The moves on the board, from the place of the judged one on.
    pub(super) moves: &'a [Square],
}

pub(super) fn better_line(verdict: &Verdict) -> &[Square] {
    let needed = verdict.explanation.as_ref().map_or(0, |why| why.better_line().len());
    &verdict.best_line[..verdict.best_line.len().min(needed.max(BEST_LINE_SHOWN))]
}

pub(super) fn harmful_line(verdict: &Verdict) -> &[Square] {
    verdict.explanation.as_ref().map_or(&[], |why| why.line())
}

impl Judged<'_> {
    /// Whether the judged move is the last on the board.
    pub(super) fn is_just_played(&self) -> bool {
        self.moves == [self.verdict.played]
    }

    /// The better move, while it is starred.
    pub(super) fn star(&self) -> Option<Square> {
        (self.is_just_played() && self.verdict.grade != Grade::Best).then_some(self.verdict.best)
    }

    /// What the explanation counts or points at, if this is a board where it does, and whether it is the better one.
    pub(super) fn evidence(&self) -> Option<(SquareSet, bool)> {
        let why = self.verdict.explanation.as_ref()?;
        let harm = (self.moves == why.line()).then(|| (why.squares(), false));
        harm.or_else(|| (self.moves == why.better_line()).then(|| (why.better_squares(), true)))
    }
}

impl Reviewing {
    /// The verdict whose lines are being stepped through, or else that on the last move.
    pub(super) fn judged<'a>(&'a self, session: &'a Session) -> Option<Judged<'a>> {
        let (game, lines) = (session.game(), session.lines());
        let at = |path: &[Square]| {
            let before = path.split_last()?.1;
            Some(Judged { verdict: self.verdict_at(path)?, moves: game.moves().strip_prefix(before)? })
        };
        let is_off_the_game = lines.fork_of(&[game.moves(), game.undone()].concat()).is_some();
        let followed = self.explained.as_deref().and_then(at).filter(|&Judged { verdict, moves }| {
            let is_on_the_better = better_line(verdict).starts_with(moves)
                && (!moves.is_empty() || game.undone().first() == Some(&verdict.best));
            is_on_the_better && is_off_the_game || !moves.is_empty() && harmful_line(verdict).starts_with(moves)
        });
        followed.or_else(|| at(game.moves()))
    }
}

fn show_line(show: On<ShowLine>, session: Res<Session>, mut reviewing: ResMut<Reviewing>, mut commands: Commands) {
    let Some(Judged { verdict, .. }) = reviewing.judged(&session) else { return };
    let from = session.game().moves()[..verdict.ply - 1].to_vec();
    let (line, played) = match *show {
        ShowLine::Harm => (harmful_line(verdict), harmful_line(verdict).len()),
        ShowLine::Better => (better_line(verdict), 0),
        ShowLine::BetterPlayed => (better_line(verdict), 1),
    };
    let explained = [&from[..], &[verdict.played]].concat();
    commands.trigger(FollowLine { from, line: line.to_vec(), played });
    reviewing.explained = Some(explained);
}

/// The star stands where the other side is now to move, so the board would take a click on it for their move.
fn claim_the_star(
    (session, reviewing, analysis): (Res<Session>, Res<Reviewing>, Res<Analysis>),
    stakes: Stakes,
    mut claimed: ResMut<ClaimedSquare>,
) {
    let shows = session.mode() == Mode::Replay && !analysis.is_on() && stakes.are_none();
    claimed.set_if_neq(ClaimedSquare(shows.then(|| reviewing.judged(&session)?.star()).flatten()));
}

fn choose_the_star(chosen: On<ChooseSquare>, claimed: Res<ClaimedSquare>, mut commands: Commands) {
    if claimed.0 == Some(chosen.0) {
        commands.trigger(ShowLine::BetterPlayed);
    }
}
