//! The whole game by keyboard, gamepad or touch alone.

use std::collections::BTreeSet;

use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use turncoat::probe;

use crate::harness::{BEFORE_WIPE_OUT, TestGame};
use crate::tour::visit_every_screen;

struct Pad(Entity);

impl Pad {
    fn plug_in(game: &mut TestGame) -> Self {
        let pad = game.world().spawn_empty().id();
        let connection = GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None };
        game.send_message(GamepadConnectionEvent::new(pad, connection));
        game.catch_up();
        Self(pad)
    }

    fn press(&self, game: &mut TestGame, buttons: &[GamepadButton]) {
        for (&button, value) in buttons.iter().flat_map(|button| [(button, 1.0), (button, 0.0)]) {
            game.send_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(self.0, button, value)));
            game.frame(default());
        }
        game.settle();
    }

    fn choose(&self, game: &mut TestGame, name: &str) {
        for _ in 0..100 {
            if probe::focused(game.world()).as_deref() == Some(name) {
                return self.press(game, &[GamepadButton::South]);
            }
            self.press(game, &[GamepadButton::RightTrigger]);
        }
        panic!("{name} cannot be reached");
    }
}

#[test]
fn tab_reaches_every_control_of_every_screen() {
    visit_every_screen("", |game| {
        let controls = game.controls();
        let mut reached = BTreeSet::new();
        for _ in 0..=controls.len() {
            game.press("Tab");
            reached.extend(probe::focused(game.world()));
        }
        assert_eq!(reached, controls.into_iter().collect(), "{:?}", probe::place(game.world()));
    });
}

#[test]
fn on_a_phone_every_control_is_as_large_as_a_fingertip() {
    let mut faults = BTreeSet::new();
    for (width, height) in [(750.0, 342.0), (390.0, 664.0)] {
        visit_every_screen(&format!("--window {width}x{height}"), |game| {
            let place = probe::place(game.world());
            for (name, rect) in probe::controls(game.world()) {
                if rect.size().min_element() < 44.0 || rect.min.x < 0.0 || rect.max.x > width {
                    faults.insert(format!("{width} wide, {place:?}: {name} is {} at {}", rect.size(), rect.min));
                }
            }
        });
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn arrows_go_to_the_nearest_control_and_a_closed_menu_gives_the_focus_back() {
    let mut game = TestGame::start("");
    game.choose("Classic");
    game.press("Esc Down Right");
    assert_eq!(probe::focused(game.world()).unwrap(), "Replay");
    game.press("Esc Up Enter");
    assert_eq!(game.transcript(), "d3");
}

#[test]
fn a_gamepad_alone_wins_a_game_and_signs_the_score() {
    use GamepadButton::*;
    let mut game = TestGame::having_played(&format!("--moves {BEFORE_WIPE_OUT}")).restart("");
    let pad = Pad::plug_in(&mut game);
    pad.press(&mut game, &[South]);
    pad.press(&mut game, &[DPadLeft, DPadDown, South]);
    assert!(game.title().contains("Black wins"));
    for control in ["Your name", "B", "o", "Done"] {
        pad.choose(&mut game, control);
    }
    game.assert_shows("Bo is number 1");
    pad.choose(&mut game, "Rematch");
    pad.press(&mut game, &[DPadUp, South]);
    pad.press(&mut game, &[West]);
    assert_eq!((game.transcript().as_str(), game.game().undone().len()), ("", 2));
}

#[test]
fn on_a_small_board_the_first_tap_previews_and_the_second_plays() {
    let mut game = TestGame::two_people("--size 16 --window 420x860");
    let [h7, g8] = ["h7", "g8"].map(|square| game.centre_of(square));
    game.tap(g8);
    game.tap(h7);
    assert_eq!((game.transcript().as_str(), probe::marks(game.world())), ("", 11));
    game.tap(h7);
    assert_eq!(game.transcript(), "h7");
    let undo = game.place_of("Undo");
    assert!(undo.y > game.centre_of("a16").y, "a tall window has its buttons beneath the board");
    game.tap(undo);
    assert_eq!(game.transcript(), "");
}

#[test]
fn on_a_large_board_one_tap_plays() {
    let mut game = TestGame::two_people("");
    let f5 = game.centre_of("f5");
    game.tap(f5);
    assert_eq!(game.transcript(), "f5");
}

#[test]
fn a_finger_scrolls_a_long_page_without_choosing_what_it_started_on() {
    let mut game = TestGame::start("--window 420x600");
    game.press("n");
    let (from, before) = (game.place_of("Champion"), game.place_of("4×4"));
    game.send_touch(TouchPhase::Started, from);
    game.send_touch(TouchPhase::Moved, from - Vec2::Y * 30.0);
    game.send_touch(TouchPhase::Ended, from - Vec2::Y * 30.0);
    game.catch_up();
    assert!((before.y - game.place_of("4×4").y - 30.0).abs() <= 1.0);
    assert!(!game.shows("For the brave"));
}
