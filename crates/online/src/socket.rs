//! A WebSocket on a thread of its own, which connects again by itself. `web/page/socket.js` is its twin for a page.

use std::io::{self, ErrorKind};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{sleep_until, timeout, timeout_at};
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::{Link, Reply, Request, SocketEvent, Trouble};

/// A server says something every two seconds. With these three, play resumes within five of the network's return.
const LONGEST_SILENCE: Duration = Duration::from_millis(4500);
const LONGEST_ATTEMPT: Duration = Duration::from_millis(3500);
const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(500);

/// The fullest lobby is a third of this.
const LARGEST_MESSAGE: usize = 512 * 1024;
/// Past this many unread events, the socket stops reading.
const MOST_UNREAD: usize = 1024;

/// A line to a server. It answers pings by itself, and closes when it is dropped.
pub struct Socket {
    requests: UnboundedSender<(Connection, String)>,
    events: mpsc::Receiver<(SocketEvent, Instant)>,
    /// The connection that the caller has last heard of. What is said to an older one is dropped.
    known: Connection,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Connection(u64);

impl Socket {
    /// Begins to connect. `hello` opens each connection, and `wake` is called whenever there is an event to take.
    ///
    /// # Errors
    ///
    /// If the system gives no thread.
    pub fn open(server: &Link, hello: &Request, wake: impl Fn() + Send + 'static) -> io::Result<Self> {
        let (requests, outbox) = unbounded_channel();
        let (inbox, events) = mpsc::sync_channel(MOST_UNREAD);
        let line = Line { url: server.socket_url(), hello: hello.to_json(), outbox, inbox, wake: Box::new(wake) };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        std::thread::Builder::new().name("socket".into()).spawn(move || runtime.block_on(line.keep_up()))?;
        Ok(Self { requests, events, known: Connection::default() })
    }

    /// Sends a request, unless the connection has been lost since the last event that was taken.
    pub fn send(&self, request: &Request) {
        _ = self.requests.send((self.known, request.to_json()));
    }

    /// The next event and when it happened. Waits this long for one.
    pub fn next_event(&mut self, wait: Duration) -> Option<(SocketEvent, Instant)> {
        let (event, at) = self.events.recv_timeout(wait).ok()?;
        self.known.0 += u64::from(event == SocketEvent::Opened);
        Some((event, at))
    }
}

/// The socket's own end, on its thread.
struct Line {
    url: String,
    hello: String,
    outbox: UnboundedReceiver<(Connection, String)>,
    inbox: mpsc::SyncSender<(SocketEvent, Instant)>,
    wake: Box<dyn Fn() + Send>,
}

impl Line {
    async fn keep_up(mut self) {
        let (mut connection, mut reported) = (Connection::default(), None);
        while !self.outbox.is_closed() {
            let (began, before) = (Instant::now(), connection);
            let Err(trouble) = self.converse(&mut connection).await else { return };
            // The same failure twice a second would only cost frames.
            if reported.replace(trouble.clone()).as_ref() != Some(&trouble) || connection != before {
                self.report(SocketEvent::Lost(trouble));
            }
            sleep_until((began + BETWEEN_ATTEMPTS).into()).await;
        }
    }

    /// One connection, until it is lost or the caller has dropped the socket.
    async fn converse(&mut self, connection: &mut Connection) -> Result<(), Trouble> {
        let limit = Some(LARGEST_MESSAGE);
        let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit).read_buffer_size(4096);
        let attempt = tokio_tungstenite::connect_async_with_config(&self.url, Some(config), true);
        let (mut stream, _) = timeout(LONGEST_ATTEMPT, attempt).await.map_err(|_| Trouble::Silent)?.map_err(cause)?;
        connection.0 += 1;
        self.report(SocketEvent::Opened);

        let mut due = Some(self.hello.clone());
        let mut give_up = Instant::now() + LONGEST_SILENCE;
        loop {
            if let Some(text) = due.take() {
                let sent = timeout_at(give_up.into(), stream.send(Message::text(text))).await;
                sent.map_err(|_| Trouble::Silent)?.map_err(cause)?;
            }
            tokio::select! {
                request = self.outbox.recv() => match request {
                    Some((meant_for, text)) => due = (meant_for == *connection).then_some(text),
                    None => return Ok(()),
                },
                heard = timeout_at(give_up.into(), stream.next()) => {
                    let message = heard.map_err(|_| Trouble::Silent)?.ok_or(Trouble::Cut)?.map_err(cause)?;
                    if let Message::Text(text) = message {
                        match SocketEvent::from_json(&text) {
                            SocketEvent::Heard(Reply::Ping) => due = Some(Request::Pong.to_json()),
                            event => self.report(event),
                        }
                    }
                    give_up = Instant::now() + LONGEST_SILENCE;
                }
            }
        }
    }

    fn report(&self, event: SocketEvent) {
        _ = self.inbox.send((event, Instant::now()));
        (self.wake)();
    }
}

fn cause(error: Error) -> Trouble {
    match error {
        Error::Http(response) => Trouble::NotAServer(response.status().as_u16()),
        Error::HttpFormat(_) | Error::Protocol(ProtocolError::HttparseError(_) | ProtocolError::WrongHttpVersion) => {
            Trouble::NotHttp
        }
        Error::Tls(why) => Trouble::Insecure(why.to_string()),
        Error::Capacity(_) | Error::Utf8(_) => Trouble::Garbled,
        Error::Io(why) => match why.kind() {
            ErrorKind::ConnectionRefused => Trouble::NobodyListens,
            ErrorKind::NetworkUnreachable | ErrorKind::HostUnreachable | ErrorKind::NetworkDown => Trouble::NoNetwork,
            ErrorKind::TimedOut => Trouble::Silent,
            ErrorKind::InvalidData => Trouble::Insecure(why.to_string()),
            // The standard library gives a failed look-up no kind, and on Windows only these numbers.
            _ if why.to_string().contains("lookup") || matches!(why.raw_os_error(), Some(11001..=11004)) => {
                Trouble::UnknownHost
            }
            _ => Trouble::Cut,
        },
        _ => Trouble::Cut,
    }
}
