"""Spider's lines and their chances, at each depth."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from solitaire.core.errors import IllegalMoveError
from solitaire.core.rules import replay
from solitaire.search.coaching import LONGEST_LINE, Coach, Credit, Depth, Diagnosis, Moves, Scale
from solitaire.search.plans import Plan
from solitaire.search.slices import Sliced
from solitaire.spider.advisor import analysis
from solitaire.spider.advisor.hints import make_plan
from solitaire.spider.advisor.planner import Effort, choose_lines
from solitaire.spider.advisor.polish import polish
from solitaire.spider.coach.mistakes import find_mistake
from solitaire.spider.coach.words import explain, habit, praise
from solitaire.spider.masked import masked_position
from solitaire.spider.notation import DEAL
from solitaire.spider.rules import Position, Spider, deal_refusal
from solitaire.spider.seen import Seen, is_reveal, see
from solitaire.spider.telling.outcomes import LineOutcome, links
from solitaire.spider.telling.reasons import at_once, tell

SCALE = Scale(name="winning chance", points=100, grades=(0.05, 0.10, 0.15), hopeless=0.02, harshness=4.0)
_LOOK_WIDTHS = {Depth.GLANCE: 1, Depth.USUAL: 6, Depth.CLOSE: 20, Depth.AFRESH: 32}
_GLANCE_WIDTH, _STRAYED_DIVISOR = 12, 3
_SHORTEST_FIND = 4

_chance_after = lru_cache(maxsize=4096)(analysis.chance_after)


@dataclass(frozen=True)
class SpiderCoach(Coach[Position, Seen]):
    """The coach for Spider. At any depth beyond a glance, its best line is the one that the hints would give."""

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
            return make_plan(self.rules, seen, 1 if fresh else _STRAYED_DIVISOR).moves
        masked = masked_position(self.rules, seen)
        lines = choose_lines(masked, Effort(_GLANCE_WIDTH)) if self.rules.status(masked.position) == "playing" else []
        return tuple(step.move for step in polish(self.rules, masked.position, lines[0])) if lines else ()

    def short_lines(self, seen: Seen, depth: Depth) -> Sliced[list[Moves]]:
        yield
        return analysis.short_lines(self.rules, seen, LONGEST_LINE)

    def is_short(self, seen: Seen, line: Moves) -> bool:
        return len(line) <= LONGEST_LINE

    def candidates(self, seen: Seen, aim: int | None) -> Sliced[list[Moves]]:
        yield
        return analysis.best_lines(self.rules, seen)

    def value_after(self, seen: Seen, line: Moves, depth: Depth) -> Sliced[float]:
        yield
        if len(line) > 1:
            # Lines that end alike then share one look.
            seen = see(self._outcome(seen, line[:-1]).end)
        return _chance_after(self.rules, seen, line[-1:], _LOOK_WIDTHS[depth])

    def equivalence_key(self, seen: Seen, line: Moves) -> object:
        outcome = self._outcome(seen, line)
        end = see(outcome.end)
        return outcome.deals, sorted(zip(end.down, end.face_up, strict=True))

    def adapted(self, seen: Seen, line: Moves, played: str) -> Moves | None:
        start = masked_position(self.rules, seen).position
        without = [line[:at] + line[at + 1 :] for at, move in enumerate(line[:-1]) if move == played]
        return next((moves for moves in (*without[:1], line) if self._is_plan(start, moves)), None)

    def tell(self, seen: Seen, line: Moves) -> Plan:
        masked = masked_position(self.rules, seen)
        return tell(masked, replay(self.rules, masked.position, line))

    def diagnose(self, seen: Seen, played: Moves, better: Moves) -> Diagnosis:
        mine, best = self._outcome(seen, played), self._outcome(seen, better)
        told = explain(find_mistake(mine, best), mine, best)
        stuck = len(played) == 1 and not is_reveal(mine.start, mine.steps[0].position)
        return told._replace(why=told.why + " After your move, the coach sees no way on." * stuck)

    def credit(self, seen: Seen, played: Moves, value: float) -> Sliced[Credit | None]:
        """A line earns no praise if it is short, if its every move joins a suit, or if it goes round in a circle."""
        found = self._outcome(seen, played)
        plain = all(len(links(old)) < len(links(new)) for old, new in pairwise(found.positions[: len(played)]))
        circles = len({position.columns for position in found.positions}) < len(found.positions)
        if len(played) < _SHORTEST_FIND or plain or circles:
            return None
        masked = masked_position(self.rules, seen)
        obvious = [step.move for step in at_once(masked)] or [DEAL] * (not deal_refusal(masked.position))
        chances = []
        for move in obvious:
            chances.append(((yield from self.value_after(seen, (move,), Depth.USUAL)), move))
            if value - chances[-1][0] < SCALE.grades[1]:
                return None
        if not chances:
            return None
        chance, move = max(chances)
        return Credit(value - chance, (move,))

    def praise(self, seen: Seen, played: Moves, credit: Credit) -> str:
        return praise(self._outcome(seen, played), self._outcome(seen, credit.obvious), credit.gain)

    def habit(self, kind: str, times: int) -> str | None:
        return habit(kind, times)

    def _is_plan(self, start: Position, moves: Moves) -> bool:
        """Whether the moves are legal and only the last is a reveal. None is tried after one, on an unknown card."""
        position = start
        for move in moves:
            if is_reveal(start, position):
                return False
            try:
                position = self.rules.play(position, move).position
            except IllegalMoveError:
                return False
        return is_reveal(start, position)

    def _outcome(self, seen: Seen, line: Moves) -> LineOutcome:
        start = masked_position(self.rules, seen).position
        return LineOutcome(start, replay(self.rules, start, line))
