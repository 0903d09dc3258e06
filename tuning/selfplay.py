"""The games that the network learns from. Their decks come from NumPy's generator, so no benchmark has any of them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from solitaire import catalog
from solitaire.search.hashing import mix
from solitaire.search.jit import Array, Struct, helper, kernel
from solitaire.spider.advisor.snapshots import numbered, snapshot
from solitaire.spider.kernels.features import TO_MOVE
from solitaire.spider.kernels.layout import RUNS_TO_WIN
from solitaire.spider.kernels.lookahead import GLANCE, draw_samples, judge_samples, mean_chance, set_up
from solitaire.spider.kernels.network import CERTAIN, NAT, SURE_LOGIT, chance_of, evaluate
from solitaire.spider.kernels.plan import NO_PLAN, NO_SCORE, Planner
from solitaire.spider.kernels.selfplay import choose_leaf, reveal, snapshot_leaf
from solitaire.spider.masked import masked_position
from solitaire.spider.rules import Spider
from solitaire.spider.seen import see

_MOST_STEPS, _MOST_BLUNDERS = 128, 24
_PLAYED_OUT = 8
"""One game in this many is played to its end. Those all but decided take the most time and teach the least."""
LOST, WON, CUT_SHORT = range(3)
GAME = np.dtype([("steps", "i4"), ("result", "i4")])
_DEALS_SAMPLED = 24
_EASY = 5 * NAT // 2
"""The logit above which a quarter of the width will do."""


class Rollouts(NamedTuple):
    """Games, one after another in `positions`. Within each, the start of a plan and its leaf alternate."""

    games: Array
    positions: Array
    luck: Array
    """What the cards shown to each position added to the network's chance. Whatever the network, its mean is nought."""


def play_games(planner: Planner, numbers: range, suits: int, width: int, sure: float, astray: float = 0) -> Rollouts:
    """Most games are cut short once the log-odds pass `sure` either way. A share of them is first led `astray`."""
    rules, played = catalog.RULES[f"spider{suits}"], []
    assert isinstance(rules, Spider)
    for number in numbers:
        chance = np.random.default_rng(number)
        deck = tuple(rules.cards[card] for card in chance.permutation(104))
        positions, luck = (
            snapshot(masked_position(rules, see(rules.start(deck)))).repeat(_MOST_STEPS),
            np.zeros(_MOST_STEPS, "f4"),
        )
        blunders = int(chance.integers(1, _MOST_BLUNDERS)) * (chance.random() < astray)
        limit = round(NAT * sure) if number % _PLAYED_OUT else SURE_LOGIT
        steps, result = _play(planner, numbered(deck), positions, luck, width, limit, blunders, number)
        played.append(Rollouts(np.array([(steps, result)], GAME), positions[:steps], luck[:steps]))
    return joined(played)


def joined(parts: Sequence[Rollouts]) -> Rollouts:
    return Rollouts(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))


def judge_positions(planner: Planner, positions: Array) -> Array:
    """The network's chance of winning from each snapshot."""
    chances = np.zeros(len(positions))
    _judge_positions(planner, positions, chances)
    return chances


def returns(played: Rollouts, chances: Array, decay: float, consolation: float = 0) -> Array:
    """Each position's TD(λ) target, where λ is the `decay` from plan to plan. A loss is worth at most the
    `consolation`.

    Taking the luck out of a target leaves its mean alone, and spares half of its variance.
    """
    steps, results = played.games["steps"], played.games["result"]
    last, targets = steps.cumsum() - 1, np.zeros(len(chances), np.float32)
    turned = 1 - played.positions["unseen"][last].sum(axis=1) / 44
    later = np.where(results == CUT_SHORT, chances[last], np.maximum(results, consolation * turned**2))
    for back in range(steps.max()):
        going = steps > back
        at = last[going] - back
        targets[at] = later[going] - played.luck[at]
        # The start of a plan is better judged by the end that the search found than by the network.
        later[going] = targets[at] + (1 - decay) * (chances[at] - targets[at]) * (
            played.positions["kind"][at] != TO_MOVE
        )
    return targets


@kernel
def _judge_positions(planner: Planner, positions: Array, chances: Array) -> None:
    for at in range(len(positions)):
        chances[at] = _chance(planner, positions[at]) / CERTAIN


@helper
def _chance(planner: Planner, position: Struct) -> int:
    set_up(planner, position)
    return chance_of(
        planner.network, evaluate(planner.network, planner.beam.piles, planner.beam.positions[0], position.kind)
    )


@kernel
def _play(
    planner: Planner, deck: Array, positions: Array, luck: Array, width: int, sure: int, blunders: int, seed: int
) -> tuple[int, int]:
    """Play on from `positions[0]`, and return the number of positions and the result.

    The first plans, as many as `blunders`, end at a random leaf and are not kept.
    """
    at = logit = 0
    samples = planner.samples[0]
    while positions[at].runs < RUNS_TO_WIN:
        leaf = choose_leaf(planner, positions[at], 2 if blunders else width if logit < _EASY else (width + 3) // 4)
        if leaf == NO_PLAN:
            return at + 1, LOST
        if blunders and positions[at].deals:
            snapshot_leaf(planner, _any_leaf(planner, leaf, mix(seed + blunders)), positions[1])
            reveal(planner, positions[1], deck, positions[0])
            blunders -= 1
            continue
        at, logit, blunders = at + 1, planner.leaves[leaf].logit, 0
        snapshot_leaf(planner, leaf, positions[at])
        if abs(logit) > sure:
            return at + 1, CUT_SHORT
        if positions[at].kind != TO_MOVE:
            count = draw_samples(samples, positions[at], _DEALS_SAMPLED, mix(seed) + 1000 * at)
            judge_samples(planner, positions[at], count, GLANCE)
            reveal(planner, positions[at], deck, positions[at + 1])
            luck[at] = (_chance(planner, positions[at + 1]) - mean_chance(samples, count)) / CERTAIN
            at += 1
    return at + 1, WON


@helper
def _any_leaf(planner: Planner, best: int, dice: int) -> int:
    index = (dice >> 8 & 0xFFFFFF) % planner.beam.counts[0].positions
    return index if planner.leaves[index].score > NO_SCORE else best
