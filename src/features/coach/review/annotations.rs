//! The review as marks, comments and side lines, for the export menu to offer.

use bevy::prelude::*;
use coach::{Grade, Review, Verdict};
use records::{Mark, MoveTree};

use super::Reviewing;
use super::lines::better_line;
use super::panel::{cost, why_not_best};
use crate::base::{Menu, Upkeep};
use crate::features::exchange::{Annotations, Outgoing};
use crate::features::in_play::Stakes;
use crate::game::validation::{Mode, Session};
use crate::services::locale::{Locale, t};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, offer_annotations.run_if(in_state(Menu::Export)).in_set(Upkeep));
    app.add_systems(OnExit(Menu::Export), |mut annotations: ResMut<Annotations>| annotations.review = None);
}

fn offer_annotations(
    (outgoing, reviewing, session): (Res<Outgoing>, Res<Reviewing>, Res<Session>),
    (stakes, locale): (Stakes, Res<Locale>),
    mut annotations: ResMut<Annotations>,
) {
    let review = &reviewing.review;
    let is_reviewed = outgoing.0.as_ref().is_some_and(|subject| subject.lines.main_line() == *review.game());
    if is_reviewed
        && session.mode() == Mode::Replay
        && stakes.are_none()
        && !matches!(annotations.review, Some(Some(_)))
    {
        annotations.review = Some(review.is_complete().then(|| annotated(review, &locale)));
    }
}

fn annotated(review: &Review, locale: &Locale) -> MoveTree {
    let (mut tree, moves) = (MoveTree::new(review.game()), review.game().moves());
    for (verdict, mark) in review.verdicts().filter_map(|verdict| Some((verdict, mark(verdict)?))) {
        _ = tree.add(&[&moves[..verdict.ply - 1], better_line(verdict)].concat());
        if let Some(note) = tree.note_mut(&moves[..verdict.ply]) {
            let (grade, cost) = (t!(locale, verdict.grade.key()), cost(locale, verdict).unwrap_or_default());
            note.set_mark(Some(mark));
            note.set_comment(&format!("{grade}, {cost}. {}", why_not_best(locale, verdict)));
        }
    }
    tree
}

fn mark(verdict: &Verdict) -> Option<Mark> {
    match verdict.grade {
        Grade::Best | Grade::Good => None,
        Grade::Inaccuracy => Some(Mark::Dubious),
        Grade::Mistake => Some(Mark::Mistake),
        Grade::Blunder => Some(Mark::Blunder),
    }
}
