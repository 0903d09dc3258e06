"""Export and import: all of a player's data as one JSON Lines file. docs/data.md describes it."""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice
from typing import IO, Annotated, Any, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from solitaire import catalog
from solitaire.core.errors import SolitaireError, printable
from solitaire.core.records import read_deck
from solitaire.core.seeds import normalise_seed
from solitaire.core.tree import MAX_LINE, Tree
from solitaire.store.errors import ArchiveError, NoSuchGameError
from solitaire.store.games import Games
from solitaire.store.saved import Facts, Origin, SavedGame, WinKind
from solitaire.store.settings import Settings, read_settings, write_settings

VERSION = 1
MAX_LINE_BYTES = 16_000_000
MAX_BOOKMARK_NAME = 60
_GAMES_PER_COMMIT = 10

Count = Annotated[int, Field(ge=0, lt=2**53)]
Moment = Annotated[float, Field(gt=0, lt=2**35)]
M = TypeVar("M", bound=BaseModel)


class Header(BaseModel):
    """The first line."""

    format: Literal["solitaire-export"]
    version: int
    settings: Settings = Settings()


class Entry(BaseModel):
    """Every other line: one game."""

    model_config = ConfigDict(allow_inf_nan=False)

    id: str = Field(pattern=r"^[0-9a-f]{16}$")
    game: str
    seed: str | None
    deck: str
    origin: Origin
    created: Moment
    opened: Moment
    changed: Moment
    started: Moment | None
    abandoned: Moment | None
    won: Moment | None
    elapsed: Count
    won_elapsed: Count | None
    used_undo: bool
    used_help: bool
    win_kind: WinKind | None
    best_score: Annotated[int, Field(gt=-(10**6), lt=10**6)] | None
    counted: bool
    node: Count
    tip: Count
    moves: list[tuple[Count, str, bool]]
    """Node N + 1's parent, its move, and whether it shares an Undo with that parent."""
    bookmarks: dict[Count, Annotated[str, Field(max_length=MAX_BOOKMARK_NAME)]]


class Imported(NamedTuple):
    added: int
    merged: int
    unchanged: int


def export_lines(games: Games, owner: str) -> Iterator[str]:
    """The file, a game at a time, so that play goes on meanwhile."""
    settings = read_settings(games.database, owner)
    header = Header(format="solitaire-export", version=VERSION, settings=settings)
    yield header.model_dump_json(exclude_unset=True) + "\n"
    with games.database.transaction(write=False) as db:
        ids = [row["id"] for row in db.execute("SELECT id FROM games WHERE owner = ? ORDER BY key", (owner,))]
    for game_id in ids:
        try:
            with games.open(owner, game_id, write=False) as saved:
                moves = [(node.parent, node.step.move, node.joined) for node in saved.tree.nodes[1:]]
                entry = Entry(**asdict(saved.facts), moves=moves, bookmarks=games.bookmarks(saved))
        except NoSuchGameError:
            continue
        yield entry.model_dump_json() + "\n"


def import_file(games: Games, owner: str, file: IO[bytes]) -> Imported:
    """Add what a seekable file has and the database lacks.

    The whole file is checked first, so a fault in it adds nothing. It is then written a little at a time, so that
    play goes on meanwhile.
    """
    header = _parse(Header, *next(_lines(file), (1, b"")))
    if header.version > VERSION:
        raise ArchiveError("this file was exported by a newer release of Solitaire; upgrade to import it")
    deque(_entries(file), maxlen=0)
    write_settings(games.database, owner, header.settings)
    outcomes: Counter[str] = Counter()
    entries = _entries(file)
    while batch := list(islice(entries, _GAMES_PER_COMMIT)):
        with games.database.transaction():
            outcomes.update(_import_game(games, owner, entry, tree) for entry, tree in batch)
    return Imported(*(outcomes[kind] for kind in Imported._fields))


def _entries(file: IO[bytes]) -> Iterator[tuple[Entry, Tree[Any]]]:
    file.seek(0)
    for number, line in islice(_lines(file), 1, None):
        entry = _parse(Entry, number, line)
        try:
            yield entry, _tree(entry)
        except SolitaireError as error:
            raise ArchiveError(f"line {number}: {error}") from None


