"""One game, whole."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from solitaire.core.presenter import Presenter
from solitaire.core.rules import P, Rules
from solitaire.core.views import View
from solitaire.search.engine import Engine


@dataclass(frozen=True)
class GameDefinition(Generic[P]):
    title: str
    """The name that players see."""
    family: str
    """The folder under web/ that draws the table."""
    rules: Rules[P]
    presenter: Presenter[P]
    engine: Engine[P]
    veiled: Callable[[P, P], View]
    """From the positions before and after a move that shows cards: the view after it, with those still face down."""
