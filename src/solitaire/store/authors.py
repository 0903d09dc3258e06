"""The authors of a game's moves, as one text: letter N stands for node N + 1.

A move can be made more than once, as when the player repeats what a hint played. It keeps the author that stands first
in `LETTERS`, so a move that the player has ever chosen is theirs, and two copies merge alike in either order.
"""

from collections.abc import Iterable, Mapping

from solitaire.core.authors import Author

LETTERS: dict[Author, str] = {"player": "p", "hint": "h", "watch": "w", "solver": "s", "record": "r", "unknown": "?"}
PLAYER = LETTERS["player"]
"""The player's letter. The database leaves it off the end of the text, so most games store none."""
_AUTHORS = {letter: author for author, letter in LETTERS.items()}
_RANKS = {letter: rank for rank, letter in enumerate(_AUTHORS)}


def authors_of(text: str, nodes: Iterable[int]) -> tuple[Author, ...]:
    """The author of the move that leads to each node. A damaged letter is unknown."""
    return tuple(_AUTHORS.get(text[node - 1 : node] or PLAYER, "unknown") for node in nodes)


def spelt_authors(authors: Iterable[Author]) -> str:
    """The text for the authors of all a game's moves, in the order of their nodes."""
    return "".join(map(LETTERS.__getitem__, authors)).rstrip(PLAYER)


def with_authors(text: str, size: int, made: Mapping[int, Author]) -> str:
    """The text of a game of `size` moves, once these nodes have been made again or added."""
    changed = {
        node: LETTERS[author]
        for (node, author), known in zip(made.items(), authors_of(text, made), strict=True)
        if node > size or _RANKS[LETTERS[author]] < _RANKS[LETTERS[known]]
    }
    if all(letter == PLAYER and node > len(text) for node, letter in changed.items()):
        return text
    letters = list(text.ljust(max(changed), PLAYER))
    for node, letter in changed.items():
        letters[node - 1] = letter
    return "".join(letters).rstrip(PLAYER)
