"""Spider's lines and their chances, at each depth."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from solitaire.core.errors import IllegalMoveError
from solitaire.core.rules import replay
from solitaire.search.coaching import Coach, Credit, Depth, Diagnosis, Moves, Scale
from solitaire.search.plans import Plan
from solitaire.search.slices import Sliced
from solitaire.spider.advisor import analysis
from solitaire.spider.advisor.hints import make_plan
from solitaire.spider.advisor.outcomes import Outcome, links
from solitaire.spider.advisor.planner import Effort, choose_lines
from solitaire.spider.advisor.polish import polish
from solitaire.spider.advisor.reasons import at_once, tell
from solitaire.spider.advisor.stand_in import stand_in
from solitaire.spider.coach.faults import find_fault
from solitaire.spider.coach.words import explain, praise
from solitaire.spider.notation import DEAL
from solitaire.spider.rules import Position, Spider, deal_refusal
from solitaire.spider.seen import Seen, see

SCALE = Scale(name="winning chance", points=100, grades=(0.05, 0.10, 0.15), hopeless=0.02, harshness=4.0)
_LOOK_WIDTHS = {Depth.GLANCE: 1, Depth.USUAL: 6, Depth.CLOSE: 20}
_GLANCE_WIDTH, _HASTE = 12, 3
_SHORTEST_FIND = 4

_chance_after = lru_cache(maxsize=4096)(analysis.chance_after)


@dataclass(frozen=True)
class SpiderCoach(Coach[Position, Seen]):
    """Beyond a glance, the best line is the one that the hints would give."""

    rules: Spider
    scale = SCALE

    def see(self, position: Position) -> Seen:
        return see(position)

    def bounds(self, seen: Seen) -> tuple[float, float]:
        return 0.0, 1.0

    def phase(self, seen: Seen) -> int:
        return (seen.deals < 4) + (seen.deals == 0)

    def best_line(self, seen: Seen, depth: Depth, *, fresh: bool) -> Sliced[Moves]:
        yield
        if depth > Depth.GLANCE:
            return make_plan(self.rules, seen, 1 if fresh else _HASTE).moves
        table = stand_in(self.rules, seen)
        lines = choose_lines(table, Effort(_GLANCE_WIDTH)) if self.rules.status(table.position) == "playing" else []
        return tuple(step.move for step in polish(self.rules, table.position, lines[0])) if lines else ()

    def rivals(self, seen: Seen, aim: int | None) -> Sliced[list[Moves]]:
        yield
        return analysis.best_lines(self.rules, seen)

    def value_after(self, seen: Seen, line: Moves, depth: Depth) -> Sliced[float]:
        yield
        if len(line) > 1:
            # Lines that end alike then share one look.
            seen = see(self._outcome(seen, line[:-1]).table)
        return _chance_after(self.rules, seen, line[-1:], _LOOK_WIDTHS[depth])

    def end_of(self, seen: Seen, line: Moves) -> object:
        outcome = self._outcome(seen, line)
        end = see(outcome.table)
        return outcome.deals, sorted(zip(end.down, end.face_up, strict=True))

    def adapted(self, seen: Seen, line: Moves, played: str) -> Moves | None:
        start = stand_in(self.rules, seen).position
        without = [line[:at] + line[at + 1 :] for at, move in enumerate(line[:-1]) if move == played]
        return next((moves for moves in (*without[:1], line) if self._is_plan(start, moves)), None)

    def tell(self, seen: Seen, line: Moves) -> Plan:
        table = stand_in(self.rules, seen)
        return tell(table, replay(self.rules, table.position, line))

    def diagnose(self, seen: Seen, played: Moves, better: Moves) -> Diagnosis:
        mine, best = self._outcome(seen, played), self._outcome(seen, better)
        told = explain(find_fault(mine, best), mine, best)
        stuck = len(played) == 1 and _news(mine.steps[0].position) == _news(mine.start)
        return told._replace(why=told.why + " After your move, the coach sees no way on." * stuck)

    def credit(self, seen: Seen, played: Moves, value: float) -> Sliced[Credit | None]:
        """A line whose every move joins a suit is no find, and nor is one that goes round in a circle."""
        found = self._outcome(seen, played)
        plain = all(len(links(before)) < len(links(after)) for before, after in pairwise(found.tables[: len(played)]))
        if len(played) < _SHORTEST_FIND or plain or len({table.columns for table in found.tables}) < len(found.tables):
            return None
        table = stand_in(self.rules, seen)
        obvious = [step.move for step in at_once(table)] or [DEAL] * (not deal_refusal(table.position))
        chances = []
        for move in obvious:
            chances.append(((yield from self.value_after(seen, (move,), Depth.USUAL)), move))
            if value - chances[-1][0] < SCALE.grades[1]:
                return None
        if not chances:
            return None
        chance, move = max(chances)
        return Credit(value - chance, praise(found, self._outcome(seen, (move,)), value - chance))

    def _is_plan(self, start: Position, moves: Moves) -> bool:
        """Whether they are legal, and only the last brings news. None is tried after that, on a card with no face."""
        table = start
        for move in moves:
            if _news(table) != _news(start):
                return False
            try:
                table = self.rules.play(table, move).position
            except IllegalMoveError:
                return False
        return _news(table) != _news(start)

    def _outcome(self, seen: Seen, line: Moves) -> Outcome:
        start = stand_in(self.rules, seen).position
        return Outcome(start, replay(self.rules, start, line))


def _news(table: Position) -> object:
    return table.down, table.dealt, table.runs
