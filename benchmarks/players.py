"""Whole games by players of several strengths, for any game."""

import random
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from benchmarks.amateur import amateur_moves
from solitaire import Game, catalog
from solitaire.core.rules import Rules
from solitaire.core.tree import Tree
from solitaire.search.coaching import Depth, Moves
from solitaire.search.results import HIGHEST_AIM, Aim
from solitaire.search.slices import finish
from solitaire.slide.effects import Effect, live_ranks, pairs
from solitaire.slide.rules import Position

PLAYERS = ("advisor", "amateur", "random")
LONGEST = 150
"""The moves after which an amateur or a random player gives up."""
_STRAYING = 0.1
_CARE = 0.6
"""The share of an inaccuracy that the careful amateur may give up at a time."""
_LONGEST_IDEA, _LONGEST_CAREFUL = 12, 400


def whole_game(game: str, seed: int, player: str) -> Tree[Any]:
    tree, dice = catalog.deal(game, str(seed)), random.Random(str(seed))
    if player == "advisor":
        follow_hints(tree)
    elif player == "careful":
        play_carefully(tree, dice)
    else:
        moves = (_amateur(game) if player == "amateur" else random_moves)(tree.rules, tree.position, dice)
        for move in islice(moves, LONGEST):
            tree.play([move])
    return tree


def play_carefully(tree: Tree[Any], dice: random.Random) -> None:
    """The careful amateur's game. It sees no deep line and makes no large error, and it stops when it sees no way on.

    It plays as the greedy amateur would, but looks for short lines first, and again before it shows a card. If one is
    clearly better, it plays the shortest that is good enough.
    """
    engine, plan = catalog.DEFINITIONS[tree.rules.id].engine, tuple[str, ...]()
    coach = engine.coach()
    while tree.depth < _LONGEST_CAREFUL:
        seen, idea = coach.see(tree.position), plan or _greedy_line(tree, dice)
        lines = [*filter(None, [idea]), *sorted(finish(coach.short_lines(seen, Depth.USUAL)), key=len)]
        values = [finish(coach.value_after(seen, line, Depth.USUAL)) for line in lines]
        if not lines:
            return
        enough = max(values) - _CARE * coach.scale.grades[0]
        line = next(line for line, value in zip(lines, values, strict=True) if value >= enough)
        tree.play(line[:-1] or line)
        plan = line[-1:] if line[:-1] else ()


def _greedy_line(tree: Tree[Any], dice: random.Random) -> Moves:
    """The greedy amateur's moves up to the next new card, or none if that is far off."""
    engine, position, line = catalog.DEFINITIONS[tree.rules.id].engine, tree.position, list[str]()
    for move in islice(_amateur(tree.rules.id)(tree.rules, position, dice), _LONGEST_IDEA):
        line.append(move)
        position = tree.rules.play(position, move).position
        if engine.shows(tree.position, position):
            return tuple(line)
    return ()


def follow_hints(tree: Tree[Any], aim: Aim = HIGHEST_AIM) -> None:
    game = Game(tree)
    while move := game.hint(aim).move:
        game.play(move)


def wayward_game(game: str, seed: int) -> Tree[Any]:
    """A long game with errors all through it: the advisor's, but for an amateur's move now and then."""
    tree, dice = catalog.deal(game, str(seed)), random.Random(str(seed))
    while tree.depth < LONGEST and (move := Game(tree).hint().move):
        strays = dice.random() < _STRAYING
        tree.play([next(_amateur(game)(tree.rules, tree.position, dice), move) if strays else move])
    return tree


def reshuffled(tree: Tree[Any], moves: int, dice: random.Random) -> Tree[Any]:
    """The game's first moves, on a deck in which the cards that were still unseen then have changed places."""
    position = tree.steps()[moves].position
    if isinstance(position, Position):
        hidden = [card for card in position.stock if not position.has_seen(card)]
    else:
        hidden = position.hidden
    places = dict(zip(hidden, dice.sample(hidden, len(hidden)), strict=True))
    copy = Tree(tree.rules, tuple(tree.deck[places.get(card, card)] for card in range(len(tree.deck))))
    copy.play(tree.moves()[:moves])
    return copy


def _amateur(game: str) -> Callable[[Rules[Any], Any, random.Random], Iterator[str]]:
    return amateur_moves if catalog.DEFINITIONS[game].family == "spider" else slide_amateur_moves


def random_moves(rules: Rules[Any], position: Any, dice: random.Random) -> Iterator[str]:
    while legal := rules.legal(position):
        move, position, _ = rules.play(position, dice.choice(legal))
        yield move


def slide_amateur_moves(rules: Rules[Any], position: Position, dice: random.Random) -> Iterator[str]:
    """An amateur's moves, looking one ahead: any set, then keeping ranks alive, then pairs and recycles."""

    def appeal(effect: Effect) -> float:
        lined = sum(pairs(effect.after, rank) for rank in live_ranks(effect.after))
        return 10 * len(effect.sets) - 4 * bool(effect.ruined) + lined + bool(effect.recycled) + dice.random()

    while legal := rules.legal(position):
        move, position, _ = max((Effect(position, rules.play(position, move)) for move in legal), key=appeal).step
        yield move
