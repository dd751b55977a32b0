//! The panel beside a puzzle.

use bevy::prelude::*;
use coach::{AttemptState, Progress};
use skins::Mood;

use super::list::streak_line;
use super::{Pick, Solving};
use crate::base::{Go, Screen};
use crate::features::coach::exercise::Sheet;
use crate::features::coach::progress::PlayerProgress;
use crate::features::panel::{Seats, add_panel};
use crate::game::validation::{Mode, SessionRequest};
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{Control, View, row};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, |session| session.mode() == Mode::Puzzle, panel);
    app.add_observer(|skip: On<Skip>, mut commands: Commands| commands.trigger(skip.0));
}

/// A control is known by its action, so this one must differ from that of Next puzzle.
#[derive(Event, Clone, Copy, Debug)]
struct Skip(Pick);

fn panel(ui: Ui, seats: Seats, solving: Res<Solving>, progress: Res<PlayerProgress>) -> View {
    let (attempt, next) = (&solving.attempt, after(&solving, &progress));
    let (is_solved, puzzle) = (attempt.state() == AttemptState::Solved, attempt.puzzle());
    let button = match attempt.state() {
        AttemptState::Solved => Some(("puzzle", Control::button(t!(ui, "next-puzzle"), next))),
        AttemptState::Refuting | AttemptState::Failed => {
            Some(("undo", Control::button(t!(ui, "try-again"), SessionRequest::Undo)))
        }
        _ => None,
    };
    let place = match solving.pick {
        Pick::Daily(day) if is_solved => streak_line(&ui, progress.streak(day), ui.colors().text),
        _ => row(0.0).centre().child(ui.small(t!(ui, "empty-squares", count = puzzle.empties())).one_line()),
    };
    let sheet = Sheet {
        title: match solving.pick {
            Pick::Daily(_) => t!(ui, "daily-puzzle"),
            Pick::BuiltIn(index) => t!(ui, "puzzle-number", number = index + 1),
            Pick::Blunder(_) => t!(ui, "own-blunders"),
        },
        place,
        person: puzzle.side(),
        words: t!(ui, attempt.text_key()),
        mood: match attempt.state() {
            AttemptState::Solved => Mood::Celebrating,
            AttemptState::Refuting | AttemptState::Failed => Mood::Dismayed,
            _ => Mood::Calm,
        },
        help: (puzzle.position().rules().goal == rules::Goal::Fewest).then(|| t!(ui, "goal-fewest")),
        button: button.map(|(icon, control)| ui.button(icon, control.preferred(true))),
        tools: [
            ui.tile("back", Control::button(t!(ui, "puzzles"), Go::To(Screen::Puzzles))),
            ui.tile("next", Control::button(t!(ui, "skip"), Skip(next)).enabled(!is_solved)),
        ],
    };
    sheet.view(&ui, &seats)
}

/// The next of the same kind while there is one, and then the easiest that is unsolved.
fn after(solving: &Solving, progress: &Progress) -> Pick {
    let blunders = progress.blunders();
    let is_another = |&index: &usize| blunders[index] != *solving.attempt.puzzle();
    match solving.pick {
        Pick::BuiltIn(index) => Some(Pick::unsolved_from(index + 1, progress)),
        Pick::Blunder(index) => (index..blunders.len()).chain(0..blunders.len()).find(is_another).map(Pick::Blunder),
        Pick::Daily(_) => None,
    }
    .unwrap_or_else(|| Pick::unsolved_from(0, progress))
}
