"""Games and tables for tests."""

import random
from pathlib import Path

from solitaire import catalog
from solitaire.core.cards import parse_card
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
