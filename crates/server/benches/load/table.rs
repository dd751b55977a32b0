//! Two players who play one game after another, by a timetable that does not wait for the server.

use std::net::SocketAddr;
use std::ops::Range;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use online::{Epoch, Link, Offer, Reply, Request, Token};
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use referee::TimeControl;
use rules::{BySide, Side, SquareSet};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::{Result, WARM_UP};

/// A little under two seconds, so that chance never leaves 5,000 games short of 2,500 moves a second.
const BETWEEN_MOVES: Duration = Duration::from_millis(1980);

#[derive(Default)]
pub(crate) struct Played {
    /// From the time that each measured move was due, until its echo.
    pub(crate) waits: Vec<Duration>,
    pub(crate) ended: u32,
    /// With those that were not measured.
    pub(crate) acknowledged: u32,
}

pub(crate) struct Table {
    players: BySide<Line>,
    chance: SmallRng,
    ply: usize,
    turn: Option<Side>,
    legal: SquareSet,
    played: Played,
}

impl Table {
    /// Plays part of a game, so that games end at a steady rate from the start.
    pub(crate) async fn sit_down(address: SocketAddr, seed: u64) -> Result<Self> {
        let players = BySide { black: Line::open(address).await?, white: Line::open(address).await? };
        let (chance, played) = (SmallRng::seed_from_u64(seed), Played::default());
        let mut table = Self { players, chance, ply: 0, turn: None, legal: SquareSet::EMPTY, played };
        table.open_room().await?;
        for _ in 0..table.chance.random_range(0..60) {
            table.make_move().await?;
        }
        Ok(table)
    }

    /// Waits to be told the time to measure, and plays until it is over.
    pub(crate) async fn play(mut self, mut start: watch::Receiver<Option<Range<Instant>>>) -> Result<(Played, Self)> {
        self.idle(start.changed()).await??;
        let measured = start.borrow().clone().ok_or("no start")?;
        let mut slot = measured.start - WARM_UP + BETWEEN_MOVES.mul_f64(self.chance.random());
        loop {
            let due = slot + BETWEEN_MOVES.mul_f64(self.chance.random_range(0.0..0.5));
            if due >= measured.end {
                self.idle(sleep_until(measured.end)).await?;
                return Ok((std::mem::take(&mut self.played), self));
            }
            self.idle(sleep_until(due)).await?;
            let echoed = self.make_move().await?;
            if measured.contains(&due) {
                self.played.waits.push(echoed - due);
                self.played.ended += u32::from(self.ply == 0);
            }
            slot += BETWEEN_MOVES;
        }
    }

    async fn open_room(&mut self) -> Result<()> {
        let mut offer = Offer::default();
        offer.clocks = Some(BySide::from_fn(|_| TimeControl::new(Duration::from_mins(10), Duration::from_secs(2))));
        offer.rated = true;
        offer.listed = true;
        let BySide { black, white } = &mut self.players;
        black.send(&Request::Open { nonce: self.chance.random::<u32>().into(), offer }).await?;
        let new_room = |reply| match reply {
            Reply::Room(view) if view.result.is_none() && view.moves.is_empty() => Some(view),
            _ => None,
        };
        let room = black.wait_for(new_room).await?.id;
        white.send(&Request::Join { room, watch: false }).await?;
        let view = white.wait_for(new_room).await?;
        (self.ply, self.turn, self.legal) = (0, view.turn, view.legal);
        Ok(())
    }

    /// When the move was acknowledged. A game that it ends is replaced.
    async fn make_move(&mut self) -> Result<Instant> {
        let side = self.turn.ok_or("nobody is on turn")?;
        let square = self.legal.iter().choose(&mut self.chance).ok_or("there is no move")?;
        let (ply, thought_ms) = (self.ply + 1, Some(BETWEEN_MOVES.into()));
        self.players[side].send(&Request::Move { epoch: Epoch::default(), ply, square, thought_ms }).await?;
        let echo = |reply| if let Reply::Move(made) = reply { Some(made) } else { None };
        let made = self.players[side].wait_for(echo).await?;
        let echoed = Instant::now();
        if self.players[!side].wait_for(echo).await? != made || made.ply != ply {
            return Err("the two players were told of different moves".into());
        }
        self.played.acknowledged += 1;
        (self.ply, self.turn, self.legal) = (ply, made.turn, made.legal);
        if self.turn.is_none() {
            self.open_room().await?;
        }
        Ok(echoed)
    }

    /// Answers pings meanwhile.
    async fn idle<T>(&mut self, until: impl Future<Output = T>) -> Result<T> {
        let BySide { black, white } = &mut self.players;
        tokio::select! {
            outcome = until => Ok(outcome),
            failure = black.wait_for(|_| None) => failure,
            failure = white.wait_for(|_| None) => failure,
        }
    }
}

/// Ends only if it fails. It reads each lobby, but spends no time on parsing it.
pub(crate) async fn follow_lobby(address: SocketAddr) -> Result<()> {
    let mut line = Line::open(address).await?;
    line.send(&Request::Lobby).await?;
    loop {
        line.next_text().await?;
    }
}

struct Line(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Line {
    async fn open(address: SocketAddr) -> Result<Self> {
        let (url, config) = (Link::from(address).socket_url(), WebSocketConfig::default().read_buffer_size(4096));
        let connected = tokio_tungstenite::connect_async_with_config(url, Some(config), true).await;
        let mut line = Self(connected.map_err(|why| format!("{why}; is `ulimit -n` twice the games and more?"))?.0);
        line.send(&Request::hello(Token::random(), Some("A member of the club".parse()?))).await?;
        Ok(line)
    }

    async fn send(&mut self, request: &Request) -> Result<()> {
        Ok(self.0.send(Message::text(request.to_json())).await?)
    }

    async fn next_text(&mut self) -> Result<Message> {
        loop {
            let message = self.0.next().await.ok_or("the server has hung up")??;
            if message.to_text()? != r#"{"type":"ping"}"# {
                return Ok(message);
            }
            self.send(&Request::Pong).await?;
        }
    }

    async fn wait_for<T>(&mut self, pick: impl Fn(Reply) -> Option<T>) -> Result<T> {
        loop {
            match serde_json::from_str(self.next_text().await?.to_text()?)? {
                Reply::Refused { message, .. } => return Err(message.into()),
                reply => {
                    if let Some(picked) = pick(reply) {
                        return Ok(picked);
                    }
                }
            }
        }
    }
}
