"""Why one line of Spider is better than another, by what can be seen on the tables that they leave.

Each *merit* is something that a player can count on a table. `tuning.contrast` fits their weights to the network, so
the advantage that is named first is the one that accounts for most of the difference.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from solitaire.core.cards import KING, Card
from solitaire.core.language import gettext, ngettext
from solitaire.spider.masked import MaskedPosition
from solitaire.spider.rules import COLUMNS
from solitaire.spider.telling.names import cards_named
from solitaire.spider.telling.outcomes import LineOutcome, faces

WEIGHTS = Path(__file__).parents[1] / "data" / "contrast.json"
_LEAST = 0.005
"""The log-odds below which an advantage is not worth naming."""
Run = tuple[Card, ...]


class Advantage(NamedTuple):
    """One way in which a line's table is better than another's."""

    kind: str
    lesson: str
    weight: float
    """About how much it is worth, in log-odds of winning."""
    text: str
    """A sentence that begins "This way", and so must follow one that names the better line."""


@dataclass(frozen=True)
class Ending:
    """The table at a line's end, before the card that it turns or the deal."""

    masked: MaskedPosition
    line: LineOutcome

    @cached_property
    def runs(self) -> list[list[Run]]:
        """Each column's face-up cards, as the runs that can be picked up together."""
        columns: list[list[Run]] = []
        for column in range(COLUMNS):
            runs: list[Run] = []
            for card in faces(self.line.end, column):
                joins = runs and runs[-1][-1] == (card.rank + 1, card.suit)
                runs.append((*runs.pop(), card) if joins else (card,))
            columns.append(runs)
        return columns

    @cached_property
    def hidden(self) -> list[int]:
        """How many unknown cards each column has, the one being turned included."""
        end = self.line.end
        return [len(cards) - sum(map(len, runs)) for cards, runs in zip(end.columns, self.runs, strict=True)]

    @cached_property
    def to_clear(self) -> list[int]:
        """How many runs and unknown cards must leave each column before it is empty."""
        return [len(runs) + hidden for runs, hidden in zip(self.runs, self.hidden, strict=True)]

    @cached_property
    def free(self) -> dict[int, Card]:
        """A card at a column's end, for each rank that has one."""
        return {runs[-1][-1].rank: runs[-1][-1] for runs in self.runs if runs}

    @cached_property
    def ready(self) -> list[int]:
        """The columns that one more move onto a card would empty or turn a card in."""
        return [at for at, runs in enumerate(self.runs) if len(runs) == 1 and runs[0][0].rank + 1 in self.free]

    @cached_property
    def kings(self) -> list[Card]:
        """The kings that lie on other cards."""
        columns = zip(self.runs, self.hidden, strict=True)
        return [run[0] for runs, hidden in columns for run in runs[0 if hidden else 1 :] if run[0].rank == KING]

    @cached_property
    def in_reach(self) -> dict[int, Card]:
        """A card that is free or lies under one run, for each rank that has one."""
        return {run[-1].rank: run[-1] for runs in self.runs for run in runs[-2:]}

    def fitting(self, rank: int) -> int:
        """How many unseen cards would fit on this rank."""
        return sum(copies for card, copies in self.masked.unseen.items() if card.rank == rank - 1)

    def fitting_share(self, ranks: dict[int, Card]) -> float:
        return sum(map(self.fitting, ranks)) / (self.masked.unseen.total() or 1)

    def hindrances(self, column: int) -> int:
        """How many of the column's runs lie on a lower card, or one of their own rank."""
        return sum(under[-1].rank <= run[0].rank for under, run in pairwise(self.runs[column]))


def _concerned(better: Ending, other: Ending) -> list[int]:
    """The columns that the better line or the other's first move changes. A player is not shown the other's rest."""
    start, first = better.line.start.columns, other.line.positions[:2][-1].columns
    return [at for at in range(COLUMNS) if not start[at] == first[at] == better.line.end.columns[at]]


Told = tuple[str, str] | None
"""A lesson and a sentence, or None if no one thing on the table shows the difference."""


def _finished(better: Ending, other: Ending) -> Told:
    return "run", gettext("This way finishes a run, which makes room.")


def _turned(better: Ending, other: Ending) -> Told:
    lesson, column = "deal" if other.line.deals else "turn", (better.line.turned or 0) + 1
    return lesson, gettext("This way turns a card, in column {column}.", column=column)


