"""Typed cards with a language's own letters for the ace and the courts, as German has B for a jack."""

import re

from solitaire.core.card_text import MOST_CHARACTERS, Unread, read_row
from solitaire.core.cards import Lying
from solitaire.core.language import pgettext

_ENGLISH = "AJQK"
_SUIT_LETTERS = "shdc"
_TAKEN = "atjqkxou"
"""The letters that are English ranks, or marks for a face-down card."""
_SUIT = f"[{_SUIT_LETTERS}♠-♧❤]"
_WORD = re.compile(r"[^\s,;]+")


def read_own_row(text: str, suit: int | None, *, runs: bool = True) -> list[Lying | Unread]:
    """`read_row` with the language's letters. What is not a card stays in the letters that were typed."""
    english = with_english_letters(text, suit)
    typed = dict(zip(_WORD.findall(english), _WORD.findall(text), strict=True))
    row = read_row(english, suit, runs=runs)
    return [item._replace(word=typed.get(item.word, item.word)) if isinstance(item, Unread) else item for item in row]


def with_english_letters(text: str, suit: int | None) -> str:
    """The text with the language's own letters respelt, in each word that has no meaning in English.

    A letter that is also a suit's is a rank only before a suit, as in `Dh`, unless the game has just this `suit`.
    """
    own = _own_letters()
    if not own or len(text) > MOST_CHARACTERS:
        return text
    like_suits = {letter for letter in own if letter in _SUIT_LETTERS}
    sure = "".join(own.keys() - (like_suits if suit is None else {_SUIT_LETTERS[suit]}))
    card = re.compile(rf"(10|[2-9atjqk{sure}]|[{''.join(own)}](?={_SUIT}))({_SUIT}?+)", re.IGNORECASE)

    def respelt(word: re.Match[str]) -> str:
        only_cards = not any(map(str.isalpha, card.sub("", word[0])))
        if not only_cards or not any(isinstance(item, Unread) for item in read_row(word[0], 0)):
            return word[0]
        return card.sub(lambda found: own.get(found[1].lower(), found[1]) + found[2], word[0])

    return _WORD.sub(respelt, text)


def _own_letters() -> dict[str, str]:
    """The English letter for each of the language's own, but for those that could be another rank."""
    # Translators: the letters that your players write for the ace, jack, queen and king, in that order: "A B D K" in
    # German. They can then be typed in the editor, beside the English ones. Leave it as it is if they use those.
    letters = re.findall(r"[^\W\d_]", pgettext("letters of ranks", "A J Q K").lower())
    pairs = zip(letters, _ENGLISH, strict=True) if len(letters) == len(_ENGLISH) else ()
    return {letter: english for letter, english in pairs if letter not in _TAKEN and letters.count(letter) == 1}
