//! The sea chart and its opponents, read from `assets/voyage/voyage.toml` and `route.toml`, which describe
//! their own keys.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use engine::{Level, Options, Style};
use include_dir::{Dir, include_dir};
use rules::{Goal, Outcome, Position, Rules, Side, Step};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/voyage");
static VOYAGE: LazyLock<Voyage> = LazyLock::new(|| {
    let mut voyage: Voyage = parse("voyage.toml");
    let mut route: BTreeMap<String, Vec<[f32; 2]>> = parse("route.toml");
    for island in &mut voyage.islands {
        island.approach = route.remove(&island.id).expect("the route leads to every island");
    }
    voyage
});

/// The built-in voyage, parsed on first use.
pub fn voyage() -> &'static Voyage {
    &VOYAGE
}

/// A file's contents. The name keeps serde from trying to borrow them from the manifest.
type Svg = &'static [u8];

/// A sea chart, and the islands on it.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Voyage {
    /// The map, as the bytes of an SVG file.
    #[serde(deserialize_with = "embedded")]
    pub chart: Svg,
    /// Width and height, in the units of [`Island::centre`].
    pub chart_size: [f32; 2],
    /// In sailing order.
    #[serde(rename = "island")]
    pub islands: Vec<Island>,
}

/// One stop of the voyage: an opponent, and the rules that it plays by.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Island {
    /// The name that stars are stored under, and that its message keys are made from.
    pub id: String,
    /// From the chart's top left.
    pub centre: [f32; 2],
    /// Points on the water that the ship passes on its way from the island before. It moors at the last.
    #[serde(skip)]
    pub approach: Vec<[f32; 2]>,
    /// How well the opponent plays.
    pub level: Level,
    /// Which moves the opponent favours.
    #[serde(default)]
    pub style: Style,
    /// The size and variant that are played here.
    pub rules: Rules,
    /// The least margins that earn a second and a third star.
    pub stars: [i16; 2],
    /// The opponent's faces.
    pub portraits: Portraits,
}

/// An opponent's face in each mood, as the bytes of SVG files.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Portraits {
    /// At rest.
    #[serde(deserialize_with = "embedded")]
    pub calm: Svg,
    /// When play goes its way.
    #[serde(deserialize_with = "embedded")]
    pub pleased: Svg,
    /// When play goes against it.
    #[serde(deserialize_with = "embedded")]
    pub dismayed: Svg,
    /// When it has won.
    #[serde(deserialize_with = "embedded")]
    pub celebrating: Svg,
}

/// An occasion for an opponent to speak, named from the opponent's side: `Won` follows the player's defeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Talk {
    /// Before the first move.
    Greeting,
    /// A move went the opponent's way.
    Pleased,
    /// A move went the player's way.
    Dismayed,
    /// The opponent won the game.
    Won,
    /// The player won the game.
    Lost,
    /// The game ended level.
    Drew,
}

impl Voyage {
    /// The island with this [id](Island::id), if there is one.
    pub fn island(&self, id: &str) -> Option<&Island> {
        self.islands.iter().find(|island| island.id == id)
    }
}

impl Island {
    /// The side that the player takes on every island, because the portraits are dark discs.
    pub const PLAYER: Side = Side::White;
    /// The most that one island can earn.
    pub const MOST_STARS: u8 = 3;

    /// The message key of the island's name.
    pub fn name_key(&self) -> String {
        format!("island-{}", self.id)
    }

    /// The message key of the opponent's name.
    pub fn opponent_key(&self) -> String {
        format!("island-{}-opponent", self.id)
    }

    /// A sentence on how the opponent plays, and on the island's rules.
    pub fn about_key(&self) -> String {
        format!("island-{}-about", self.id)
    }

    /// The message key of what the opponent says on this occasion.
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
    /// Every occasion, the greeting first and the endings last.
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

fn parse<T: DeserializeOwned>(name: &str) -> T {
    let file = FILES.get_file(name).expect("the voyage is embedded");
    toml::from_slice(file.contents()).expect("the built-in voyage is sound")
}

fn embedded<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Svg, D::Error> {
    let path = String::deserialize(deserializer)?;
    FILES.get_file(&path).map(|file| file.contents()).ok_or_else(|| D::Error::custom(format!("{path} is missing")))
}
