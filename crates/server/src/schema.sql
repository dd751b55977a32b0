-- Version 1. Times are milliseconds of the server's uptime. Columns of JSON hold what the protocol has by that name.

CREATE TABLE server (
    uptime BIGINT NOT NULL
);
INSERT INTO server VALUES (0);

-- A room is its game with the highest round.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    room TEXT NOT NULL,
    round INTEGER NOT NULL,
    epoch TEXT NOT NULL,
    offer TEXT NOT NULL,
    seats TEXT NOT NULL,
    -- The players' ids once more, for the indexes. Null for a free seat and for the computer.
    black BLOB,
    white BLOB,
    has_begun BOOLEAN NOT NULL,
    -- What each side had left when the turn began.
    black_ms BIGINT,
    white_ms BIGINT,
    turn_began BIGINT,
    proposals TEXT NOT NULL,
    tally TEXT NOT NULL,
    result TEXT,
    changed_at BIGINT NOT NULL,
    UNIQUE (room, round)
);
CREATE INDEX games_of_black ON games (black, id);
CREATE INDEX games_of_white ON games (white, id);
CREATE INDEX unfinished_games ON games (id) WHERE result IS NULL;

CREATE TABLE moves (
    game INTEGER NOT NULL,
    ply INTEGER NOT NULL,
    square TEXT NOT NULL,
    PRIMARY KEY (game, ply)
) WITHOUT ROWID;

-- Only those who have played a rated game.
CREATE TABLE players (
    id BLOB PRIMARY KEY,
    name TEXT,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    provisional BOOLEAN NOT NULL,
    games INTEGER NOT NULL,
    rated_at BIGINT NOT NULL
);
CREATE INDEX ladder ON players (provisional, rating DESC);

PRAGMA user_version = 1;
