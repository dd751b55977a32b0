//! What holds the rest: pages, dialogs and panels.

use bevy::prelude::*;

use super::Ui;
use super::view::{Action, Control, Spoken, Target, View, column, row};
use crate::base::Go;
use crate::services::locale::t;

impl Ui<'_> {
    pub(crate) fn panel(&self, gap: f32) -> View {
        let colors = self.colors();
        column(gap).padding(18.0, 16.0).fill(colors.panel).border(1.6, colors.accent.with_alpha(0.2)).round(16.0)
    }

    /// Parts side by side in a wide window, and one above the other in a tall one.
    pub(crate) fn spread(&self, parts: impl IntoIterator<Item = View>) -> View {
        let parts = parts.into_iter().map(|part| self.wide_or_tall(View::flex_1 as fn(_) -> _, View::rigid)(part));
        self.wide_or_tall(row(16.0).stretch(), column(14.0)).rigid().children(parts)
    }

    /// A whole screen: its name and the way back, a body that scrolls if it must, and buttons at the foot.
    pub(crate) fn page(&self, name: String, body: View, foot: impl IntoIterator<Item = View>) -> View {
        let back = self.icon_button("back", Control::button(t!(self, "back"), Go::Back));
        let head = row(16.0).rigid().child(back).child(self.heading(name, 46.0).flex_1());
        let foot = row(10.0).centre().wrap().rigid().children(foot);
        let page = column(12.0).width(1100.0).padding(20.0, 14.0).style(|node| node.max_height = percent(100));
        let page = page.min_height(self.layout.size.y.min(self.wide_or_tall(760.0, f32::INFINITY)));
        column(0.0).cover().centre().child(page.child(head).child(body.scrolling(self.colors().accent)).child(foot))
    }

    /// A menu over the dimmed screen.
    pub(crate) fn dialog(&self, name: String, width: f32, body: View) -> View {
        let dialog = self.panel(12.0).padding(24.0, 20.0).width(width).border(2.0, self.colors().accent).shadow();
        let dialog = dialog.style(|node| node.max_height = percent(100));
        let dialog =
            dialog.child(self.heading(name, 40.0).centre().rigid()).child(body.scrolling(self.colors().accent));
        column(0.0)
            .cover()
            .centre()
            .padding(10.0, 10.0)
            .fill(Color::BLACK.with_alpha(0.7))
            .target(Target::Barrier)
            .child(dialog)
    }

    /// Asks before something is deleted for good. Keeping it is the answer that Enter gives.
    pub(crate) fn ask_to_delete(&self, question: String, delete: impl Into<Action>) -> View {
        let keep = self.button("back", Control::button(t!(self, "keep-it"), Go::Back).preferred(true));
        let delete = self.button("trash", Control::button(t!(self, "delete"), delete));
        let answers = column(10.0).grid(2).child(keep).child(delete);
        self.dialog(t!(self, "delete"), 480.0, column(16.0).child(self.text(question).centre()).child(answers))
    }

    /// A light card for words that are said to the player, who hears them too.
    pub(crate) fn speech(&self, speaker: Option<View>, words: String, size: f32) -> View {
        let colors = self.colors();
        let words = self.sized(&words, size).color(colors.card_text).spoken(Spoken::Live(words));
        row(10.0).rigid().padding(14.0, 8.0).round(16.0).fill(colors.card).children(speaker).child(words.flex_1())
    }

    /// What a choice would cost, said before it is made.
    pub(crate) fn caution(&self, words: String) -> View {
        let accent = self.colors().accent;
        row(8.0).rigid().child(self.icon("warning", 20.0, accent)).child(self.small(words).color(accent).flex_1())
    }

    /// What a list says while it has nothing in it.
    pub(crate) fn empty_list(&self, icon: &str, words: String) -> View {
        let icon = self.icon(icon, 72.0, self.colors().accent);
        self.panel(14.0).centre().grow().child(icon).child(self.text(words).centre())
    }
}
