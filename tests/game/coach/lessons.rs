//! The tutorial.

use std::time::Duration;

use bevy::prelude::*;
use coach::{LessonRun, LessonState, lessons};
use turncoat::probe;

use super::{assert_rests, play_the_hint};
use crate::harness::TestGame;

#[test]
fn every_lesson_is_played_through_by_clicks_and_stays_ticked() {
    let mut game = TestGame::start("");
    game.choose("Lessons");
    game.choose("Flipping");
    for (index, lesson) in lessons().iter().enumerate() {
        game.assert_shows(&format!("Lesson {}", index + 1));
        let mut script = LessonRun::new(lesson);
        while script.state() != LessonState::Finished {
            if let Some(square) = script.accepted().iter().next() {
                game.play(&square.to_string());
                script.play(square).unwrap();
                while script.reply().is_some() {}
            } else {
                game.choose("Go on");
                script.next_step();
            }
            assert_eq!(probe::board_drawn(game.world()), *script.position().board(), "in {}", lesson.id());
        }
        game.choose(if index + 1 < lessons().len() { "Next lesson" } else { "Set sail!" });
    }
    assert_eq!(game.title(), "Voyage · Turncoat");
    game.restart("").assert_shows("10 of 10 done");
}

#[test]
fn a_wrong_try_in_a_lesson_gets_help_and_keys_alone_go_on() {
    let mut game = TestGame::start("");
    game.choose("Lessons");
    game.press("Enter");
    game.play("d3");
    assert_eq!(game.transcript(), "");
    game.assert_shows("for now, try the marked square");
    game.play("a1");
    game.assert_shows("Choose an empty square");
    game.press("t f 5 Enter t e 6 Enter");
    assert_eq!(game.transcript(), "f5", "the reply is the coach's to make");
    game.settle();
    assert_eq!(game.transcript(), "f5f6");
    game.press("u Enter");
    play_the_hint(&mut game);
    assert_eq!(game.transcript(), "f5f6e6");
    assert_rests(&mut game);
}

#[test]
fn a_lesson_leaves_the_skin_and_the_unfinished_game_alone() {
    let mut game = TestGame::two_people("--moves f5d6").restart("");
    game.press("s");
    let skin = probe::skin(game.world()).to_owned();
    game.choose("Lessons");
    game.choose("Corners");
    assert_eq!(probe::skin(game.world()), skin);
    game.play("h8");
    let mut game = game.restart("");
    game.choose("Continue");
    assert_eq!(game.transcript(), "f5d6");
}

#[test]
fn confetti_falls_at_the_end_of_a_lesson() {
    let mut game = TestGame::start("");
    game.choose("Lessons");
    game.choose("Corners");
    game.play("h8");
    game.choose("Go on");
    game.click("e1");
    game.wait(Duration::from_millis(1500));
    let falling = |game: &mut TestGame| {
        let mut names = game.world().query::<&Name>();
        names.iter(game.app.world()).filter(|name| name.as_str() == "Confetti").count()
    };
    assert!(falling(&mut game) > 20);
    game.wait(Duration::from_secs(4));
    assert_eq!(falling(&mut game), 0);
}
