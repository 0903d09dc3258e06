from contextlib import closing

import pytest

from solitaire.store.database import Database
from solitaire.store.games import Games


@pytest.fixture
def games(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield Games(database)


@pytest.fixture
def other(tmp_path_factory):
    """The same player's games on another machine."""
    with closing(Database(tmp_path_factory.mktemp("other"))) as database:
        yield Games(database)
