"""One game, whole."""

from dataclasses import dataclass
from typing import Generic

from solitaire.core.presenter import Presenter
from solitaire.core.rules import P, Rules
from solitaire.search.engine import Engine


@dataclass(frozen=True)
class Kit(Generic[P]):
    title: str
    """The name that players see."""
    family: str
    """The folder under web/ that draws the table."""
    rules: Rules[P]
    presenter: Presenter[P]
    engine: Engine[P]
