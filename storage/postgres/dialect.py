"""The differences between SQLite's SQL, which the project's is written in, and PostgreSQL's."""

import itertools
import re
from functools import cache

from storage.migrations import MIGRATIONS

FIRST_FORMAT = 2
"""No PostgreSQL database had an earlier one, so the steps up to it have no rows to mend."""
FLAGS = ("stale", "live", "started", "hints", "over", "settled", "unlisted")
"""The columns that queries use as truth values."""

PRELUDE = """
    CREATE TABLE cardroom_format (version INTEGER NOT NULL);
    INSERT INTO cardroom_format VALUES (0);
    CREATE TABLE shards (id INTEGER PRIMARY KEY, reached_at FLOAT8 NOT NULL, lost FLOAT8 NOT NULL);
    CREATE FUNCTION json_valid(text) RETURNS boolean LANGUAGE plpgsql IMMUTABLE AS
        $$ BEGIN PERFORM $1::json; RETURN true; EXCEPTION WHEN data_exception THEN RETURN false; END $$;
    CREATE FUNCTION json_patch(text, text) RETURNS text LANGUAGE sql IMMUTABLE AS
        $$ SELECT jsonb_strip_nulls($1::jsonb || $2::jsonb)::text $$;
    CREATE FUNCTION refuse_stale() RETURNS trigger LANGUAGE plpgsql AS
        $$ BEGIN RAISE check_violation USING MESSAGE = 'stale revision'; END $$;
"""
_SCHEMA = (
    (r"--.*", ""),
    (r"WHEN (.*) BEGIN SELECT RAISE.* END;", r"FOR EACH ROW WHEN (\1) EXECUTE FUNCTION refuse_stale();"),
    (r"INTEGER PRIMARY KEY AUTOINCREMENT", "BIGSERIAL PRIMARY KEY"),
    (rf"\b({'|'.join(FLAGS)}) INTEGER", r"\1 BOOLEAN"),
    (r"BOOLEAN NOT NULL DEFAULT 0", "BOOLEAN NOT NULL DEFAULT FALSE"),
    (r"\bINTEGER\b", "BIGINT"),
    (r"\bREAL\b", "FLOAT8"),
    (r"\bBLOB\b", "BYTEA"),
    (r"\bTEXT\b", 'TEXT COLLATE "C"'),
    (r"value NOT NULL", "value JSONB NOT NULL"),
    (r" WITHOUT ROWID", ""),
)


def migration(number: int) -> str:
    step = MIGRATIONS[number - 1]
    for pattern, replacement in _SCHEMA:
        step = re.sub(pattern, replacement, step)
    return re.sub(r"(?ms)^ *UPDATE .*?;", "", step) if number <= FIRST_FORMAT else step


@cache
def query(sql: str) -> str:
    sql = re.sub(r" INDEXED BY \w+", "", sql).replace("CAST(state AS BLOB)", "state")
    sql, numbers = re.sub(r"CAST\((\w+) AS BLOB\)", r"convert_to(\1, 'UTF8')", sql), itertools.count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql)
