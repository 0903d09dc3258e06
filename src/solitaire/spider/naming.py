"""Telling a game that began from a position what its cards are. Each function gives the setup that results."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, cast

from solitaire.core.card_text import Unread, only_suit
from solitaire.core.cards import UNKNOWN, Card, suit_name
from solitaire.core.court_letters import read_own_row
from solitaire.core.errors import IllegalMoveError, MalformedMoveError, quoted
from solitaire.core.language import gettext, ngettext
from solitaire.core.rules import Event, Step
from solitaire.core.seeds import shuffle
from solitaire.core.tree import Tree
from solitaire.spider.drafts import over_whole_run
from solitaire.spider.rules import Position
from solitaire.spider.setups import Setup


def named(tree: Tree[Any], text: str) -> Setup:
    """The setup with the awaited cards named, or the first few of them unless the text begins with `all:` or `sure:`.

    With `sure:`, hidden cards give way to them.
    """
    setup, waiting = _setup(tree), tree.position.waiting
    names = text.removeprefix("all:").removeprefix("sure:")
    cards, fewest = _faces(setup, names), 1 if names == text else len(waiting)
    if not waiting:
        raise IllegalMoveError(gettext("no card is waiting to be named"))
    if not fewest <= len(cards) <= len(waiting):
        raise IllegalMoveError(
            ngettext(
                "the table is waiting for {count} card, not {given}",
                "the table is waiting for {count} cards, not {given}",
                len(waiting),
                given=len(cards),
            )
        )
    faces = dict(zip(waiting, cards, strict=False))
    return checked(setup, _over_hidden(setup, tree.position, faces) if text.startswith("sure:") else faces)


def _over_hidden(setup: Setup, position: Position, faces: Mapping[int, Card]) -> dict[int, Card]:
    """The faces, where cards that were named and then hidden by Undo give way to those that the player can see.

    Nobody can tell which of two hidden copies was the slip, so both are asked for again when they come.
    """
    spare = setup.told(faces).surplus()
    return {**{card: UNKNOWN for card in position.hidden if spare[setup[card]]}, **faces}


def corrected(tree: Tree[Any], text: str) -> Setup:
    """The setup with other faces for cards that are on show, each given as `ID=CARD`. Two at once can change places."""
    setup, position, faces = _setup(tree), tree.position, {}
    on_show = {str(card) for cards, down in zip(position.columns, position.down, strict=True) for card in cards[down:]}
    on_show |= {str(card) for run in position.runs if run not in setup.places.runs for card in run}
    for word in text.split() or [""]:
        name, _, face = word.partition("=")
        if name not in on_show:
            raise IllegalMoveError(gettext("only a card that is face up can be corrected"))
        faces[int(name)] = _face(setup, face)
    setup = checked(setup, _over_hidden(setup, position, faces))
    for cards, down in zip(setup.places.columns, setup.places.down, strict=True):
        if cover := over_whole_run([setup[card] for card in cards[down:]]):
            raise IllegalMoveError(
                gettext("a whole run would then have lain under {card}, and it would have left", card=cover.symbol)
            )
    return setup


def corrected_at(tree: Tree[Any], faces: Mapping[tuple[int, int], str]) -> Setup:
    """As `corrected`, for cards that are given by their column and their place in it, both counted from 1."""
    setup = _setup(tree)
    ids = {(c, row): card for c, cards in enumerate(tree.position.columns, 1) for row, card in enumerate(cards, 1)}
    return corrected(tree, " ".join(f"{ids.get(spot)}={_face(setup, face)}" for spot, face in faces.items()))


def dealt_at_random(tree: Tree[Any], seed: str) -> Setup:
    """The setup with every unknown card given a face. Each arrangement is as likely as any other."""
    setup = _setup(tree)
    if not tree.unknown:
        raise IllegalMoveError(gettext("every card is known already"))
    return setup.filled(shuffle(setup.unplaced(), f"rest:{seed}"))


def checked(setup: Setup, faces: Mapping[int, Card]) -> Setup:
    """The setup with these faces, or IllegalMoveError if the pack does not have them to give."""
    told = setup.told(faces)
    for card in told.surplus():
        if copies := Counter(setup.pack)[card]:
            raise IllegalMoveError(_extra_copy(card.symbol, copies + 1))
        raise IllegalMoveError(gettext("this game has no {suit}", suit=suit_name(card.suit)))
    return told


def changes(before: Step[Position], after: Step[Position]) -> Step[Position]:
    """What a change of cards did at the player's place: the faces that are new, and any run that then left."""
    old, new = before.position, after.position
    faces = [
        Event("turned", (card,), column)
        for column, cards in enumerate(old.columns)
        for card in cards[old.down[column] :]
        if old.deck[card] != new.deck[card]
    ]
    return after._replace(events=(*faces, *(event for event in after.events if event not in before.events)))


def _setup(tree: Tree[Any]) -> Setup:
    return cast(Setup, tree.deck)


def _faces(setup: Setup, text: str) -> list[Card]:
    """Read cards that came one by one, so a rank alone does not take the suit before it."""
    cards, suit = [], only_suit(setup.pack)
    for item in read_own_row(text, suit, runs=False):
        if isinstance(item, Unread) and item.fault != "word":
            raise MalformedMoveError(item.cause())
        if isinstance(item, Unread) or item.card == UNKNOWN:
            word = item.word if isinstance(item, Unread) else text.strip()
            raise _no_card(word)
        cards.append(item.card)
    return cards


def _face(setup: Setup, text: str) -> Card:
    if len(cards := _faces(setup, text)) != 1:
        raise _no_card(text)
    return cards[0]


def _no_card(text: str) -> MalformedMoveError:
    return MalformedMoveError(gettext("{word} is not a card; write one as 9H or 10♥", word=quoted(text)))


def _extra_copy(card: str, copy: int) -> str:
    """The refusal of one copy too many, in a pack that has two, four or eight."""
    return {
        3: gettext("that would be a third {card}", card=card),
        5: gettext("that would be a fifth {card}", card=card),
        9: gettext("that would be a ninth {card}", card=card),
    }[copy]
