//! `serve`: a club's server.

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::Context;
use online::Link;
use server::{Config, Limits, Server};
use skins::Skins;
use storage::Store;

use crate::output;

/// Run a server for a club: a lobby, private rooms, ratings, and a page to play in
#[derive(clap::Args)]
pub(crate) struct Serve {
    /// Port 0 picks a free one, and 0.0.0.0 is every network
    #[arg(long, value_name = "ADDRESS:PORT", default_value_t = (Ipv4Addr::LOCALHOST, online::DEFAULT_PORT).into())]
    listen: SocketAddr,
    /// Holds server.sqlite, and the club's own skins in themes/ [default: the game's own folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Lets the browser build connect from where it is hosted, such as https://games.example
    #[arg(long, value_name = "ORIGIN", value_parser = origin)]
    allow_origin: Vec<String>,
    /// The most rooms in use at once
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms)]
    max_rooms: usize,
    /// The most connections, and the most rooms, from one address
    #[arg(long, value_name = "N", default_value_t = Limits::default().connections_from_one_address)]
    max_per_address: usize,
}

/// A browser sends only this much of a page's address, so anything else would silently let nobody in.
fn origin(text: &str) -> Result<String, &'static str> {
    let link = text.parse::<Link>().ok().filter(|link| !link.place().contains('/') && link.room().is_none());
    let link = link.filter(|_| text.contains("://"));
    link.map(String::from).ok_or("an origin is written as https://games.example, without a path")
}

impl Serve {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let themes = Store::open(self.data_dir.as_deref()).themes_dir();
        let themes = themes.context("this user has no home folder: give --data-dir")?;
        let mut config = Config::club(self.listen, Skins::scan(Some(&themes)));
        config.database = Some(themes.with_file_name("server.sqlite"));
        config.allowed_origins = self.allow_origin;
        config.limits.rooms = self.max_rooms;
        config.limits.connections_from_one_address = self.max_per_address;
        config.limits.rooms_from_one_address = self.max_per_address;
        config.log = Box::new(|line| output::tell(line));
        let server = Server::start(config)?;
        writeln!(io::stdout(), "listening on http://{}", server.address())?;
        server.serve_for_ever();
        Ok(())
    }
}
