//! All the SQL. Writes gather in one transaction, until the hub commits it.

use std::path::Path;
use std::time::Duration;

use online::{GameResult, Name, Refusal, RoomId, Rung};
use referee::Referee;
use rules::{BySide, Side, Square};
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Params, Row, ffi, params};
use serde::Serialize;
use serde::de::DeserializeOwned;
use skillratings::glicko2::Glicko2Rating;

use crate::player::PlayerId;
use crate::rating::Standing;
use crate::room::{GameKey, Record};
use crate::uptime::Uptime;

pub(crate) use rusqlite::{Error, Result};

const VERSION: u32 = 1;

pub(crate) struct Database {
    connection: Connection,
    #[cfg(test)]
    is_full: bool,
}

/// Why a file cannot serve.
#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("it was written by a later version of Turncoat")]
    Later,
    #[error("the disk is full")]
    DiskFull,
    #[error(transparent)]
    Sqlite(Error),
}

impl From<Error> for OpenError {
    fn from(error: Error) -> Self {
        if refusal(&error) == Refusal::DiskFull { Self::DiskFull } else { Self::Sqlite(error) }
    }
}

/// What players are told of a failure.
pub(crate) fn refusal(error: &Error) -> Refusal {
    match error.sqlite_error().map(|error| error.extended_code.get()) {
        // The second is all that SQLite says when the index of its log cannot grow.
        Some(ffi::SQLITE_FULL | ffi::SQLITE_IOERR_SHMSIZE) => Refusal::DiskFull,
        _ => Refusal::Storage,
    }
}

/// Whether a row makes no sense, though the file is sound and the open transaction too.
pub(crate) fn is_damage(error: &Error) -> bool {
    error.sqlite_error().is_none()
}

/// The file and its transactions.
impl Database {
    /// Without a path, in memory.
    pub(crate) fn open(path: Option<&Path>) -> Result<Self, OpenError> {
        let connection = path.map_or_else(Connection::open_in_memory, Connection::open)?;
        let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if version > VERSION {
            return Err(OpenError::Later);
        }
        // With FULL, a commit outlives a power cut, and not only a crash.
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -32000")?;
        connection.set_prepared_statement_cache_capacity(32);
        if version == 0 {
            connection.execute_batch(concat!("BEGIN;", include_str!("schema.sql"), "COMMIT"))?;
        }
        Ok(Self {
            connection,
            #[cfg(test)]
            is_full: false,
        })
    }

    /// At the last commit.
    pub(crate) fn uptime(&self) -> Result<Uptime> {
        self.connection.query_one("SELECT uptime FROM server", [], |row| row.get(0)).map(uptime)
    }

    /// Whether a transaction is open.
    pub(crate) fn has_changes(&self) -> bool {
        !self.connection.is_autocommit()
    }

    /// Makes the next commit happen, even if nothing else is written.
    pub(crate) fn begin(&self) -> Result<()> {
        if self.has_changes() { Ok(()) } else { self.connection.execute_batch("BEGIN IMMEDIATE") }
    }

    /// Whether there was anything to commit. It is on disk when this returns.
    pub(crate) fn commit(&self, now: Uptime) -> Result<bool> {
        if !self.has_changes() {
            return Ok(false);
        }
        #[cfg(test)]
        if self.is_full {
            let error = ffi::Error::new(ffi::SQLITE_FULL);
            return Err(Error::SqliteFailure(error, Some("database or disk is full".into())));
        }
        self.write("UPDATE server SET uptime = ?1", [millis(now.0)])?;
        self.connection.execute_batch("COMMIT").map(|()| true)
    }

    pub(crate) fn roll_back(&self) {
        // After most failures SQLite has done so itself, and refuses.
        _ = self.connection.execute_batch("ROLLBACK");
    }

    fn write(&self, sql: &str, values: impl Params) -> Result<()> {
        self.begin()?;
        self.connection.prepare_cached(sql)?.execute(values).map(drop)
    }

    fn rows<T>(&self, sql: &str, values: impl Params, read: impl FnMut(&Row) -> Result<T>) -> Result<Vec<T>> {
        self.connection.prepare_cached(sql)?.query_map(values, read)?.collect()
    }
}

/// Ways to fail.
#[cfg(test)]
impl Database {
    pub(crate) fn set_writable(&self, is_writable: bool) {
        self.connection.pragma_update(None, "query_only", !is_writable).unwrap();
    }

