//! The title screen's ways to the lessons, the puzzles and the voyage, each with how far the player has come.

use coach::{Progress, lessons};

use crate::base::{Go, Screen};
use crate::features::voyage::star_count;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{Control, View, column, row};

pub(crate) fn coach_entries(ui: &Ui, progress: &Progress) -> View {
    let (today, done) = (storage::today(), lessons().iter().filter(|lesson| progress.has_finished(lesson)).count());
    let lessons = match done {
        0 => t!(ui, "lessons-invitation"),
        _ => t!(ui, "done-of", done = done, all = lessons().len()),
    };
    let puzzles = match progress.has_solved_daily(today) {
        true => t!(ui, "streak", count = progress.streak(today)),
        false => t!(ui, "puzzles-invitation"),
    };
    let voyage = match star_count(progress) {
        (0, _) => t!(ui, "voyage-invitation"),
        (stars, most) => t!(ui, "stars-of", count = stars, all = most),
    };
    column(ui.wide_or_tall(14.0, 10.0)).grid(3).children([
        coach_entry(ui, "lesson", Screen::Lessons, lessons),
        coach_entry(ui, "puzzle", Screen::Puzzles, puzzles),
        coach_entry(ui, "voyage", Screen::Voyage, voyage),
    ])
}

fn coach_entry(ui: &Ui, icon: &str, screen: Screen, note: String) -> View {
    let control = Control::button(t!(ui, screen.name_key()), Go::To(screen));
    let ink = ui.ink(&control);
    let words = [ui.heading(&control.name, ui.wide_or_tall(32.0, 27.0)), ui.sized(note, 15.0)];
    let words = words.map(|words| words.color(ink).when(ui.layout.is_portrait(), View::centre));
    let (icon, words) = (ui.icon(icon, ui.wide_or_tall(46.0, 30.0), ink), column(0.0).children(words));
    let content = match ui.layout.is_portrait() {
        true => column(0.0).padding(4.0, 6.0).child(row(0.0).centre().child(icon)).child(words),
        false => row(14.0).padding(18.0, 5.0).child(icon).child(words.flex_1()),
    };
    ui.control(control, content)
}
