//! Lists that come a page at a time.

use std::ops::Range;

use bevy::prelude::*;

use super::Ui;
use super::view::{Control, View, row};
use crate::base::{Screen, Upkeep};
use crate::services::locale::t;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pager>().add_observer(|turn: On<TurnPage>, mut pager: ResMut<Pager>| pager.turn(*turn));
    app.add_systems(Update, reset_pager.in_set(Upkeep));
}

/// Which page of its list each screen shows.
#[derive(Resource, Default)]
pub(crate) struct Pager {
    screen: Screen,
    page: usize,
    pages: usize,
    /// The item that the list last turned to by itself.
    followed: Option<usize>,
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

    /// The same, for a list that turns to its chosen item whenever that is another.
    pub(crate) fn range_following(&mut self, chosen: Option<usize>, items: usize, per_page: usize) -> Range<usize> {
        if let Some(chosen) = chosen.filter(|&chosen| self.followed.replace(chosen) != Some(chosen)) {
            self.page = chosen / per_page;
        }
        self.range(items, per_page)
    }

    /// All the places on the present page, for a list that is read a page at a time, and whose length comes with it.
    pub(crate) fn whole_page(&mut self, items: Option<usize>, per_page: usize) -> Range<usize> {
        let start = match items {
            Some(items) => self.range(items, per_page).start,
            None => self.page.min(self.pages.saturating_sub(1)) * per_page,
        };
        start..start + per_page
    }

    /// For a list that has become another.
    pub(crate) fn rewind(&mut self) {
        self.page = 0;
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
fn reset_pager(screen: Res<State<Screen>>, mut pager: ResMut<Pager>) {
    if *screen != Screen::Board && *screen != pager.screen {
        *pager = Pager { screen: **screen, ..default() };
    }
}

impl Ui<'_> {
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
}
