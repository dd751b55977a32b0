//! Help is help, from any screen: advice about a position of a game in play counts against that game, and is
//! refused if that game is played without.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use referee::{Command, Moment};
use rules::Game;
use storage::{GameId, StoredGame};

use super::InPlay;
use crate::base::Upkeep;
use crate::game::ai_turn::HintsBarred;
use crate::game::validation::{Mode, Session, SessionRequest, SideLinesBarred, Source};
use crate::services::locale::{Locale, t};
use crate::services::saving::Storage;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(charge_for_advice);
    app.add_systems(Update, bar_help.in_set(Upkeep));
}

fn bar_help(stakes: Stakes, mut hints: ResMut<HintsBarred>, mut side_lines: ResMut<SideLinesBarred>) {
    hints.0 = stakes.bar_advice();
    side_lines.0 = stakes.bar_advice() || stakes.game().is_some();
}

/// What a game against the computer is played for, and help forfeits.
#[derive(Clone, Copy)]
pub(crate) enum Prize {
    Stars,
    Strength,
    TopTen,
}

impl Prize {
    pub(crate) fn of(game: &StoredGame) -> Self {
        match (&game.island, game.referee.terms().rival()) {
            (Some(_), _) => Self::Stars,
            (None, Some(_)) => Self::Strength,
            (None, None) => Self::TopTen,
        }
    }
}

/// What advice about the board would cost the games that wait to be continued.
#[derive(SystemParam)]
pub(crate) struct Stakes<'w> {
    session: Res<'w, Session>,
    in_play: Res<'w, InPlay>,
}

impl Stakes<'_> {
    /// A waiting game that advice would cost its place in the top ten, or its stars.
    pub(crate) fn game(&self) -> Option<&StoredGame> {
        at_stake(&self.session, &self.in_play).next()
    }

    /// Whether the board is that of an unfinished game without hints and analysis, or a study of one.
    pub(crate) fn bar_advice(&self) -> bool {
        let is_barred = |game: &StoredGame| !game.referee.allows_advice();
        is_barred(self.session.stored()) || studied(&self.session, &self.in_play, is_barred).next().is_some()
    }

    /// Whether advice is known to be allowed, and to cost no waiting game anything.
    pub(crate) fn are_none(&self) -> bool {
        self.in_play.is_up_to_date() && self.game().is_none() && !self.bar_advice()
    }

    /// Whether advice is known to cost a waiting game something.
    pub(crate) fn are_some(&self) -> bool {
        self.in_play.is_up_to_date() && self.game().is_some()
    }

    /// What to tell the player before they ask.
    pub(crate) fn warning(&self, locale: &Locale) -> Option<String> {
        if self.bar_advice() {
            return Some(t!(locale, "advice-is-off"));
        }
        let key = match Prize::of(self.game()?) {
            Prize::Stars => "waiting-stars",
            Prize::Strength => "waiting-strength",
            Prize::TopTen => "waiting-top-ten",
        };
        Some(t!(locale, key))
    }
}

fn at_stake<'a>(session: &'a Session, in_play: &'a InPlay) -> impl Iterator<Item = &'a StoredGame> {
    studied(session, in_play, |game| game.referee.is_ranked())
}

/// Of the wanted games, those that the board was taken from, or whose present position it leads to.
fn studied<'a>(
    session: &'a Session,
    in_play: &'a InPlay,
    is_wanted: fn(&StoredGame) -> bool,
) -> impl Iterator<Item = &'a StoredGame> {
    let is_a_study = match session.mode() {
        Mode::Play => !session.referee().state().counts,
        mode => matches!(mode, Mode::Replay | Mode::Editor),
    };
    let main_line = session.is_on_a_side_line().then(|| session.lines().main_line());
    let lines: Vec<Game> = [session.game().clone()].into_iter().chain(main_line).collect();
    in_play.games().filter(move |game| {
        let is_its_source = match session.source() {
            Source::SetUp(drawn_from) => *drawn_from == Some(game.id),
            _ => session.stored().id == game.id,
        };
        is_a_study && is_wanted(game) && (is_its_source || lines.iter().any(|line| leads_to(line, game)))
    })
}

/// Whether a study ends where a game now stands. Against somebody elsewhere, passing through there is enough.
fn leads_to(study: &Game, waiting: &StoredGame) -> bool {
    let (mut whole, now) = (study.clone(), waiting.game().position().board());
    whole.seek(usize::MAX);
    let passes = || waiting.referee.terms().is_online() && whole.steps().any(|step| step.before.board() == now);
    // Every game has the start in common.
    !waiting.game().moves().is_empty() && (whole.position().board() == now || passes())
}

fn charge_for_advice(
    request: On<SessionRequest>,
    session: Res<Session>,
    storage: Res<Storage>,
    mut in_play: ResMut<InPlay>,
) {
    if !matches!(*request, SessionRequest::TakeAdvice) {
        return;
    }
    let charged: Vec<GameId> = at_stake(&session, &in_play).map(|game| game.id).collect();
    for id in charged {
        in_play.change(&storage, id, |game| {
            if let Some((person, _)) = game.referee.terms().against_computer() {
                // Its clock stands still, so any moment will do.
                _ = game.referee.apply(person, Command::TakeAdvice, Moment::after(Duration::ZERO));
            }
        });
    }
}
