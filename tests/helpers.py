"""Games and tables for tests."""

import random
from pathlib import Path

from solitaire import Limit, catalog
from solitaire.core.cards import parse_card
from solitaire.core.records import write_record
from solitaire.core.tree import Tree
from solitaire.search.slices import finish
from solitaire.spider.rules import Position

CASES = Path(__file__).parent / "cases"


def case(name):
    return (CASES / f"{name}.txt").read_text(encoding="utf-8")


def case_tree(name):
    return catalog.read(case(name))


def random_game(game, seed, length):
    """A game after up to `length` random moves."""
    tree, chance = catalog.deal(game, str(seed)), random.Random(seed)
    while tree.depth < length and (legal := tree.rules.legal(tree.position)):
        tree.play([chance.choice(legal)])
    return tree


def spider_table(*columns, stock="", runs=0):
    """A Spider position from columns such as "KS 4D | 9H 8H", where cards before a bar lie face down."""
    deck, ids, down = [], [], []
    for text in (*columns, *[""] * (10 - len(columns))):
        hidden, _, shown = text.rpartition("|")
        cards = [parse_card(word) for word in (hidden + " " + shown).split()]
        ids.append(tuple(range(len(deck), len(deck) + len(cards))))
        down.append(len(hidden.split()))
        deck += cards
    dealt = len(deck)
    deck += map(parse_card, stock.split())
    return Position(tuple(deck), tuple(ids), tuple(down), dealt, ((0,),) * runs, 0)


def long_record(moves):
    """A legal Spider record of any even length, which moves one card to and fro."""
    return case("spider4-few-cards") + " 1-2 2-1" * ((moves - 86) // 2) + "\n"


def spoiled_spider():
    """The worked win, left at its first move after the last deal that is proven to lose, and the moves before that."""
    won, definition = case_tree("spider4-won"), catalog.DEFINITIONS["spider4"]
    limit = Limit(seconds=None, nodes=20_000)
    for point, step in enumerate(won.steps()):
        for move in [] if step.position.stock else definition.rules.legal(step.position):
            if definition.engine.solve(definition.rules.play(step.position, move).position, limit).result == "lost":
                won.go_to(won.line[point].id)
                won.play([move])
                for _ in range(3):
                    won.play(definition.rules.legal(won.position)[:1])
                return won, point
    raise AssertionError("no losing move was found")


def record_of(tree, moves=None):
    """The record of a game, or of its first moves."""
    copy = Tree(tree.rules, tree.deck, tree.seed)
    copy.play(tree.moves()[:moves])
    return write_record(copy)


def face_names(position):
    return [[card.name for card in position.face_up(column)] for column in range(10)]


def outlook(engine, position, limit):
    return finish(engine.surveying(position, limit))
