"""A position as someone gave it, and what is wrong with it. Kernels check no bounds, so all pass through here."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import NamedTuple, Self

from solitaire.core.cards import KING, RANKS, SUIT_NAMES, SUITS, UNKNOWN, Card, Deck, Lying, counted, ordinal
from solitaire.core.errors import RecordError
from solitaire.spider.rules import COLUMNS, Position, Spider, is_whole_run
from solitaire.spider.setups import Setup

MOST_DOWN = MOST_DEALS = 5
_MOST_NAMED = 8


class Problem(NamedTuple):
    """One line with the cause and its place. `column` counts from 0. `example` shows a mend in a record's text."""

    text: str
    column: int | None = None
    example: str = ""


@dataclass(frozen=True)
class Draft:
    rules: Spider
    columns: tuple[tuple[Lying, ...], ...]
    stock: Deck
    given: tuple[int, ...] | None = None
    """The suit of each finished run, unless that was left out."""

    @classmethod
    def seen(cls, rules: Spider, position: Position) -> Self:
        """The position with every card that the player cannot see unknown."""
        columns = tuple(
            (*[Lying(UNKNOWN, True)] * down, *(Lying(card, card == UNKNOWN) for card in position.face_up(column)))
            for column, down in enumerate(position.down)
        )
        finished = tuple(sorted(position.deck[run[0]].suit for run in position.runs))
        return cls(rules, columns, (UNKNOWN,) * len(position.stock), finished)

    @property
    def finished(self) -> tuple[int, ...]:
        """The suit of each finished run, as given or as the seen cards settle it."""
        if self.given is not None:
            return self.given
        return self._ways_to_finish[0] if len(self._ways_to_finish) == 1 else ()

    def left(self) -> Counter[Card]:
        """The copies of each card that have no place yet. Below zero, there are too many."""
        left = Counter(self.rules.cards)
        left.subtract([*self.known(), *(Card(rank, suit) for suit in self.finished for rank in RANKS)])
        return left

    def known(self) -> list[Card]:
        """The cards on the table and in the stock whose faces are given."""
        cards = (*(card for cards in self.columns for card, _ in cards), *self.stock)
        return [card for card in cards if card != UNKNOWN]

    def overdrawn(self) -> bool:
        """Whether it has more copies of a card than the pack."""
        return any(self._copies())

    def could_be(self, position: Position, columns: Iterable[int]) -> bool:
        """Whether these columns, and the stock if it is given, say nothing that is untrue of a position."""
        piles = [([card for card, _ in self.columns[column]], position.columns[column]) for column in columns]
        return all(
            len(cards) == len(ids)
            and all(card in (UNKNOWN, position.deck[at]) for card, at in zip(cards, ids, strict=True))
            for cards, ids in (*piles, *([(self.stock, position.stock)] if self.stock else []))
        )

    def problems(self) -> list[Problem]:
        return [*self._shapes(), *self._copies(), *self._total()]

    def setup(self) -> Setup:
        """The setup to start a game from, or RecordError for the first problem."""
        if problems := self.problems():
            text, _, example = problems[0]
            raise RecordError(f"{text}, as in '{example}'" if example else text)
        columns = [[card for card, _ in cards] for cards in self.columns]
        down = [sum(down for _, down in cards) for cards in self.columns]
        return Setup.lay(self.rules.cards, columns, down, self.finished, self.stock)

    @property
    def _on_table(self) -> int:
        return sum(map(len, self.columns))

    @property
    def _gone(self) -> int:
        return len(self.rules.cards) - self._on_table - len(self.stock)

    @cached_property
    def _ways_to_finish(self) -> list[tuple[int, ...]]:
        """The suits that the cards which are neither on the table nor in the stock could have left in."""
        if self._gone < 0 or self._gone % KING:
            return []
        left = Counter(self.rules.cards) - Counter(self.known())
        free = [suit for suit in range(len(SUITS)) for _ in range(min(left[Card(rank, suit)] for rank in RANKS))]
        return sorted(set(combinations(free, self._gone // KING)))

    def _shapes(self) -> Iterator[Problem]:
        for column, cards in enumerate(self.columns):
            place, down = f"column {column + 1}", [down for _, down in cards]
            if down and down[-1]:
                order = "" if all(down) else "; give its cards from the deepest to the last"
                yield Problem(f"{place}: its last card must be face up{order}", column)
            elif any(down[down.count(True) :]):
                yield Problem(f"{place}: a face-down card lies on {cards[down.index(False)].card.symbol}", column)
            if cover := over_whole_run([card for card, down in cards if not down]):
                cause = f"a whole run lies under {cover.symbol}, but it would have left; count it as finished"
                yield Problem(f"{place}: {cause}", column)
            if sum(down) > MOST_DOWN:
                yield Problem(f"{place}: {sum(down)} cards are face down, and at most {MOST_DOWN} can be", column)
        if len(self.stock) % COLUMNS or len(self.stock) > MOST_DEALS * COLUMNS:
            yield Problem(f"stock: {counted(len(self.stock), 'card')}, but it holds up to five deals of ten")

    def _copies(self) -> Iterator[Problem]:
        """A problem for the first copy too many of each card, and for the first card of a suit that the pack lacks."""
        lacking: set[int] = set()
        pack, runs = Counter(self.rules.cards), Counter(self.given or ())
        for suit, count in runs.items():
            if count > (most := pack[Card(KING, suit)]):
                what = f"{counted(count, 'run')} of {SUIT_NAMES[suit]}"
                yield Problem(f"finished: {what}, and {self.rules.id} has {most or 'none'}")
        have = Counter(Card(rank, suit) for suit in runs.elements() for rank in RANKS)
        piles = [(f"column {c + 1}", c, [card for card, _ in cards]) for c, cards in enumerate(self.columns)]
        for place, column, cards in (*piles, ("stock", None, self.stock)):
            for card in cards:
                have[card] += 1
                if card == UNKNOWN or have[card] != pack[card] + 1 or card.suit in lacking:
                    continue
                if not pack[card]:
                    lacking.add(card.suit)
                    yield Problem(f"{place}: {card.symbol}, but {self.rules.id} has no {SUIT_NAMES[card.suit]}", column)
                else:
                    gone = ", counting the finished runs" if runs[card.suit] else ""
                    yield Problem(f"{place}: {ordinal(have[card])} {card.symbol}{gone}", column)

    def _total(self) -> Iterator[Problem]:
        runs = max(0, round(self._gone / KING)) if self.given is None else len(self.given)
        if off := self._gone - runs * KING:
            gone = len(self.given or ()) * KING
            parts = f"{self._on_table} on the table, {len(self.stock)} in the stock and {gone} in finished runs"
            text = f"{_miscount(self._gone - gone)}: {parts} make {self._on_table + len(self.stock) + gone}, not 104"
            if gone != runs * KING:
                text += f" (with {counted(runs, 'finished run')}, {_miscount(off)})"
            yield Problem(text + (self._missing(self._gone - gone) or self._other_deals()))
        elif self.given is None and len(self._ways_to_finish) != 1:
            fault = f"finished: {runs * KING} cards are neither on the table nor in the stock"
            if self._ways_to_finish:
                example = " ".join(SUITS[suit] for suit in self._ways_to_finish[0])
                yield Problem(f"{fault}; give the suit of each finished run", example=f"finished: {example}")
            else:
                yield Problem(f"{fault}, but the cards that are missing do not make {counted(runs, 'whole run')}")

    def _other_deals(self) -> str:
        """The deals left with which the position would add up. Tens and thirteens allow one such number at most."""
        if any(card != UNKNOWN for card in self.stock):
            return ""
        for deals in range(MOST_DEALS + 1):
            other = replace(self, stock=(UNKNOWN,) * (deals * COLUMNS))
            if other._ways_to_finish if self.given is None else other._gone == len(self.given) * KING:
                return f"; it adds up with {counted(deals, 'deal')} left"
        return ""

    def _missing(self, short: int) -> str:
        """Words that name the missing cards, if no unknown card could be one of them."""
        cards = list(self.left().elements())
        return f"; missing: {' '.join(card.symbol for card in cards)}" if 0 < short == len(cards) <= _MOST_NAMED else ""


def over_whole_run(cards: list[Card]) -> Card | None:
    """A card that lies on a whole run and is not part of another. No game leads there, and kernels rely on that."""
    end = len(cards)
    while is_whole_run(cards[max(0, end - KING) : end]):
        end -= KING
    return next((cards[at] for at in range(KING, end) if is_whole_run(cards[at - KING : at])), None)


def _miscount(short: int) -> str:
    return f"{counted(abs(short), 'card')} too {'few' if short > 0 else 'many'}"
