//! The tutorial, read from `assets/lessons/lessons.toml`, which describes its own keys.

mod run;

use std::sync::LazyLock;

use rules::{Board, Square};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

pub use self::run::{LessonRun, LessonState, WrongTry};

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        lesson: Vec<Lesson>,
    }
    let file = include_str!("../../../../assets/lessons/lessons.toml");
    toml::from_str::<File>(file).expect("the built-in lessons are sound").lesson
});

/// In the order in which they are best taken.
pub fn lessons() -> &'static [Lesson] {
    &LESSONS
}

/// One lesson of the tutorial: a row of steps, played through a [`LessonRun`].
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    id: String,
    #[serde(rename = "step")]
    steps: Vec<Task>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Task {
    id: String,
    #[serde(default, deserialize_with = "diagram")]
    board: Option<Board>,
    #[serde(default)]
    point: Vec<Square>,
    accept: Option<Vec<Square>>,
    #[serde(default)]
    replies: Vec<Square>,
    #[serde(default)]
    to_the_end: bool,
}

impl Lesson {
    /// The name that progress is stored under, and that its message keys are made from.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The message key of its title.
    pub fn title_key(&self) -> String {
        format!("lesson-{}", self.id)
    }

    /// How many steps it has.
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }
}

fn diagram<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Board>, D::Error> {
    let board = records::read_board(&String::deserialize(deserializer)?);
    board.map(Some).ok_or_else(|| D::Error::custom("the diagram is not a board"))
}
