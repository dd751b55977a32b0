//! The sea chart and its opponents, read from `assets/voyage/voyage.toml`, which describes its own keys.

use std::sync::LazyLock;

use engine::{Level, Options, Style};
use include_dir::{Dir, include_dir};
use rules::{Goal, Outcome, Position, Rules, Side, Step};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/voyage");
static VOYAGE: LazyLock<Voyage> = LazyLock::new(|| {
    let file = FILES.get_file("voyage.toml").expect("the voyage is embedded");
    toml::from_slice(file.contents()).expect("the built-in voyage is sound")
});

pub fn voyage() -> &'static Voyage {
    &VOYAGE
}

/// A file's contents. The name keeps serde from trying to borrow them from the manifest.
type Svg = &'static [u8];

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Voyage {
    #[serde(deserialize_with = "embedded")]
    pub chart: Svg,
    /// Width and height, in the units of [`Island::centre`].
    pub chart_size: [f32; 2],
    /// In sailing order.
    #[serde(rename = "island")]
    pub islands: Vec<Island>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Island {
    pub id: String,
    /// From the chart's top left.
    pub centre: [f32; 2],
    pub level: Level,
    #[serde(default)]
    pub style: Style,
    pub rules: Rules,
    /// The least margins that earn a second and a third star.
    pub stars: [i16; 2],
    pub portraits: Portraits,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Portraits {
    #[serde(deserialize_with = "embedded")]
    pub calm: Svg,
    #[serde(deserialize_with = "embedded")]
    pub pleased: Svg,
    #[serde(deserialize_with = "embedded")]
    pub dismayed: Svg,
    #[serde(deserialize_with = "embedded")]
    pub celebrating: Svg,
}

/// An occasion for an opponent to speak, named from the opponent's side: `Won` follows the player's defeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Talk {
    Greeting,
    Pleased,
    Dismayed,
    Won,
    Lost,
    Drew,
}

impl Voyage {
    pub fn island(&self, id: &str) -> Option<&Island> {
        self.islands.iter().find(|island| island.id == id)
    }
}

impl Island {
    /// The side that the player takes on every island, because the portraits are dark discs.
    pub const PLAYER: Side = Side::White;
    pub const MOST_STARS: u8 = 3;

    pub fn name_key(&self) -> String {
        format!("island-{}", self.id)
    }

    pub fn opponent_key(&self) -> String {
        format!("island-{}-opponent", self.id)
    }

    /// A sentence on how the opponent plays, and on the island's rules.
    pub fn about_key(&self) -> String {
        format!("island-{}-about", self.id)
    }

    pub fn talk_key(&self, talk: Talk) -> String {
        format!("island-{}-{}", self.id, ["greeting", "pleased", "dismayed", "won", "lost", "drew"][talk as usize])
    }

    /// What the engine needs beside [`level`](Self::level) to play as this opponent.
    pub fn options(&self) -> Options {
        Options::default().style(self.style)
    }

    /// From 1 to 3 for a win, by its margin; otherwise 0.
    pub fn stars_for(&self, end: &Position) -> u8 {
        let margin = end.margin(Self::PLAYER).unwrap_or(0);
        [1, self.stars[0], self.stars[1]].into_iter().map(|least| u8::from(margin >= least)).sum()
    }
}

impl Talk {
    pub const ALL: [Self; 6] = [Self::Greeting, Self::Pleased, Self::Dismayed, Self::Won, Self::Lost, Self::Drew];

    /// What the opponent has to say after a move: on the result, a forced pass, a corner or a big flip.
    pub fn after(step: &Step) -> Option<Self> {
        if let Some(outcome) = step.after.outcome() {
            return Some(match outcome {
                Outcome::Win(Island::PLAYER) => Self::Lost,
                Outcome::Win(_) => Self::Won,
                Outcome::Draw => Self::Drew,
            });
        }
        let Rules { size, goal, .. } = step.after.rules();
        let is_haul = size.corners().contains(&step.played.square) || step.played.flips.len() >= u16::from(size.get());
        let gainer = match goal {
            Goal::Most if is_haul || step.after.passed().is_some() => step.played.side,
            Goal::Fewest if is_haul => !step.played.side,
            _ => return None,
        };
        Some(if gainer == Island::PLAYER { Self::Dismayed } else { Self::Pleased })
    }
}

fn embedded<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Svg, D::Error> {
    let path = String::deserialize(deserializer)?;
    FILES.get_file(&path).map(|file| file.contents()).ok_or_else(|| D::Error::custom(format!("{path} is missing")))
}
