//! The comment on the move that is on the board: showing it, and writing it.

use bevy::prelude::*;
use rules::Square;

use crate::base::{Go, Menu};
use crate::game::validation::{LineEdit, Mode, Session, SessionRequest};
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::input::{AddShortcut, Field, Shortcut, Submitted, Typing};
use crate::widgets::view::{AddView, Control, Spoken, View, column, row};

const COMMENT: Field = Field::Words("comment");
/// The card scrolls with the panel, but a file's comment may be a whole book.
const LONGEST_SHOWN: usize = 1500;

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Comment, menu)
        .add_observer(begin_comment)
        .add_observer(save_comment)
        .add_observer(remove_comment);
    app.add_shortcut(Shortcut::letter('c', "comment", WriteComment).on_the_board());
}

#[derive(Event, Clone, Copy, Debug)]
struct WriteComment;

#[derive(Event, Clone, Copy, Debug)]
struct RemoveComment;

fn comment(session: &Session) -> Option<&str> {
    session.lines().note(session.game().moves())?.comment()
}

fn begin_comment(_: On<WriteComment>, session: Res<Session>, mut commands: Commands) {
    if session.mode() == Mode::Replay {
        commands.trigger(Typing::Fill(COMMENT, comment(&session).unwrap_or_default().to_owned()));
        commands.trigger(Go::Open(Menu::Comment));
    }
}

fn save_comment(submitted: On<Submitted>, ui: Ui, session: Res<Session>, mut commands: Commands) {
    if submitted.0 == COMMENT {
        set_comment(session.game().moves(), ui.typed.get(COMMENT), &mut commands);
    }
}

fn remove_comment(_: On<RemoveComment>, session: Res<Session>, mut commands: Commands) {
    set_comment(session.game().moves(), "", &mut commands);
}

fn set_comment(path: &[Square], text: &str, commands: &mut Commands) {
    commands.trigger(SessionRequest::EditLines(LineEdit::Comment(path.to_vec(), text.to_owned())));
    commands.trigger(Go::Open(Menu::None));
}

pub(super) fn comment_button(ui: &Ui) -> View {
    ui.icon_button("comment", Control::button(t!(ui, "comment"), WriteComment))
}

fn readable(text: &str) -> String {
    let cut = text.char_indices().nth(LONGEST_SHOWN);
    cut.map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

pub(super) fn comment_card(ui: &Ui, session: &Session) -> Option<View> {
    let (text, accent) = (readable(comment(session)?), ui.colors().accent);
    let words = ui.sized(&text, 16.0).spoken(Spoken::Live(text)).flex_1();
    let card = row(8.0).rigid().padding(10.0, 5.0).round(12.0).fill(ui.colors().panel).border(2.0, accent);
    Some(card.child(ui.icon("comment", 20.0, accent)).child(words))
}

fn menu(ui: Ui, session: Res<Session>) -> View {
    let path = session.game().moves();
    let about = match path.last() {
        Some(square) => t!(ui, "move-number", number = path.len(), square = square.to_string()),
        None => t!(ui, "before-the-first-move"),
    };
    // The field is one line, and shows only the end of a long text.
    let typed = ui.typed.get(COMMENT);
    let whole = (typed.chars().count() > ui.wide_or_tall(50, 36)).then(|| ui.small(readable(typed)));
    let remove = Control::button(t!(ui, "delete"), RemoveComment).enabled(comment(&session).is_some());
    let buttons = column(10.0)
        .grid(3)
        .child(ui.button("check", Control::button(t!(ui, "save"), Submitted(COMMENT))))
        .child(ui.button("trash", remove))
        .child(ui.close_button());
    let field = ui.field(COMMENT, t!(ui, "comment"), "", true);
    ui.dialog(
        t!(ui, "comment"),
        640.0,
        column(12.0).child(ui.text(about).centre()).child(field).children(whole).child(buttons),
    )
}
