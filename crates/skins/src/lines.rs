//! What a character says: `lines.toml`.

use std::collections::BTreeMap;

use rules::Side;
use serde::Deserialize;
use toml::Spanned;

use crate::character::Role;
use crate::toml_text::{self, bad_value};
use crate::{Fault, Skin, SkinError, limits};

const FALLBACK_LANGUAGE: &str = "en";

/// What has happened, as the speaker sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Occasion {
    /// The game starts.
    Greeting,
    /// It turned many discs. A line may hold [`Lines::COUNT`].
    BigCapture,
    /// Many of its discs were turned. A line may hold [`Lines::COUNT`].
    BigLoss,
    /// It took a corner.
    CornerWon,
    /// The other side took a corner.
    CornerLost,
    /// It went ahead.
    TookLead,
    /// It fell behind.
    LostLead,
    /// It has no move.
    MustPass,
    /// The other side has no move.
    OtherPasses,
    /// Few squares are left.
    LastStretch,
    /// It won the game.
    Won,
    /// It lost the game.
    Lost,
    /// The game was drawn.
    Draw,
}

impl Occasion {
    /// Every occasion.
    pub const ALL: [Self; 13] = [
        Self::Greeting,
        Self::BigCapture,
        Self::BigLoss,
        Self::CornerWon,
        Self::CornerLost,
        Self::TookLead,
        Self::LostLead,
        Self::MustPass,
        Self::OtherPasses,
        Self::LastStretch,
        Self::Won,
        Self::Lost,
        Self::Draw,
    ];
}

/// All that one character can say in one language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lines(BTreeMap<Occasion, Vec<String>>);

impl Lines {
    /// Stands for the number of discs in a line. The built-in lines are grammatical for five or more.
    pub const COUNT: &'static str = "{count}";

    /// The lines to choose from, each without a line break; empty if it has nothing to say.
    pub fn of(&self, occasion: Occasion) -> &[String] {
        self.0.get(&occasion).map_or(&[], Vec::as_slice)
    }
}

impl Skin {
    /// What a side says in a language such as `nb` or `nb-NO`, or else in English. A skin without lines says nothing.
    /// Each call reads the file.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, has a fault in any of its languages, or is past a limit.
    pub fn lines(&self, side: Side, language: &str) -> Result<Lines, SkinError> {
        self.role(side).lines(language)
    }
}

impl Role<'_> {
    pub(crate) fn lines(self, language: &str) -> Result<Lines, SkinError> {
        let Some(file) = &self.member.table.lines else { return Ok(Lines::default()) };
        let text = self.home.read_text(file, limits::LINES_BYTES)?;
        let mut languages = parse(&text).map_err(|fault| fault.at(self.home.id(), file))?;
        let code = language.split_once('-').map_or(language, |(code, _region)| code);
        Ok(languages.remove(code).or_else(|| languages.remove(FALLBACK_LANGUAGE)).unwrap_or_default())
    }
}

type LinesFile = BTreeMap<Spanned<String>, BTreeMap<Occasion, Vec<Spanned<String>>>>;

fn parse(text: &str) -> Result<BTreeMap<String, Lines>, Fault> {
    let mut languages = BTreeMap::new();
    for (code, occasions) in toml_text::parse::<LinesFile>(text)? {
        if !is_language_code(code.get_ref()) {
            let why =
                format!("`{}` is not a language code of two or three small letters, such as `en`", code.get_ref());
            return Err(bad_value(text, &code, &why));
        }
        let mut lines = Lines::default();
        for (occasion, list) in occasions {
            if let Some(line) = list.get(limits::OCCASION_LINES) {
                let why = format!("an occasion has at most {} lines", limits::OCCASION_LINES);
                return Err(bad_value(text, line, &why));
            }
            for line in &list {
                check_line(line.get_ref(), occasion).map_err(|why| bad_value(text, line, &why))?;
            }
            lines.0.insert(occasion, list.into_iter().map(Spanned::into_inner).collect());
        }
        languages.insert(code.into_inner(), lines);
    }
    Ok(languages)
}

fn is_language_code(code: &str) -> bool {
    matches!(code.len(), 2 | 3) && code.bytes().all(|letter| letter.is_ascii_lowercase())
}

fn check_line(line: &str, occasion: Occasion) -> Result<(), String> {
    // Unicode's own line and paragraph separators do not count as control characters.
    let breaks_the_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    if line.trim().is_empty() {
        Err("a line cannot be blank".to_owned())
    } else if line.chars().count() > limits::LINE_CHARACTERS {
        Err(format!("a line has at most {} characters", limits::LINE_CHARACTERS))
    } else if line.contains(breaks_the_line) {
        Err("a line cannot hold a line break, a tab or another control character".to_owned())
    } else if line.contains(Lines::COUNT) && !matches!(occasion, Occasion::BigCapture | Occasion::BigLoss) {
        Err(format!("only big-capture and big-loss have a {}", Lines::COUNT))
    } else {
        Ok(())
    }
}
