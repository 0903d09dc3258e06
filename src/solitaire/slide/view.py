"""Super Slide as the player sees it: for the page, the terminal and screen readers."""

from collections.abc import Sequence
from typing import TypedDict

from solitaire.core.cards import rank_index, rank_name
from solitaire.core.rules import EventKind, Step
from solitaire.core.views import CardView, FaceView, Pointer, View
from solitaire.slide.notation import ARROWS, PLACES, ROWS, spoken
from solitaire.slide.rules import EXCELLENT, GOOD, PERFECT, SET_SIZE, Position, Slide, push

_GRADES = (("Good", GOOD), ("Excellent", EXCELLENT), ("Perfect", PERFECT))


class ScoredSet(TypedDict):
    rank: int
    multiplier: int
    points: int
    cards: list[FaceView]


class Grade(TypedDict):
    name: str
    score: int


class Preview(TypedDict):
    """The grid after a push, and what follows from it. It says nothing of the next stock card."""

    grid: Sequence[int | None]
    fallen: int | None
    fate: EventKind | None
    scored: list[int]


class SlideView(View):
    grid: list[FaceView | None]
    stock: list[CardView]
    recycled: list[str]
    """The faces of the cards that wait at the bottom of the stock, in the order that they will come."""
    discards: list[FaceView]
    sets: list[ScoredSet]
    alive: list[int]
    setSize: int
    grades: list[Grade]
    previews: dict[str, Preview]


def show(position: Position) -> dict[str, object]:
    deck = position.deck
    cells = [None if card is None else str(deck[card]) for card in position.grid]
    return {
        "grid": [[cells[cell] for cell in row] for row in ROWS],
        "next": str(deck[position.stock[0]]) if position.stock else None,
        "stock": len(position.stock),
        "sets": position.set_ranks,
        "discards": [str(deck[card]) for card in position.discards],
    }


def diagram(position: Position) -> list[str]:
    deck = position.deck
    cells = ["·" if card is None else deck[card].symbol for card in position.grid]
    rows = [f"{n:>2}" + "".join(f"{cells[cell]:>5}" for cell in row) for n, row in enumerate(ROWS, 1)]
    return [
        "  " + "".join(f"{n:>5}" for n in range(1, 5)),
        *rows,
        f"Next: {deck[position.stock[0]].symbol if position.stock else 'none'}   Stock: {len(position.stock)}",
        f"Sets: {' '.join(map(rank_index, position.set_ranks)) or 'none'}",
        f"Discards: {' '.join(deck[card].symbol for card in position.discards) or 'none'}",
    ]


def view(rules: Slide, position: Position) -> SlideView:
    def up(card: int) -> FaceView:
        return {"id": card, "face": str(position.deck[card])}

    return {
        "grid": [None if card is None else up(card) for card in position.grid],
        "stock": [
            {"id": card, "face": None if at else str(position.deck[card])} for at, card in enumerate(position.stock)
        ],
        "recycled": [str(position.deck[card]) for card in position.stock[1:] if position.has_seen(card)],
        "discards": [up(card) for card in position.discards],
        "sets": [
            {"rank": rank, "multiplier": k, "points": rank * k, "cards": [up(card) for card in cards]}
            for k, (rank, cards) in enumerate(zip(position.set_ranks, position.sets, strict=True), 1)
        ],
        "alive": list(position.alive().values()),
        "setSize": SET_SIZE,
        "grades": [{"name": name, "score": score} for name, score in _GRADES],
        "previews": {move: _preview(rules, position, move) for move in rules.legal(position)},
        "hasOutlook": False,
    }


def veiled(rules: Slide, position: Position) -> SlideView:
    """The view before the stock's next card is turned up."""
    return {**view(rules, position), "stock": [{"id": card, "face": None} for card in position.stock], "previews": {}}


def describe(position: Position, move: str) -> Pointer:
    card = position.deck[position.stock[0]].symbol
    text = f"Place {card} in {spoken(move)}." if move in PLACES else f"{spoken(move).capitalize()} with {card}."
    return {"move": move, "text": text, "cards": [position.stock[0]], "target": move}


def narrate(step: Step[Position]) -> str:
    deck, said = step.position.deck, []
    for kind, cards, value in step.events:
        card = deck[cards[0]]
        if kind == "moved":
            said.append(f"Played {card.name}: {spoken(step.move)}.")
        elif kind == "scored":
            said.append(f"Set of {rank_name(card.rank)}s: {card.rank} × {value // card.rank} = {value}.")
        else:
            said.append(f"{card.name.capitalize()} {kind}.")
    if not step.position.is_over:
        said.append(f"Next: {deck[step.position.stock[0]].name}.")
    return " ".join(said)


def _preview(rules: Slide, position: Position, move: str) -> Preview:
    grid, fallen = push(position.grid, ARROWS.get(move) or (PLACES[move],), position.stock[0])
    events = rules.play(position, move).events
    return {
        "grid": grid,
        "fallen": fallen,
        "fate": next((e.kind for e in events if e.kind in ("recycled", "discarded")), None),
        "scored": [card for e in events if e.kind == "scored" for card in e.cards],
    }


def explain_loss(before: Position, step: Step[Position], best: Position, rest: Position) -> str:
    """Why a move cost points. `best` and `rest` are where the best lines found end, from before it and after."""
    lost, sure = best.score - rest.score, best.score - step.position.ceiling()
    if sure <= 0:
        return _difference(best, rest)
    causes = " and ".join(_causes(before, step))
    return causes if sure == lost else f"{causes}, which accounts for {sure} of the {lost} points"


def _causes(before: Position, step: Step[Position]) -> list[str]:
    """Each way in which the move lowered the ceiling, in words."""
    after, causes = step.position, []
    waiting = [rank for rank, left in after.alive().items() if left >= SET_SIZE]
    for kind, cards, _ in step.events:
        rank = after.deck[cards[0]].rank
        if kind == "discarded" and before.alive()[rank] == SET_SIZE:
            causes.append(f"second {rank_name(rank)} discarded: no set of {rank_name(rank)}s")
        if kind == "scored" and waiting and waiting[0] < rank and not after.is_over:
            causes.append(f"{rank_name(rank)}s scored before {rank_name(waiting[0])}s, so at a lower multiplier")
    return causes + ["the stock ran out"] * bool(after.is_over and waiting)


def _difference(best: Position, rest: Position) -> str:
    """How the two best lines differ, in words, for when no cause is known."""
    if missing := sorted(set(best.set_ranks) - set(rest.set_ranks)):
        *others, last = (f"{rank_name(rank)}s" for rank in missing)
        ranks = f"{', '.join(others)} or {last}" if others else last
        return f"the best line found after it makes no set of {ranks}"
    return "the best line found after it makes its sets in a worse order"
