//! Where each key goes: to a text field, a control, the board, or a shortcut.

use bevy::prelude::*;

use super::{Aim, ChooseSquare, EditField, Field, Focus, Keystroke, Submitted, Targets, Typing};
use crate::ai_turn::AskForHint;
use crate::audio::MusicSwitch;
use crate::coach::ToggleAnalysis;
use crate::exchange::Exchange;
use crate::navigation::{Go, Menu, Screen, at_the_board};
use crate::session::{Mode, Session, SessionRequest};
use crate::theme::NextSkin;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(route).add_observer(steer).add_observer(shortcut);
}

/// A key that no text field wanted.
#[derive(Event)]
struct Steer(Keystroke);

#[derive(Event)]
struct Shortcut(char);

fn route(key: On<Keystroke>, mut focus: ResMut<Focus>, menu: Res<State<Menu>>, mut commands: Commands) {
    let spelling = *menu == Menu::Keyboard;
    match (key.event().clone(), focus.field) {
        (Keystroke::Text { text, .. }, None) if spelling && text != " " => commands.trigger(Typing::Text(text)),
        (Keystroke::Backspace, None) if spelling => commands.trigger(Typing::Erase),
        (Keystroke::Control('q'), _) => commands.trigger(Go::Exit),
        (Keystroke::Control('v'), Some(_)) => commands.trigger(Typing::Paste),
        (Keystroke::Control('v'), None) => commands.trigger(Exchange::Paste),
        (Keystroke::Control('c'), _) => commands.trigger(Exchange::Copy),
        (Keystroke::Control('o'), _) => commands.trigger(Exchange::Open),
        (Keystroke::Control('s'), _) => commands.trigger(Exchange::ChooseFormat),
        (Keystroke::Text { letter: Some(letter), .. }, Some(Field::Square)) => {
            commands.trigger(Typing::Text(letter.into()))
        }
        (Keystroke::Text { text, .. }, Some(_)) => commands.trigger(Typing::Text(text)),
        (Keystroke::Composing(text), _) => commands.trigger(Typing::Composing(text)),
        (Keystroke::Backspace, Some(_)) => commands.trigger(Typing::Erase),
        (Keystroke::Enter, Some(field)) => commands.trigger(Submitted(field)),
        (Keystroke::Choose, Some(field)) if *menu == Menu::None => commands.trigger(EditField(field)),
        (Keystroke::Escape, Some(Field::Square)) => focus.set(None),
        (Keystroke::Text { text, .. }, None) if text == " " => commands.trigger(Steer(Keystroke::Enter)),
        (Keystroke::Text { letter: Some(letter), .. } | Keystroke::Shortcut(letter), _) => {
            commands.trigger(Shortcut(letter))
        }
        (Keystroke::Text { .. }, None) => {}
        (key, _) => commands.trigger(Steer(key)),
    }
}

fn steer(
    key: On<Steer>,
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    session: Res<Session>,
    mut focus: ResMut<Focus>,
    mut aim: ResMut<Aim>,
    mut targets: Targets,
    mut commands: Commands,
) {
    let board_shows = at_the_board(screen, menu);
    let on_board = board_shows && focus.control.is_none();
    let replaying = board_shows && session.mode == Mode::Replay;
    focus.visible = true;
    match key.0 {
        Keystroke::Escape => commands.trigger(Go::Back),
        Keystroke::Next | Keystroke::Previous => focus.step(&mut targets, key.0 == Keystroke::Next, board_shows),
        Keystroke::Home if replaying => commands.trigger(SessionRequest::Seek(0)),
        Keystroke::End if replaying => commands.trigger(SessionRequest::Seek(usize::MAX)),
        Keystroke::Page(pages) => targets.scroll_by_pages(pages * 0.8),
        Keystroke::Arrow(direction) if on_board && replaying => commands.trigger(match direction {
            rules::Direction::LEFT | rules::Direction::UP => SessionRequest::Undo,
            _ => SessionRequest::Redo,
        }),
        Keystroke::Arrow(direction) if on_board => aim.move_cursor(direction, session.position().board().size()),
        Keystroke::Arrow(direction) if !focus.travel(&mut targets, direction) => match direction {
            rules::Direction::UP => targets.scroll_by_pages(-0.3),
            rules::Direction::DOWN => targets.scroll_by_pages(0.3),
            rules::Direction::LEFT if board_shows => focus.set(None),
            _ => {}
        },
        Keystroke::Enter | Keystroke::Choose if on_board => commands.trigger(ChooseSquare(aim.show_cursor())),
        Keystroke::Enter | Keystroke::Choose => {
            targets.control(focus.control).into_iter().for_each(|placed| placed.control.choose(&mut commands));
        }
        _ => {}
    }
}

fn shortcut(
    letter: On<Shortcut>,
    (screen, menu): (Res<State<Screen>>, Res<State<Menu>>),
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    match (letter.0, at_the_board(screen, menu)) {
        ('m', _) => commands.trigger(MusicSwitch::Toggle),
        ('s', _) => commands.trigger(NextSkin),
        ('n', _) => commands.trigger(Go::To(Screen::NewGame)),
        ('u', true) => commands.trigger(SessionRequest::Undo),
        ('y', true) => commands.trigger(SessionRequest::Redo),
        ('h', true) => commands.trigger(AskForHint),
        ('a', true) => commands.trigger(ToggleAnalysis),
        ('t', true) => {
            (focus.control, focus.field) = (None, Some(Field::Square));
            commands.trigger(Typing::Clear(Field::Square));
        }
        _ => {}
    }
}
