"""Finding, creating and changing stored games."""

import hashlib
import secrets
import sqlite3
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any

from solitaire import catalog
from solitaire.core.errors import SolitaireError
from solitaire.core.records import read_deck, write_record
from solitaire.core.tree import Tree
from solitaire.store.database import Database
from solitaire.store.errors import NoSuchGameError, QuotaError, StorageError
from solitaire.store.saved import Facts, Origin, SavedGame

LOCAL_OWNER = "local"

_COLUMNS = [column.name for column in fields(Facts)]
_values = attrgetter(*_COLUMNS)
_INSERT = f"INSERT INTO games (owner, {', '.join(_COLUMNS)}) VALUES (?{', ?' * len(_COLUMNS)})"
_UPDATE = f"UPDATE games SET {' = ?, '.join(_COLUMNS)} = ? WHERE key = ?"
_CACHED_GAMES, _CACHED_NODES = 400, 150_000
_UNTOUCHED_KEPT = 50


@dataclass(frozen=True)
class Quota:
    """How much one player may store. None is no limit."""

    games: int | None = None
    moves_per_game: int | None = None


class Games:
    """Every call names the owner, so no player can reach another's game."""

    def __init__(self, database: Database, quota: Quota | None = None) -> None:
        self.database = database
        self._quota = quota or Quota()
        self._trees: OrderedDict[tuple[int, float], Tree[Any]] = OrderedDict()

    @contextmanager
    def open(self, owner: str, game_id: str, *, write: bool = True) -> Iterator[SavedGame]:
        """Lend a game. What the caller changes is on the disk when the block ends, or not at all."""
        with self.database.transaction(write=write) as db:
            saved = self._load(db, owner, game_id)
            stored_facts, stored_nodes = _values(saved.facts), len(saved.tree.nodes)
            yield saved
            if write:
                self._save(db, saved, stored_facts, stored_nodes)

    def latest(self, owner: str, game: str | None = None) -> tuple[str, str] | None:
        """The id and kind of the game last opened, of one kind or of any."""
        with self.database.transaction(write=False) as db:
            row = db.execute(
                "SELECT id, game FROM games WHERE owner = ? AND game = coalesce(?, game) ORDER BY opened DESC LIMIT 1",
                (owner, game),
            ).fetchone()
        return (row["id"], row["game"]) if row else None

    def revision(self, owner: str, game_id: str) -> int:
        with self.database.transaction(write=False) as db:
            return int(_row(db, owner, game_id)["revision"])

    def find_deal(self, owner: str, game: str, seed: str | None) -> str | None:
        """A deal is stored once, however often it is played."""
        with self.database.transaction(write=False) as db:
            row = db.execute(
                "SELECT id FROM games WHERE owner = ? AND game = ? AND seed = ? AND origin = 'played'",
                (owner, game, seed),
            ).fetchone()
        return row["id"] if row else None

    def exists(self, owner: str, game_id: str) -> bool:
        with self.database.transaction(write=False) as db:
            return bool(db.execute("SELECT 1 FROM games WHERE owner = ? AND id = ?", (owner, game_id)).fetchone())

    def start(self, owner: str, dealt: Tree[Any]) -> str:
        """The id of this deal's game, which is created if it is new."""
        if known := self.find_deal(owner, dealt.rules.id, dealt.seed):
            return known
        with self.database.transaction() as db:
            # Deals that were only looked at hold nothing but their seed.
            db.execute(
                "DELETE FROM games WHERE key IN (SELECT key FROM games WHERE owner = ? AND started IS NULL"
                " AND origin = 'played' ORDER BY opened DESC LIMIT -1 OFFSET ?)",
                (owner, _UNTOUCHED_KEPT),
            )
            known = self.find_deal(owner, dealt.rules.id, dealt.seed)
            return known or self.add(owner, _facts(secrets.token_hex(8), dealt, "played"), dealt)

    def import_record(self, owner: str, tree: Tree[Any]) -> str:
        """Store a record's game, outside the statistics. The same record again leads to the same game."""
        game_id = hashlib.sha256(write_record(tree, with_deck=True).encode()).hexdigest()[:16]
        with self.database.transaction():
            if not self.exists(owner, game_id):
                return self.add(owner, _facts(game_id, tree, "imported"), tree)
            with self.open(owner, game_id) as saved:
                saved.go_to(tree.node.id)
        return game_id

    def add(self, owner: str, facts: Facts, tree: Tree[Any]) -> str:
        with self.database.transaction() as db:
            most = self._quota.games
            if most and db.execute("SELECT count(*) FROM games WHERE owner = ?", (owner,)).fetchone()[0] >= most:
                raise QuotaError(f"this server keeps {most:,} games for each player; delete some in History")
            SavedGame(0, facts, tree).summarise()
            key = db.execute(_INSERT, (owner, *_values(facts))).lastrowid
            self._add_moves(db, key, tree, 1)
        return facts.id

    def touch(self, owner: str, game_id: str) -> None:
        """Make this the game last opened. A full disk must not keep the player from looking at it."""
        with suppress(StorageError), self.database.transaction() as db:
            db.execute("UPDATE games SET opened = ? WHERE owner = ? AND id = ?", (time.time(), owner, game_id))

    def mark_help(self, owner: str, game_id: str) -> None:
        """Note that the current attempt had help. A full disk must not keep the player from it."""
        with suppress(StorageError), self.open(owner, game_id) as saved:
            saved.facts.used_help = True

    def delete(self, owner: str, game_id: str) -> None:
        with self.database.transaction() as db:
            db.execute("DELETE FROM games WHERE key = ?", (_row(db, owner, game_id)["key"],))

    def bookmarks(self, saved: SavedGame) -> dict[int, str]:
        with self.database.transaction(write=False) as db:
            rows = db.execute("SELECT node, name FROM bookmarks WHERE game = ? ORDER BY node", (saved.key,))
            return dict(map(tuple, rows))

    def set_bookmark(self, saved: SavedGame, node: int, name: str | None) -> None:
        """Name a position, or with None forget it."""
        if not 0 <= node < len(saved.tree.nodes):
            raise NoSuchGameError("this game has no such position")
        with self.database.transaction() as db:
            db.execute("DELETE FROM bookmarks WHERE game = ? AND node = ?", (saved.key, node))
            if name is not None:
                db.execute("INSERT INTO bookmarks VALUES (?, ?, ?)", (saved.key, node, name))

    def _load(self, db: sqlite3.Connection, owner: str, game_id: str) -> SavedGame:
        row = _row(db, owner, game_id)
        facts, key = Facts(*(row[column] for column in _COLUMNS)), row["key"]
        try:
            tree = self._tree(db, key, facts)
            tree.go_to(facts.tip)
            del tree.line[tree.depth + 1 :]
            tree.go_to(facts.node)
        except (SolitaireError, LookupError) as error:
            raise StorageError(f"this stored game is damaged ({error})") from error
        return SavedGame(key, facts, tree)

    def _tree(self, db: sqlite3.Connection, key: int, facts: Facts) -> Tree[Any]:
        """Moves are only ever added, so a cached tree needs just the rows that it lacks."""
        tree = self._trees.pop((key, facts.created), None)
        if tree is None or not _is_stored(db, key, tree):
            rules = catalog.RULES[facts.game]
            tree = Tree(rules, read_deck(rules, facts.deck.split()), facts.seed)
            self._make_room()
        for parent, move, joined in db.execute(
            "SELECT parent, move, joined FROM moves WHERE game = ? AND node >= ? ORDER BY node",
            (key, len(tree.nodes)),
        ):
            tree.graft(parent, move, bool(joined))
        self._trees[key, facts.created] = tree
        return tree

    def _make_room(self) -> None:
        nodes = sum(len(tree.nodes) for tree in self._trees.values())
        while len(self._trees) >= _CACHED_GAMES or nodes > _CACHED_NODES:
            nodes -= len(self._trees.popitem(last=False)[1].nodes)

    def _save(self, db: sqlite3.Connection, saved: SavedGame, stored_facts: object, stored_nodes: int) -> None:
        self._add_moves(db, saved.key, saved.tree, stored_nodes)
        if _values(saved.facts) != stored_facts:
            db.execute(_UPDATE, (*_values(saved.facts), saved.key))

    def _add_moves(self, db: sqlite3.Connection, key: int | None, tree: Tree[Any], first: int) -> None:
        most = self._quota.moves_per_game
        if most and len(tree.nodes) > max(first, most + 1):
            raise QuotaError(f"this server keeps {most:,} moves for each game, branches included")
        rows = ((key, node.id, node.parent, node.step.move, node.joined) for node in tree.nodes[first:])
        db.executemany("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", rows)


def _facts(game_id: str, tree: Tree[Any], origin: Origin) -> Facts:
    deck = " ".join(map(str, tree.deck))
    return Facts(game_id, tree.rules.id, tree.seed, deck, origin, counted=origin == "played")


def _row(db: sqlite3.Connection, owner: str, game_id: str) -> sqlite3.Row:
    row: sqlite3.Row | None = db.execute("SELECT * FROM games WHERE owner = ? AND id = ?", (owner, game_id)).fetchone()
    if row is None:
        raise NoSuchGameError("there is no such game; it may have been deleted")
    return row


def _is_stored(db: sqlite3.Connection, key: int, tree: Tree[Any]) -> bool:
    """False for a cached tree that ran ahead of a failed write."""
    last = tree.nodes[-1]
    row = db.execute("SELECT parent, move FROM moves WHERE game = ? AND node = ?", (key, last.id)).fetchone()
    return last.id == 0 or (row is not None and tuple(row) == (last.parent, last.step.move))
