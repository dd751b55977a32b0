//! What becomes of a save, given what another copy may have stored meanwhile.

use referee::State;

use crate::StoredGame;

pub(super) enum Merged {
    /// Nothing is to be written. The caller goes on with this game.
    Nothing(StoredGame),
    /// This is to be written, as the game that was played last.
    Played(StoredGame),
    /// This is to be written, though the caller made no move in it.
    Noted(StoredGame),
    /// The two have parted, so the caller's needs an entry of its own.
    Parted,
}

/// `before` is `ours` as it was last saved, if it was; `stored` is what its file holds now.
pub(super) fn merge(before: Option<&StoredGame>, ours: &StoredGame, stored: Option<&StoredGame>) -> Merged {
    let stood_at = |game: &StoredGame| before.is_some_and(|before| has_same_moves(state(before), state(game)));
    let has_moved = !stood_at(ours);
    let Some(stored) = stored else {
        // If it was saved before, it has been deleted since.
        return if has_moved { Merged::Played(ours.clone()) } else { Merged::Nothing(ours.clone()) };
    };
    let is_behind = leads_to(ours, stored) && !leads_to(stored, ours);

    if stored.is_finished() {
        let whole_line = [ours.game().moves(), ours.game().undone()].concat();
        let has_gone_back = !ours.game().undone().is_empty() && whole_line == stored.game().moves();
        // Having gone back from the stored ending, the player has given up or run out of time.
        let has_another_ending =
            state(ours).early_end.is_some() && before.is_some_and(|before| !before.game().undone().is_empty());
        return if has_gone_back {
            Merged::Nothing(ours.clone())
        } else if has_another_ending {
            Merged::Parted
        } else if leads_to(ours, stored) || !has_moved {
            Merged::Nothing(stored.clone())
        } else {
            Merged::Parted
        };
    }
    if stood_at(stored) || (has_moved && leads_to(stored, ours)) {
        let mut game = with_notes(ours, before, ours, stored);
        game.referee.share_time(state(stored));
        if has_moved { Merged::Played(game) } else { Merged::Noted(game) }
    } else if is_behind || !has_moved {
        Merged::Noted(with_notes(stored, before, ours, stored))
    } else {
        Merged::Parted
    }
}

fn state(game: &StoredGame) -> &State {
    game.referee.state()
}

fn has_same_moves(one: &State, other: &State) -> bool {
    one.game == other.game && one.early_end == other.early_end
}

/// Whether `later` has every move that is on the board of `earlier`.
pub(super) fn leads_to(earlier: &StoredGame, later: &StoredGame) -> bool {
    earlier.game().start() == later.game().start() && later.game().moves().starts_with(earlier.game().moves())
}

/// The moves of `winner`, with the help that either copy took, and the skin that was chosen last.
fn with_notes(winner: &StoredGame, before: Option<&StoredGame>, ours: &StoredGame, stored: &StoredGame) -> StoredGame {
    let mut game = winner.clone();
    game.referee.share_help(state(ours));
    game.referee.share_help(state(stored));
    game.link_key = stored.link_key.or(ours.link_key);
    if let Some(before) = before {
        game.skin.clone_from(if before.skin == ours.skin { &stored.skin } else { &ours.skin });
    }
    game
}
