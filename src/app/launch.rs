//! What the command line asks for, checked before any window opens.

use anyhow::{Context, bail};
use bevy::prelude::*;
use records::ReadOptions;
use skins::{Skin, Skins};
use storage::SavedGame;

use super::flags::Flags;
use crate::base::Listening;
use crate::features::exchange::{Opened, to_saved};
use crate::features::new_game::preset_setup;
use crate::game::validation::{Mode, SessionRequest};
use crate::services::skin::ChooseSkin;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_launched_game.run_if(resource_exists::<Launch>).in_set(Listening));
}

#[derive(Resource, Default)]
pub(crate) struct Launch {
    pub(crate) skin: Option<String>,
    game: Option<(SavedGame, Mode)>,
    file: Option<Opened>,
}

impl Launch {
    pub(crate) fn from_flags(flags: &Flags, skins: &Skins) -> anyhow::Result<Self> {
        flags.theme.iter().try_for_each(|name| check_skin(name, skins))?;
        let mut setup = preset_setup(flags.rules.preset.unwrap_or_default());
        setup.rules = flags.rules.rules();
        setup.players.black = flags.black.unwrap_or(setup.players.black);
        setup.players.white = flags.white.unwrap_or(setup.players.white);
        let skin = flags.theme.clone().unwrap_or(setup.theme);
        let names_players = flags.black.is_some() || flags.white.is_some();
        let mut launch = Self { skin: Some(skin.clone()), ..default() };

        if let Some(path) = &flags.file {
            let reading = records::read_path(path, &ReadOptions::with_rules(setup.rules))
                .with_context(|| format!("cannot open {}", path.display()))?;
            match &reading.records[..] {
                [only] if names_players => {
                    let mut saved = to_saved(only, &skin);
                    (saved.players, saved.scored) = (setup.players, true);
                    launch.game = Some((saved, Mode::Play));
                }
                _ => launch.file = Some(Opened::from_file(path, Ok(reading))),
            }
        } else if flags.moves.is_some() || flags.rules.any() || names_players {
            let moves = flags.moves.as_deref().unwrap_or_default();
            let game = records::read_transcript(moves, setup.rules).context("--moves")?;
            let mut saved = SavedGame::new(game, setup.players, skin);
            saved.scored = saved.game.position().outcome().is_some();
            launch.game = Some((saved, Mode::Play));
        } else {
            launch.skin.clone_from(&flags.theme);
        }
        Ok(launch)
    }
}

fn check_skin(name: &str, skins: &Skins) -> anyhow::Result<()> {
    // A broken skin is known: the game starts in another, and says what is wrong with it.
    if skins.get(name).is_none() && skins.broken().iter().all(|broken| broken.skin != name) {
        let known: Vec<_> = skins.iter().map(Skin::id).collect();
        bail!("there is no theme {name:?}; there are {}", known.join(", "));
    }
    Ok(())
}

fn open_launched_game(mut launch: ResMut<Launch>, mut commands: Commands) {
    if let Launch { skin: Some(skin), game: None, file: None } = &*launch {
        commands.trigger(ChooseSkin(skin.clone()));
    }
    if let Some((saved, mode)) = launch.game.take() {
        commands.trigger(SessionRequest::start(saved, mode));
    }
    if let Some(opened) = launch.file.take() {
        commands.trigger(opened);
    }
    commands.remove_resource::<Launch>();
}
