//! The review's parts of the replay panel.

use bevy::prelude::*;
use coach::{Grade, Verdict};
use rules::Side;

use super::Reviewing;
use super::graph::graph;
use super::lines::{ShowLine, better_line, harmful_line};
use super::retry::TryAgain;
use crate::features::coach::badges::grade_badge;
use crate::features::panel::Seats;
use crate::game::validation::Session;
use crate::services::locale::{Locale, t};
use crate::widgets::Ui;
use crate::widgets::view::{Control, Spoken, View, column, row};

/// A control is known by its action, so the ways to one move must differ.
#[derive(Event, Clone, Copy, Debug)]
pub(super) enum Show {
    TurningPoint(usize),
    NextMistake,
}

pub(super) fn show(show: On<Show>, reviewing: Res<Reviewing>, session: Res<Session>, mut commands: Commands) {
    let (mistakes, now) = (reviewing.mistakes(&session), place_in_the_game(&reviewing, &session));
    let ply = match *show {
        Show::TurningPoint(ply) => Some(ply),
        Show::NextMistake => mistakes.iter().find(|&&ply| ply > now).or(mistakes.first()).copied(),
    };
    if let Some(ply) = ply {
        commands.trigger(reviewing.seek(ply));
    }
}

/// The number of the game's move that the board is at, or that its side line stands for.
fn place_in_the_game(reviewing: &Reviewing, session: &Session) -> usize {
    let shared = session.lines().shared_with_main_line(session.game().moves());
    let judged = reviewing.judged(session).map(|judged| judged.verdict.ply).filter(|&ply| ply <= shared + 1);
    judged.unwrap_or(shared + usize::from(session.is_on_a_side_line()))
}

impl Reviewing {
    pub(crate) fn accuracy(&self, ui: &Ui, side: Side) -> Option<String> {
        Some(t!(ui, "accuracy", percent = self.review.accuracy(side)?.round()))
    }

    /// For the list of moves.
    pub(crate) fn badge(&self, ui: &Ui, ply: usize) -> Option<View> {
        Some(grade_badge(ui, self.review.verdict(ply)?.grade, 18.0))
    }

    /// The graph over the turning points. A game without moves has neither.
    pub(crate) fn overview(&self, ui: &Ui, session: &Session, graph_height: f32) -> Option<View> {
        let (review, moves, ply) = (&self.review, self.review.game().moves().len(), session.game().moves().len());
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
        let verdict = self.judged(session).map(|judged| judged.verdict);
        let words = match verdict {
            // A review opens on the last move, of which there is seldom anything to say.
            Some(last) if last.grade == Grade::Best && session.outcome().is_some() && !session.is_on_a_side_line() => {
                t!(ui, "review-start")
            }
            Some(verdict) => explanation(ui, seats, verdict),
            None if self.review.game().moves().is_empty() && session.game().moves().is_empty() => {
                t!(ui, "review-no-moves")
            }
            None if session.game().moves().is_empty() => t!(ui, "review-start"),
            None => t!(ui, "review-not-yet"),
        };
        let spoken = verdict.map(|verdict| format!("{}: {}. ", verdict.played, t!(ui, verdict.grade.key())));
        let spoken = Spoken::Live(spoken.unwrap_or_default() + &words);
        column(3.0)
            .padding(10.0, 7.0)
            .round(16.0)
            .fill(ui.colors().card)
            .children(verdict.map(|verdict| headline(ui, verdict)))
            .child(column(0.0).grow().child(ui.sized(words, 16.0).color(ink).spoken(spoken)))
            .child(self.ways_on(ui, session, verdict))
    }

    fn ways_on(&self, ui: &Ui, session: &Session, verdict: Option<&Verdict>) -> View {
        let button = |control: Control| {
            let name = ui.sized(&control.name, 15.0 / ui.text_scale()).color(ui.ink(&control)).centre();
            ui.control(control, row(0.0).centre().padding(6.0, 0.0).min_height(40.0).child(name)).grow()
        };
        let worse = verdict.filter(|verdict| verdict.grade != Grade::Best);
        let of_the_game =
            worse.filter(|&slip| slip.grade >= Grade::Inaccuracy && self.review.verdict(slip.ply) == Some(slip));
        let ways = [
            worse
                .filter(|worse| harmful_line(worse).len() > 1)
                .map(|_| Control::button(t!(ui, "show-why"), ShowLine::Harm)),
            worse.map(|_| Control::button(t!(ui, "better-line"), ShowLine::Better)),
            of_the_game.map(|slip| Control::button(t!(ui, "try-again"), TryAgain(slip.ply))),
        ];
        let has_another = self.mistakes(session).iter().any(|&ply| ply != place_in_the_game(self, session));
        let next = has_another.then(|| Control::button(t!(ui, "next-mistake"), Show::NextMistake));
        let next = next.map(|next| {
            if of_the_game.is_some() {
                ui.icon_button("next", next)
            } else {
                ui.small_button("next", next).width(180.0)
            }
        });
        row(5.0)
            .stretch()
            .style(|node| node.justify_content = JustifyContent::End)
            .children(ways.into_iter().flatten().map(button))
            .children(next)
    }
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
    let ink = ui.colors().card_text;
    let cost = cost(&ui.locale, verdict).map(|cost| ui.sized(cost, 14.0).color(ink).one_line());
    let title = ui.figure(format!("{} · {}", verdict.played, t!(ui, verdict.grade.key())), 20.0).color(ink);
    let title = row(6.0).grow().child(grade_badge(ui, verdict.grade, 26.0)).child(title);
    row(0.0).wrap().rigid().child(title).children(cost)
}

pub(super) fn cost(locale: &Locale, verdict: &Verdict) -> Option<String> {
    let key = if verdict.exact { "cost-exact" } else { "cost-estimated" };
    (verdict.cost() > 0).then(|| t!(locale, key, count = verdict.cost()))
}

fn explanation(ui: &Ui, seats: &Seats, verdict: &Verdict) -> String {
    match verdict.grade {
        Grade::Best if verdict.is_forced() => format!("{} {}", t!(ui, "review-forced"), standing(ui, seats, verdict)),
        Grade::Best => standing(ui, seats, verdict),
        Grade::Good => {
            format!("{} {}", t!(ui, "review-better", square = verdict.best.to_string()), standing(ui, seats, verdict))
        }
        _ => why_not_best(&ui.locale, verdict),
    }
}

/// The reason, or failing that the better line.
pub(super) fn why_not_best(locale: &Locale, verdict: &Verdict) -> String {
    let (square, rest) =
        (verdict.best.to_string(), Vec::from_iter(better_line(verdict).iter().skip(1).map(ToString::to_string)));
    match &verdict.explanation {
        Some(explanation) => locale.explanation(explanation),
        None if rest.is_empty() => t!(locale, "review-better", square = square),
        None => t!(locale, "review-best-line", square = square, moves = rest.join(", ")),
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
