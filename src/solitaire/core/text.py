"""From bytes as people save them to text, for records and exports alike."""

import logging

from solitaire.core.errors import SolitaireError

# Any bytes pass as Latin-1, so with it last the library never comes to guess. A seed guessed wrong is another deal.
_NOT_TEXT = "latin-1"


def to_text(data: bytes, refusal: type[SolitaireError]) -> str:
    """Decode by the byte order mark, or else as UTF-8 or Windows-1252. Anything else raises `refusal`."""
    # Imported late, so that only those who read a file wait for it.
    from bs4.dammit import UnicodeDammit

    # It warns of lost characters in an empty file.
    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)
    found = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252", _NOT_TEXT])
    if found.unicode_markup is None or found.original_encoding == _NOT_TEXT or "\0" in found.unicode_markup:
        raise refusal("this is not text in UTF-8, UTF-16 (with a byte order mark) or Windows-1252")
    return found.unicode_markup
