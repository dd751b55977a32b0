//! Moving between a replay's lines, and promoting and deleting them.

use bevy::prelude::*;
use records::MoveTree;
use rules::Square;

use crate::base::{Go, Menu, Notice};
use crate::game::validation::{LineEdit, Mode, Session, SessionRequest};
use crate::services::locale::{Locale, t};
use crate::widgets::Ui;
use crate::widgets::input::{AddShortcut, Shortcut};
use crate::widgets::view::{AddView, Control, View, row};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act_on_line).add_observer(delete_with_comments).add_menu(Menu::DeleteLine, confirm);
    app.add_shortcut(Shortcut::letter('g', "back-to-game", OnLine::BackToTheGame).on_the_board());
    app.add_shortcut(Shortcut::letter('v', "other-line", OnLine::NextAlternative).on_the_board());
}

#[derive(Event, Clone, Debug)]
enum OnLine {
    /// To the position where the line left the main one.
    BackToTheGame,
    /// To another move in place of the last.
    NextAlternative,
    Promote,
    /// It names the line's first move, so that a double click does not delete the next line too.
    Delete(Vec<Square>),
}

/// A line with comments, by its first move. Moves are soon played again, but words are not, so it asks first.
#[derive(Resource, Event, Clone, Debug)]
struct DeleteWithComments(Vec<Square>);

fn act_on_line(act: On<OnLine>, session: Res<Session>, locale: Res<Locale>, mut commands: Commands) {
    let (lines, path) = (session.lines(), session.game().moves());
    let request = match act.event() {
        _ if session.mode() != Mode::Replay => return,
        OnLine::BackToTheGame => SessionRequest::visit(&path[..lines.shared_with_main_line(path)]),
        OnLine::NextAlternative => {
            let Some((last, before)) = path.split_last() else { return };
            let branches = lines.branches(before);
            let next = branches.iter().skip_while(|&square| square != last).nth(1).or(branches.first());
            SessionRequest::visit(&Vec::from_iter(before.iter().chain(next).copied()))
        }
        OnLine::Promote => SessionRequest::EditLines(LineEdit::Promote(path.to_vec())),
        OnLine::Delete(first) if has_comments(lines, first) => {
            commands.insert_resource(DeleteWithComments(first.clone()));
            return commands.trigger(Go::Open(Menu::DeleteLine));
        }
        OnLine::Delete(first) => return delete(first, &locale, &mut commands),
    };
    commands.trigger(request);
}

fn has_comments(lines: &MoveTree, first: &[Square]) -> bool {
    lines.notes().iter().any(|(path, note)| path.starts_with(first) && note.comment().is_some())
}

fn name_of(first: &[Square]) -> String {
    first.last().map(Square::to_string).unwrap_or_default()
}

fn delete(first: &[Square], locale: &Locale, commands: &mut Commands) {
    commands.trigger(Notice::brief(t!(locale, "line-deleted", square = name_of(first))));
    commands.trigger(SessionRequest::EditLines(LineEdit::Delete(first.to_vec())));
}

fn delete_with_comments(line: On<DeleteWithComments>, locale: Res<Locale>, mut commands: Commands) {
    delete(&line.0, &locale, &mut commands);
    commands.trigger(Go::Open(Menu::None));
}

fn confirm(ui: Ui, line: Res<DeleteWithComments>) -> View {
    ui.ask_to_delete(t!(ui, "delete-line-question", square = name_of(&line.0)), line.clone())
}

/// What can be done with the side line that is on the board.
pub(super) fn line_tools(ui: &Ui, session: &Session) -> Option<View> {
    let path = session.game().moves();
    let first = &path[..=session.lines().fork_of(path)?];
    let delete =
        Control::button(t!(ui, "delete-line"), OnLine::Delete(first.to_vec())).enabled(!session.is_as_played(first));
    let tools = row(6.0)
        .stretch()
        .rigid()
        .child(ui.small_button("back", Control::button(t!(ui, "back-to-game"), OnLine::BackToTheGame)).flex_1())
        .child(ui.small_button("up", Control::button(t!(ui, "promote-line"), OnLine::Promote)).flex_1())
        .child(ui.icon_button("trash", delete));
    Some(tools)
}
