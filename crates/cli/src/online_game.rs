//! `online`: the computer plays one game on a server.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use engine::{Engine, Level, Stop};
use online::{
    Action, Client, Destination, FollowedRoom, GameResult, Keyring, Link, Name, News, Nonce, Offer, Refusal, Reply,
    Request, Socket, SocketEvent, Token, Trouble,
};
use referee::{Moment, TimeControl};
use rules::{BySide, RuleFlags, Side, Square};
use serde_json::{Value, json};
use storage::Store;

use crate::output;
use crate::thinking::Thinking;

/// How long to go on trying a server that has never answered, and one that has.
const PATIENCE_AT_FIRST: Duration = Duration::from_secs(3);
const PATIENCE: Duration = Duration::from_mins(10);
/// After a refusal, such as for a full disk.
const BEFORE_TRYING_AGAIN: Duration = Duration::from_secs(2);

/// Play one game on a server: open a room there, or join one by its link
#[derive(clap::Args)]
pub(crate) struct Online {
    /// A server's address, or a room's link
    url: String,
    /// What the other player sees
    #[arg(long)]
    name: Option<Name>,
    /// Who plays
    #[arg(long, default_value = "club")]
    level: Level,
    /// How long to wait before each move
    #[arg(long, value_name = "MS", default_value_t = 0)]
    pace: u32,
    /// Keeps the player's seats and rating, by name. Without it, each run is a new player
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Print a JSON object for the link, each move and the result
    #[arg(long)]
    json: bool,
    /// Each side's minutes
    #[arg(long, value_name = "N", help_heading = "A new room", value_parser = clap::value_parser!(u64).range(1..=180))]
    minutes: Option<u64>,
    /// Seconds added after each move
    #[arg(long, value_name = "N", help_heading = "A new room", requires = "minutes", default_value_t = 0)]
    increment: u8,
    /// The result changes both ratings
    #[arg(long, help_heading = "A new room")]
    rated: bool,
    /// Show the room in the lobby
    #[arg(long, help_heading = "A new room")]
    listed: bool,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    thinking: Thinking,
}

impl Online {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let link: Link = self.url.parse().with_context(|| format!("cannot use {:?}", self.url))?;
        let new_room = || Destination::NewRoom(Nonce::random(), self.offer());
        let client = Client::new(link.room().map_or_else(new_room, Destination::Seat));
        let socket = Socket::open(&link, &Request::hello(self.token(&link), self.name.clone()), || {})?;
        let began = Instant::now();
        let mut table = Table { client, socket, began, give_up_at: Some(began + PATIENCE_AT_FIRST) };
        let mut report = Report { is_json: self.json, new_link: link.room().is_none().then(|| link.clone()), moves: 0 };
        self.play(&mut table, &mut report).map_err(|error| match error.downcast::<Trouble>() {
            Ok(trouble) => anyhow::anyhow!("cannot play on {}: {trouble}", link.server()),
            Err(other) => other,
        })
    }

    fn offer(&self) -> Offer {
        let clock =
            |minutes| TimeControl::new(Duration::from_mins(minutes), Duration::from_secs(self.increment.into()));
        let mut offer = Offer::default();
        offer.rules = self.rules.rules();
        offer.skin = self.rules.preset.unwrap_or_default().name().to_owned();
        offer.clocks = self.minutes.map(|minutes| BySide::from_fn(|_| clock(minutes)));
        offer.rated = self.rated;
        offer.listed = self.listed;
        offer
    }

    fn token(&self, link: &Link) -> Token {
        let Some(folder) = &self.data_dir else { return Token::random() };
        let store = Store::open(Some(folder));
        let keyring = Keyring::open(&store);
        if !store.take_notices().is_empty() {
            output::tell(format_args!("the keyring in {} is damaged or cannot be written", folder.display()));
        }
        keyring.token(link.place(), self.name.as_ref().map_or("", Name::as_str))
    }

    fn play(&self, table: &mut Table, report: &mut Report) -> anyhow::Result<()> {
        let mut engine = Engine::new();
        loop {
            table.listen()?;
            let Some(room) = table.client.room().cloned() else { continue };
            report.follow(&room)?;
            if let Some(result) = room.view().result {
                return Ok(report.end(&room, result)?);
            }
            // No takeback, so that each move is printed once, and no draw.
            if let Some(proposal) = room.view().you.and_then(|side| room.view().proposals[!side]) {
                table.client.act(Action::Decline(proposal));
            }
            if room.is_own_turn() {
                std::thread::sleep(Duration::from_millis(self.pace.into()));
                let square = self.think(&mut engine, &room, table.now()).context("there is no move to make")?;
                table.client.play(square, table.now());
            }
        }
    }

    fn think(&self, engine: &mut Engine, room: &FollowedRoom, now: Moment) -> Option<Square> {
        let (position, mut options) = (*room.game().position(), self.thinking.options());
        if let (Some(left), Some(clocks)) = (room.time_left(now), room.view().offer.clocks) {
            let side = position.turn()?;
            options = options.within(engine::time_budget(&position, left[side], clocks[side].increment));
        }
        engine.best_move(&position, self.level, &options, &Stop::default())
    }
}

