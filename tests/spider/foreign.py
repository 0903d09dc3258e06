"""Other programs' saves, written from our games."""

import struct
from xml.etree.ElementTree import Element, SubElement, tostring

from solitaire.core.cards import SUIT_NAMES, SUITS

RANKS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king")


def kpat_places(position):
    """Each card's pile, its place there, and whether it is face down."""
    places = {}
    for column, cards in enumerate(position.columns):
        places |= {card: (f"stack{column}", at, at < position.down[column]) for at, card in enumerate(cards)}
    for leg, cards in enumerate(position.runs):
        places |= {card: (f"legs{leg}", at, False) for at, card in enumerate(cards)}
    for card in position.stock:
        deal, column = divmod(card - 54, 10)
        places[card] = (f"redeals{deal}", 9 - column, True)
    return places


def before_lifting(step):
    """The table that KPat may save between a move and the removal of its runs."""
    position = step.position
    columns, down, runs = list(position.columns), list(position.down), position.runs
    for event in reversed(step.events):
        if event.kind == "lifted":
            down[event.value] += any(e.kind == "turned" and e.value == event.value for e in step.events)
            columns[event.value] += event.cards
            runs = runs[:-1]
    return position._replace(columns=tuple(columns), down=tuple(down), runs=runs)


def kpat_save(positions, current=-1, **attributes):
    deck = positions[0].deck
    usual = {"game-type": "spider", "game-type-options": str(len({card.suit for card in deck})), "deal-number": "1"}
    root, before = Element("kpat-game", usual | attributes), {}
    for position in positions:
        state, places, moves = SubElement(root, "state"), kpat_places(position), {}
        for card, (pile, at, down) in sorted(places.items(), key=lambda item: item[1]):
            if before.get(card) == (pile, at, down):
                continue
            if pile not in moves:
                moves[pile] = SubElement(state, "move", pile=pile, position=str(at))
            rank, suit = deck[card]
            turn = {} if card in before and before[card][2] == down else {"turn": "face-down" if down else "face-up"}
            SubElement(moves[pile], "card", id=f"{card:07}", suit=SUIT_NAMES[suit], rank=RANKS[rank - 1], **turn)
        before = places
    root[current].set("current", "true")
    return tostring(root, encoding="UTF-8", xml_declaration=True)


def windows_xml(position, suits=SUITS):
    """`suits` are those that the file has for ours."""
    piles = {f"Stack{c + 1}": (cards, position.down[c]) for c, cards in enumerate(position.columns)}
    piles |= {"Deck": (position.stock[::-1], 50), "Complete": ([card for run in position.runs for card in run], 0)}
    root = Element("Root")
    stacks = SubElement(SubElement(root, "CardTable"), "CardStacks")
    for name, (cards, down) in sorted(piles.items()):
        stack = SubElement(stacks, "CardStack")
        SubElement(stack, "Name").text = name
        listed = SubElement(stack, "Cards")
        for at, card in enumerate(cards):
            element, (rank, suit) = SubElement(listed, "Card"), position.deck[card]
            SubElement(element, "Type").text = str(13 * "CDSH".index(suits[suit]) + (rank - 2) % 13)
            SubElement(element, "FaceUp").text = "false" if at < down else "True"
    return tostring(root, encoding="unicode")


def windows_save(xml):
    header, thumbnail, text = 40, b"\xff\xd8 a picture", f"\ufeff{xml}".encode("utf-16-le")
    head = struct.pack("<4sIIQI", b"RGMH", 1, header, 0, len(thumbnail)).ljust(header, b"\0")
    return head + thumbnail + struct.pack("<I", len(text)) + text + b"\0\n\0\0"
