"""Spider's goals, and the words for them. The advisor's modules load its kernels, so only jobs import them."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from solitaire.core.cards import SUIT_NAMES, rank_name
from solitaire.core.puzzles import Goal
from solitaire.core.rules import Step, replay
from solitaire.core.tree import Tree
from solitaire.search.coaching import Moves
from solitaire.search.definition import PuzzleRules, Words
from solitaire.search.wording import clause, listed
from solitaire.spider.formats.positions import seen_record
from solitaire.spider.notation import DEAL, Shift, parse_move
from solitaire.spider.rules import COLUMNS, Position, Spider, shifts

_DEEDS = {"turn": "turns a card", "empty": "wins an empty column", "run": "finishes a run", "win": "wins"}


def _empty(position: Position) -> list[int]:
    return [column for column, cards in enumerate(position.columns) if not cards]


def distinct_shifts(position: Position) -> Iterator[Shift]:
    """The legal shifts less their twins: one empty column stands for all, and no whole column moves into it."""
    spare = _empty(position)
    for shift in shifts(position):
        if shift.target not in spare or (
            shift.target == spare[0] and shift.cards != len(position.columns[shift.source])
        ):
            yield shift


def _turned(start: Position, position: Position) -> list[int]:
    return [column for column in range(COLUMNS) if position.down[column] < start.down[column]]


def _suit_finished(position: Position) -> str:
    return SUIT_NAMES[position.deck[position.runs[-1][0]].suit]


@dataclass(frozen=True)
class SpiderPuzzleRules(PuzzleRules[Position]):
    rules: Spider

    def record(self, tree: Tree[Position]) -> str:
        return seen_record(tree)

    def meets(self, goal: Goal, start: Position, position: Position) -> bool:
        match goal:
            case "turn":
                return position.down != start.down
            case "empty":
                return position.columns.count(()) > start.columns.count(())
            case "run":
                return len(position.runs) > len(start.runs)
        return goal == "win" and self.rules.is_win(position)

    def ends(self, goal: Goal, start: Position, position: Position) -> bool:
        shows = position.down != start.down or position.dealt != start.dealt
        return shows or (goal == "best" and (position.runs != start.runs or self.rules.status(position) != "playing"))

    def allows(self, goal: Goal, move: str) -> str | None:
        return "this puzzle is solved without dealing" if move == DEAL and goal != "best" else None

    def moves(self, position: Position) -> Iterator[str]:
        return map(str, distinct_shifts(position))

    def key(self, position: Position) -> Hashable:
        return frozenset(position.columns)

    def ask(self, goal: Goal, start: Position) -> Words:
        match goal:
            case "turn":
                return Words("Turn a card.", "Any face-down card will do.")
            case "empty":
                what = "Win another empty column." if _empty(start) else "Empty a column."
                return Words(what, "Turn no card on the way." if any(start.down) else "Any column will do.")
            case "run":
                return Words("Finish a run.", "Turn no card on the way." if any(start.down) else "Any suit will do.")
            case "win":
                return Words("Win the game.", "Every card is in sight.")
        ends = [*["turn a card"] * any(start.down), *["deal"] * bool(start.stock), "finish a run"]
        return Words("Find the best plan.", f"It is judged when you {listed(ends, 'or')}.")

    def known(self, position: Position) -> str:
        return ""

    def idea(self, goal: Goal, position: Position, way: Sequence[Step[Position]]) -> str:
        from solitaire.spider.telling.outcomes import LineOutcome

        end = way[-1].position
        match goal:
            case "turn":
                return f"The card to turn is in column {_turned(position, end)[0] + 1}."
            case "empty":
                return (
                    f"Column {next(c for c in range(COLUMNS) if _cleared(position, way, c)) + 1} is the one to clear."
                )
            case "run" | "win":
                first = next(step.position for step in way if step.position.runs != position.runs)
                column = next(c for c, cards in enumerate(position.columns) if first.runs[-1][0] in cards)
                return f"Gather the {_suit_finished(first)}, under the king in column {column + 1}."
        # Describing a one-move plan would give the answer away.
        return LineOutcome(position, way).goal() if way[1:] else "It takes just one move from here."

    def place(self, move: str) -> str:
        shift = parse_move(move)
        return f"The next move is from column {shift.source + 1}." if shift else "Nothing on the table needs moving."

    def achieved(self, goal: Goal, start: Position, position: Position) -> str:
        match goal:
            case "turn":
                return f"You turned column {_turned(start, position)[0] + 1}'s card"
            case "empty":
                return "You won an empty column"
            case "run":
                return f"You finished the {_suit_finished(position)}"
        return "You won"

    def shut(self, goal: Goal, before: Position, steps: Sequence[Step[Position]], way: Sequence[Step[Position]]) -> str:
        after, deed = steps[-1].position, _DEEDS[goal]
        if turned := _turned(before, after):
            return f"That turned column {turned[0] + 1}'s card, and this puzzle is solved without turning one."
        if not way or len(steps) > 1 or after.runs != before.runs:
            return f"After that, no line {deed}."
        head = before.deck[steps[0].events[0].cards[0]]
        return f"The {head.symbol} cannot go back, and it {_harm(before, steps[0], way)}. No line {deed} now."

    def shortfall(self, start: Position, played: Moves, better: Moves, coach: Any) -> str:
        from solitaire.spider.telling.outcomes import LineOutcome

        while played[1:] and better[1:] and played[0] == better[0]:
            start, played, better = self.rules.play(start, played[0]).position, played[1:], better[1:]
        kind, why, _ = coach.diagnose(coach.see(start), played, better)
        mine = LineOutcome(start, replay(self.rules, start, played))
        # The coach's words for these kinds are about one move and the best line after it, not a player's whole plan.
        return {
            "missed-turn": "A card could have been turned first.",
            "missed-column": "A better plan ends with more empty columns.",
            "other": f"Your plan was to {clause(mine.goal())}; the coach rates another table higher.",
        }.get(kind, why)


def _cleared(position: Position, way: Sequence[Step[Position]], column: int) -> bool:
    """Whether the way's last move empties this column."""
    before = way[-2].position if way[1:] else position
    return bool(before.columns[column]) and not way[-1].position.columns[column]


def _harm(before: Position, step: Step[Position], way: Sequence[Step[Position]]) -> str:
    """What a move takes that the way needs."""
    cards, target = step.events[0].cards, step.events[0].value
    head = before.deck[cards[0]]
    if not before.columns[target]:
        return f"takes {'the' if len(_empty(before)) == 1 else 'an'} empty column"
    under, onto = before.columns[target][-1], before.last(target)
    covered = f"covers the {onto.symbol}"
    for later in way:
        moved, there = later.events[0].cards, later.position.columns[later.events[0].value]
        if under in moved and cards[0] not in moved:
            return f"{covered}, which was to move"
        if there[-len(moved) - 1 : -len(moved)] == (under,):
            if moved[0] == cards[0]:
                return f"{covered} too soon"
            return f"{covered}, the place for another {rank_name(head.rank)}"
    return covered