/// A client on its socket.
struct Table {
    client: Client,
    socket: Socket,
    began: Instant,
    /// Until the server has said welcome.
    give_up_at: Option<Instant>,
}

impl Table {
    fn now(&self) -> Moment {
        Moment::after(self.began.elapsed())
    }

    /// Sends what is due, and waits a while for one event.
    fn listen(&mut self) -> anyhow::Result<()> {
        for request in self.client.take_requests() {
            self.socket.send(&request);
        }
        if let Some((event, at)) = self.socket.next_event(Duration::from_millis(200)) {
            match &event {
                SocketEvent::Heard(Reply::Welcome { .. }) => self.give_up_at = None,
                SocketEvent::Lost(trouble) if self.give_up_at.is_none() => {
                    output::tell(format_args!("{trouble}; connecting again"));
                    self.give_up_at = Some(at + PATIENCE);
                }
                _ => {}
            }
            if let Some(News::Refused(why)) = self.client.hear(event, Moment::after(at - self.began)) {
                output::tell(why);
                // After these the socket connects again, at its own pace.
                if !matches!(why, Refusal::TooFast | Refusal::ServerFull) {
                    std::thread::sleep(BEFORE_TRYING_AGAIN);
                }
            }
        }
        let has_given_up = self.client.is_turned_away() || self.give_up_at.is_some_and(|at| at <= Instant::now());
        match self.client.trouble() {
            Some(trouble) if has_given_up => bail!(trouble.clone()),
            _ => Ok(()),
        }
    }
}

/// Prints what the server has acknowledged.
struct Report {
    is_json: bool,
    /// The server, until the link of the room that is opened there has been printed.
    new_link: Option<Link>,
    moves: usize,
}

impl Report {
    fn follow(&mut self, room: &FollowedRoom) -> io::Result<()> {
        let view = room.view();
        if let Some(link) = self.new_link.take().map(|server| server.to_room(view.id)) {
            self.print(&json!({ "link": link }), &link.to_string())?;
        }
        for (ply, square) in (1..).zip(&view.moves).skip(self.moves) {
            self.print(&json!({ "ply": ply, "move": square }), &format!("{ply}. {square}"))?;
        }
        self.moves = view.moves.len();
        Ok(())
    }

    fn end(&self, room: &FollowedRoom, result: GameResult) -> io::Result<()> {
        let (view, transcript) = (room.view(), room.game().transcript());
        let winner = result.winner.map_or("draw".to_owned(), |side| side.to_string());
        let verdict = result.winner.map_or("a draw".to_owned(), |side| format!("{side} wins"));
        let [black, white] = Side::BOTH.map(|side| view.discs[side].len());
        let line = json!({
            "transcript": transcript,
            "winner": winner,
            "side": view.you,
            "early_end": result.early_end,
            "rating_change": result.rating_change,
        });
        self.print(&line, &format!("{transcript}\n{black}–{white}, {verdict}"))
    }

    fn print(&self, json: &Value, plain: &str) -> io::Result<()> {
        if self.is_json { output::json_line(&mut io::stdout(), json) } else { writeln!(io::stdout(), "{plain}") }
    }
}
