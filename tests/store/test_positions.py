"""Positions and KPat's deals in exports."""

import json

import pytest

from solitaire import catalog
from solitaire.core.records import write_record
from solitaire.spider import naming
from solitaire.store.errors import ArchiveError
from tests.store.keeping import ME, exported, game_lines, imported
from tests.tables import LATE, ROW, late


def play_along(games, move, cards):
    """From the opening of `LATE`. Returns the game's id."""
    game_id = games.import_record(ME, late())
    with games.open(ME, game_id) as saved:
        saved.play([move])
    with games.open(ME, game_id, write=False) as saved:
        assert games.rewrite(ME, *saved.with_deck(naming.named(saved.tree, cards)))
    return game_id


def record(games, game_id):
    with games.open(ME, game_id, write=False) as saved:
        return write_record(saved.tree)


def test_a_waiting_position_and_a_kpat_deal_come_back_as_they_left(games, other):
    position, dealt = play_along(other, "deal", "AC 2H"), other.start(ME, catalog.kpat_deal("spider2", 7))
    with other.open(ME, dealt) as saved:
        saved.play(["deal"])
    backup = exported(other)
    assert (imported(games, backup), imported(games, backup)) == ((2, 0, 0), (0, 0, 2))
    assert (exported(games), games.start(ME, catalog.kpat_deal("spider2", 7))) == (backup, dealt)
    with games.open(ME, position, write=False) as saved:
        assert len(saved.tree.position.waiting) == 8


def test_two_copies_of_a_position_pool_the_cards_that_they_know(games, other):
    game_id = play_along(games, "1-2", "4S")
    play_along(other, "deal", ROW)
    assert imported(games, exported(other)) == (0, 1, 0)
    assert record(games, game_id).endswith(f"moves: deal {ROW}\n")
    assert "1: ?? (4S) 9H" in record(games, game_id)


def test_two_copies_that_disagree_on_a_card_are_both_kept(games, other):
    play_along(games, "1-2", "4S")
    play_along(other, "1-2", "5S")
    assert [imported(games, exported(other)) for _ in range(2)] == [(1, 0, 0), (0, 0, 1)]
    records = {record(games, line["id"]) for line in game_lines(exported(games))}
    assert records == {f"{LATE}moves: 1-2 {card}\n" for card in ("4S", "5S")}


def test_copies_that_disagree_stay_two_however_often_they_are_synced(games, other):
    play_along(games, "1-2", "4S")
    play_along(other, "1-2", "5S")
    for _ in range(3):
        ours, theirs = exported(games), exported(other)
        imported(games, theirs), imported(other, ours)
        for device in (games, other):
            records = sorted(record(device, line["id"]) for line in game_lines(exported(device)))
            assert records == [f"{LATE}moves: 1-2 {card}\n" for card in ("4S", "5S")]


@pytest.mark.parametrize(
    ("cause", "changes"),
    [
        ("column 1: its last card must be face up", {"deck": LATE.replace("?? ?? 9H", "?? ?? ??")}),
        ("only Spider has positions", {"game": "slide"}),
        ("KPat's number and the deck disagree", {"kpat": 7}),
        ("the seed and the deck disagree", {"seed": "7"}),
    ],
)
def test_an_impossible_position_is_not_imported(games, other, cause, changes):
    play_along(other, "1-2", "4S")
    head, line, end = exported(other).splitlines()
    with pytest.raises(ArchiveError, match=f"line 2: {cause}"):
        imported(games, b"\n".join([head, json.dumps(json.loads(line) | changes).encode(), end]))
    assert not game_lines(exported(games))
