"""Find the model games of Spider's course: short wins in which every plan falls into short steps.

    uv run python -m tuning.spider_course.games

The student picks out easy deals. The advisor plays them fairly, with a higher price on moves and on deep lines. The
shortest win in which the coach finds no mistake is kept.
"""

import argparse

from benchmarks.spider_student.judgement import LESSON_OF
from benchmarks.spider_students import GAMES, moves_of, student
from solitaire import Game
from solitaire.core.rules import replay
from solitaire.spider.advisor.planner import Effort, choose_lines
from solitaire.spider.advisor.polish import polish
from solitaire.spider.advisor.workspace import Manner
from solitaire.spider.course.stored import write_rows
from solitaire.spider.masked import masked_position
from solitaire.spider.rules import Spider
from solitaire.spider.seen import see
from solitaire.spider.telling.steps import is_deep
from tuning.spider_course.tables import FIRST_SEED

_DEALS, _PLAYED = {1: 100, 2: 300, 4: 1500}, {1: 10, 2: 20, 4: 50}
"""By suits: the deals that the student tries, and the easiest of them that the advisor plays."""
_EFFORT, _MANNER = Effort(24, 8_000, 6_000), Manner(haste=400, deep=5_000)


def easy_seeds(suits: int) -> list[str]:
    """The deals that the student wins in the fewest moves."""
    rules, terms, won = GAMES[suits], student({*LESSON_OF.values()} - {"undo"}), []
    for seed in map(str, range(FIRST_SEED, FIRST_SEED + _DEALS[suits])):
        deck = rules.shuffle(seed)
        moves = moves_of(rules, deck, terms)
        if len(moves) < 600 and rules.is_win(replay(rules, rules.start(deck), moves)[-1].position):
            won.append((len(moves), seed))
    return [seed for _, seed in sorted(won)[: _PLAYED[suits]]]


def short_step_win(rules: Spider, seed: str) -> list[str] | None:
    position, moves = rules.start(rules.shuffle(seed)), list[str]()
    while not rules.is_win(position):
        masked = masked_position(rules, see(position))
        plans = (polish(rules, masked.position, line) for line in choose_lines(masked, _EFFORT, _MANNER))
        if not (plan := next((plan for plan in plans if not is_deep(masked.position, plan)), None)):
            return None
        moves += (step.move for step in plan)
        position = replay(rules, position, [step.move for step in plan])[-1].position
    return moves


def is_sound(rules: Spider, seed: str, moves: list[str]) -> bool:
    game = Game.from_seed(rules.id, seed)
    for move in moves:
        game.play(move)
    return not game.coach().errors


def model_game(suits: int) -> tuple[str, str, str]:
    rules = GAMES[suits]
    wins = [(len(moves), seed, moves) for seed in easy_seeds(suits) if (moves := short_step_win(rules, seed))]
    seed, moves = next((seed, moves) for _, seed, moves in sorted(wins) if is_sound(rules, seed, moves))
    print(f"{rules.id}: seed {seed}, {len(moves)} moves")
    return rules.id, seed, " ".join(moves)


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter).parse_args()
    write_rows("games", [model_game(suits) for suits in GAMES])
