"""The rules of Spider, in plain Python. Everything else asks these."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solitaire.core.cards import ACE, KING, UNKNOWN, Card, Deck, runs_of
from solitaire.core.errors import IllegalMoveError, UnknownCardsError
from solitaire.core.language import and_list, gettext, ngettext
from solitaire.core.rules import Event, Status, Step
from solitaire.core.seeds import PYSOL_PREFIX, shuffle
from solitaire.spider import notation
from solitaire.spider.notation import DEAL, Shift
from solitaire.spider.pysol import pysol_deck
from solitaire.spider.setups import Setup

COLUMNS = 10
RUNS_TO_WIN = 8
OPENING_CARDS = 54


class Position(NamedTuple):
    """The state of a game. Cards are ids: places in `deck`."""

    deck: Deck
    columns: tuple[tuple[int, ...], ...]
    down: tuple[int, ...]
    """How many of each column's first cards are face down."""
    dealt: int
    """The id of the stock's next card."""
    runs: tuple[tuple[int, ...], ...]
    moves: int

    @property
    def stock(self) -> range:
        return range(self.dealt, len(self.deck))

    @property
    def hidden(self) -> list[int]:
        """The face-down cards, and then the stock."""
        columns = zip(self.columns, self.down, strict=True)
        return [*(card for cards, down in columns for card in cards[:down]), *self.stock]

    @property
    def shown(self) -> set[int]:
        """The cards that the line to this position has shown."""
        return {*range(self.dealt)}.difference(self.hidden)

    @property
    def waiting(self) -> list[int]:
        """The cards that have come up and must be named before play goes on, from the lowest column.

        A deal's come first, since they may finish a run. Only a card of the stock has an id past the opening's.
        """
        deck = self.deck
        ends = [cards[-1] for cards in self.columns if cards and deck[cards[-1]] == UNKNOWN]
        return ends and ([card for card in ends if card >= OPENING_CARDS] or ends)

    def face_up(self, column: int) -> list[Card]:
        return [self.deck[card] for card in self.columns[column][self.down[column] :]]

    def last(self, column: int) -> Card:
        return self.deck[self.columns[column][-1]]

    def run_length(self, column: int) -> int:
        """How many of the column's last cards can be picked up together."""
        cards, deck = self.columns[column], self.deck
        first = len(cards) - 1
        while first > self.down[column]:
            rank, suit = deck[cards[first]]
            if deck[cards[first - 1]] != (rank + 1, suit):
                break
            first -= 1
        return len(cards) - first if cards else 0


@dataclass(frozen=True)
class Spider:
    """Spider with the given eight suits."""

    id: str
    suits: str

    @property
    def cards(self) -> Deck:
        return runs_of(self.suits)

    def shuffle(self, seed: str) -> Deck:
        if seed.startswith(PYSOL_PREFIX):
            return pysol_deck(seed, len(set(self.suits)))
        return shuffle(self.cards, seed)

    def start(self, deck: Deck) -> Position:
        if isinstance(deck, Setup):
            return opening(deck).position
        columns = tuple(tuple(range(column, OPENING_CARDS, COLUMNS)) for column in range(COLUMNS))
        return Position(deck, columns, tuple(len(cards) - 1 for cards in columns), OPENING_CARDS, (), 0)

    def is_move(self, text: str) -> bool:
        return notation.is_move(text)

    def legal(self, position: Position) -> list[str]:
        if position.waiting:
            return []
        return [*map(str, shifts(position)), *([] if deal_refusal(position) else [DEAL])]

    def play(self, position: Position, move: str) -> Step[Position]:
        shift = notation.parse_move(move)
        if len(position.runs) == RUNS_TO_WIN:
            raise IllegalMoveError(gettext("the game is already won"))
        if position.waiting:
            raise IllegalMoveError(question(position))
        return _deal(position) if shift is None else _shift(position, shift)

    def reveals(self, step: Step[Position]) -> Iterable[int]:
        if step.move:
            return [card for event in step.events if event.kind in ("turned", "dealt") for card in event.cards]
        return step.position.shown

    def face_up(self, position: Position) -> Iterable[int]:
        return [card for cards, down in zip(position.columns, position.down, strict=True) for card in cards[down:]]

    def status(self, position: Position) -> Status:
        if self.is_win(position):
            return "won"
        return "playing" if not deal_refusal(position) or any(shifts(position)) or position.waiting else "lost"

    def score(self, position: Position) -> int:
        return 500 - position.moves + 100 * len(position.runs)

    def is_win(self, position: Position) -> bool:
        return len(position.runs) == RUNS_TO_WIN


def opening(setup: Setup) -> Step[Position]:
    """The step that starts a game from a setup. A whole run at a column's end leaves before the first move."""
    columns, down, runs, dealt = setup.places
    position = Position(setup.faces(), columns, down, dealt, runs, moves=-1)
    return _settle("", position, list(columns), range(COLUMNS))


def awaited_columns(position: Position) -> tuple[list[int], bool]:
    """The columns whose last cards wait to be named, and whether those were dealt rather than turned up."""
    waiting = position.waiting
    columns = [column for column, cards in enumerate(position.columns) if cards and cards[-1] in waiting]
    return columns, waiting[0] >= OPENING_CARDS


