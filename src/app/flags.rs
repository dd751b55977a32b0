//! The command line.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use bevy::prelude::*;
use rules::RuleFlags;
use storage::{BadName, Player, PlayerName};
use unicode_segmentation::UnicodeSegmentation;

use crate::services::locale::Language;
use crate::widgets::input::LONGEST_NAME;

/// Themed, animated Reversi. With no flag it opens the title screen
#[derive(clap::Parser, Resource, Clone, Debug)]
#[command(name = "turncoat", version)]
pub struct Flags {
    /// A game to open: a transcript, PGN, GGF, SGF, WTHOR or OBF file, or a game's link
    #[arg(conflicts_with = "moves")]
    pub(crate) file: Option<PathBuf>,
    /// Who plays black: human, novice, greedy, blocker, casual, club, expert, master or champion
    #[arg(long, value_name = "human|LEVEL")]
    pub(crate) black: Option<Player>,
    /// Who plays white
    #[arg(long, value_name = "human|LEVEL")]
    pub(crate) white: Option<Player>,
    /// Moves to begin with, such as f5d6c3
    #[arg(long, value_name = "TRANSCRIPT")]
    pub(crate) moves: Option<String>,
    /// Play as this player. A new name is a new player; the first name of all keeps the progress made so far
    #[arg(long, value_name = "NAME", value_parser = player_name)]
    pub(crate) name: Option<PlayerName>,
    /// Open a room with the rule flags, and print its link [default: 0.0.0.0:7878, which is every network]
    #[arg(long, value_name = "ADDRESS:PORT", require_equals = true, conflicts_with_all = ["file", "moves", "join"])]
    pub(crate) host: Option<Option<SocketAddr>>,
    /// Take the free seat of a room, or watch a full one. A server's address leads to its lobby
    #[arg(long, value_name = "LINK", conflicts_with_all = ["file", "moves"])]
    pub(crate) join: Option<String>,
    /// The skin: a built-in one, or the folder name of one of your own
    #[arg(long, value_name = "NAME")]
    pub(crate) theme: Option<String>,
    /// The language [default: the one in Settings, or else the system's]
    #[arg(long)]
    pub(crate) lang: Option<Language>,
    /// Keep settings, scores, games and skins here
    #[arg(long, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,
    /// The window's size [default: as you left it, or else 1280x800 cut to fit the screen]
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    pub(crate) window: Option<UVec2>,
    /// Save the first complete frame and exit; needs no display
    #[arg(long, value_name = "FILE.png")]
    pub(crate) screenshot: Option<PathBuf>,
    /// Make every chance repeat
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    #[command(flatten)]
    pub(crate) rules: RuleFlags,
}

pub(crate) const EVERY_NETWORK: SocketAddr =
    SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::UNSPECIFIED), online::DEFAULT_PORT);
pub(crate) const SMALLEST_WINDOW: u32 = 320;
const LARGEST_WINDOW: u32 = 8192;

fn window_size(text: &str) -> Result<UVec2, String> {
    let length = |text: &str| text.parse().ok().filter(|length| (SMALLEST_WINDOW..=LARGEST_WINDOW).contains(length));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(uvec2(length(width)?, length(height)?)));
    size.ok_or_else(|| {
        format!("write a width and a height from {SMALLEST_WINDOW} to {LARGEST_WINDOW}, such as 1280x800")
    })
}

fn player_name(text: &str) -> Result<PlayerName, String> {
    if text.trim().graphemes(true).count() > LONGEST_NAME {
        return Err(format!("a name has at most {LONGEST_NAME} letters"));
    }
    text.parse().map_err(|why: BadName| why.to_string())
}
