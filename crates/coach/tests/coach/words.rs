//! The keys that the coach hands out, against the English messages.

use std::collections::BTreeSet;

use engine::{Engine, Level, Stop};
use fluent_bundle::FluentResource;
use turncoat_coach::{
    Attempt, AttemptState, Cause, Grade, LessonRun, Retry, Suggestion, Talk, lessons, puzzles, voyage,
};

use crate::lessons::finish_step;

const ENGLISH: &str = include_str!("../../../../assets/locales/en/coach.ftl");

pub(crate) fn messages() -> impl Iterator<Item = (&'static str, &'static str)> {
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
    // The explanations' own tests see each of their messages given.
    let written = messages().map(|(key, _)| key.to_owned()).filter(|key| !key.starts_with("why-")).collect();
    assert_eq!(keys.symmetric_difference(&written).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn messages_are_short_and_name_no_discs_colour() {
    for (key, text) in messages() {
        // An argument stands for a square or a count.
        let text = text.split(['{', '}']).step_by(2).collect::<Vec<_>>().join("p16").to_lowercase();
        assert!(text.len() <= 140 && !text.contains("black") && !text.contains("white"), "{key}");
    }
}

#[test]
fn every_language_explains_with_the_same_squares_and_counts_in_a_narrow_panel() {
    let arguments = |text: &str| text.split(['{', '}']).skip(1).step_by(2).map(str::to_owned).collect::<BTreeSet<_>>();
    for language in ["en", "nb", "sk", "id"] {
        let path = format!("{}/../../assets/locales/{language}/coach.ftl", env!("CARGO_MANIFEST_DIR"));
        let file = std::fs::read_to_string(path).unwrap();
        for (key, english) in messages().filter(|(key, _)| key.starts_with("why-")) {
            let text = file.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = ")).unwrap();
            assert_eq!(arguments(text), arguments(english), "{language} {key}");
            let shown = text.split(['{', '}']).step_by(2).collect::<Vec<_>>().join("f5");
            assert!(shown.chars().count() <= 110, "{language} {key}");
        }
    }
}
