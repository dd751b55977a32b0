//! The tutorial, played on the board.

mod list;
mod panel;

use std::time::Duration;

use bevy::prelude::*;
use coach::{LessonRun, LessonState, lessons};

use super::exercise::{accept, next_move, set_up};
use super::notes::Pen;
use super::progress::update_progress;
use crate::base::{Stage, at_the_board};
use crate::game::ai_turn::Pace;
use crate::game::animation::Cheer;
use crate::game::validation::{Mode, MoveRejected, Session, in_mode};
use crate::widgets::view::View;

/// A learner needs a moment to see what their own move did.
const PAUSE: Duration = Duration::from_millis(750);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, panel::plugin)).add_observer(start_lesson).add_observer(next_step);
    let systems = (follow_lesson, play_tutors_reply.run_if(at_the_board)).chain().run_if(in_mode(Mode::Lesson));
    app.add_systems(Update, systems.in_set(Stage::AiTurn));
}

/// The lesson that was last on the board.
#[derive(Resource)]
pub(super) struct Learning {
    /// Its place in the course, from 0.
    index: usize,
    run: LessonRun,
}

#[derive(Event, Clone, Copy, Debug)]
struct StartLesson(usize);

#[derive(Event, Clone, Copy, Debug)]
struct NextStep;

impl Learning {
    pub(super) fn notes(&self, pen: &Pen) -> Vec<View> {
        self.run.pointers().iter().map(|square| pen.pointer(square, pen.ui.colors().accent)).collect()
    }
}

fn start_lesson(start: On<StartLesson>, mut commands: Commands) {
    if let Some(run) = lessons().get(start.0).map(LessonRun::new) {
        commands.queue(set_up(run.game(), Mode::Lesson));
        commands.insert_resource(Learning { index: start.0, run });
    }
}

fn next_step(_: On<NextStep>, session: Res<Session>, mut learning: ResMut<Learning>, mut commands: Commands) {
    learning.run.next_step();
    if learning.run.game() != session.game() {
        commands.queue(set_up(learning.run.game(), Mode::Lesson));
    }
}

fn follow_lesson(
    mut rejected: MessageReader<MoveRejected>,
    session: Res<Session>,
    mut learning: ResMut<Learning>,
    mut pace: Pace,
    mut commands: Commands,
) {
    let run = &mut learning.run;
    if let Some(wrong) = rejected.read().last().filter(|wrong| !run.accepted().contains(wrong.square)) {
        // The lesson refuses it too, and so learns what help to give.
        let _ = run.play(wrong.square);
    }
    if let Some(square) = next_move(session.game(), run.game()) {
        let _ = run.reply().or_else(|| run.play(square).ok());
        if run.state() == LessonState::Finished {
            let lesson = run.lesson();
            commands.queue(update_progress(move |progress| progress.finish_lesson(lesson)));
            commands.trigger(Cheer);
        }
    }
    accept(run.accepted(), &session, &mut pace.frames, &mut commands);
}

fn play_tutors_reply(learning: Res<Learning>, mut pace: Pace) {
    if let Some(reply) = learning.run.clone().reply() {
        pace.reply(reply.square, PAUSE);
    }
}