def _empty(better: Ending, other: Ending) -> Told:
    column = next(at for at in range(COLUMNS) if not better.to_clear[at] and other.to_clear[at])
    if better.line.start.columns[column]:
        return "empty", gettext("This way empties column {column}.", column=column + 1)
    return "spend", gettext("This way keeps column {column} empty.", column=column + 1)


def _in_suit(better: Ending, other: Ending) -> Told:
    lead = better.line.joins.total() - other.line.joins.total()
    lesson = "tidy" if better.line.borrows else "deal" if better.line.one_suit else "suit"
    if better.line.one_suit:
        return lesson, ngettext(
            "This way leaves {count} more card in rank order.",
            "This way leaves {count} more cards in rank order.",
            lead,
        )
    return lesson, ngettext(
        "This way leaves {count} more card in suit.", "This way leaves {count} more cards in suit.", lead
    )


def _in_order(better: Ending, other: Ending) -> Told:
    lead = other.line.breaks - better.line.breaks
    return "junk", ngettext(
        "This way leaves {count} fewer card out of order.", "This way leaves {count} fewer cards out of order.", lead
    )


def _nearly_empty(better: Ending, other: Ending) -> Told:
    mine, theirs = better.line.turned, other.line.turned
    if mine is not None and theirs is not None and better.hidden[mine] < other.hidden[theirs]:
        return "short", gettext(
            "This way digs in column {column}, which has fewer hidden cards and so will be empty sooner.",
            column=mine + 1,
        )
    nearer = [at for at in _concerned(better, other) if 0 < better.to_clear[at] < other.to_clear[at]]
    if not nearer:
        return None
    column = max(nearer, key=lambda at: 1 / better.to_clear[at] - 1 / other.to_clear[at])
    if better.to_clear[column] == 1 and not better.hidden[column]:
        return "junk", gettext(
            "This way leaves column {column} as one run, so that one move could empty it.", column=column + 1
        )
    lesson = "short" if len(other.runs[column]) <= len(better.line.start.face_up(column)) else "junk"
    return lesson, gettext("This way leaves less to clear before column {column} is empty.", column=column + 1)


def _nearly_turned(better: Ending, other: Ending) -> Told:
    columns = _concerned(better, other)
    nearer = [at for at in columns if better.hidden[at] and 0 < len(better.runs[at]) < len(other.runs[at])]
    if not nearer:
        return None
    column = min(nearer, key=lambda at: len(better.runs[at]))
    if len(better.runs[column]) == 1:
        return "junk", gettext(
            "This way leaves just one run on column {column}'s hidden cards, so one move could turn the next.",
            column=column + 1,
        )
    return "junk", gettext("This way leaves less on top of column {column}'s hidden cards.", column=column + 1)


def _ready(better: Ending, other: Ending) -> Told:
    columns = [at for at in better.ready if at not in other.ready]
    if not columns or better.line.deals:
        return None
    run = better.runs[columns[0]][0]
    cards, onto = cards_named(run), better.free[run[0].rank + 1].symbol
    return "first", gettext("This way the {cards} can still go on the {card} next.", cards=cards, card=onto)


def _most_wanted(better: Ending, mine: dict[int, Card], theirs: dict[int, Card]) -> Card:
    return mine[max(sorted(mine.keys() - theirs.keys()), key=better.fitting)]


def _free(better: Ending, other: Ending) -> Told:
    card = _most_wanted(better, better.free, other.free)
    return "count", ngettext(
        "This way leaves the {card} free, and {count} unseen card would fit on it.",
        "This way leaves the {card} free, and {count} unseen cards would fit on it.",
        better.fitting(card.rank),
        card=card.symbol,
    )


def _in_reach(better: Ending, other: Ending) -> Told:
    card = _most_wanted(better, better.in_reach, other.in_reach)
    return "count", ngettext(
        "This way keeps the {card} within reach, and {count} unseen card would fit on it.",
        "This way keeps the {card} within reach, and {count} unseen cards would fit on it.",
        better.fitting(card.rank),
        card=card.symbol,
    )


def _kings(better: Ending, other: Ending) -> Told:
    king = next(card for card in other.kings if other.kings.count(card) > better.kings.count(card))
    if len(better.line.runs) > len(other.line.runs):
        return None
    return "kings", gettext("This way the {card} has a column of its own, where it blocks nothing.", card=king.symbol)


def _no_king_column(better: Ending, other: Ending) -> Told:
    column = next(at for at in _king_columns(other) if at not in _king_columns(better))
    return "kings", gettext(
        "This way no king settles in column {column}, so it can be emptied again.", column=column + 1
    )


