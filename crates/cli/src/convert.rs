//! `convert`: games from any format into another, or into a picture.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use records::{Detail, Format, WriteError};
use rules::{Game, Preset, RuleFlags};
use skins::{Skin, Skins};
use storage::Store;

use crate::game_file::GameFile;
use crate::output;

/// Convert games to another format, or draw one as a picture
#[derive(clap::Args)]
pub(crate) struct Convert {
    /// Any format, told by its content; - is standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// Written by its ending: .txt, .pgn, .ggf, .sgf, .obf, .png (the last position) or .gif (the game)
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Only this game of the file, counted from 1 [default: all; for a picture, the first]
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// The skin of a picture [default: that of the game's preset]
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    /// The folder whose themes/ holds your own skins [default: the game's]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Clone, Copy)]
enum Target {
    Text(Format),
    Png,
    Gif,
}

impl Target {
    fn of(path: &Path) -> anyhow::Result<Self> {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "png" => Ok(Self::Png),
            "gif" => Ok(Self::Gif),
            ending => Format::from_extension(ending).map(Self::Text).with_context(|| {
                format!("cannot write {}: end its name in .txt, .pgn, .ggf, .sgf, .obf, .png or .gif", path.display())
            }),
        }
    }
}

impl Convert {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let target = Target::of(&self.output)?;
        let is_input = |path| fs::canonicalize(&self.input).is_ok_and(|input| input == path);
        ensure!(!fs::canonicalize(&self.output).is_ok_and(is_input), "OUT is the same file as IN: choose another name");
        let file = GameFile::open(&self.input, self.rules.rules(), self.game)?;
        let game = &file.records[0].game;
        let bytes = match target {
            Target::Text(format) => text(&file, format)?.into_bytes(),
            Target::Png => skins::position_png(&self.skin_for(game)?, game.position(), game.moves().last().copied())?,
            Target::Gif => skins::game_gif(&self.skin_for(game)?, game)?,
        };
        output::save(&self.output, &bytes)?;
        tell_what_is_left_out(&file, target);
        file.report_faults()
    }

    fn skin_for(&self, game: &Game) -> anyhow::Result<Skin> {
        let skins = Skins::scan(Store::open(self.data_dir.as_deref()).themes_dir().as_deref());
        let Some(name) = &self.theme else {
            let preset =
                self.rules.preset.or(Preset::ALL.iter().copied().find(|preset| preset.rules() == game.rules()));
            return Ok(preset.and_then(|preset| skins.get(preset.name())).unwrap_or(skins.fallback()).clone());
        };
        skins.get(name).cloned().with_context(|| {
            skins.broken().iter().for_each(output::tell);
            format!("there is no theme {name:?}: choose {}", skins.iter().map(Skin::id).collect::<Vec<_>>().join(", "))
        })
    }
}

fn text(file: &GameFile, format: Format) -> anyhow::Result<String> {
    match records::write(&file.records, format) {
        // The player knows a game by its place in the file, where the bad games count too.
        Err(WriteError::CannotHold { game, format, what }) => {
            bail!(WriteError::CannotHold { game: file.numbers[game - 1], format, what })
        }
        written => Ok(written?),
    }
}

fn tell_what_is_left_out(file: &GameFile, target: Target) {
    if let Target::Text(format) = target {
        let omitted = format.omits(&file.records);
        if !omitted.is_empty() {
            let omitted: Vec<_> = omitted.iter().map(ToString::to_string).collect();
            output::tell(format_args!("note: {format} has no place for the {}", omitted.join(", ")));
        }
        let unclear = file.records.iter().find(|record| record.has_unclear_date()).and_then(|r| r.date.as_ref());
        if let Some(date) = unclear.filter(|_| !omitted.contains(&Detail::Date)) {
            output::tell(format_args!(
                "note: a date such as {date:?} is unclear, and is left as it is: write YYYY-MM-DD"
            ));
        }
    } else if file.records.len() > 1 {
        output::tell(format_args!("note: only game {} is drawn; choose another with --game", file.numbers[0]));
    }
}
