"""What must hold in every position of every game."""

import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire import GAMES, IllegalMoveError, catalog
from solitaire.core.records import write_record
from solitaire.slide.notation import MOVES
from tests.helpers import random_game

games = st.builds(random_game, st.sampled_from(GAMES), st.integers(0, 10**6), st.integers(0, 120))


def split(position):
    """The ids of the cards that lie face up, and of those that do not."""
    if hasattr(position, "columns"):
        pairs = list(zip(position.columns, position.down, strict=True))
        up = [c for cards, down in pairs for c in cards[down:]] + [c for run in position.runs for c in run]
        return up, [c for cards, down in pairs for c in cards[:down]] + list(position.stock)
    up = [c for c in position.grid if c is not None] + [c for cards in position.sets for c in cards]
    return [*up, *position.discards, *position.stock[:1]], list(position.stock[1:])


@given(games)
def test_no_card_is_made_or_lost(tree):
    for step in tree.steps():
        up, hidden = split(step.position)
        assert sorted(up + hidden) == list(range(len(tree.deck)))


@given(games)
def test_undo_and_redo_retrace_the_game(tree):
    forward = [step.position for step in tree.steps()]
    back = [tree.position]
    while tree.undo():
        back.append(tree.position)
    again = [tree.position]
    while tree.redo():
        again.append(tree.position)
    assert back[::-1] == forward == again


@given(games, st.booleans())
def test_records_round_trip(tree, with_deck):
    copy = catalog.read(write_record(tree, with_deck=with_deck))
    assert (copy.position, copy.seed, copy.moves()) == (tree.position, tree.seed, tree.moves())


@given(games)
def test_a_view_is_the_same_whatever_the_hidden_cards_are(tree):
    definition, position = catalog.DEFINITIONS[tree.rules.id], tree.position
    recycled = {event.cards[0] for step in tree.steps() for event in step.events if event.kind == "recycled"}
    hidden = [card for card in split(position)[1] if card not in recycled]
    deck = list(position.deck)
    for card, other in zip(hidden, random.Random(1).sample(hidden, len(hidden)), strict=True):
        deck[card] = position.deck[other]
    shuffled = position._replace(deck=tuple(deck))
    for look in (definition.presenter.view, definition.presenter.show, definition.presenter.diagram):
        assert json.dumps(look(position)) == json.dumps(look(shuffled))


@given(games)
def test_exactly_the_listed_moves_can_be_played(tree):
    rules, position = tree.rules, tree.position
    shifts = [f"{a}-{b}x{n}" for a in range(1, 11) for b in range(1, 11) for n in range(14)]
    playable = set()
    for move in MOVES if rules.id.startswith("slide") else [*shifts, "deal"]:
        try:
            playable.add(rules.play(position, move).move)
        except IllegalMoveError:
            continue
    assert playable == set(rules.legal(position))


def test_a_new_move_after_undo_keeps_the_old_line_as_a_branch():
    tree = catalog.deal("slide", "1")
    for move in ("L1", "L2", "L3"):
        tree.play([move])
    old = tree.node.id
    tree.undo(), tree.undo()
    tree.play(["T1"])
    assert not tree.redo()
    tree.go_to(old)
    assert tree.moves() == ["L1", "L2", "L3"]


def test_repeating_an_undone_move_keeps_redo():
    tree = catalog.deal("slide", "1")
    tree.play(["L1"]), tree.play(["L2"]), tree.go_to(0), tree.play(["l1"])
    assert tree.redo()
    assert (tree.moves(), len(tree.nodes)) == (["L1", "L2"], 3)


def test_a_group_of_moves_is_one_undo_and_is_played_whole_or_not_at_all():
    tree = catalog.deal("slide", "1")
    with pytest.raises(IllegalMoveError):
        tree.play(["L1", "P11"])
    assert len(tree.nodes) == 1
    tree.play(["L1", "L2", "L3"])
    assert (tree.undo(), tree.depth, tree.redo(), tree.depth) == (True, 0, True, 3)
