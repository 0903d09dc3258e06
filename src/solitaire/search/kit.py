"""Everything that the site, the study and the command line need from one game."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, Protocol

from solitaire.core.lessons import Lesson
from solitaire.core.rules import Json, P, Rules, Step
from solitaire.search.results import Hint, Limit, Outlook, Solution
from solitaire.search.slices import Sliced

Engine = Literal["advisor", "solver"]


class Kit(Protocol[P]):
    """A game's rules, views and searches. Numba is loaded only when a search is called."""

    @property
    def rules(self) -> Rules[P]:
        """The plain rules."""

    @property
    def title(self) -> str:
        """The name that players see."""

    @property
    def family(self) -> str:
        """The folder under web/ that draws the table."""

    @property
    def nodes_per_second(self) -> int:
        """A low estimate of the solver's speed on one core, for limits that must not depend on the clock."""

    def show(self, position: P) -> Json:
        """The game's own keys of `solitaire show --json`."""

    def draw(self, position: P) -> list[str]:
        """The table as lines of text."""

    def view(self, position: P) -> Json:
        """What the page draws. It holds no hidden face."""

    def describe(self, position: P, move: str) -> Json:
        """A legal move as the page points it out: `move`, `text`, `cards` and `target`."""

    def narrate(self, step: Step[P]) -> str:
        """What a move did, for screen readers."""

    def unfold(self, position: P, gesture: str) -> list[str]:
        """The single legal moves that carry out one larger gesture."""

    def lesson(self) -> Lesson:
        """The tutorial."""

    def flaw(self, opening: P) -> str | None:
        """Why New would not deal this opening, if it would not."""

    def worth(self, position: P) -> int:
        """What a line that ends here has achieved. The solver maximises it."""

    def ceiling(self, position: P) -> int:
        """A worth that no line from here can beat."""

    def way_back(self, before: P, step: Step[P]) -> str | None:
        """The one move that restores the table, if there is one."""

    def all_seen(self, position: P) -> bool:
        """Whether the player knows where every card is."""

    def explain_loss(self, before: P, step: Step[P], best: P, rest: P) -> str:
        """What is known of a move before which the best line found ends in `best`, and after which in `rest`."""

    def warm_up(self, engine: Engine | None = None, report: Callable[[float], None] = ...) -> None:
        """Load or compile the kernels of one engine, or of both. Compiling reports the share done."""

    def solve(self, position: P, limit: Limit) -> Solution:
        """Search with every card known."""

    def solving(self, position: P, limit: Limit) -> Sliced[Solution]:
        """The same search, in slices."""

    def hint(self, steps: Sequence[Step[P]]) -> Hint:
        """Advise from what the opening and these moves have shown."""

    def ponder(self, steps: Sequence[Step[P]]) -> Iterator[Hint | None]:
        """The same hint, after a None at each point where the work can pause."""

    def outlook(self, position: P, limit: Limit) -> Outlook:
        """Look for a dead end or a certain win."""

    def surveying(self, position: P, limit: Limit) -> Sliced[Outlook]:
        """The same look, in slices."""
