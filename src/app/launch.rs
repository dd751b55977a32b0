//! What the command line asks for, checked before any window opens.

use std::path::Path;

use anyhow::{Context, bail};
use bevy::prelude::*;
use online::{Link, Offer};
use records::{KeyedLink, Problem, ReadOptions};
use referee::{Origin, Terms};
use rules::{BySide, Side};
use skins::{Skin, Skins};
use storage::{Player, Store, StoredGame};

use super::flags::Flags;
use crate::base::{Listening, RunOptions};
use crate::features::exchange::{OpenLink, OpenRecord, Opened};
use crate::features::new_game::{preset_setup, seats_of};
use crate::features::online::{Entrance, Way};
use crate::game::validation::SessionRequest;
use crate::services::network::{FollowLink, room_link_in};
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
    Room(Link),
    Host(Box<Offer>),
    /// The same, once its server listens.
    Hosted(Box<Entrance>),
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

        if flags.host.is_some() {
            if [flags.black, flags.white].into_iter().flatten().any(|player| player != Player::Human) {
                bail!("--host opens a room for two people, so no side can be the computer's");
            }
            let mut offer = Offer::default();
            offer.rules = setup.rules;
            offer.skin = skin;
            offer.side = Side::BOTH.into_iter().find(|&side| host_asks_for(side, flags));
            launch.opens = Some(Opens::Host(Box::new(offer)));
        } else if let Some(link) = room_to_join(flags)? {
            launch.skin.clone_from(&flags.theme);
            launch.opens = Some(Opens::Room(link));
        } else if let Some(link) = flags.file.as_deref().and_then(link_in) {
            let link = link.context("cannot open the link")?;
            launch.skin = skins.find(&link.link.skin).map(|_| link.link.skin.clone());
            launch.opens = Some(Opens::Link(Box::new(link)));
        } else if let Some(path) = &flags.file {
            let reading = records::read_path(path, &ReadOptions::with_rules(setup.rules))
                .with_context(|| format!("cannot open {}", path.display()))?;
            launch.opens = Some(match &reading.records[..] {
                [only] if names_players => Opens::Record(Box::new(OpenRecord {
                    record: only.clone(),
                    seats: Some(seats_of(&setup)),
                    ply: None,
                })),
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

    /// Starts the server that `--host` asks for, so that a port in use is told of before any window opens.
    pub(crate) fn start_hosting(&mut self, store: &Store, players: &Players, run: &RunOptions) -> anyhow::Result<()> {
        let Some(Opens::Host(offer)) = self.opens.take_if(|opens| matches!(opens, Opens::Host(_))) else {
            return Ok(());
        };
        let entrance = Entrance::prepare(Way::Host(run.host_on, *offer), store, players.current(), run.saving_enabled);
        self.opens = Some(Opens::Hosted(Box::new(entrance.context("cannot host")?)));
        Ok(())
    }
}

/// With `--white human` alone, say. Otherwise the host moves first.
fn host_asks_for(side: Side, flags: &Flags) -> bool {
    let players = BySide { black: flags.black, white: flags.white };
    players[side] == Some(Player::Human) && players[!side] != Some(Player::Human)
}

fn room_to_join(flags: &Flags) -> anyhow::Result<Option<Link>> {
    match &flags.join {
        Some(text) => Ok(Some(text.parse().with_context(|| format!("cannot join {text:?}"))?)),
        None => Ok(flags.file.as_ref().filter(|file| !file.exists()).and_then(|file| room_link_in(file.to_str()?))),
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
        (Some(Opens::Room(link)), _) => commands.trigger(FollowLink(link)),
        (Some(Opens::Hosted(entrance)), _) => entrance.go_through(&mut commands),
        (None, Some(skin)) => commands.trigger(ChooseSkin(skin)),
        (None | Some(Opens::Host(_)), _) => {}
    }
    commands.remove_resource::<Launch>();
}
