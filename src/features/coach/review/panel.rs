//! The review's parts of the replay panel.

use bevy::prelude::*;
use coach::{Grade, Verdict};
use rules::Side;

use super::Reviewing;
use super::graph::graph;
use super::marks::BEST_LINE_SHOWN;
use super::retry::TryAgain;
use crate::features::coach::badges::grade_badge;
use crate::features::panel::Seats;
use crate::game::validation::{Session, SessionRequest};
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{Control, Spoken, View, column, row};

/// A control is known by its action, so the ways to one move must differ.
#[derive(Event, Clone, Copy, Debug)]
pub(super) enum Show {
    TurningPoint(usize),
    NextMistake,
}

pub(super) fn show(show: On<Show>, reviewing: Res<Reviewing>, session: Res<Session>, mut commands: Commands) {
    let (mistakes, now) = (reviewing.mistakes(&session), session.game().moves().len());
    let ply = match *show {
        Show::TurningPoint(ply) => Some(ply),
        Show::NextMistake => mistakes.iter().find(|&&ply| ply > now).or(mistakes.first()).copied(),
    };
    if let Some(ply) = ply {
        commands.trigger(SessionRequest::Seek(ply));
    }
}

impl Reviewing {
    pub(crate) fn accuracy(&self, ui: &Ui, side: Side) -> Option<String> {
        Some(t!(ui, "accuracy", percent = self.review.accuracy(side)?.round()))
    }

    /// For the list of moves.
    pub(crate) fn badge(&self, ui: &Ui, ply: usize) -> Option<View> {
        Some(grade_badge(ui, self.review.verdict(ply)?.grade, 20.0))
    }

    /// The graph over the turning points. A game without moves has neither.
    pub(crate) fn overview(&self, ui: &Ui, ply: usize, graph_height: f32) -> Option<View> {
        let (review, moves) = (&self.review, self.review.game().moves().len());
        let points = review.turning_points();
        let foot = row(6.0).min_height(38.0);
        let foot = if !review.is_complete() {
            let judged = review.verdicts().count();
            let bar = ui.bar(judged as f32 / moves as f32, ui.colors().accent, ui.colors().muted.with_alpha(0.15));
            foot.child(ui.small(t!(ui, "review-under-way"))).child(bar.flex_1())
        } else if points.is_empty() {
            foot.child(ui.small(t!(ui, "no-turning-points")).centre().flex_1())
        } else {
            let caption = ui.sized(t!(ui, "turning-points"), 14.0 / ui.text_scale().sqrt()).color(ui.colors().muted);
            foot.child(caption.flex_1()).children(points.into_iter().map(|point| turning_point(ui, point, ply)))
        };
        (moves > 0)
            .then(|| ui.panel(5.0).padding(8.0, 7.0).rigid().child(graph(ui, review, ply, graph_height)).child(foot))
    }

    /// What the coach says of the move on the board.
    pub(crate) fn comment(&self, ui: &Ui, seats: &Seats) -> View {
        let (session, ink) = (&seats.session, ui.colors().card_text);
        let verdict = self.on_the_board(session);
        let words = match verdict {
            // A review opens on the last move, of which there is seldom anything to say.
            Some(last) if last.grade == Grade::Best && session.outcome().is_some() => t!(ui, "review-start"),
            Some(verdict) => explanation(ui, seats, verdict),
            None if self.review.game().moves().is_empty() => t!(ui, "review-no-moves"),
            None if session.game().moves().is_empty() => t!(ui, "review-start"),
            None => t!(ui, "review-not-yet"),
        };
        let spoken = verdict.map(|verdict| format!("{}: {}. ", verdict.played, t!(ui, verdict.grade.key())));
        let spoken = Spoken::Live(spoken.unwrap_or_default() + &words);
        let slip = verdict.filter(|verdict| verdict.grade >= Grade::Inaccuracy);
        let retry = slip.map(|slip| small_button(ui, "undo", Control::button(t!(ui, "try-again"), TryAgain(slip.ply))));
        let has_another = self.mistakes(session).iter().any(|&ply| ply != session.game().moves().len());
        let next =
            has_another.then(|| small_button(ui, "next", Control::button(t!(ui, "next-mistake"), Show::NextMistake)));
        column(3.0)
            .padding(10.0, 7.0)
            .round(16.0)
            .fill(ui.colors().card)
            .children(verdict.map(|verdict| headline(ui, verdict)))
            .child(column(0.0).grow().child(ui.sized(words, 17.0).color(ink).spoken(spoken)))
            .child(column(6.0).grid(2).child(retry.unwrap_or_default()).children(next))
    }
}

