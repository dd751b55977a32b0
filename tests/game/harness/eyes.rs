//! What a player sees.

use bevy::prelude::*;
use rules::{Game, Position, Square};
use turncoat::probe;

use super::TestGame;

impl TestGame {
    pub(crate) fn game(&self) -> &Game {
        probe::game(self.app.world())
    }

    pub(crate) fn position(&self) -> Position {
        *self.game().position()
    }

    pub(crate) fn transcript(&self) -> String {
        self.game().transcript()
    }

    pub(crate) fn title(&self) -> &str {
        &self.app.world().get::<Window>(self.window).unwrap().title
    }

    pub(crate) fn drawn(&mut self, square: &str) -> Option<rules::Side> {
        probe::board_drawn(self.world()).get(square.parse::<Square>().unwrap())
    }

    pub(crate) fn controls(&mut self) -> Vec<String> {
        probe::controls(self.world()).into_iter().map(|(name, _)| name).collect()
    }

    pub(crate) fn offers(&mut self, name: &str) -> bool {
        self.controls().iter().any(|other| other == name)
    }

    pub(crate) fn texts(&mut self) -> Vec<String> {
        self.app.world_mut().query::<&Text>().iter(self.app.world()).map(|text| text.0.clone()).collect()
    }

    pub(crate) fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    pub(crate) fn assert_shows(&mut self, words: &str) {
        assert!(self.shows(words), "{words:?} is not among {:?}", self.texts());
    }
}
