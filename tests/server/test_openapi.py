"""Requests generated from the site's own description never crash it."""

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from solitaire import Game
from solitaire.service.app import Context
from tests.service.hands import Hand


@pytest.mark.soak
@pytest.mark.parametrize("examples", [5, pytest.param(25, marks=pytest.mark.full)])
def test_no_generated_request_gets_a_server_error(client, monkeypatch, examples):
    async def nothing_found(*_):
        for result in ():
            yield result

    monkeypatch.setattr(Context, "search", nothing_found)
    monkeypatch.setattr("solitaire.service.scheduler.searches.Searches.stock_up", lambda *_: None)
    schema = schemathesis.openapi.from_dict(client.get("/api/openapi.json").json())
    statuses = set()

    def exercise(operation):
        strategy = st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode])

        @settings(max_examples=examples, phases=[Phase.generate])
        @given(strategy, st.booleans())
        def send(case, real):
            # Random ids name nothing, so half the requests are pointed at a real game.
            if real and case.path_parameters:
                known = {"game": "spider4", "game_id": Hand(client, "spider4", seed="1").state["id"]}
                known |= {"puzzle": Game.puzzles("spider4")[0].id, "number": 0}
                case.path_parameters = {name: known.get(name, value) for name, value in case.path_parameters.items()}
            request = case.as_transport_kwargs(base_url=str(client.base_url))
            if isinstance(request.get("data"), str | bytes):
                request["content"] = request.pop("data")
            answer = client.request(**{key: value for key, value in request.items() if value or key == "json"})
            assert answer.status_code < 500, answer.text
            statuses.add(answer.status_code)

        send()

    for operation in schema.get_all_operations():
        exercise(operation.ok())
    assert statuses >= {200, 204, 400, 404, 422}