fn small_button(ui: &Ui, icon: &str, control: Control) -> View {
    let ink = ui.ink(&control);
    let name = ui.sized(&control.name, 16.0 / ui.text_scale().sqrt()).color(ink).centre();
    ui.control(
        control,
        row(5.0).centre().padding(4.0, 0.0).min_height(40.0).child(ui.icon(icon, 18.0, ink)).child(name),
    )
}

fn turning_point(ui: &Ui, verdict: &Verdict, ply: usize) -> View {
    let (square, grade) = (verdict.played.to_string(), t!(ui, verdict.grade.key()));
    let name = t!(ui, "turning-point", number = verdict.ply, square = &square, grade = grade);
    let control = Control::choice(name, verdict.ply == ply, Show::TurningPoint(verdict.ply));
    let parts = [
        ui.piece(verdict.side, 22.0),
        ui.figure(square, 16.0).color(ui.ink(&control)),
        grade_badge(ui, verdict.grade, 20.0),
    ];
    ui.control(control, row(2.0).centre().padding(3.0, 0.0).min_height(38.0).children(parts))
}

/// Such as `f5 · Mistake`, and what it cost.
fn headline(ui: &Ui, verdict: &Verdict) -> View {
    let (ink, loss) = (ui.colors().card_text, verdict.loss().round());
    let key = if verdict.exact { "cost-exact" } else { "cost-estimated" };
    let cost = (loss >= 1.0).then(|| ui.sized(t!(ui, key, count = loss), 14.0).color(ink).one_line());
    let title = ui.figure(format!("{} · {}", verdict.played, t!(ui, verdict.grade.key())), 20.0).color(ink);
    let title = row(6.0).grow().child(grade_badge(ui, verdict.grade, 26.0)).child(title);
    row(0.0).wrap().rigid().child(title).children(cost)
}

fn explanation(ui: &Ui, seats: &Seats, verdict: &Verdict) -> String {
    let better = t!(ui, "review-better", square = verdict.best.to_string());
    match (&verdict.reason, verdict.grade) {
        (Some(reason), _) => format!("{} {better}", t!(ui, reason.cause.key())),
        (None, Grade::Best) if verdict.is_forced() => {
            format!("{} {}", t!(ui, "review-forced"), standing(ui, seats, verdict))
        }
        (None, Grade::Best) => standing(ui, seats, verdict),
        (None, Grade::Good) => format!("{better} {}", standing(ui, seats, verdict)),
        (None, _) => {
            let rest: Vec<_> =
                verdict.best_line.iter().take(BEST_LINE_SHOWN).skip(1).map(ToString::to_string).collect();
            let line = t!(ui, "review-best-line", square = verdict.best.to_string(), moves = rest.join(", "));
            if rest.is_empty() { better } else { line }
        }
    }
}

/// Who stands better after the move.
fn standing(ui: &Ui, seats: &Seats, verdict: &Verdict) -> String {
    let (lead, leader) = (verdict.after.abs().round(), if verdict.after > 0.0 { verdict.side } else { !verdict.side });
    let key = match (verdict.exact, lead == 0.0) {
        (true, true) => "standing-draw",
        (false, true) => "standing-even",
        (true, false) => "standing-exact",
        (false, false) => "standing-estimated",
    };
    t!(ui, key, name = seats.name(ui, leader), count = lead)
}
