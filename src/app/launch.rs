//! What the command line asks for, checked before any window opens.

use std::path::Path;

use anyhow::{Context, bail};
use bevy::prelude::*;
use records::{KeyedLink, Problem, ReadOptions};
use referee::{Origin, Terms};
use skins::{Skin, Skins};
use storage::StoredGame;

use super::flags::Flags;
use crate::base::Listening;
use crate::features::exchange::{OpenLink, OpenRecord, Opened};
use crate::features::new_game::{preset_setup, seats_of};
use crate::game::validation::SessionRequest;
use crate::services::saving::Players;
use crate::services::skin::ChooseSkin;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_launched_game.run_if(resource_exists::<Launch>).in_set(Listening));
}

#[derive(Resource, Default)]
pub(crate) struct Launch {
    pub(crate) skin: Option<String>,
    opens: Option<Opens>,
}

enum Opens {
    Game(Box<StoredGame>),
    Record(Box<OpenRecord>),
    File(Opened),
    Link(Box<KeyedLink>),
}

impl Launch {
    pub(crate) fn from_flags(flags: &Flags, skins: &Skins) -> anyhow::Result<Self> {
        flags.theme.iter().try_for_each(|name| check_skin(name, skins))?;
        let mut setup = preset_setup(flags.rules.preset.unwrap_or_default());
        setup.rules = flags.rules.rules();
        setup.players.black = flags.black.unwrap_or(setup.players.black);
        setup.players.white = flags.white.unwrap_or(setup.players.white);
        let skin = flags.theme.clone().unwrap_or_else(|| setup.theme.clone());
        let names_players = flags.black.is_some() || flags.white.is_some();
        let mut launch = Self { skin: Some(skin.clone()), ..default() };

        if let Some(link) = flags.file.as_deref().and_then(link_in) {
            let link = link.context("cannot open the link")?;
            launch.skin = skins.find(&link.link.skin).map(|_| link.link.skin.clone());
            launch.opens = Some(Opens::Link(Box::new(link)));
        } else if let Some(path) = &flags.file {
            let reading = records::read_path(path, &ReadOptions::with_rules(setup.rules))
                .with_context(|| format!("cannot open {}", path.display()))?;
            launch.opens = Some(match &reading.records[..] {
                [only] if names_players => {
                    Opens::Record(Box::new(OpenRecord { record: only.clone(), seats: Some(seats_of(&setup)) }))
                }
                _ => Opens::File(Opened::from_file(path, Ok(reading))),
            });
        } else if flags.moves.is_some() || flags.rules.any() || names_players {
            let moves = flags.moves.as_deref().unwrap_or_default();
            let game = records::read_transcript(moves, setup.rules).context("--moves")?;
            let origin = if game.moves().is_empty() { Origin::Start } else { Origin::Elsewhere };
            launch.opens =
                Some(Opens::Game(Box::new(StoredGame::new(Terms::new(game, origin, seats_of(&setup)), skin))));
        } else {
            launch.skin.clone_from(&flags.theme);
        }
        Ok(launch)
    }
}

/// An argument that names no file may be a link.
fn link_in(argument: &Path) -> Option<Result<KeyedLink, Problem>> {
    KeyedLink::find(argument.to_str().filter(|_| !argument.exists())?)
}

fn check_skin(name: &str, skins: &Skins) -> anyhow::Result<()> {
    // A broken skin is known: the game starts in another, and says what is wrong with it.
    let missing = skins.lacking(name).unwrap_or_else(|| name.to_owned());
    if skins.find(name).is_none() && skins.broken().iter().all(|broken| broken.skin != missing) {
        let known: Vec<_> = skins.iter().map(Skin::id).collect();
        if skins.get(&missing).is_some() {
            bail!("the mix {name:?} names a character that the theme {missing:?} does not have");
        }
        bail!("there is no theme {missing:?}; there are {}", known.join(", "));
    }
    Ok(())
}

fn open_launched_game(mut launch: ResMut<Launch>, players: Res<Players>, mut commands: Commands) {
    match (launch.opens.take(), launch.skin.take()) {
        (Some(Opens::Game(game)), _) => commands.trigger(SessionRequest::play(players.claim(*game))),
        (Some(Opens::Record(record)), _) => commands.trigger(*record),
        (Some(Opens::File(file)), _) => commands.trigger(file),
        (Some(Opens::Link(link)), _) => commands.trigger(OpenLink(Ok(*link))),
        (None, Some(skin)) => commands.trigger(ChooseSkin(skin)),
        (None, None) => {}
    }
    commands.remove_resource::<Launch>();
}