    pub(crate) fn set_committable(&mut self, is_committable: bool) {
        self.is_full = !is_committable;
    }

    pub(crate) fn execute(&self, sql: &str) {
        self.connection.execute_batch(sql).unwrap();
    }
}

/// Games.
impl Database {
    /// Stores all but new moves, and gives a new game its key.
    pub(crate) fn save(&self, record: &mut Record, now: Uptime) -> Result<()> {
        let [black, white] = Side::BOTH.map(|side| record.player(side).map(|id| id.0));
        let [black_ms, white_ms] = time_left(record);
        self.write(
            "INSERT INTO games (id, room, round, epoch, offer, seats, black, white, has_begun, black_ms, white_ms,
                 turn_began, proposals, tally, result, changed_at)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16)
             ON CONFLICT (id) DO UPDATE SET epoch = ?4, offer = ?5, seats = ?6, black = ?7, white = ?8, has_begun = ?9,
                 black_ms = ?10, white_ms = ?11, turn_began = ?12, proposals = ?13, tally = ?14, result = ?15,
                 changed_at = ?16",
            params![
                record.key.map(|key| key.0),
                record.room.to_string(),
                record.round,
                json(&record.epoch),
                json(&record.offer),
                json(&record.seats),
                black,
                white,
                record.has_begun(),
                black_ms,
                white_ms,
                record.turn_began.map(|began| millis(began.0)),
                json(&record.proposals),
                json(&record.tally),
                record.result.as_ref().map(json),
                millis(now.0),
            ],
        )?;
        let key = *record.key.get_or_insert(GameKey(self.connection.last_insert_rowid()));
        self.write("DELETE FROM moves WHERE game = ?1 AND ply > ?2", params![key.0, record.ply() as u32])
    }

    /// Stores the last move of a game that has been saved, and what a move changes.
    pub(crate) fn add_move(&self, record: &Record, square: Square, now: Uptime) -> Result<()> {
        let (key, [black_ms, white_ms]) = (record.key.map(|key| key.0), time_left(record));
        self.write("INSERT INTO moves VALUES (?1, ?2, ?3)", params![key, record.ply() as u32, square.to_string()])?;
        let began = record.turn_began.map(|began| millis(began.0));
        self.write(
            "UPDATE games SET black_ms = ?2, white_ms = ?3, turn_began = ?4, proposals = ?5, changed_at = ?6
             WHERE id = ?1",
            params![key, black_ms, white_ms, began, json(&record.proposals), millis(now.0)],
        )
    }

    /// For a room whose game has not begun.
    pub(crate) fn delete(&self, room: RoomId) -> Result<()> {
        self.write("DELETE FROM games WHERE room = ?1 AND NOT has_begun", [room.to_string()])
    }

    pub(crate) fn room(&self, room: RoomId) -> Result<Option<Record>> {
        let sql = "SELECT * FROM games WHERE room = ?1 ORDER BY round DESC LIMIT 1";
        self.connection.prepare_cached(sql)?.query_one([room.to_string()], |row| self.record(row)).optional()
    }

    /// The rooms that cannot wait until somebody asks for them: a clock runs, or the lobby may offer a seat.
    pub(crate) fn live_rooms(&self) -> Result<Vec<RoomId>> {
        let sql = "SELECT room FROM games WHERE result IS NULL AND (turn_began IS NOT NULL OR NOT has_begun)";
        self.rows(sql, [], |row| parsed(row, "room"))
    }

    pub(crate) fn rooms_waiting_since(&self, before: Uptime) -> Result<Vec<RoomId>> {
        let sql = "SELECT room FROM games WHERE result IS NULL AND NOT has_begun AND changed_at < ?1";
        self.rows(sql, [millis(before.0)], |row| parsed(row, "room"))
    }

    pub(crate) fn latest_room(&self) -> Result<Option<RoomId>> {
        let sql = "SELECT room FROM games ORDER BY changed_at DESC LIMIT 1";
        self.connection.query_one(sql, [], |row| parsed(row, "room")).optional()
    }

    pub(crate) fn unfinished_rooms_of(&self, player: PlayerId) -> Result<Vec<RoomId>> {
        let sql = "SELECT room, id FROM games WHERE black = ?1 AND +result IS NULL
                   UNION ALL SELECT room, id FROM games WHERE white = ?1 AND +result IS NULL ORDER BY id DESC";
        self.rows(sql, [player.0], |row| parsed(row, "room"))
    }

    /// A room comes once for each of its games.
    pub(crate) fn latest_rooms_of(&self, player: PlayerId, count: u32) -> Result<Vec<RoomId>> {
        let sql = "SELECT room, id FROM games WHERE black = ?1
                   UNION ALL SELECT room, id FROM games WHERE white = ?1 ORDER BY id DESC LIMIT ?2";
        self.rows(sql, params![player.0, count], |row| parsed(row, "room"))
    }

    fn record(&self, row: &Row) -> Result<Record> {
        let key = GameKey(row.get("id")?);
        let mut record = Record::new(parsed(row, "room")?, from_json(row, "offer")?);
        record.key = Some(key);
        record.round = row.get("round")?;
        record.epoch = from_json(row, "epoch")?;
        record.seats = from_json(row, "seats")?;
        record.turn_began = row.get::<_, Option<i64>>("turn_began")?.map(uptime);
        record.proposals = from_json(row, "proposals")?;
        record.tally = from_json(row, "tally")?;
        record.result = from_json::<Option<GameResult>>(row, "result")?;

        let mut state = record.referee.state().clone();
        let sql = "SELECT square FROM moves WHERE game = ?1 ORDER BY ply";
        for square in self.rows(sql, [key.0], |row| parsed(row, "square"))? {
            state.game.play(square).map_err(damaged)?;
        }
        let left = row.get::<_, Option<i64>>("black_ms")?.zip(row.get("white_ms")?);
        state.time_left = left.map(|(black, white)| BySide { black: uptime(black).0, white: uptime(white).0 });
        state.early_end = record.result.and_then(|result| result.early_end);
        record.referee = Referee::resume(record.referee.terms().clone(), state);
        Ok(record)
    }
}

