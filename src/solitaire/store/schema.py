"""The database's tables. docs/data.md says how to add a version."""

import sqlite3

# Entry N takes a database from version N to version N + 1. Released entries never change.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            key INTEGER PRIMARY KEY AUTOINCREMENT,
            owner TEXT NOT NULL,
            id TEXT NOT NULL,
            game TEXT NOT NULL,
            seed TEXT,
            deck TEXT NOT NULL,
            origin TEXT NOT NULL CHECK (origin IN ('played', 'imported')),
            created REAL NOT NULL,
            opened REAL NOT NULL,
            changed REAL NOT NULL,
            started REAL,
            abandoned REAL,
            won REAL,
            elapsed INTEGER NOT NULL,
            won_elapsed INTEGER,
            used_undo INTEGER NOT NULL,
            used_help INTEGER NOT NULL,
            win_kind TEXT,
            best_score INTEGER,
            counted INTEGER NOT NULL,
            node INTEGER NOT NULL,
            tip INTEGER NOT NULL,
            revision INTEGER NOT NULL,
            request TEXT NOT NULL,
            status TEXT NOT NULL,
            score INTEGER NOT NULL,
            move_count INTEGER NOT NULL,
            UNIQUE (owner, id)
        )""",
        "CREATE UNIQUE INDEX one_game_per_deal ON games (owner, game, seed) WHERE origin = 'played'",
        "CREATE INDEX games_by_opening ON games (owner, opened)",
        "CREATE INDEX games_by_change ON games (owner, game, changed)",
        "CREATE INDEX untouched_games ON games (owner, opened) WHERE started IS NULL",
        """CREATE TABLE moves (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            node INTEGER NOT NULL,
            parent INTEGER NOT NULL,
            move TEXT NOT NULL,
            joined INTEGER NOT NULL,
            PRIMARY KEY (game, node)
        ) WITHOUT ROWID""",
        """CREATE TABLE bookmarks (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            node INTEGER NOT NULL,
            name TEXT NOT NULL,
            PRIMARY KEY (game, node)
        ) WITHOUT ROWID""",
        """CREATE TABLE settings (
            owner TEXT NOT NULL,
            name TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (owner, name)
        ) WITHOUT ROWID""",
    ),
)


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Take a database of this version to the newest, inside the caller's transaction."""
    for steps in MIGRATIONS[version:]:
        for step in steps:
            db.execute(step)
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
