//! Short messages that show over the screen for a while, and what screen readers are told as the game goes.

use std::time::Duration;

use bevy::prelude::*;

use super::Ui;
use super::view::{AddView, Slot, Spoken, View, Views, column, row};
use super::wording::verdict;
use crate::animation::{EndShown, MoveShown};
use crate::frames::Frames;
use crate::locale::{Locale, t};
use crate::navigation::Screen;
use crate::session::{MoveRejected, Refusal, Session, SessionStarted};
use crate::stages::Stage;
use crate::theme::Wardrobe;

const BRIEF: Duration = Duration::from_millis(2400);
const WARNING: Duration = Duration::from_secs(12);
const MOST_SHOWN: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_observer(post);
    app.add_systems(Update, (follow_the_game, expire).chain().in_set(Stage::Ui).before(Views));
    app.add_view(Slot::Notice, || true, notices);
}

#[derive(Event, Clone, Debug)]
pub(crate) struct Notice {
    text: String,
    is_warning: bool,
}

impl Notice {
    pub(crate) fn brief(text: String) -> Self {
        Self { text, is_warning: false }
    }

    /// For a fault, which takes longer to read.
    pub(crate) fn warning(text: String) -> Self {
        Self { text, is_warning: true }
    }
}

#[derive(Resource, Default)]
struct Notices {
    /// Each with the time at which it goes.
    shown: Vec<(Notice, Duration)>,
    announcement: String,
}

fn post(notice: On<Notice>, time: Res<Time<Real>>, mut notices: ResMut<Notices>, mut frames: ResMut<Frames>) {
    notices.shown.retain(|(old, _)| old.is_warning && old.text != notice.text);
    notices.shown.push((notice.clone(), time.elapsed() + if notice.is_warning { WARNING } else { BRIEF }));
    let surplus = notices.shown.len().saturating_sub(MOST_SHOWN);
    notices.shown.drain(..surplus);
    frames.want();
}

fn expire(time: Res<Time<Real>>, mut notices: ResMut<Notices>, mut frames: ResMut<Frames>) {
    notices.shown.retain(|&(_, until)| time.elapsed() < until);
    notices.shown.iter().for_each(|&(_, until)| frames.want_in(until - time.elapsed()));
}

fn follow_the_game(
    mut started: MessageReader<SessionStarted>,
    mut shown: MessageReader<MoveShown>,
    mut rejected: MessageReader<MoveRejected>,
    mut ended: MessageReader<EndShown>,
    (session, wardrobe, locale): (Res<Session>, Res<Wardrobe>, Res<Locale>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let name = |side| locale.seat_name(&session, wardrobe.chosen(), side);
    if started.read().count() > 0 {
        notices.shown.retain(|(notice, _)| notice.is_warning);
    }
    for MoveShown(shown) in shown.read() {
        let (played, after) = (shown.played, shown.after);
        let square = played.square.to_string();
        notices.announcement =
            t!(locale, "announce-move", name = name(played.side), square = square, count = played.flips.len());
        if let Some(side) = after.passed() {
            let key = if after.stock(side) == Some(0) { "pass-no-discs" } else { "pass-no-move" };
            commands.trigger(Notice::brief(t!(locale, key, name = name(side))));
        }
    }
    if let (Some(_), Some(outcome)) = (ended.read().last(), session.outcome()) {
        let count = |side| session.position().board().count(side);
        let [black, white] = rules::Side::BOTH.map(|side| format!("{} {}", name(side), count(side)));
        notices.announcement = format!("{}. {black}, {white}.", verdict(&locale, outcome, name));
    }
    if let Some(rejected) = rejected.read().last() {
        commands.trigger(Notice::brief(match rejected.why {
            Refusal::Illegal(why) => {
                t!(locale, "refused", square = rejected.square.to_string(), why = locale.illegal(why))
            }
            Refusal::NotYourTurn => t!(locale, "refused-not-your-turn"),
            Refusal::OnlyAReplay => t!(locale, "refused-replay"),
            // The exercise says why, in its own words.
            Refusal::NotAskedFor => return,
        }));
    }
}

fn notices(ui: Ui, screen: Res<State<Screen>>, notices: Res<Notices>) -> View {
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
