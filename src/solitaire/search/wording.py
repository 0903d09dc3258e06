"""Helpers that put facts into English sentences."""

from collections.abc import Iterable

from solitaire.core.cards import number_word


def listed(items: Iterable[object], word: str = "and") -> str:
    """The items as an English list: "1, 2 and 3"."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {word} {last}" if others else last


def spelled(number: int, noun: str) -> str:
    """A number with its noun: "one card", "three cards", "12 cards"."""
    return f"{number_word(number)} {noun}{'' if number == 1 else 's'}"


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def clause(text: str) -> str:
    """A sentence without its capital and full stop, to stand inside another."""
    return text[0].lower() + text[1:].removesuffix(".")
