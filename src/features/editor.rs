//! The board editor: place discs, choose who moves, then play or analyse.

use bevy::prelude::*;
use rules::{Board, BoardSize, Goal, Position, Rules, Side};

use crate::base::{Go, Menu};
use crate::features::exchange::Exchange;
use crate::features::in_play::Stakes;
use crate::features::new_game::Start;
use crate::features::panel::{add_panel, export_tile, side_panel};
use crate::game::input::ChooseSquare;
use crate::game::validation::{Mode, Session, SessionRequest};
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{Control, View, column};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Brush(Some(Side::Black))).add_observer(paint_square).add_observer(apply_edit);
    app.add_observer(|chosen: On<ChooseBrush>, mut brush: ResMut<Brush>| brush.0 = chosen.0);
    add_panel(app, |session| session.mode() == Mode::Editor, panel);
}

/// What a click on a square puts there.
#[derive(Resource)]
struct Brush(Option<Side>);

#[derive(Event, Clone, Copy, Debug)]
struct ChooseBrush(Option<Side>);

#[derive(Event, Clone, Copy, Debug)]
enum Edit {
    ToMove(Side),
    Size(BoardSize),
    FewestWins,
    Clear,
    Reset,
}

fn set_up(rules: Rules, board: Board, anew: bool) -> SessionRequest {
    SessionRequest::SetUp { position: Box::new(Position::set_up(rules, board, rules.first)), anew }
}

/// A second click with the same brush takes the disc away again.
fn paint_square(chosen: On<ChooseSquare>, session: Res<Session>, brush: Res<Brush>, mut commands: Commands) {
    if session.mode() == Mode::Editor {
        let mut board = *session.position().board();
        board.set(chosen.0, brush.0.filter(|&side| board.get(chosen.0) != Some(side)));
        commands.trigger(set_up(session.game().rules(), board, false));
    }
}

fn apply_edit(edit: On<Edit>, session: Res<Session>, mut commands: Commands) {
    let (mut rules, mut board) = (session.game().rules(), *session.position().board());
    match *edit {
        Edit::ToMove(side) => rules.first = side,
        Edit::Size(size) if size != rules.size => board = Board::start(size),
        Edit::Size(_) => {}
        Edit::FewestWins => rules.goal = if rules.goal == Goal::Most { Goal::Fewest } else { Goal::Most },
        Edit::Clear => board = Board::empty(rules.size),
        Edit::Reset => board = Board::start(rules.size),
    }
    commands.trigger(set_up(rules, board, board != *session.position().board()));
}

fn panel(ui: Ui, session: Res<Session>, brush: Res<Brush>, stakes: Stakes) -> View {
    let (position, rules) = (session.position(), session.game().rules());
    let side_choice = |side: Side, control| ui.pictured_choice(Some(ui.piece(side, 28.0)), control);
    let brushes = Side::BOTH.map(|side| {
        side_choice(side, Control::choice(ui.side_name(side), brush.0 == Some(side), ChooseBrush(Some(side))))
    });
    let eraser = ui.choice(Control::choice(t!(ui, "brush-empty"), brush.0.is_none(), ChooseBrush(None)));
    let movers = Side::BOTH
        .map(|side| side_choice(side, Control::choice(ui.side_name(side), rules.first == side, Edit::ToMove(side))));
    let sizes = BoardSize::ALL
        .map(|size| ui.choice(Control::choice(size.get().to_string(), rules.size == size, Edit::Size(size))));
    let caution = match (position.turn(), position.passed()) {
        (None, _) => Some(t!(ui, "nobody-can-move")),
        (_, passed) => passed.map(|side| t!(ui, "pass-no-move", name = ui.side_name(side))),
    };
    let playable = position.turn().is_some() && !stakes.bar_advice();
    let go = [
        ui.button("play", Control::button(t!(ui, "play"), Go::Open(Menu::PlayOn)).enabled(playable)),
        ui.button("analysis", Control::button(t!(ui, "analyse"), Start::Replay).enabled(playable)),
    ];
    let body = ui
        .panel(12.0)
        .padding(14.0, 12.0)
        .children((!ui.layout.has_low_panel()).then(|| ui.heading(t!(ui, "board-editor"), 40.0).centre()))
        .child(ui.choices(t!(ui, "brush"), 3, brushes.into_iter().chain([eraser])))
        .child(ui.choices(t!(ui, "who-moves"), 2, movers))
        .child(ui.choices(t!(ui, "board-size"), 7, sizes))
        .child(ui.switch(Control::switch(t!(ui, "goal-fewest"), rules.goal == Goal::Fewest, Edit::FewestWins)))
        .child(column(0.0).grow().centre().children(caution.map(|words| ui.small(words).centre())))
        .children(stakes.warning(&ui.locale).map(|words| ui.caution(words)))
        .child(column(8.0).grid(2).children(go));
    let tools = [
        ui.tile("trash", Control::button(t!(ui, "clear"), Edit::Clear)),
        ui.tile("undo", Control::button(t!(ui, "reset"), Edit::Reset)),
        ui.tile("paste", Control::button(t!(ui, "paste"), Exchange::Paste)),
        export_tile(&ui),
    ];
    side_panel(&ui, body, tools)
}