def question(position: Position) -> str:
    """The refusal of a position that is waiting, as in "first name the card that turned up in column 4"."""
    columns, dealt = awaited_columns(position)
    if dealt and len(columns) == COLUMNS:
        return gettext("first name the ten cards that were dealt, from column 1 to column 10")
    if dealt:
        return ngettext(
            "first name the card dealt to column {columns}",
            "first name the cards dealt to columns {columns}",
            len(columns),
            columns=column_list(columns),
        )
    return ngettext(
        "first name the card that turned up in column {columns}",
        "first name the cards that turned up in columns {columns}",
        len(columns),
        columns=column_list(columns),
    )


def naming_hint(position: Position) -> str:
    """The hint for a position that is waiting, which asks for its cards."""
    columns, dealt = awaited_columns(position)
    if dealt and len(columns) == COLUMNS:
        return gettext("Name the ten cards that were dealt, from column 1 to column 10.")
    if dealt:
        return ngettext(
            "Name the card dealt to column {columns}.",
            "Name the cards dealt to columns {columns}.",
            len(columns),
            columns=column_list(columns),
        )
    return ngettext(
        "Name the card that turned up in column {columns}.",
        "Name the cards that turned up in columns {columns}.",
        len(columns),
        columns=column_list(columns),
    )


def require_named(position: Position) -> None:
    """Refuse to look at a position that is waiting for cards."""
    if position.waiting:
        raise UnknownCardsError(question(position))


def shifts(position: Position) -> Iterator[Shift]:
    """Every legal move but the deal."""
    ends = [position.last(column).rank if cards else None for column, cards in enumerate(position.columns)]
    for source, low in enumerate(ends):
        if low is None:
            continue
        length = position.run_length(source)
        for target, end in enumerate(ends):
            if end is None:
                yield from (Shift(source, target, count) for count in range(1, length + 1))
            elif 1 <= end - low <= length:
                yield Shift(source, target, end - low)


def is_progress(step: Step[Position]) -> bool:
    """Whether a card turned or a run left, which no move can reverse."""
    return any(event.kind in ("turned", "lifted") for event in step.events)


def deal_refusal(position: Position) -> str | None:
    """Why the stock cannot deal, or None if it can."""
    if not position.stock:
        return gettext("the stock is spent")
    empty = [column for column, cards in enumerate(position.columns) if not cards]
    if not empty or sum(map(len, position.columns)) < COLUMNS:
        return None
    return ngettext(
        "the stock cannot deal while column {columns} is empty",
        "the stock cannot deal while columns {columns} are empty",
        len(empty),
        columns=column_list(empty),
    )


def column_list(columns: list[int]) -> str:
    """The columns' numbers as a list: 2, 5 and 9."""
    return and_list(str(column + 1) for column in columns)


def _deal(position: Position) -> Step[Position]:
    if refusal := deal_refusal(position):
        raise IllegalMoveError(refusal)
    row = tuple(position.stock[:COLUMNS])
    columns = [(*cards, card) for cards, card in zip(position.columns, row, strict=True)]
    position = position._replace(dealt=position.dealt + COLUMNS)
    return _settle(DEAL, position, columns, range(COLUMNS), Event("dealt", row))


def _shift(position: Position, shift: Shift) -> Step[Position]:
    source, target, _ = shift
    count = _checked_count(position, shift)
    columns = list(position.columns)
    carried = columns[source][-count:]
    columns[source] = columns[source][:-count]
    columns[target] += carried
    move = str(Shift(source, target, count))
    return _settle(move, position, columns, (source, target), Event("moved", carried, target))


def _checked_count(position: Position, shift: Shift) -> int:
    source, target, count = shift
    cards = position.columns[source]
    if source == target:
        raise IllegalMoveError(gettext("the cards must go to another column"))
    if not cards:
        raise IllegalMoveError(gettext("column {column} is empty", column=source + 1))
    length = position.run_length(source)
    onto = position.last(target) if position.columns[target] else None
    if count is None:
        count = min(max(onto.rank - position.last(source).rank, 1), length) if onto else 1
    if count == 0:
        raise IllegalMoveError(gettext("a move carries at least one card"))
    if count > length:
        raise IllegalMoveError(
            ngettext(
                "column {column} does not end in {count} face-up card of one suit in descending order",
                "column {column} does not end in {count} face-up cards of one suit in descending order",
                count,
                column=source + 1,
            )
        )
    head = position.deck[cards[-count]]
    if onto and onto.rank != head.rank + 1:
        raise IllegalMoveError(gettext("{card} cannot go on {other}", card=head.symbol, other=onto.symbol))
    return count


def _settle(
    move: str,
    before: Position,
    columns: list[tuple[int, ...]],
    changed: range | tuple[int, int],
    *cause: Event,
) -> Step[Position]:
    """Lift finished runs and turn up bared cards."""
    deck, down, runs, events = before.deck, list(before.down), before.runs, [*cause]
    for column in changed:
        cards = columns[column]
        while cards and deck[cards[-1]].rank == ACE and is_whole_run([deck[c] for c in cards[down[column] :][-KING:]]):
            runs += (cards[-KING:],)
            events.append(Event("lifted", runs[-1], column))
            cards = columns[column] = cards[:-KING]
        if cards and down[column] == len(cards):
            down[column] -= 1
            events.append(Event("turned", cards[-1:], column))
    after = Position(deck, tuple(columns), tuple(down), before.dealt, runs, before.moves + 1)
    return Step(move, after, tuple(events))


def is_whole_run(cards: Sequence[Card]) -> bool:
    return len(cards) == KING and all(card == (KING - i, cards[0].suit) for i, card in enumerate(cards))
