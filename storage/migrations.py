"""The schema, as numbered steps. `PRAGMA user_version` is how many a database has had.

A released step never changes: add another. PostgreSQL runs the same steps, through `postgres/dialect.py`.
"""

import re

APPLICATION_ID = 0x43415244  # "CARD"

MIGRATIONS = (
    """
    CREATE TABLE matches (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        guild_id INTEGER NOT NULL,
        status TEXT NOT NULL,
        revision INTEGER NOT NULL,
        wake_at REAL,
        stale INTEGER NOT NULL,  -- its messages may be behind
        live INTEGER NOT NULL,   -- its messages show a short deadline, which a restart moves
        record TEXT NOT NULL,
        state BLOB NOT NULL
    );
    CREATE INDEX matches_by_server ON matches (guild_id, status);
    CREATE INDEX matches_to_wake ON matches (wake_at) WHERE wake_at IS NOT NULL;
    CREATE INDEX matches_to_show ON matches (id) WHERE stale OR live;
    CREATE TRIGGER one_revision_at_a_time BEFORE UPDATE OF revision ON matches
        WHEN NEW.revision != OLD.revision + 1 BEGIN SELECT RAISE(ABORT, 'stale revision'); END;

    CREATE TABLE moves (
        match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
        number INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        move TEXT NOT NULL,
        mover TEXT NOT NULL,
        PRIMARY KEY (match_id, number)
    ) WITHOUT ROWID;

    -- An index of the people in each match's record.
    CREATE TABLE seats (
        match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
        user_id INTEGER NOT NULL,
        guild_id INTEGER NOT NULL,
        game TEXT NOT NULL,
        players INTEGER NOT NULL,
        started INTEGER NOT NULL,
        ended_at REAL,
        place INTEGER,
        won INTEGER NOT NULL,
        rating INTEGER,
        PRIMARY KEY (match_id, user_id)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_person ON seats (user_id, guild_id, ended_at);
    CREATE INDEX seats_open ON seats (user_id) WHERE ended_at IS NULL;
    CREATE INDEX seats_rated ON seats (user_id, guild_id, game, ended_at) WHERE rating IS NOT NULL;

    CREATE TABLE boards (
        match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
        record TEXT NOT NULL
    );

    CREATE TABLE standings (
        guild_id INTEGER NOT NULL,
        game TEXT NOT NULL,
        user_id INTEGER NOT NULL,
        name TEXT NOT NULL,
        played INTEGER NOT NULL,
        won INTEGER NOT NULL,
        streak INTEGER NOT NULL,
        best_streak INTEGER NOT NULL,
        rated INTEGER NOT NULL,
        mu REAL NOT NULL,
        sigma REAL NOT NULL,
        rating INTEGER NOT NULL,
        PRIMARY KEY (user_id, guild_id, game)
    ) WITHOUT ROWID;
    CREATE INDEX leaderboards ON standings (guild_id, game, rating DESC) WHERE rated > 0;

    CREATE TABLE teams (
        guild_id INTEGER NOT NULL,
        game TEXT NOT NULL,
        variant TEXT NOT NULL,
        members TEXT NOT NULL,
        names TEXT NOT NULL,
        computers INTEGER NOT NULL,
        hints INTEGER NOT NULL,
        played INTEGER NOT NULL,
        won INTEGER NOT NULL,
        PRIMARY KEY (guild_id, game, variant, members, computers, hints)
    ) WITHOUT ROWID;

    CREATE TABLE people (user_id INTEGER PRIMARY KEY, record TEXT NOT NULL);
    CREATE TABLE servers (guild_id INTEGER PRIMARY KEY, record TEXT NOT NULL DEFAULT '{}', removed_at REAL);
    CREATE TABLE facts (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
    """,
    """
    ALTER TABLE matches ADD checksum INTEGER;  -- of its record and state; NULL until it is next saved
    ALTER TABLE matches ADD code TEXT;
    CREATE UNIQUE INDEX matches_by_code ON matches (code) WHERE code IS NOT NULL;
    CREATE INDEX matches_open ON matches (id) WHERE status NOT IN ('finished', 'closed');
    UPDATE matches SET stale = 1 WHERE status IN ('lobby', 'playing', 'paused');

    ALTER TABLE seats ADD uncounted TEXT NOT NULL DEFAULT '';  -- or 'practice', or 'void'
    ALTER TABLE seats ADD against TEXT;                        -- the computers' level, for someone alone
    ALTER TABLE seats ADD day INTEGER;                         -- of a daily deal
    ALTER TABLE seats ADD margin INTEGER;
    CREATE UNIQUE INDEX one_try_a_day ON seats (user_id, day) WHERE day IS NOT NULL;
    CREATE INDEX tries_open ON seats (day) WHERE day IS NOT NULL AND ended_at IS NULL;
    UPDATE seats SET against = (
        SELECT coalesce(json_extract(record, '$.terms.level'), 'normal') FROM matches
        WHERE id = match_id AND json_valid(record) AND NOT instr(record, 'Former player')
    ) WHERE players > 1 AND match_id IN (SELECT match_id FROM seats GROUP BY match_id HAVING count(*) = 1);

    ALTER TABLE seats ADD beaten REAL;  -- in a rated match: the share of the others, a tie counting half
    UPDATE seats SET beaten = coalesce((
        SELECT avg((seats.place < rival.place) + (seats.place = rival.place) / 2.0) FROM seats AS rival
        WHERE rival.match_id = seats.match_id AND rival.user_id != seats.user_id
    ), won) WHERE rating IS NOT NULL AND place IS NOT NULL;
    CREATE INDEX seats_by_month ON seats (guild_id, game, ended_at) WHERE beaten IS NOT NULL;

    CREATE TABLE tournaments (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        guild_id INTEGER NOT NULL,
        over INTEGER NOT NULL,
        settled INTEGER NOT NULL,
        record TEXT NOT NULL
    );
    CREATE INDEX tournaments_by_server ON tournaments (guild_id, over, id DESC);
    CREATE INDEX tournaments_unsettled ON tournaments (id) WHERE NOT settled;
    CREATE TABLE entrants (
        tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        user_id INTEGER NOT NULL,
        guild_id INTEGER NOT NULL,
        won INTEGER NOT NULL,
        PRIMARY KEY (tournament_id, user_id)
    ) WITHOUT ROWID;
    CREATE INDEX entrants_by_person ON entrants (user_id);

    CREATE TABLE reviews (
        match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
        user_id INTEGER NOT NULL,
        record BLOB NOT NULL,
        PRIMARY KEY (user_id, match_id)
    ) WITHOUT ROWID;
    CREATE INDEX reviews_by_match ON reviews (match_id);

    CREATE TABLE daily_deals (
        day INTEGER PRIMARY KEY, game TEXT NOT NULL, seed TEXT NOT NULL, replies TEXT NOT NULL
    );
    CREATE TABLE daily_boards (
        guild_id INTEGER NOT NULL,
        day INTEGER NOT NULL,
        user_id INTEGER NOT NULL,
        name TEXT NOT NULL,
        PRIMARY KEY (guild_id, day, user_id)
    ) WITHOUT ROWID;

    ALTER TABLE standings ADD unlisted INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX standings_unlisted ON standings (guild_id, game) WHERE unlisted;
    """,
    """
    CREATE TABLE links (
        digest BLOB PRIMARY KEY,  -- of its key
        match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
        user_id INTEGER NOT NULL,
        serial INTEGER NOT NULL,
        expires_at REAL           -- a link to watch has one, and a link to a seat has none
    ) WITHOUT ROWID;
    CREATE INDEX links_by_person ON links (user_id, match_id);
    CREATE INDEX links_by_match ON links (match_id);
    CREATE INDEX links_to_expire ON links (expires_at) WHERE expires_at IS NOT NULL;
    """,
)

TABLES: list[str] = re.findall(r"CREATE TABLE (\w+)", "".join(MIGRATIONS))
"""Each after those that it refers to."""
