//! A good move for the person on turn, on request.

use bevy::prelude::*;
use coach::Advice;
use rules::Square;

use super::thinker::{Search, Thinker};
use crate::base::{Notice, Stage};
use crate::game::validation::{Mover, Session, SessionRequest};
use crate::platform::Question;
use crate::services::locale::{Locale, t};
use crate::widgets::input::{AddShortcut, Shortcut};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>().init_resource::<HintsBarred>();
    app.add_observer(search_for_hint).add_systems(Update, collect_hint.in_set(Stage::AiTurn));
    app.add_shortcut(Shortcut::letter('h', "hint", AskForHint).on_the_board().or_button(GamepadButton::North));
}

#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct AskForHint;

/// Whether the board stands as in a game whose players agreed to do without hints.
#[derive(Resource, Default)]
pub(crate) struct HintsBarred(pub(crate) bool);

#[derive(Resource, Default)]
pub(crate) struct Hint {
    search: Option<Search>,
    pub(crate) square: Option<Square>,
}

impl Hint {
    pub(crate) fn advice(&self) -> Option<&Advice> {
        self.search.as_ref()?.advice.as_ref()
    }

    pub(crate) fn is_searching(&self) -> bool {
        self.search.as_ref().is_some_and(Search::is_running)
    }
}

fn search_for_hint(
    _: On<AskForHint>,
    session: Res<Session>,
    (barred, locale): (Res<HintsBarred>, Res<Locale>),
    thinker: Thinker,
    mut hint: ResMut<Hint>,
    mut commands: Commands,
) {
    if barred.0 {
        commands.trigger(Notice::brief(t!(locale, "advice-is-off")));
    } else if session.mover() == Some(Mover::Person) && hint.search.is_none() {
        let is_narrowed = session.accepted() != session.position().legal_moves();
        hint.search = Some(match session.accepted().iter().next() {
            _ if !session.mode().is_exercise() => {
                Search::new(&session, thinker.ask(Question::Advice(*session.position())))
            }
            Some(asked_for) if is_narrowed => Search::found(&session, asked_for),
            // An exercise is judged as a review judges, so only that move is sure to pass.
            _ => Search::new(&session, thinker.ask(Question::BestMove(*session.position()))),
        });
        commands.trigger(SessionRequest::TakeAdvice);
    }
}

fn collect_hint(session: Res<Session>, mut hint: ResMut<Hint>) {
    hint.search.take_if(|search| search.revision != session.revision());
    hint.square = hint.search.as_mut().and_then(Search::poll);
}
