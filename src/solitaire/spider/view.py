"""Spider as the player sees it: for the page, the terminal and screen readers."""

from collections import Counter
from itertools import zip_longest
from typing import TypedDict

from solitaire.core.cards import KING, RANKS, SUIT_NAMES, SUITS, Card, a_rank
from solitaire.core.rules import Step
from solitaire.core.views import CardView, FaceView, Pointer, View
from solitaire.spider.notation import Shift, parse_move
from solitaire.spider.rules import COLUMNS, RUNS_TO_WIN, Position, deal_refusal, shifts


class Grab(TypedDict):
    """A card's moves by target, its best target, and what a refusal says."""

    moves: dict[int, str]
    best: int | None
    needs: str


class SpiderView(View):
    columns: list[list[CardView]]
    stock: list[int]
    runs: list[list[FaceView]]
    grabs: dict[int, Grab]
    stacks: dict[int, Grab]
    blocked: str
    dealRefusal: str | None
    unseen: dict[str, list[int]]


def show(position: Position) -> dict[str, object]:
    columns = [
        ["??"] * down + [str(card) for card in position.face_up(column)] for column, down in enumerate(position.down)
    ]
    return {"columns": columns, "stock": len(position.stock), "runs": len(position.runs)}


def diagram(position: Position) -> list[str]:
    columns = [
        [str(column + 1)] + ["··"] * down + [card.symbol for card in position.face_up(column)]
        for column, down in enumerate(position.down)
    ]
    rows = ["".join(f"{cell:>5}" for cell in row).rstrip() for row in zip_longest(*columns, fillvalue="")]
    return [
        *rows,
        f"Deals left: {len(position.stock) // COLUMNS}   Runs: {len(position.runs)} of {RUNS_TO_WIN}",
    ]


def view(position: Position) -> SpiderView:
    deck = position.deck
    return {
        "columns": [
            [{"id": card, "face": str(deck[card]) if i >= down else None} for i, card in enumerate(cards)]
            for cards, down in zip(position.columns, position.down, strict=True)
        ],
        "stock": list(position.stock),
        "runs": [[{"id": card, "face": str(deck[card])} for card in run] for run in position.runs],
        "grabs": _grabs(position),
        "stacks": _stacks(position),
        "blocked": "Only cards of one suit in descending order move together.",
        "dealRefusal": deal_refusal(position),
        "unseen": _unseen(position),
        "hasOutlook": not position.stock,
    }


def best_target(position: Position, moves: list[Shift]) -> int | None:
    """Where a double-click sends the cards that these moves all carry."""

    def merit(shift: Shift) -> tuple[int, int, int]:
        distance = (shift.target - shift.source) % COLUMNS
        if not position.columns[shift.target]:
            return 0, 0, -distance
        if position.last(shift.target).suit != position.last(shift.source).suit:
            return 1, 0, -distance
        return 2, position.run_length(shift.target), -distance

    useful = [m for m in moves if position.columns[m.target] or m.cards != len(position.columns[m.source])]
    return max(useful, key=merit).target if useful else None


def describe(position: Position, move: str) -> Pointer:
    shift = parse_move(move)
    if shift is None:
        return {"move": move, "text": "Deal from the stock.", "cards": [], "target": "stock"}
    cards = position.columns[shift.source][-(shift.cards or 1) :]
    head, tail = position.deck[cards[0]].symbol, position.deck[cards[-1]].symbol
    what = head if len(cards) == 1 else f"{head}–{tail}"
    text = f"Move {what} from column {shift.source + 1} to column {shift.target + 1}."
    return {"move": move, "text": text, "cards": list(cards), "target": shift.target}


def narrate(step: Step[Position]) -> str:
    said = []
    for kind, ids, column in step.events:
        cards = [step.position.deck[card] for card in ids]
        if kind == "moved":
            more = f" and {len(cards) - 1} more" if len(cards) > 1 else ""
            said.append(f"Moved {cards[0].name}{more} to column {column + 1}.")
        elif kind == "dealt":
            said.append(f"Dealt {', '.join(card.name for card in cards)}.")
        elif kind == "lifted":
            said.append(f"Finished a run of {SUIT_NAMES[cards[0].suit]}.")
        else:
            said.append(f"Turned up {cards[0].name} in column {column + 1}.")
    return " ".join(said)


def _grabs(position: Position) -> dict[int, Grab]:
    """For each card that can be picked up."""
    by_card: dict[int, list[Shift]] = {
        card: []
        for column, cards in enumerate(position.columns)
        for card in cards[len(cards) - position.run_length(column) :]
    }
    for shift in shifts(position):
        by_card[position.columns[shift.source][-(shift.cards or 1)]].append(shift)
    return {
        card: {
            "moves": {shift.target: str(shift) for shift in moves},
            "best": best_target(position, moves),
            "needs": _needs(position.deck[card]),
        }
        for card, moves in by_card.items()
    }


def _stacks(position: Position) -> dict[int, Grab]:
    """The same for cards that head a descending stack of mixed suits, which must be carried in pieces."""
    stacks: dict[int, Grab] = {}
    for source, cards in enumerate(position.columns):
        faces = position.face_up(source)
        for count in range(position.run_length(source) + 1, len(faces) + 1):
            head = faces[-count]
            if head.rank != faces[1 - count].rank + 1:
                break
            moves = {
                target: str(Shift(source, target, count))
                for target, there in enumerate(position.columns)
                if not there or position.last(target).rank == head.rank + 1
            }
            stacks[cards[-count]] = {"moves": moves, "best": None, "needs": _needs(head)}
    return stacks


def _needs(card: Card) -> str:
    if card.rank == KING:
        return "A king moves only to an empty column."
    return f"It needs {a_rank(card.rank + 1)} or an empty column."


def _unseen(position: Position) -> dict[str, list[int]]:
    """Copies not yet seen, by suit and rank. The pack less the seen cards gives the same count."""
    face_down = (card for cards, down in zip(position.columns, position.down, strict=True) for card in cards[:down])
    hidden = Counter(position.deck[card] for card in (*face_down, *position.stock))
    suits = sorted({card.suit for card in position.deck})
    return {SUITS[suit]: [hidden[Card(rank, suit)] for rank in RANKS] for suit in suits}
