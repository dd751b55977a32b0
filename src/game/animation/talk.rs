//! What the characters say: a line of their skin's for what has happened, now and then, and never twice in a game.

use std::time::Duration;

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rules::{BySide, Outcome, Side};
use skins::{Lines, Occasion, SkinError};

use super::celebration::EndShown;
use super::payoff::{Haul, Payoff};
use crate::base::{BackgroundTasks, Frames, Notice, RunOptions};
use crate::game::validation::{BoardRewound, Mode, Session, SessionStarted};
use crate::services::locale::Locale;
use crate::services::saving::Prefs;
use crate::services::skin::{SkinCatalog, Theme};

const SHOWN_FOR: Duration = Duration::from_millis(4500);
/// The moves of silence before something rare is remarked on. A capture waits for as many as the board is wide.
const LEAST_SILENCE: u16 = 2;

#[derive(Resource)]
pub(crate) struct Talk {
    /// With the id of their skin.
    lines: Option<(String, BySide<Lines>)>,
    /// What each side will speak of once its lines are there, and the number of discs in it.
    due: BySide<Option<(Occasion, u16)>>,
    /// With the time at which it goes. The last words of a game stay.
    bubbles: BySide<Option<(String, Option<Duration>)>>,
    /// What a player at another screen has chosen to say, and the time at which it goes.
    passed_on: BySide<Option<(String, Duration)>>,
    used: HashSet<String>,
    silent_moves: u16,
    chance: SmallRng,
}

#[derive(Event)]
pub(super) struct LinesRead(String, BySide<Result<Lines, SkinError>>);

impl FromWorld for Talk {
    fn from_world(world: &mut World) -> Self {
        let chance = SmallRng::seed_from_u64(world.resource::<RunOptions>().seed.unwrap_or_else(rand::random));
        Self {
            lines: None,
            due: default(),
            bubbles: default(),
            passed_on: default(),
            used: default(),
            silent_moves: 0,
            chance,
        }
    }
}

impl Talk {
    pub(crate) fn of(&self, side: Side) -> Option<&str> {
        let own = self.bubbles[side].as_ref().map(|(words, _)| words);
        self.passed_on[side].as_ref().map(|(words, _)| words).or(own).map(String::as_str)
    }

    /// Has a side's character say this, in place of any line of its own.
    pub(crate) fn pass_on(&mut self, side: Side, words: String, until: Duration) {
        self.passed_on[side] = Some((words, until));
    }

    fn hush(&mut self) {
        self.due = default();
        self.bubbles = default();
    }

    fn hear_of(&mut self, payoff: &Payoff) {
        self.silent_moves += 1;
        let Some((side, own, answer)) = occasion_of(payoff) else { return };
        let is_common = own == Occasion::BigCapture && payoff.haul < Haul::Huge;
        if self.silent_moves > if is_common { payoff.after.rules().size.get().into() } else { LEAST_SILENCE } {
            self.due[side] = Some((own, payoff.played.flips.len()));
            self.due[!side] = answer.map(|answer| (answer, payoff.played.flips.len()));
            self.silent_moves = 0;
        }
    }

    fn choose_line(&mut self, side: Side, occasion: Occasion, count: u16) -> Option<String> {
        let lines = self.lines.as_ref()?.1[side].of(occasion).iter();
        let line = lines.filter(|&line| !self.used.contains(line)).choose(&mut self.chance)?;
        self.used.insert(line.clone());
        Some(line.replace(Lines::COUNT, &count.to_string()))
    }
}

/// Who speaks, of what, and what the other answers.
fn occasion_of(payoff: &Payoff) -> Option<(Side, Occasion, Option<Occasion>)> {
    use Occasion::*;
    let (mover, board) = (payoff.played.side, payoff.after.board());
    // No line about a capture or a corner is right where the fewest discs win.
    let is_a_gain = payoff.gainer() == mover;
    let is_last_stretch = board.empties().len() == board.size().area() / 8;
    [
        (payoff.is_corner && is_a_gain).then_some((mover, CornerWon, Some(CornerLost))),
        payoff.after.passed().map(|passer| (passer, MustPass, Some(OtherPasses))),
        (payoff.haul >= Haul::Big && is_a_gain).then_some((mover, BigCapture, Some(BigLoss))),
        payoff.new_leader.map(|leader| (leader, TookLead, Some(LostLead))),
        is_last_stretch.then_some((mover, LastStretch, None)),
    ]
    .into_iter()
    .find_map(|occasion| occasion)
}

