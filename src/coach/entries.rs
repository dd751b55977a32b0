//! The title screen's ways to the lessons, the puzzles and the voyage, each with how far the player has come.

use coach::{Progress, lessons};

use super::voyage::star_count;
use crate::locale::t;
use crate::navigation::{Go, Screen};
use crate::ui::Ui;
use crate::ui::view::{Control, View, column, row};

impl Ui<'_> {
    pub(crate) fn coach_entries(&self, progress: &Progress) -> View {
        let (today, done) = (storage::today(), lessons().iter().filter(|lesson| progress.has_finished(lesson)).count());
        let lessons = match done {
            0 => t!(self, "lessons-invitation"),
            _ => t!(self, "done-of", done = done, all = lessons().len()),
        };
        let puzzles = match progress.has_solved_daily(today) {
            true => t!(self, "streak", count = progress.streak(today)),
            false => t!(self, "puzzles-invitation"),
        };
        let voyage = match star_count(progress) {
            (0, _) => t!(self, "voyage-invitation"),
            (stars, most) => t!(self, "stars-of", count = stars, all = most),
        };
        column(self.wide_or_tall(14.0, 10.0)).grid(3).children([
            self.coach_entry("lesson", Screen::Lessons, lessons),
            self.coach_entry("puzzle", Screen::Puzzles, puzzles),
            self.coach_entry("voyage", Screen::Voyage, voyage),
        ])
    }

    fn coach_entry(&self, icon: &str, screen: Screen, note: String) -> View {
        let control = Control::button(t!(self, screen.name_key()), Go::To(screen));
        let ink = self.ink(&control);
        let words = [self.heading(&control.name, self.wide_or_tall(32.0, 27.0)), self.sized(note, 15.0)];
        let words = words.map(|words| words.color(ink).when(self.layout.is_portrait(), View::centre));
        let (icon, words) = (self.icon(icon, self.wide_or_tall(46.0, 30.0), ink), column(0.0).children(words));
        let content = match self.layout.is_portrait() {
            true => column(0.0).padding(4.0, 6.0).child(row(0.0).centre().child(icon)).child(words),
            false => row(14.0).padding(18.0, 5.0).child(icon).child(words.share()),
        };
        self.control(control, content)
    }
}
