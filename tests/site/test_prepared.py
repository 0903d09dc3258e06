import json

from scripts.site.prepared import DEALS, write_prepared
from solitaire import GAMES
from tests.service.hosts import BareHost


def test_prepared_deals_differ_are_the_same_in_each_build_and_are_what_their_seeds_open(tmp_path):
    for build in ("first", "second"):
        write_prepared(tmp_path / build)
    host = BareHost(tmp_path / "data")
    for game in GAMES:
        text = (tmp_path / "first" / f"{game}.json").read_text(encoding="utf-8")
        assert text == (tmp_path / "second" / f"{game}.json").read_text(encoding="utf-8")
        deals = json.loads(text)["deals"]
        assert len({deal["seed"] for deal in deals}) == DEALS
        _, answer = host.request("POST", "/open", json.dumps({"game": game, "seed": deals[-1]["seed"]}).encode())
        opened = json.loads(answer)
        assert deals[-1] | {"id": opened["id"], "opened": opened["opened"]} == opened
    host.close()
