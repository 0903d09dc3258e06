"""Whether the right answers of Spider's drills still lead when both lines are judged afresh.

    uv run python -m benchmarks.spider_drills

Both lines get a deeper look than chose them, on other sampled deals. They are also played out, by quick hinted games
on the same guesses of the hidden cards. One drill has too few of those to tell, so they are given together.
"""

import argparse
import random
from collections.abc import Sequence
from statistics import mean
from typing import cast

import numpy as np

from benchmarks.common import estimate, rate, row
from solitaire import catalog
from solitaire.core.rules import replay
from solitaire.search.course import Drill
from solitaire.spider.advisor import analysis
from solitaire.spider.advisor.calibration import calibrated, logit_of
from solitaire.spider.advisor.lookahead import widening
from solitaire.spider.advisor.snapshots import snapshot
from solitaire.spider.advisor.workspace import workspace
from solitaire.spider.course.stored import stored_drills
from solitaire.spider.kernels.candidates import CANDIDATE, look_at
from solitaire.spider.kernels.features import DEAL_NEXT
from solitaire.spider.masked import masked_position
from solitaire.spider.notation import DEAL
from solitaire.spider.rules import Position, Spider
from solitaire.spider.seen import Seen, see
from solitaire.spider.setups import Setup

_WIDTH, _DEAL_WIDTH, _DEALS, _DRAW = 40, 10, 256, 200_001
_QUICK_WIDTH = 3


def look(rules: Spider, seen: Seen, moves: Sequence[str], width: int, deals: int, draw: int) -> float:
    """As the coach's `chance_after`, but a deal is judged on so many samples, which `draw` picks."""
    if moves[-1] != DEAL:
        return analysis.chance_after(rules, seen, moves, width)
    masked, candidate = masked_position(rules, seen), np.zeros(1, CANDIDATE)
    end = [masked.position, *(step.position for step in replay(rules, masked.position, moves[:-1]))][-1]
    candidate["leaf"] = snapshot(masked._replace(position=end), DEAL_NEXT)
    with workspace(masked.suits) as space:
        look_at(space.planner, candidate, width * widening(seen.deals - 1), deals, draw << 16)
    logit = logit_of(int(candidate["chance"][0]))
    return (calibrated(logit, masked.suits, seen.deals) + calibrated(logit, masked.suits, seen.deals - 1)) / 2


def _lead(rules: Spider, position: Position, drill: Drill) -> float:
    width = _DEAL_WIDTH if DEAL in drill.right + drill.wrong else _WIDTH
    right, wrong = (look(rules, see(position), line, width, _DEALS, _DRAW) for line in (drill.right, drill.wrong))
    return right - wrong


def _is_won(rules: Spider, deck: Setup, moves: Sequence[str]) -> bool:
    end = replay(rules, rules.start(deck), moves)[-1].position
    columns = [[end.deck[card] for card in cards] for cards in end.columns]
    after = Setup.lay(rules.cards, columns, end.down, see(end).finished, end.deck[end.dealt :])
    return analysis.quick_wins(rules, after, [_QUICK_WIDTH])[0]


def _played_leads(rules: Spider, setup: Setup, drill: Drill, games: int) -> list[float]:
    dice, hidden = random.Random(drill.record), setup.unplaced()
    decks = [setup.filled(tuple(dice.sample(hidden, len(hidden)))) for _ in range(games)]
    return [_is_won(rules, deck, drill.right) - _is_won(rules, deck, drill.wrong) for deck in decks]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=6, help="quick games after each line")
    options = parser.parse_args()
    course, leads, played = catalog.course_of("spider4"), [], []
    row("Lesson", "Drills", "Still lead", "Mean lead", "Least")
    for topic in course.topics():
        own = []
        for drill, stored in zip(course.lesson(topic.id).drills, stored_drills(topic.id), strict=True):
            tree = catalog.read(drill.record)
            rules, setup = cast(Spider, tree.rules), cast(Setup, tree.deck)
            own.append(_lead(rules, tree.position, drill))
            played += [] if stored.shown else _played_leads(rules, setup, drill, options.games)
        row(topic.id, len(own), sum(lead > 0 for lead in own), f"{mean(own):.1%}", f"{min(own):.1%}")
        leads += own
    print("Right answers that still lead:", rate(sum(lead > 0 for lead in leads), len(leads)))
    print(f"Their mean lead: {mean(leads):.1%}. Drills on Undo are judged without the cards that their questions name.")
    if played:
        print(f"Their lead in {len(played):,} pairs of quick games:", estimate(played))


if __name__ == "__main__":
    main()
