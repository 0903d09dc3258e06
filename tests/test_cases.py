import json

import pytest

from solitaire import Game, RecordError
from tests.helpers import CASES, case


@pytest.mark.parametrize("answer", sorted(CASES.glob("*.json")), ids=lambda path: path.stem)
def test_worked_example(answer):
    shown, expected = Game.from_record(case(answer.stem)).show(), json.loads(answer.read_text())
    assert sorted(shown.pop("legal")) == sorted(expected.pop("legal"))
    assert shown == expected


def test_the_example_without_an_answer_ends_in_an_illegal_move():
    assert [p.stem for p in CASES.glob("*.txt") if not p.with_suffix(".json").exists()] == ["spider4-deal-refused"]
    with pytest.raises(RecordError, match=r"move 30 \(deal\): .*column \d+ is empty"):
        Game.from_record(case("spider4-deal-refused"))
