"""One player's long games do not hold the database."""

import pytest

from solitaire import catalog
from solitaire.core.tree import Tree
from solitaire.store.errors import QuotaError
from solitaire.store.games import Games, Quota
from tests.helpers import long_record
from tests.store.keeping import ME, exported, imported


@pytest.fixture
def replayed(games, other, monkeypatch):
    """For each stored move that is replayed, whether a database was locked."""
    locked, graft = [], Tree.graft
    connections = []
    for database in (games.database, other.database):
        with database.transaction() as db:
            connections.append(db)

    def watched(*arguments):
        locked.append(any(db.in_transaction for db in connections))
        graft(*arguments)

    monkeypatch.setattr(Tree, "graft", watched)
    return locked


def test_no_move_is_replayed_under_the_lock(games, other, replayed):
    game_id = games.import_record(ME, catalog.read(long_record(100)))
    with Games(games.database).open(ME, game_id, write=False) as saved:
        assert saved.tree.depth == 100
    with Games(games.database).open(ME, game_id) as saved:
        saved.play(["1-3"])
    imported(other, exported(games))
    assert (len(replayed), any(replayed)) == (402, False)


def test_a_refusal_at_the_move_cap_costs_no_replay(games, replayed):
    capped = Games(games.database, Quota(moves_per_game=100))
    game_id = capped.import_record(ME, catalog.read(long_record(100)))
    for _ in range(3):
        with pytest.raises(QuotaError), capped.open(ME, game_id) as saved:
            saved.play(["1-3"])
    with capped.open(ME, game_id) as saved:
        assert (len(replayed), saved.tree.depth, len(saved.tree.nodes)) == (100, 100, 101)
