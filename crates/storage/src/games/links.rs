//! Finds the game that a link belongs to.

use std::time::Duration;

use records::KeyedLink;
use referee::{Command, Moment, Origin, Seat, Terms};
use rules::BySide;

use super::Games;
use super::merge::leads_to;
use crate::StoredGame;

/// A link is looked for among all games in play, and among this many others.
const RECENT: usize = 100;

/// What a link turned out to be.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OpenedLink {
    /// The game to go on with. It has not been saved.
    pub game: StoredGame,
    /// Whether the game has gone further than the link.
    pub is_answered: bool,
}

impl Games<'_> {
    /// The game between two people that a link belongs to, with the link's moves played, or else a new one.
    pub fn open_link(&self, KeyedLink { link, key, .. }: &KeyedLink) -> OpenedLink {
        let terms = Terms::new(link.game.clone(), Origin::Elsewhere, BySide::from_fn(|_| Seat::Person));
        let sent = StoredGame { link_key: *key, ..StoredGame::new(terms, &link.skin) };
        let mut known = self.page(0..self.in_play().len() + RECENT).games;
        known.retain(|game| game.referee.terms().is_between_people());
        let best = known.into_iter().filter_map(|game| Some((misfit(&game, &sent)?, game))).min_by_key(|(by, _)| *by);
        let Some((_, mut game)) = best else { return OpenedLink { game: sent, is_answered: false } };

        game.link_key = key.or(game.link_key);
        let played = game.game().moves().len();
        for step in link.game.steps().skip(played) {
            // The moves are legal, and the clock stands still.
            _ = game.referee.apply(step.played.side, Command::Play(step.played.square), Moment::after(Duration::ZERO));
        }
        OpenedLink { is_answered: played > link.game.moves().len(), game }
    }
}

/// Less is better: the link's own key, then a game that waits for the link, then the fewest moves between the two.
/// `None` if the link cannot be this game's.
fn misfit(game: &StoredGame, sent: &StoredGame) -> Option<(bool, bool, usize)> {
    let (played, linked) = (game.game().moves().len(), sent.game().moves().len());
    let waits = leads_to(game, sent) && (played == linked || !game.is_finished());
    let has_gone_on = leads_to(sent, game);
    let has_its_key = sent.link_key == Some(game.key());
    let fits = match sent.link_key {
        Some(_) if has_its_key => waits || has_gone_on,
        // The first link with a key, in a game that began without.
        Some(_) => waits && played > 0 && game.link_key.is_none(),
        // Most games share their first moves, so a finished game is only taken for the link just before its end.
        None => (waits && played > 0) || (has_gone_on && linked > 0 && (!game.is_finished() || played - linked <= 2)),
    };
    fits.then_some((!has_its_key, !waits, played.abs_diff(linked)))
}
