//! The one table of shortcuts. Each feature adds its own, and the keys, the gamepad and the help page read it.

use bevy::prelude::*;

use crate::base::{Menu, Screen, at_the_board};
use crate::widgets::view::Action;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shortcuts>().add_observer(run_shortcut);
}

#[derive(Resource, Default)]
pub(crate) struct Shortcuts(Vec<Shortcut>);

pub(crate) struct Shortcut {
    chord: Chord,
    button: Option<GamepadButton>,
    action: Action,
    /// Its line on the help page: the messages `keys-TOPIC` and `keys-TOPIC-do`. Shortcuts may share one.
    topic: &'static str,
    needs_the_board: bool,
    repeats: bool,
}

/// Triggered, it runs the shortcut that it is bound to.
#[derive(Event, Clone, Copy, PartialEq, Eq)]
pub(super) enum Chord {
    Letter(char),
    Control(char),
    Button(GamepadButton),
}

impl Shortcut {
    pub(crate) fn letter(letter: char, topic: &'static str, action: impl Into<Action>) -> Self {
        let (chord, action) = (Chord::Letter(letter), action.into());
        Self { chord, button: None, action, topic, needs_the_board: false, repeats: false }
    }

    /// A letter with Ctrl.
    pub(crate) fn control(letter: char, topic: &'static str, action: impl Into<Action>) -> Self {
        Self { chord: Chord::Control(letter), ..Self::letter(letter, topic, action) }
    }

    pub(crate) fn or_button(self, button: GamepadButton) -> Self {
        Self { button: Some(button), ..self }
    }

    /// Only while the board shows with nothing over it.
    pub(crate) fn on_the_board(self) -> Self {
        Self { needs_the_board: true, ..self }
    }

    /// Again and again while its key is held.
    pub(crate) fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }
}

impl Shortcuts {
    fn find(&self, chord: Chord) -> Option<&Shortcut> {
        self.0.iter().find(|shortcut| shortcut.chord == chord || shortcut.button.map(Chord::Button) == Some(chord))
    }

    pub(super) fn repeats(&self, letter: char) -> bool {
        self.find(Chord::Letter(letter)).is_some_and(|shortcut| shortcut.repeats)
    }

    /// The plain letters first, and each kind in the order added.
    pub(crate) fn topics(&self) -> Vec<&'static str> {
        let mut shortcuts: Vec<_> = self.0.iter().collect();
        shortcuts.sort_by_key(|shortcut| matches!(shortcut.chord, Chord::Control(_)));
        let mut topics: Vec<_> = shortcuts.iter().map(|shortcut| shortcut.topic).collect();
        topics.dedup();
        topics
    }
}

pub(crate) trait AddShortcut {
    fn add_shortcut(&mut self, shortcut: Shortcut) -> &mut Self;
}

impl AddShortcut for App {
    fn add_shortcut(&mut self, shortcut: Shortcut) -> &mut Self {
        self.world_mut().resource_mut::<Shortcuts>().0.push(shortcut);
        self
    }
}

fn run_shortcut(
    chord: On<Chord>,
    shortcuts: Res<Shortcuts>,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    mut commands: Commands,
) {
    if let Some(shortcut) = shortcuts.find(*chord)
        && (!shortcut.needs_the_board || at_the_board(screen, menu))
    {
        shortcut.action.trigger(&mut commands);
    }
}
