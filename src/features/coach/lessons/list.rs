//! The lessons to choose from, each with a picture of its first board.

use bevy::prelude::*;
use coach::{Lesson, LessonRun, Progress, lessons};

use super::StartLesson;
use crate::base::Screen;
use crate::features::coach::badges::grade_badge;
use crate::features::coach::progress::PlayerProgress;
use crate::game::ui::board_diagram;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{AddView, Control, View, column, row};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Lessons, screen);
}

fn screen(ui: Ui, progress: Res<PlayerProgress>) -> View {
    let cards = lessons().iter().enumerate().map(|(index, lesson)| card(&ui, &progress, index, lesson));
    let words = if progress.next_lesson().is_some() { "lessons-about" } else { "lessons-all-done" };
    let body = column(14.0).child(ui.text(t!(ui, words)));
    ui.page(
        t!(ui, "lessons"),
        body.child(column(12.0).grid(ui.wide_or_tall(5, 2)).children(cards)),
        [ui.link("branch", Screen::Openings)],
    )
}

fn card(ui: &Ui, progress: &Progress, index: usize, lesson: &'static Lesson) -> View {
    let (title, is_done) = (t!(ui, lesson.title_key()), progress.has_finished(lesson));
    let name = if is_done { t!(ui, "lesson-is-done", title = &title) } else { title.clone() };
    let is_next = progress.next_lesson().is_some_and(|next| next.id() == lesson.id());
    let control = Control::button(name, StartLesson(index)).preferred(is_next);
    let cell = ui.wide_or_tall(22.0, ((ui.layout.size.y - 500.0) / 40.0).clamp(9.0, 16.0).floor());
    let tick = is_done.then(|| grade_badge(ui, coach::Grade::Good, 38.0).at(Rect::new(2.0, 2.0, 40.0, 40.0)));
    let words = ui.sized(format!("{}. {title}", index + 1), 18.0).color(ui.ink(&control)).centre();
    let content = column(6.0)
        .padding(6.0, ui.wide_or_tall(10.0, 7.0))
        .child(row(0.0).centre().child(board_diagram(ui, LessonRun::new(lesson).position(), cell, None)))
        .child(row(0.0).grow().min_height(ui.wide_or_tall(50.0, 0.0)).child(words.flex_1()))
        .children(tick);
    ui.control(control, content)
}