pub(super) fn read_lines(theme: Res<Theme>, locale: Res<Locale>, mut talk: ResMut<Talk>, mut tasks: BackgroundTasks) {
    let (skin, language) = (theme.skin.clone(), locale.language.tag());
    talk.lines = None;
    talk.bubbles = default();
    tasks.run(move || LinesRead(skin.id().to_owned(), BySide::from_fn(|side| skin.lines(side, language))));
}

pub(super) fn keep_lines(
    read: On<LinesRead>,
    theme: Res<Theme>,
    locale: Res<Locale>,
    mut talk: ResMut<Talk>,
    mut commands: Commands,
) {
    let LinesRead(skin, lines) = read.event();
    if skin != theme.skin.id() {
        return;
    }
    if let Some(fault) = Side::BOTH.into_iter().find_map(|side| lines[side].as_ref().err()) {
        commands.trigger(Notice::warning(locale.skin_error(fault)));
    }
    talk.lines = Some((skin.clone(), BySide::from_fn(|side| lines[side].clone().unwrap_or_default())));
}

pub(super) fn find_occasions(
    (mut started, mut rewound): (MessageReader<SessionStarted>, MessageReader<BoardRewound>),
    (mut payoffs, mut ended): (MessageReader<Payoff>, MessageReader<EndShown>),
    session: Res<Session>,
    mut talk: ResMut<Talk>,
) {
    if rewound.read().count() > 0 {
        talk.hush();
    }
    if started.read().count() > 0 {
        talk.hush();
        talk.used.clear();
        talk.silent_moves = u16::from(session.game().rules().size.get());
        if session.game().moves().is_empty() {
            talk.due = BySide::from_fn(|_| Some((Occasion::Greeting, 0)));
        }
    }
    for payoff in payoffs.read().filter(|payoff| payoff.after.turn().is_some()) {
        talk.hear_of(payoff);
    }
    if let (Some(_), Some(outcome)) = (ended.read().last(), session.outcome()) {
        talk.hush();
        talk.due = BySide::from_fn(|side| match outcome {
            Outcome::Win(winner) => Some((if winner == side { Occasion::Won } else { Occasion::Lost }, 0)),
            Outcome::Draw => Some((Occasion::Draw, 0)),
        });
    }
}

pub(super) fn speak(
    (session, catalog, prefs): (Res<Session>, Res<SkinCatalog>, Res<Prefs>),
    time: Res<Time<Real>>,
    mut talk: ResMut<Talk>,
    mut frames: ResMut<Frames>,
) {
    for side in Side::BOTH {
        talk.passed_on[side].take_if(|(_, until)| time.elapsed() >= *until || !session.is_online());
        if let Some((_, until)) = talk.passed_on[side] {
            frames.want_in(until - time.elapsed());
        }
    }
    if !prefs.more.talk || session.mode() != Mode::Play {
        return talk.hush();
    }
    let has_lines = talk.lines.as_ref().is_some_and(|(skin, _)| skin == catalog.chosen().id());
    for side in Side::BOTH {
        if let Some((occasion, count)) = talk.due[side].take_if(|_| has_lines) {
            let until = session.outcome().is_none().then(|| time.elapsed() + SHOWN_FOR);
            talk.bubbles[side] = talk.choose_line(side, occasion, count).map(|words| (words, until));
        }
        talk.bubbles[side].take_if(|(_, until)| until.is_some_and(|until| time.elapsed() >= until));
        if let Some((_, Some(until))) = talk.bubbles[side] {
            frames.want_in(until - time.elapsed());
        }
    }
}