def _king_columns(ending: Ending) -> list[int]:
    return [at for at, runs in enumerate(ending.runs) if runs and not ending.hidden[at] and runs[0][0].rank == KING]


def _long_run(better: Ending, other: Ending) -> Told:
    theirs = [run for runs in other.runs for run in runs]
    run = max((run for runs in better.runs for run in runs if run not in theirs), key=len, default=())
    mine = [run for runs in better.runs for run in runs]
    if len(run) < 3 or any(len(one) >= len(run) for one in theirs if one not in mine):
        return None
    return "run", gettext("This way builds a longer run of one suit, {cards}.", cards=cards_named(run))


def _unblocked(better: Ending, other: Ending) -> Told:
    columns = [at for at in _concerned(better, other) if better.hindrances(at) < other.hindrances(at)]
    if not columns:
        return None
    return "junk", gettext(
        "This way no longer leaves a high card on a lower one in column {column}.", column=columns[0] + 1
    )


class Merit(NamedTuple):
    amount: Callable[[Ending], float]
    tell: Callable[[Ending, Ending], Told]
    """Unless it can answer None, it needs the first table's amount to be the higher."""


MERITS = {
    "run": Merit(lambda end: len(end.line.runs), _finished),
    "turn": Merit(lambda end: end.line.turned is not None, _turned),
    "empty": Merit(lambda end: end.line.empty, _empty),
    "suit": Merit(lambda end: end.line.joins.total(), _in_suit),
    "order": Merit(lambda end: -end.line.breaks, _in_order),
    "nearly-empty": Merit(lambda end: sum(1 / max(left, 1) for left in end.to_clear), _nearly_empty),
    "nearly-turned": Merit(
        lambda end: sum(
            1 / max(len(runs), 1) if hidden else 1 for runs, hidden in zip(end.runs, end.hidden, strict=True)
        ),
        _nearly_turned,
    ),
    "ready": Merit(lambda end: len(end.ready), _ready),
    "free": Merit(lambda end: end.fitting_share(end.free), _free),
    "reach": Merit(lambda end: end.fitting_share(end.in_reach), _in_reach),
    "king": Merit(lambda end: -len(end.kings), _kings),
    "king-column": Merit(lambda end: -len(_king_columns(end)), _no_king_column),
    "long-run": Merit(
        lambda end: sum(len(run) ** 2 for runs in end.runs for run in runs) / 169 + len(end.line.runs), _long_run
    ),
    "unblocked": Merit(lambda end: -sum(map(end.hindrances, range(COLUMNS))), _unblocked),
}


def advantages(masked: MaskedPosition, better: LineOutcome, other: LineOutcome) -> list[Advantage]:
    """What `better` has over `other`, the weightiest first. Both lines start from `masked`."""
    mine, theirs, found = Ending(masked, better), Ending(masked, other), []
    weights = _weights()[str(masked.suits)]["deal" if better.deals and other.deals else "turn"]
    leads = {kind: weights[kind] * (merit.amount(mine) - merit.amount(theirs)) for kind, merit in MERITS.items()}
    if (joins := better.joins.total() - other.joins.total()) > 0:
        # Longer runs and fewer pieces come of putting cards in suit, which is the plainer way to say it.
        shared = ("long-run", "nearly-empty", "nearly-turned") if better.turned == other.turned else ("long-run",)
        leads["suit"] = max(leads["suit"] + sum(max(leads.pop(kind), 0) for kind in shared), _LEAST * joins)
    for kind, weight in leads.items():
        if weight >= _LEAST and (told := MERITS[kind].tell(mine, theirs)):
            found.append(Advantage(kind, told[0], round(weight, 4), told[1]))
    return sorted(found, key=lambda advantage: -advantage.weight)


def slight_advantage(masked: MaskedPosition, better: LineOutcome, other: LineOutcome) -> Advantage | None:
    """Something that `better` has over `other` in one column, for when the merits are level over the whole table."""
    mine, theirs = Ending(masked, better), Ending(masked, other)
    for kind in ("nearly-empty", "nearly-turned", "ready", "long-run"):
        if told := MERITS[kind].tell(mine, theirs):
            return Advantage(kind, told[0], 0, told[1])
    return None


@cache
def _weights() -> dict[str, dict[str, dict[str, float]]]:
    weights: dict[str, dict[str, dict[str, float]]] = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return weights
