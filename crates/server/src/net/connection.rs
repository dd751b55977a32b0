//! One client's WebSocket: its greeting, its heartbeat, and the limits on what it may send.

use std::fmt::Display;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use online::{Refusal, Reply, Request};
use serde::Deserialize;
use tokio::sync::mpsc::Sender;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite;

use super::gate::{Full, Pass};
use super::mailbox::Mailbox;
use super::relay::Post;
use crate::hub::{ConnectionId, Input};
use crate::player::Player;

pub(super) const LARGEST_MESSAGE: usize = 4096;
const HEARTBEAT: Duration = Duration::from_secs(2);
const LONGEST_SILENCE: Duration = Duration::from_secs(9);
/// Closing on unread bytes resets the connection, which may take the refusal with it.
const LINGER: Duration = Duration::from_millis(300);

/// Why a connection ends.
enum End {
    Gone,
    Refused(Reply),
}

impl End {
    fn malformed(cause: impl Display) -> Self {
        Self::Refused(Refusal::Malformed.because(cause))
    }
}

pub(super) async fn serve(socket: WebSocket, pass: Result<Pass, Full>, address: IpAddr, post: Sender<Post>) {
    static NEXT_ID: AtomicU64 = AtomicU64::new(0);
    let id = ConnectionId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
    let now = Instant::now();
    let mut line = Line { socket, heard_at: now, sent_at: now, pinged_at: now, paid_until: now };
    let end = match &pass {
        Ok(_) => line.converse(id, address, &post).await.unwrap_or_else(|end| end),
        Err(full) => End::Refused(Refusal::ServerFull.because(full)),
    };
    _ = post.send(Post::Input(Input::Gone(id))).await;
    if let End::Refused(refusal) = end {
        _ = line.send(&refusal.to_json()).await;
        _ = timeout(LINGER, line.socket.send(Message::Close(None))).await;
        sleep(LINGER).await;
    }
}

struct Line {
    socket: WebSocket,
    heard_at: Instant,
    sent_at: Instant,
    pinged_at: Instant,
    /// Each message buys time. A client that has bought too far ahead is sending too fast.
    paid_until: Instant,
}

impl Line {
    async fn converse(&mut self, id: ConnectionId, address: IpAddr, post: &Sender<Post>) -> Result<End, End> {
        let player = timeout(LONGEST_SILENCE, self.greeting()).await.map_err(|_| End::Gone)??;
        self.heard_at = Instant::now();
        let (mailbox, mut letters) = Mailbox::new();
        post.send(Post::Greeted(id, player, address, mailbox)).await.map_err(|_| End::Gone)?;
        let mut heartbeat = pin!(sleep_until(self.sent_at + HEARTBEAT));
        loop {
            tokio::select! {
                letter = letters.recv() => self.send(&letter.ok_or(End::Gone)?.json).await?,
                message = self.socket.recv() => {
                    if let Some(request) = self.read(message)? {
                        post.send(Post::Input(Input::Request(id, request))).await.map_err(|_| End::Gone)?;
                    }
                }
                () = &mut heartbeat => {
                    self.beat().await?;
                    heartbeat.as_mut().reset(self.sent_at + HEARTBEAT);
                }
            }
        }
    }

    async fn greeting(&mut self) -> Result<Player, End> {
        /// All that every version's greeting has in common.
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let text = loop {
            match text_of(self.socket.recv().await)? {
                Some(text) => break text,
                None => self.pay(Cost::CHEAP)?,
            }
        };
        match serde_json::from_str(&text).map(|it: Versioned| it.version.cmp(&online::VERSION.into())) {
            Ok(order) if order.is_lt() => return Err(End::Refused(Refusal::ClientTooOld.into())),
            Ok(order) if order.is_gt() => return Err(End::Refused(Refusal::ClientTooNew.into())),
            _ => {}
        }
        match serde_json::from_str(&text).map_err(End::malformed)? {
            Request::Hello { token, name, .. } => Ok(Player::new(&token, name)),
            _ => Err(End::malformed("the first message must be hello")),
        }
    }

    /// `None` for a message that only shows the client to be there.
    fn read(&mut self, message: Option<Result<Message, axum::Error>>) -> Result<Option<Request>, End> {
        self.heard_at = Instant::now();
        let request = text_of(message)?.map(|text| serde_json::from_str(&text)).transpose();
        let request = request.map_err(End::malformed)?.filter(|it| *it != Request::Pong);
        self.pay(if matches!(request, None | Some(Request::Move { .. })) { Cost::CHEAP } else { Cost::DEAR })?;
        Ok(request)
    }

    fn pay(&mut self, cost: Cost) -> Result<(), End> {
        let now = Instant::now();
        self.paid_until = self.paid_until.max(now) + cost.0;
        if self.paid_until > now + Cost::CREDIT { Err(End::Refused(Refusal::TooFast.into())) } else { Ok(()) }
    }

    /// A ping fills each silence of the server's, and asks after each long one of the client's.
    async fn beat(&mut self) -> Result<(), End> {
        if self.heard_at.elapsed() >= LONGEST_SILENCE {
            return Err(End::Gone);
        }
        let is_quiet = self.heard_at.elapsed() >= 2 * HEARTBEAT && self.pinged_at.elapsed() >= HEARTBEAT;
        if is_quiet || self.sent_at.elapsed() >= HEARTBEAT {
            self.pinged_at = Instant::now();
            self.send(&Reply::Ping.to_json()).await?;
        }
        Ok(())
    }

    async fn send(&mut self, json: &str) -> Result<(), End> {
        let sent = timeout(LONGEST_SILENCE, self.socket.send(Message::text(json))).await;
        self.sent_at = Instant::now();
        sent.ok().and_then(Result::ok).ok_or(End::Gone)
    }
}

struct Cost(Duration);

impl Cost {
    /// A move or a pong: 50 a second, and 300 at once.
    const CHEAP: Self = Self(Duration::from_millis(20));
    /// All else, which a whole room may hear of: 5 a second, and 30 at once.
    const DEAR: Self = Self(Duration::from_millis(200));
    const CREDIT: Duration = Duration::from_secs(6);
}

/// `None` for the WebSocket's own pings and pongs.
fn text_of(message: Option<Result<Message, axum::Error>>) -> Result<Option<Utf8Bytes>, End> {
    match message.ok_or(End::Gone)? {
        Ok(Message::Text(text)) => Ok(Some(text)),
        Ok(Message::Ping(_) | Message::Pong(_)) => Ok(None),
        Ok(Message::Binary(_)) => Err(End::malformed("a message is text, not binary")),
        Ok(Message::Close(_)) => Err(End::Gone),
        Err(error) => Err(match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => {
                End::Refused(Refusal::TooLarge.because(format_args!("the most is {LARGEST_MESSAGE} bytes")))
            }
            Some(tungstenite::Error::Utf8(_)) => End::malformed("a message is text in UTF-8"),
            _ => End::Gone,
        }),
    }
}
