"""Carrying a line that a search found along the moves that were played."""

from collections.abc import Sequence

from solitaire.search.coaching import Moves


def carried(
    line: Moves, played: Moves, backs: Sequence[str | None], at: int, *, past_its_end: bool
) -> tuple[int, Moves]:
    """The last place at which a line from move `at` still serves, and what is left of it there.

    It serves after a move that follows it, and after one that can be taken back by its entry in `backs`.
    """
    ahead = list(reversed(line))
    while at < len(played) and (ahead or past_its_end):
        if ahead and ahead[-1] == played[at]:
            ahead.pop()
        elif back := backs[at]:
            ahead.append(back)
        else:
            break
        at += 1
    return at, tuple(reversed(ahead))
