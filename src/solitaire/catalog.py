"""The one table of games."""

from typing import Any

from solitaire.core.records import find_rules
from solitaire.core.seeds import normalise_seed, random_seed
from solitaire.core.tree import Tree
from solitaire.search.kit import Kit
from solitaire.slide.kit import slide_kit
from solitaire.slide.rules import Slide
from solitaire.spider.formats import kpat_deals
from solitaire.spider.formats.reading import read_game
from solitaire.spider.kit import spider_kit
from solitaire.spider.rules import Spider

_ALL: tuple[Kit[Any], ...] = (
    spider_kit(Spider("spider4", "SHDCSHDC"), "Spider · 4 suits"),
    spider_kit(Spider("spider2", "SHSHSHSH"), "Spider · 2 suits"),
    spider_kit(Spider("spider1", "SSSSSSSS"), "Spider · 1 suit"),
    slide_kit(Slide("slide", gaps=False), "Super Slide"),
    slide_kit(Slide("slide-gaps", gaps=True), "Super Slide · gaps"),
)
KITS = {kit.rules.id: kit for kit in _ALL}
RULES = {kit.rules.id: kit.rules for kit in _ALL}
DEFAULT_GAME = "spider4"


def find_kit(game: str) -> Kit[Any]:
    """The kit for a game id, or UnknownGameError."""
    return KITS[find_rules(RULES, game).id]


def deal(game: str, seed: str | None = None) -> Tree[Any]:
    """A new game. Without a seed, a random one whose opening has no flaw."""
    kit = find_kit(game)
    while True:
        chosen = random_seed() if seed is None else normalise_seed(seed)
        tree = Tree(kit.rules, kit.rules.shuffle(chosen), chosen)
        if seed is not None or not kit.presenter.flaw(tree.position):
            return tree


def kpat_deal(game: str, number: str | int) -> Tree[Any]:
    """The Spider deal that KPat gives this number."""
    return kpat_deals.kpat_deal(find_rules(RULES, game), number)


def read(record: bytes | str) -> Tree[Any]:
    """A game from a record of any kind of game, or from another program's save."""
    return read_game(record, RULES)
