//! A walk through every screen and menu, for the tests that must hold on all of them.

use std::collections::BTreeSet;

use ::online::{Action, Proposal};
use bevy::prelude::*;
use turncoat::probe;

use crate::harness::{BEFORE_WIPE_OUT, TestGame};
use crate::online::{Club, Friend};

/// Calls `check` at each stop. A screen or a menu that is added to the game fails the walk until it is visited.
pub(crate) fn visit_every_screen(flags: &str, check: impl FnMut(&mut TestGame)) {
    let mut tour =
        Tour { game: TestGame::having_played(&format!("{flags} --moves {BEFORE_WIPE_OUT}")), check, seen: default() };
    tour.look();
    tour.game.press("t c 5 Enter");
    tour.look();
    tour.visit(&[
        "Your name",
        "Done",
        "Final board",
        "Review",
        "One move back",
        "Play on",
        "Close",
        "Comment",
        "Save",
        "Analysis",
        "Explorer",
        "Tools",
        "Edit",
        "Export",
        "Close",
        "Menu",
        "Music",
        "Close",
    ]);
    tour.visit(&[
        "Menu",
        "Main menu",
        "New game",
        "Clock and handicap",
        "Game clock: more",
        "Different times",
        "2",
        "Done",
        "Back",
    ]);
    tour.visit(&["Who is playing?"]);
    tour.game.tab_to("Your name");
    tour.game.type_text("Ada");
    tour.visit(&["Save", "Delete Ada", "Keep", "Back", "How to play", "Back", "Settings", "Back"]);
    tour.visit(&[
        "High scores",
        "My record",
        "Rival",
        "Back",
        "Back",
        "Back",
        "Medals",
        "Back",
        "Skins",
        "Mix and match",
        "Back",
    ]);
    tour.visit(&["Make your own"]);
    for side in ["dark.png", "light.png"] {
        let file = tour.game.folder().join(side);
        image::RgbImage::new(8, 8).save(&file).unwrap();
        tour.game.drop_file(file);
    }
    tour.visit(&["Play", "Menu", "Skins", "Edit this skin", "Delete this skin", "Delete", "Back", "Menu", "Main menu"]);
    tour.visit(&["Voyage", "Driftwood Cove", "Play", "Menu", "Resign", "Keep playing", "Menu", "Main menu"]);
    tour.visit(&["Lessons", "The last word", "Menu", "Main menu", "Puzzles", "Today’s puzzle", "Menu"]);
    tour.visit(&["My games", "Delete", "Keep it"]);
    tour.play_at_a_club();
    tour.game.paste("(;GM[2]PB[Jonathan Cerf]PW[Takuya Mimura]EV[World Championship];B[fe](;W[df]C[The usual])(;W[ff]C[Sharper]))(;GM[2];B[dc])");
    tour.look();
    tour.visit(&["Keep the file", "Jonathan", "Side line", "Delete this side line", "Keep it"]);
    tour.visit(&["Analysis", "Explorer", "Menu", "My games", "Library"]);
    tour.visit(&["Delete the clipboard", "Keep it", "Back", "Openings", "Tiger", "Drill"]);
    assert_eq!(tour.seen, probe::places().into_iter().collect());
}

struct Tour<F> {
    game: TestGame,
    check: F,
    seen: BTreeSet<String>,
}

impl<F: FnMut(&mut TestGame)> Tour<F> {
    fn look(&mut self) {
        self.game.settle();
        self.seen.extend(probe::place(self.game.world()));
        (self.check)(&mut self.game);
    }

    fn play_at_a_club(&mut self) {
        let club = Club::start();
        let _busy = club.fill_the_lobby();
        self.visit(&["Back", "Menu", "Main menu", "Play together", "Host a game", "Open the room", "Stop hosting"]);
        self.game.tab_to("Link or address");
        self.game.type_text(club.link().place());
        self.visit(&["Join", "New game", "Open the room", "Play the computer", "Close", "Copy the link"]);
        let friend = Friend::joins(&probe::clipboard(self.game.world()).unwrap());
        self.game.wait_until(|game| game.offers("Say something"));
        self.visit(&["Say something", "Close", "Menu", "Resume"]);
        friend.acts(Action::Propose(Proposal::Draw));
        self.game.wait_for_text("Robin offers a draw");
        self.look();
        self.game.choose("Yes");
        self.game.wait_for_text("Draw by agreement");
        self.look();
    }

    fn visit(&mut self, controls: &[&str]) {
        for name in controls {
            self.game.tab_to(name);
            self.game.choose(name);
            self.look();
        }
    }
}
