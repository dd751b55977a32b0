//! What holds the rest: pages, dialogs, panels, and lists that come a page at a time.

use std::ops::Range;

use bevy::prelude::*;

use super::Ui;
use crate::locale::t;
use crate::navigation::{Go, Screen};
use crate::stages::Stage;
use crate::ui::view::{Control, Target, View, Views, column, row};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pager>().add_observer(|turn: On<TurnPage>, mut pager: ResMut<Pager>| pager.turn(*turn));
    app.add_systems(Update, follow_the_screen.in_set(Stage::Ui).before(Views));
}

/// Which page of its list each screen shows.
#[derive(Resource, Default)]
pub(crate) struct Pager {
    screen: Screen,
    page: usize,
    pages: usize,
}

#[derive(Event, Clone, Copy, Debug)]
enum TurnPage {
    By(isize),
    First,
    Last,
}

impl Pager {
    /// The items on the present page.
    pub(crate) fn range(&mut self, items: usize, per_page: usize) -> Range<usize> {
        self.pages = items.div_ceil(per_page).max(1);
        self.page = self.page.min(self.pages - 1);
        self.page * per_page..items.min((self.page + 1) * per_page)
    }

    fn turn(&mut self, turn: TurnPage) {
        self.page = match turn {
            TurnPage::By(pages) => self.page.saturating_add_signed(pages),
            TurnPage::First => 0,
            TurnPage::Last => usize::MAX,
        };
    }
}

/// A look at a game from a list comes back to the same page.
fn follow_the_screen(screen: Res<State<Screen>>, mut pager: ResMut<Pager>) {
    if *screen != Screen::Board && *screen != pager.screen {
        *pager = Pager { screen: **screen, ..default() };
    }
}

impl Ui<'_> {
    pub(crate) fn panel(&self, gap: f32) -> View {
        let colors = self.colors();
        column(gap).padding(18.0, 16.0).fill(colors.panel).border(1.6, colors.accent.with_alpha(0.2)).round(16.0)
    }

    /// Parts side by side in a wide window, and one above the other in a tall one.
    pub(crate) fn spread(&self, parts: impl IntoIterator<Item = View>) -> View {
        let parts = parts.into_iter().map(|part| self.wide_or_tall(View::share as fn(_) -> _, View::rigid)(part));
        self.wide_or_tall(row(16.0).stretch(), column(14.0)).rigid().children(parts)
    }

    /// A whole screen: its name and the way back, a body that scrolls if it must, and buttons at the foot.
    pub(crate) fn page(&self, name: String, body: View, foot: impl IntoIterator<Item = View>) -> View {
        let back = self.icon_button("back", Control::button(t!(self, "back"), Go::Back));
        let head = row(16.0).rigid().child(back).child(self.heading(name, 46.0).share());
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

    /// The buttons that turn a list's pages, unless it has only one.
    pub(crate) fn page_turner(&self, pager: &Pager) -> Option<View> {
        let (earlier, later) = (pager.page > 0, pager.page + 1 < pager.pages);
        let turn =
            |icon, key, turn, enabled| self.icon_button(icon, Control::button(t!(self, key), turn).enabled(enabled));
        let place = self.text(t!(self, "page-of", page = pager.page + 1, pages = pager.pages)).one_line();
        let leap = (pager.pages / 10).max(10).cast_signed();
        let leap = |icon, key, sign: isize, enabled| {
            (pager.pages > 20).then(|| turn(icon, key, TurnPage::By(sign * leap), enabled))
        };
        (pager.pages > 1).then(|| {
            row(6.0)
                .child(turn("first", "page-first", TurnPage::First, earlier))
                .children(leap("minus", "page-far-back", -1, earlier))
                .child(turn("previous", "page-previous", TurnPage::By(-1), earlier))
                .child(row(0.0).padding(6.0, 0.0).child(place))
                .child(turn("next", "page-next", TurnPage::By(1), later))
                .children(leap("plus", "page-far-on", 1, later))
                .child(turn("last", "page-last", TurnPage::Last, later))
        })
    }

    /// What a list says while it has nothing in it.
    pub(crate) fn empty_list(&self, icon: &str, words: String) -> View {
        let icon = self.icon(icon, 72.0, self.colors().accent);
        self.panel(14.0).centre().grow().child(icon).child(self.text(words).centre())
    }
}
