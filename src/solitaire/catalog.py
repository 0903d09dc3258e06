"""The one table of games."""

from typing import Any

from solitaire.core.records import find_rules
from solitaire.core.seeds import normalise_seed, random_seed
from solitaire.core.tree import Tree
from solitaire.search.definition import GameDefinition
from solitaire.slide.definition import define_slide
from solitaire.slide.rules import Slide
from solitaire.spider.definition import define_spider
from solitaire.spider.formats import kpat_deals
from solitaire.spider.formats.reading import read_game
from solitaire.spider.rules import Spider

_ALL: tuple[GameDefinition[Any], ...] = (
    define_spider(Spider("spider4", "SHDCSHDC"), "Spider · 4 suits"),
    define_spider(Spider("spider2", "SHSHSHSH"), "Spider · 2 suits"),
    define_spider(Spider("spider1", "SSSSSSSS"), "Spider · 1 suit"),
    define_slide(Slide("slide", gaps=False), "Super Slide"),
    define_slide(Slide("slide-gaps", gaps=True), "Super Slide · gaps"),
)
DEFINITIONS = {definition.rules.id: definition for definition in _ALL}
RULES = {definition.rules.id: definition.rules for definition in _ALL}
DEFAULT_GAME = "spider4"


def find_definition(game: str) -> GameDefinition[Any]:
    """The definition for a game id, or UnknownGameError."""
    return DEFINITIONS[find_rules(RULES, game).id]


def deal(game: str, seed: str | None = None) -> Tree[Any]:
    """A new game. Without a seed, a random one whose opening has no flaw."""
    definition = find_definition(game)
    while True:
        chosen = random_seed() if seed is None else normalise_seed(seed)
        tree = Tree(definition.rules, definition.rules.shuffle(chosen), chosen)
        if seed is not None or not definition.presenter.flaw(tree.position):
            return tree


def kpat_deal(game: str, number: str | int) -> Tree[Any]:
    """The Spider deal that KPat gives this number."""
    return kpat_deals.kpat_deal(find_rules(RULES, game), number)


def read(record: bytes | str) -> Tree[Any]:
    """A game from a record of any kind of game, or from another program's save."""
    return read_game(record, RULES)