/// Ratings.
impl Database {
    pub(crate) fn standing(&self, player: PlayerId) -> Result<Option<Standing>> {
        let mut statement = self.connection.prepare_cached("SELECT * FROM players WHERE id = ?1")?;
        statement.query_one([player.0], standing).optional()
    }

    pub(crate) fn set_standing(&self, player: PlayerId, name: Option<&Name>, standing: &Standing) -> Result<()> {
        let Glicko2Rating { rating, deviation, volatility } = standing.glicko;
        let (provisional, rated_at) = (standing.rating().provisional, millis(standing.rated_at.0));
        self.write(
            "INSERT INTO players VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id) DO UPDATE
             SET name = ?2, rating = ?3, deviation = ?4, volatility = ?5, provisional = ?6, games = ?7, rated_at = ?8",
            params![
                player.0,
                name.map(Name::as_str),
                rating,
                deviation,
                volatility,
                provisional,
                standing.games,
                rated_at
            ],
        )
    }

    /// Settled ratings first, so that one lucky game tops nothing.
    pub(crate) fn ladder(&self, count: u32) -> Result<Vec<Rung>> {
        self.rows("SELECT * FROM players ORDER BY provisional, rating DESC LIMIT ?1", [count], |row| {
            let name = row.get::<_, Option<String>>("name")?.and_then(|name| name.parse().ok());
            standing(row).map(|standing| Rung::new(name, standing.rating(), standing.games))
        })
    }
}

fn standing(row: &Row) -> Result<Standing> {
    let glicko = Glicko2Rating {
        rating: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
    };
    Ok(Standing { glicko, games: row.get("games")?, rated_at: uptime(row.get("rated_at")?) })
}

fn time_left(record: &Record) -> [Option<i64>; 2] {
    // Rounded up, since a time of zero is a fallen flag.
    let rounded_up = |left: Duration| millis(left + Duration::from_nanos(999_999));
    Side::BOTH.map(|side| record.referee.state().time_left.map(|left| rounded_up(left[side])))
}

fn millis(time: Duration) -> i64 {
    time.as_millis().try_into().unwrap_or(i64::MAX)
}

fn uptime(millis: i64) -> Uptime {
    Uptime(Duration::from_millis(millis.try_into().unwrap_or_default()))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn from_json<T: DeserializeOwned>(row: &Row, column: &str) -> Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str_or_null()?.unwrap_or("null")).map_err(damaged)
}

fn parsed<T: std::str::FromStr<Err: std::error::Error + Send + Sync + 'static>>(row: &Row, column: &str) -> Result<T> {
    row.get_ref(column)?.as_str()?.parse().map_err(damaged)
}

fn damaged(why: impl std::error::Error + Send + Sync + 'static) -> Error {
    Error::FromSqlConversionFailure(0, Type::Text, Box::new(why))
}
