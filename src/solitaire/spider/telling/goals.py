"""What a line of Spider is for: the facts, by which plans are told apart, and the sentence that tells them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from solitaire.core.cards import SUIT_NAMES, Card
from solitaire.search.wording import listed, sentence


class GoalPart(NamedTuple):
    """One thing that a line does, with the columns, suits and cards that its words name."""

    kind: Literal[
        "put", "sort", "build", "join", "empty", "finish", "turn", "deal", "fill", "clear", "uncover", "rearrange"
    ]
    columns: tuple[int, ...] = ()
    suits: tuple[int, ...] = ()
    cards: tuple[Card, ...] = ()
    onto: Card | None = None
    deals: bool = False


class LineGoal(NamedTuple):
    parts: tuple[GoalPart, ...]
    relation: Literal["together", "in-order", "means", "prepared-means"]
    """How the last part follows from the others. Prepared means are those for which the way must first be cleared."""
    borrowed: int = 0
    """How many empty columns the line has for parking cards, if it uses them and that is worth telling."""


def cards_named(cards: Sequence[Card]) -> str:
    """A run by its first and last cards: "9♠", or "9♠–5♠"."""
    return cards[0].symbol if cards[0] == cards[-1] else f"{cards[0].symbol}–{cards[-1].symbol}"


def goal_sentence(goal: LineGoal) -> str:
    *others, last = map(_words, goal.parts)
    match goal.relation:
        case "together":
            words = listed([*others, last])
        case "in-order":
            words = f"{listed(others)}, then {last}"
        case "means":
            words = f"{listed(others)} to {last}"
        case "prepared-means":
            words = f"clear the way, then {listed(others)} to {last}"
    return sentence(f"use the empty column{'s' * (goal.borrowed > 1)} to {words}" if goal.borrowed else words)


def _words(part: GoalPart) -> str:
    columns = part.columns and f"column{'s' * (len(part.columns) > 1)} {listed(at + 1 for at in part.columns)}"
    cards, suits = part.cards and cards_named(part.cards), [SUIT_NAMES[suit] for suit in part.suits]
    match part.kind:
        case "put":
            return f"put the {cards} on the {part.onto.symbol}" if part.onto else f"put the {cards} in an empty column"
        case "sort":
            return "sort the suits"
        case "build":
            return f"build {cards}"
        case "join":
            return f"put {listed(f'the {suit}' for suit in suits)} together"
        case "empty":
            return f"empty {columns}"
        case "finish":
            return f"finish a run of {listed(suits)}{' and deal' * part.deals}"
        case "turn":
            return f"turn {columns}'s card"
        case "deal":
            return "deal"
        case "fill":
            return f"fill {columns} with the {cards}" if cards else f"fill {columns}"
        case "clear":
            return f"clear cards that are out of order off {columns}"
        case "uncover":
            return f"uncover the {cards}"
    return f"rearrange {columns}" if columns else "put the cards back as they were"