def _lines(file: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_BYTES + 1), b""), 1):
        if len(line) > MAX_LINE_BYTES:
            raise ArchiveError(f"line {number} is longer than the limit of {MAX_LINE_BYTES:,} bytes")
        if line.strip():
            yield number, line.removeprefix(b"\xef\xbb\xbf")


def _parse(model: type[M], number: int, line: bytes) -> M:
    try:
        return model.model_validate_json(line)
    except ValidationError as error:
        if model is Header:
            raise ArchiveError("this is not a file made by 'solitaire export'") from None
        first = error.errors()[0]
        place = "".join(f"{part}: " for part in first["loc"][:1])
        raise ArchiveError(printable(f"line {number}: {place}{first['msg']}")) from None


def _tree(entry: Entry) -> Tree[Any]:
    rules = catalog.RULES.get(entry.game)
    if rules is None:
        raise ArchiveError("the game is not one that this release knows")
    tree = Tree(rules, read_deck(rules, entry.deck.split()), entry.seed)
    if entry.seed is not None and normalise_seed(entry.seed) and rules.shuffle(entry.seed) != tree.deck:
        raise ArchiveError("the seed and the deck disagree")
    for parent, move, joined in entry.moves:
        if parent >= len(tree.nodes) or tree.nodes[parent].depth >= MAX_LINE or (joined and not parent):
            raise ArchiveError(f"move {len(tree.nodes)} cannot follow position {parent}")
        tree.graft(parent, move, joined)
    for node in (*entry.bookmarks, entry.tip, entry.node):
        tree.go_to(node)
    return tree


def _import_game(games: Games, owner: str, entry: Entry, tree: Tree[Any]) -> str:
    facts = Facts(**entry.model_dump(exclude={"moves", "bookmarks"}))
    same_deal = games.find_deal(owner, entry.game, entry.seed) if entry.origin == "played" else None
    known = same_deal or (entry.id if games.exists(owner, entry.id) else None)
    if not known and not entry.bookmarks:
        games.add(owner, facts, tree)
        return "added"
    with games.open(owner, known or games.add(owner, facts, tree)) as saved:
        if (saved.tree.rules, saved.tree.deck) != (tree.rules, tree.deck):
            raise ArchiveError("another game already has this id")
        before = (asdict(saved.facts), len(saved.tree.nodes), games.bookmarks(saved))
        places = _merge_moves(saved.tree, tree)
        _merge_facts(saved, facts, places)
        for node, name in entry.bookmarks.items():
            if places[node] not in before[2]:
                games.set_bookmark(saved, places[node], name)
        if before == (asdict(saved.facts), len(saved.tree.nodes), games.bookmarks(saved)):
            return "unchanged" if known else "added"
        saved.facts.revision += 1
    return "merged" if known else "added"


def _merge_moves(ours: Tree[Any], theirs: Tree[Any]) -> list[int]:
    """Graft their branches onto ours. Returns our id for each of their nodes."""
    ids = {(node.parent, node.step.move, node.joined): node.id for node in ours.nodes}
    places = [0]
    for node in theirs.nodes[1:]:
        edge = (places[node.parent], node.step.move, node.joined)
        if edge not in ids:
            ids[edge] = len(ours.nodes)
            ours.graft(*edge)
        places.append(ids[edge])
    return places


def _merge_facts(saved: SavedGame, theirs: Facts, places: list[int]) -> None:
    """One deal played in two places counts once: its first result stands, and its latest position."""
    ours = saved.facts
    if theirs.started and (theirs.changed > ours.changed or not ours.started):
        saved.tree.go_to(places[theirs.tip])
        saved.tree.go_to(places[theirs.node])
        saved.summarise()
        ours.changed = theirs.changed
    if theirs.won and (not ours.won or theirs.won < ours.won):
        ours.won, ours.won_elapsed, ours.win_kind = theirs.won, theirs.won_elapsed, theirs.win_kind
    ours.started = min(filter(None, (ours.started, theirs.started)), default=None)
    before_win = (t for t in (ours.abandoned, theirs.abandoned) if t and (not ours.won or t < ours.won))
    ours.abandoned = min(before_win, default=None)
    ours.best_score = max((s for s in (ours.best_score, theirs.best_score) if s is not None), default=None)
    ours.elapsed = max(ours.elapsed, theirs.elapsed)
    ours.used_undo = ours.used_undo or theirs.used_undo
    ours.used_help = ours.used_help or theirs.used_help
