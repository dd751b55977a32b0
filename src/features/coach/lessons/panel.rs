//! The panel beside a lesson.

use bevy::prelude::*;
use coach::{LessonRun, LessonState, lessons};
use skins::Mood;

use super::{Learning, NextStep, StartLesson};
use crate::base::{Go, Screen};
use crate::features::coach::exercise::Sheet;
use crate::features::panel::{Seats, add_panel};
use crate::game::validation::Mode;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{Control, Spoken, View, row};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, |session| session.mode() == Mode::Lesson, panel);
}

fn panel(ui: Ui, seats: Seats, learning: Res<Learning>) -> View {
    let Learning { index, run } = &*learning;
    let way_on = match run.state() {
        LessonState::YourMove | LessonState::Replying => None,
        LessonState::StepDone => Some(("next", Control::button(t!(ui, "lesson-go-on"), NextStep))),
        LessonState::Finished if index + 1 < lessons().len() => {
            Some(("lesson", Control::button(t!(ui, "next-lesson"), StartLesson(index + 1))))
        }
        LessonState::Finished => Some(("voyage", Control::button(t!(ui, "to-the-voyage"), Go::To(Screen::Voyage)))),
    };
    let sheet = Sheet {
        title: t!(ui, run.lesson().title_key()),
        place: steps(&ui, &learning, way_on.is_some()),
        person: LessonRun::PLAYER,
        words: t!(ui, run.text_key()),
        mood: match run.state() {
            LessonState::Finished => Mood::Celebrating,
            LessonState::StepDone => Mood::Pleased,
            _ => Mood::Calm,
        },
        help: run.help_key().map(|key| t!(ui, key)),
        button: way_on.map(|(icon, control)| ui.button(icon, control.preferred(true))),
        tools: [
            ui.tile("back", Control::button(t!(ui, "lessons"), Go::To(Screen::Lessons))),
            ui.tile("undo", Control::button(t!(ui, "start-over"), StartLesson(*index))),
        ],
    };
    sheet.view(&ui, &seats)
}

/// A dot for each step, ticked once it is done.
fn steps(ui: &Ui, Learning { index, run }: &Learning, is_done: bool) -> View {
    let (colors, count) = (ui.colors(), run.lesson().step_count());
    let dot = |step: usize| {
        let dot = row(0.0).centre().square(20.0).circle();
        match step < run.step() + usize::from(is_done) {
            true => dot.fill(colors.accent).child(ui.icon("check", 15.0, colors.card_text)),
            false if step == run.step() => dot.border(5.0, colors.accent),
            false => dot.border(2.0, colors.muted),
        }
    };
    let spoken = Spoken::Label(t!(ui, "lesson-step", step = run.step() + 1, all = count));
    let dots = row(5.0).spoken(spoken).children((0..count).map(dot));
    row(10.0).centre().rigid().child(ui.small(t!(ui, "lesson-number", number = index + 1)).one_line()).child(dots)
}
