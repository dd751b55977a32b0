//! An island's part of the panels: the opponent's talk, and the stars at the end.

use coach::{Island, Talk, voyage};
use rules::{Game, Outcome};

use super::harbour::Visit;
use super::index_of;
use super::stars::star_row;
use crate::base::{Go, Screen};
use crate::game::validation::Session;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{Control, Spoken, View, column};

/// For how many moves a remark stays up.
const LINGERS: usize = 4;

/// It follows from the game alone, so it is right after an undo and in a continued game. Each is made only once.
fn remark(game: &Game) -> Option<Talk> {
    let mut made = vec![(0, Talk::Greeting)];
    for (ply, step) in (1..).zip(game.steps()) {
        let new = Talk::after(&step).filter(|&talk| made.iter().all(|&(_, old)| old != talk));
        made.extend(new.map(|talk| (ply, talk)));
    }
    made.pop().filter(|(ply, _)| game.moves().len() < ply + LINGERS).map(|(_, talk)| talk)
}

/// What the opponent says, if anything.
pub(crate) fn island_remark(ui: &Ui, session: &Session) -> Option<String> {
    let last_word = session.early_end().map(|end| match end.outcome() {
        Outcome::Win(Island::PLAYER) => Talk::Lost,
        Outcome::Win(_) => Talk::Won,
        Outcome::Draw => Talk::Drew,
    });
    let talk = last_word.or_else(|| remark(session.game())).filter(|_| ui.prefs.more.talk)?;
    Some(t!(ui, session.island()?.talk_key(talk)))
}

/// What the opponent says, or else where the game is played. `None` off the voyage.
pub(crate) fn island_talk(ui: &Ui, session: &Session) -> Option<View> {
    let island = session.island()?;
    let view = match island_remark(ui, session) {
        Some(words) => ui.speech(Some(ui.piece(!Island::PLAYER, 36.0)), words, 16.0).padding(10.0, 4.0),
        None => column(0.0).centre().child(ui.heading(t!(ui, island.name_key()), 38.0).centre()),
    };
    Some(view.min_height(ui.high_or_low(60.0, 52.0) * ui.text_scale()))
}

/// The stars that this game earned, and what the next would take.
pub(crate) fn island_stars(ui: &Ui, island: &Island, session: &Session, counted: bool) -> View {
    let stars = island.stars_for(session.position());
    if !counted {
        let is_helped = session.referee().state().counts && session.referee().state().help.any();
        return ui.small(t!(ui, if is_helped { "help-cost-stars" } else { "island-not-counted" })).centre();
    }
    let words = match stars {
        0 => t!(ui, "star-next-win"),
        1 | 2 => t!(ui, "star-next-margin", count = island.stars[usize::from(stars) - 1]),
        _ => t!(ui, "star-all"),
    };
    let spoken = Spoken::Label(t!(ui, "stars-of", count = stars, all = Island::MOST_STARS));
    let stars = star_row(ui, stars, ui.high_or_low(52.0, 38.0)).spoken(spoken);
    column(0.0).rigid().child(stars).child(ui.small(words).centre())
}

/// To the next island if this game has opened it, and otherwise to the chart.
pub(crate) fn sail_on(ui: &Ui, island: &Island, won: bool) -> Control {
    let next = Some(index_of(island) + 1).filter(|&next| won && next < voyage().islands.len());
    let control = match next {
        Some(next) => Control::button(t!(ui, "next-island"), Visit::Onward(next)),
        None => Control::button(t!(ui, "sea-chart"), Go::To(Screen::Voyage)),
    };
    control.preferred(won)
}
