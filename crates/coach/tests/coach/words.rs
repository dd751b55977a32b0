//! The keys that the coach hands out, against the English messages.

use std::collections::BTreeSet;

use engine::{Engine, Level, Stop};
use fluent_bundle::FluentResource;
use turncoat_coach::{
    Attempt, AttemptState, Cause, Grade, LessonRun, Retry, Suggestion, Talk, lessons, puzzles, voyage,
};

use crate::lessons::finish_step;

const ENGLISH: &str = include_str!("../../../../assets/locales/en/coach.ftl");

fn messages() -> impl Iterator<Item = (&'static str, &'static str)> {
    ENGLISH.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" = "))
}

fn lesson_keys() -> Vec<String> {
    let mut keys = Vec::new();
    for lesson in lessons() {
        keys.push(lesson.title_key());
        let mut run = LessonRun::new(lesson);
        for _ in 0..lesson.step_count() {
            for wrong in (run.position().board().size().all() - run.accepted()).iter() {
                run.play(wrong).unwrap_err();
                keys.extend(run.help_key());
            }
            keys.push(run.text_key());
            finish_step(&mut run);
            keys.push(run.text_key());
            run.next_step();
        }
    }
    keys
}

fn puzzle_keys() -> Vec<&'static str> {
    let (mut keys, mut engine) = (vec!["puzzle-find-good-move"], Engine::new());
    for puzzle in &puzzles()[..90] {
        let mut attempt = Attempt::new(puzzle);
        keys.push(attempt.text_key());
        while !matches!(attempt.state(), AttemptState::Solved | AttemptState::Failed) {
            if attempt.position().legal_moves().iter().next().and_then(|first| attempt.play(first)).is_none() {
                attempt.advance(&mut engine, &Stop::default());
            }
            keys.push(attempt.text_key());
        }
    }
    keys
}

#[test]
fn every_key_has_a_message_and_every_message_a_key() {
    FluentResource::try_new(ENGLISH.to_owned()).map_err(|(_, errors)| errors).unwrap();
    let suggestions = [Suggestion::Stronger(Level::Club).key(), Suggestion::Gentler(Level::Club).key()];
    let fixed =
        [&Grade::ALL.map(Grade::key)[..], &Cause::ALL.map(Cause::key), &Retry::ALL.map(Retry::key), &suggestions];
    let mut keys: BTreeSet<_> = fixed.concat().into_iter().chain(puzzle_keys()).map(str::to_owned).collect();
    keys.extend(lesson_keys());
    for island in &voyage().islands {
        keys.extend([island.name_key(), island.opponent_key(), island.about_key()]);
        keys.extend(Talk::ALL.map(|talk| island.talk_key(talk)));
    }
    let written = messages().map(|(key, _)| key.to_owned()).collect();
    assert_eq!(keys.symmetric_difference(&written).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn messages_are_short_and_name_no_discs_colour() {
    for (key, text) in messages() {
        let text = text.to_lowercase();
        assert!(text.len() <= 140 && !text.contains("black") && !text.contains("white"), "{key}");
    }
}
