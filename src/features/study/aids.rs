//! Ways of looking at a replay's board: turned, with move numbers, or with its stable discs marked.

use bevy::prelude::*;
use rules::Side;

use crate::base::{Screen, Switching};
use crate::game::animation::{Playback, Shake};
use crate::game::ui::{Grid, over_the_squares};
use crate::game::validation::{Mode, Session};
use crate::services::locale::t;
use crate::widgets::input::{AddShortcut, Shortcut};
use crate::widgets::view::{AddView, Slot, Spoken, View, row};
use crate::widgets::{Layout, Ui};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aids>().add_observer(change_aids).add_view(Slot::Aids, || true, aids);
    app.add_systems(Update, turn_upright_for_play.in_set(Switching));
    app.add_shortcut(Shortcut::letter('r', "turn-board", Aid::Turn).on_the_board());
}

#[derive(Resource, Default)]
pub(super) struct Aids {
    pub(super) numbers: bool,
    pub(super) stable_discs: bool,
}

#[derive(Event, Clone, Copy, Debug)]
pub(super) enum Aid {
    Turn,
    Numbers,
    StableDiscs,
}

fn change_aids(aid: On<Aid>, session: Res<Session>, mut aids: ResMut<Aids>, mut layout: ResMut<Layout>) {
    match *aid {
        _ if session.mode() != Mode::Replay => {}
        Aid::Turn => layout.board_turns = (layout.board_turns + 1) % 4,
        Aid::Numbers => aids.numbers = !aids.numbers,
        Aid::StableDiscs => aids.stable_discs = !aids.stable_discs,
    }
}

/// Everywhere else the arrows move a cursor, and must do so as they point.
fn turn_upright_for_play(session: Res<Session>, layout: ResMut<Layout>) {
    if session.mode() != Mode::Replay {
        layout.map_unchanged(|layout| &mut layout.board_turns).set_if_neq(0);
    }
}

fn aids(
    ui: Ui,
    session: Res<Session>,
    screen: Res<State<Screen>>,
    (aids, playback, shake): (Res<Aids>, Res<Playback>, Res<Shake>),
) -> View {
    if *screen != Screen::Board || session.mode() != Mode::Replay {
        return View::default();
    }
    let (board, colors) = (session.position().board(), ui.colors());
    let grid = Grid::of(&ui.layout, board.size());
    // The last move's number waits for its disc.
    let moves = session.game().moves();
    let numbered =
        if aids.numbers { moves.len().saturating_sub(usize::from(playback.settled_at.is_none())) } else { 0 };
    let numbers = moves[..numbered].iter().zip(1..).map(|(&square, number): (_, u16)| {
        let size = (grid.cell * 0.3).clamp(13.0, 26.0).round();
        let plate = Rect::from_center_size(
            grid.rect(square, 1.0).center(),
            size * vec2(if number > 99 { 2.1 } else { 1.6 }, 1.3),
        );
        let figure = ui.figure(number.to_string(), size).color(colors.card_text).spoken(Spoken::Silent);
        row(0.0).at(plate).centre().circle().fill(colors.card).border(1.0, colors.card_text).child(figure)
    });
    let sides = Side::BOTH.into_iter().filter(|_| aids.stable_discs && playback.settled_at.is_some());
    let locks = sides.flat_map(|side| coach::stable_discs(session.position(), side).iter()).map(|square| {
        let size = (grid.cell * 0.36).clamp(16.0, 30.0);
        let place = grid.rect(square, 1.0);
        let place =
            Rect::from_center_size(vec2(place.min.x, place.max.y) + vec2(0.55, -0.55) * size, Vec2::splat(size));
        let spoken = Spoken::Label(t!(ui, "square-stable", square = square.to_string()));
        let badge = row(0.0).at(place).centre().circle().fill(colors.accent).border(1.0, colors.card_text);
        badge.spoken(spoken).child(ui.icon("lock", size * 0.7, colors.card_text))
    });
    let layer = || View::default().cover();
    over_the_squares(&ui.layout, &shake).child(layer().children(numbers)).child(layer().children(locks))
}
