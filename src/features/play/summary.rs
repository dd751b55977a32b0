//! What a finished game has come to, and what to do next. The ending and the result panel both tell it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use engine::Level;
use rules::Outcome;

use crate::features::coach::{Counted, PlayerProgress, record_against, rival_offer, strength_change, suggestion_card};
use crate::features::new_game::Start;
use crate::features::online::Table;
use crate::features::panel::Seats;
use crate::features::top_ten::{PLAYER_NAME, Standing};
use crate::features::voyage::{Rewards, island_stars, sail_on};
use crate::game::ui::{early_end, verdict};
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::input::Submitted;
use crate::widgets::view::{Control, View, column, row};

#[derive(SystemParam)]
pub(super) struct Summary<'w, 's> {
    pub(super) seats: Seats<'w, 's>,
    pub(super) standing: Res<'w, Standing>,
    pub(super) rewards: Rewards<'w>,
    table: Table<'w>,
    progress: Res<'w, PlayerProgress>,
    counted: Res<'w, Counted>,
}

impl Summary<'_, '_> {
    pub(super) fn outcome(&self) -> Outcome {
        self.seats.session.outcome().unwrap_or(Outcome::Draw)
    }

    /// Such as `Luffy wins`.
    pub(super) fn verdict(&self, ui: &Ui) -> String {
        verdict(&ui.locale, self.outcome(), |side| self.seats.name(ui, side))
    }

    /// The level of the computer, if it has beaten a person.
    pub(super) fn beaten_by(&self) -> Option<Level> {
        let (person, level) = self.seats.session.against_computer()?;
        (self.outcome() == Outcome::Win(!person)).then_some(level)
    }

    /// A game can be resigned before both sides have moved.
    pub(super) fn has_moves_to_review(&self) -> bool {
        self.seats.session.game().moves().len() >= 2
    }

    fn is_counted(&self) -> bool {
        self.counted.includes(&self.seats.session)
    }

    fn has_won_an_island(&self) -> bool {
        let is_won = self.outcome() == Outcome::Win(coach::Island::PLAYER);
        self.is_counted() && self.seats.session.island().is_some() && is_won
    }

    pub(super) fn rematch(&self, ui: &Ui) -> Control {
        if let Some(rematch) = self.table.rematch(ui) {
            return rematch.preferred(true);
        }
        let is_signing = matches!(*self.standing, Standing::Entered { signed: false, .. });
        Control::button(t!(ui, "rematch"), Start::Rematch).preferred(!is_signing && !self.has_won_an_island())
    }

    pub(super) fn review(&self, ui: &Ui) -> Control {
        Control::button(t!(ui, "review"), Start::Replay)
    }

    pub(super) fn sail_on(&self, ui: &Ui) -> Option<Control> {
        self.seats.session.island().map(|island| sail_on(ui, island, self.has_won_an_island()))
    }

    /// The other player, an early end, the running score, the stars, the record, and another opponent to try.
    pub(super) fn notes(&self, ui: &Ui) -> Vec<View> {
        let (session, note) = (&self.seats.session, |words: String| ui.small(words).centre());
        let why = session.early_end().map(|end| early_end(&ui.locale, end, |side| self.seats.name(ui, side)));
        let [why, score] = [why, self.seats.match_score(ui)].map(|words| words.map(|words| ui.text(words).centre()));
        let stars = session.island().map(|island| island_stars(ui, island, session, self.is_counted()));
        let level = session.against_a_level().filter(|_| self.is_counted());
        let record = level.map(|(_, level)| record_against(ui, &self.progress, level));
        let suggestion = level.and_then(|_| self.progress.suggestion()).map(|it| suggestion_card(ui, it));
        let rating = self.table.rating_change(ui).map(|words| ui.text(words).centre());
        let notes = [
            self.table.strip(ui),
            why,
            rating,
            score,
            stars,
            self.top_ten(ui).map(note),
            record,
            self.rival_note(ui),
            suggestion.or_else(|| self.easier_opponent(ui)),
        ];
        notes.into_iter().flatten().collect()
    }

    /// After a game against the Rival, what it has changed; after a heavy loss to a level, the Rival itself.
    fn rival_note(&self, ui: &Ui) -> Option<View> {
        let session = &self.seats.session;
        if session.rival().is_none() {
            return self.is_a_heavy_loss().then(|| rival_offer(ui));
        }
        if !self.is_counted() {
            return Some(ui.small(t!(ui, "strength-unchanged")).centre());
        }
        let rivalry = self.progress.rivalry(session.game().rules().size);
        strength_change(ui, &rivalry).filter(|_| self.counted.has_stored(session))
    }

    /// By a quarter of the board, or without playing to the end.
    fn is_a_heavy_loss(&self) -> bool {
        let session = &self.seats.session;
        let Some((person, _)) = session.against_a_level().filter(|_| session.is_lost()) else { return false };
        session
            .position()
            .margin(person)
            .is_none_or(|margin| margin.unsigned_abs() >= session.game().rules().size.area() / 4)
    }

    fn easier_opponent(&self, ui: &Ui) -> Option<View> {
        let beaten_by = self.beaten_by().filter(|_| self.seats.session.against_a_level().is_some())?;
        let easier = Level::ALL.into_iter().rfind(|&level| level < beaten_by)?;
        let name = t!(ui, "try-easier", level = ui.locale.level_name(easier));
        Some(ui.button("computer", Control::button(name, Start::RematchAt(easier))))
    }

    fn top_ten(&self, ui: &Ui) -> Option<String> {
        Some(match &*self.standing {
            Standing::None | Standing::Entered { signed: false, .. } => return None,
            Standing::UsedUndo => t!(ui, "no-entry-undo"),
            Standing::UsedHint => t!(ui, "no-entry-hint"),
            Standing::Handicap => t!(ui, "no-entry-handicap"),
            Standing::Practice => t!(ui, "no-entry-practice"),
            Standing::TooLow { score } => t!(ui, "no-entry-too-low", score = score),
            Standing::Entered { entry, rank, .. } => {
                t!(ui, "entered", name = &entry.name, rank = rank + 1, score = entry.score)
            }
        })
    }
}

/// Asks for the winner's name, while the top ten waits for one.
pub(super) fn name_entry(ui: &Ui, standing: &Standing) -> Option<View> {
    name_entry_in(ui, standing, ui.colors().text)
}

pub(super) fn name_entry_in(ui: &Ui, standing: &Standing, ink: Color) -> Option<View> {
    let Standing::Entered { entry, rank, offered, signed: false, .. } = standing else { return None };
    let field = ui.field(PLAYER_NAME, t!(ui, "your-name"), offered, true);
    let save = ui.icon_button("check", Control::button(t!(ui, "save"), Submitted(PLAYER_NAME)));
    let invitation =
        ui.sized(t!(ui, "enter-your-name", rank = rank + 1, score = entry.score), 16.0).color(ink).centre();
    Some(column(6.0).rigid().child(invitation).child(row(8.0).child(field.flex_1()).child(save)))
}
