//! Shows each notice over the screen for a while, and passes announcements on to screen readers.

use std::time::Duration;

use bevy::prelude::*;

use super::Ui;
use super::view::{AddView, Slot, Spoken, View, column, row};
use crate::base::{Frames, Notice, Screen, Upkeep};

const BRIEF: Duration = Duration::from_millis(2400);
const WARNING: Duration = Duration::from_secs(12);
const MOST_SHOWN: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_observer(post_notice).add_systems(Update, expire_notices.in_set(Upkeep));
    app.add_view(Slot::Notice, || true, banners);
}

#[derive(Resource, Default)]
pub(crate) struct Notices {
    /// Each with the time at which it goes.
    shown: Vec<(Notice, Duration)>,
    /// For screen readers alone, which read it out whenever it changes.
    pub(crate) announcement: String,
}

impl Notices {
    /// Spares one that was posted in this very frame.
    pub(crate) fn clear_brief_ones(&mut self, time: &Time<Real>) {
        self.shown.retain(|(notice, until)| notice.is_warning || *until == time.elapsed() + BRIEF);
    }
}

fn post_notice(notice: On<Notice>, time: Res<Time<Real>>, mut notices: ResMut<Notices>, mut frames: ResMut<Frames>) {
    notices.shown.retain(|(old, _)| old.is_warning && old.text != notice.text);
    notices.shown.push((notice.clone(), time.elapsed() + if notice.is_warning { WARNING } else { BRIEF }));
    let surplus = notices.shown.len().saturating_sub(MOST_SHOWN);
    notices.shown.drain(..surplus);
    frames.want();
}

fn expire_notices(time: Res<Time<Real>>, mut notices: ResMut<Notices>, mut frames: ResMut<Frames>) {
    notices.shown.retain(|&(_, until)| time.elapsed() < until);
    notices.shown.iter().for_each(|&(_, until)| frames.want_in(until - time.elapsed()));
}

fn banners(ui: Ui, screen: Res<State<Screen>>, notices: Res<Notices>) -> View {
    let colors = ui.colors();
    let banner = |(notice, _): &(Notice, Duration)| {
        let icon = notice.is_warning.then(|| ui.icon("warning", 26.0, colors.card_text));
        let words =
            ui.sized(&notice.text, 19.0).color(colors.card_text).centre().spoken(Spoken::Live(notice.text.clone()));
        let banner = row(10.0).padding(18.0, 8.0).fill(colors.card).border(2.0, colors.accent).round(14.0).shadow();
        banner.style(|node| node.max_width = percent(100)).children(icon).child(words).keyed(&notice.text)
    };
    // At the head of the board it hides the least of the game, and elsewhere no buttons.
    let area = if *screen == Screen::Board { ui.layout.board } else { Rect::from_corners(Vec2::ZERO, ui.layout.size) };
    let announcement = View::default().spoken(Spoken::Live(notices.announcement.clone()));
    let stack = column(6.0).at(area).padding(30.0, 0.0).style(|node| node.align_items = AlignItems::Center);
    stack.child(announcement).children(notices.shown.iter().map(banner))
}
