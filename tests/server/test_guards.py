"""The three ways to serve, and who gets in."""

import logging
import re
from collections import defaultdict

import pytest

from solitaire.server.players import SHARE_SECRET
from solitaire.server.policy import Policy, public_policy
from solitaire.service.app import Limits
from solitaire.store.games import Quota
from tests.helpers import long_record
from tests.service.hands import Hand

PUBLIC = {"policy": public_policy(("cards.test",)), "url": "https://cards.test"}


def every_route(client, game_id="0" * 16):
    paths = client.get("/api/openapi.json").json()["paths"]
    routes = [(method.upper(), path) for path, methods in paths.items() for method in methods]
    routes += [("GET", "/static/app/main.js"), ("GET", "/api/openapi.json"), ("GET", "/no/such/page")]
    assert len(routes) > 25
    names = defaultdict(lambda: "slide", game_id=game_id, number=0)
    return [(method, path.format_map(names)) for method, path in routes]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "evil.test"},
        {"Host": "127.0.0.1.evil.test:8819"},
        {"Host": "localhost:8819@evil.test"},
        {"Origin": "http://evil.test"},
        {"Origin": "http://127.0.0.1:9999"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "no-cors"},
    ],
    ids=str,
)
def test_every_route_refuses_other_sites(client, headers):
    for method, path in every_route(client):
        answer = client.request(method, path, headers=headers)
        assert answer.status_code in (400, 403), path
        assert "host name" in answer.text or "other sites" in answer.text


def test_every_route_sends_the_content_policy_and_no_cors(client):
    for method, path in every_route(client):
        headers = client.request(method, path).headers
        assert headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';"), path
        assert "access-control-allow-origin" not in headers


def test_another_site_may_link_to_a_page_but_not_to_the_data(client):
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}
    assert [client.get(path, headers=link).status_code for path in ("/spider4?seed=1", "/api/export")] == [200, 403]


@pytest.mark.parametrize(("path", "size"), [("/api/open", 16_001), ("/api/records", 1_000_001)])
def test_a_request_past_its_limit_is_refused_with_or_without_a_length(client, path, size):
    for content in (b" " * size, iter([b" " * size])):
        answer = client.post(path, content=content, headers={"Content-Type": "application/json"})
        assert (answer.status_code, "larger than the limit" in answer.json()["error"]) == (413, True)


def test_a_shared_site_lets_in_only_those_with_the_secret(serve):
    site, browser = serve(Policy("share"))
    owner, stranger = browser(), browser()
    entry = owner.get(f"/slide?seed=1&key={site.keys.secret(SHARE_SECRET)}")
    assert (entry.status_code, entry.headers["location"]) == (303, "/slide?seed=1")
    assert "HttpOnly" in entry.headers["set-cookie"]
    assert stranger.get("/?key=wröng").status_code == 403
    for method, path in every_route(owner):
        assert stranger.request(method, path).status_code == (200 if path == "/health" else 403), path


def test_the_secret_survives_a_restart_and_renewing_it_shuts_others_out(serve):
    site, browser = serve(Policy("share"))
    desk, phone = browser(), serve(Policy("share"))[1]()
    for device in (desk, phone):
        device.get(f"/?key={site.keys.secret(SHARE_SECRET)}")
    Hand(desk, seed="1").play("L1")
    assert Hand(phone).moves() == ["L1"]
    link = desk.post("/api/share/renew").json()["link"]
    assert [device.get("/slide").status_code for device in (desk, phone)] == [200, 403]
    assert phone.get(link).status_code == 303


def test_public_players_cannot_reach_each_other_s_games(serve):
    _, browser = serve(**PUBLIC)
    ours, other = Hand(browser(), seed="1").play("L1"), browser()
    other.patch("/api/settings", json={"theme": "dark"})
    bodies = {
        "changes": {"revision": 1, "action": "undo"},
        "clock": {"elapsed": 1, "attempt": 1},
        "bookmarks": {"node": 0, "name": ""},
        "judge": {"revision": 1, "node": 0},
        "compare": {"revision": 1, "moves": ["L1"]},
        "frames": {"node": 0},
        "challenge": {},
        "deal-unknown": {"seed": "1"},
    }
    for method, path in every_route(other, ours.state["id"]):
        if ours.state["id"] in path:
            body = bodies.get(path.rpartition("/")[2], {"revision": 1})
            assert other.request(method, path, json=body).status_code == 404, path
    assert len(other.get("/api/export").text.splitlines()) == 2
    assert (Hand(other, seed="1").moves(), ours.moves()) == ([], ["L1"])
    assert 'data-theme="classic"' in ours.client.get("/slide").text


def test_a_made_up_cookie_is_a_new_player(serve):
    _, browser = serve(**PUBLIC)
    answer = browser().get("/slide", headers={"Cookie": "solitaire_player=local.0000"})
    assert re.match(
        r"solitaire_player=[0-9a-f]{32}\.\w+; .*HttpOnly; SameSite=Lax; Secure", answer.headers["set-cookie"]
    )


def test_a_public_site_limits_each_player_s_request_rate(serve):
    _, browser = serve(**PUBLIC)
    hasty, calm = browser(), browser()
    answers = [hasty.post("/api/records", content="") for _ in range(20)]
    assert (answers[0].status_code, answers[-1].status_code, answers[-1].headers["retry-after"]) == (400, 429, "2")
    for _ in range(150):
        hasty.post("/api/records", content="")
    assert calm.post("/api/records", content="").status_code == 400, "refused requests used up the address's limit"


def test_a_public_site_limits_stored_games_and_moves(serve):
    _, browser = serve(Policy("public", ("cards.test",), Limits(Quota(games=2, moves_per_game=90))), PUBLIC["url"])
    client = browser()
    hand = Hand(client, record=long_record(90))
    assert "90 moves" in hand.send("play", move="1-3").json()["error"]
    assert hand.send("undo").status_code == 200
    Hand(client, seed="1").play("L1")
    assert "delete some" in client.post("/api/open", json={"game": "slide", "new": True}).json()["error"]


def test_a_public_site_searches_on_request_only_and_logs_no_secrets(serve, caplog):
    site, browser = serve(**PUBLIC)
    client = browser()
    with caplog.at_level(logging.INFO, "solitaire.requests"):
        client.get("/slide?seed=private")
        assert all("ready" not in line for line in Hand(client).search("think"))
    logged = [record.getMessage() for record in caplog.records if record.name == "solitaire.requests"]
    assert logged[:2] == ["GET /slide 200", "POST /api/open 200"]
    assert site.app.searches.quick.worker._process is None


def test_a_device_without_the_secret_gets_a_page_that_takes_a_pasted_address(serve):
    site, browser = serve(Policy("share"))
    phone = browser()
    locked = phone.get("/slide")
    assert (locked.status_code, "<form>" in locked.text) == (403, True)
    assert "form-action 'self'" in locked.headers["content-security-policy"]
    pasted = f" http://127.0.0.1:8819/?key={site.keys.secret(SHARE_SECRET)} "
    assert phone.get("/slide", params={"key": pasted}).headers["location"] == "/slide"
    assert phone.get("/slide").status_code == 200


def test_a_public_player_can_import_more_than_a_megabyte(serve):
    _, browser = serve(**PUBLIC)
    ours = Hand(browser(), seed="1").play("L1")
    backup = ours.client.get("/api/export").content + b"\n" * 2_000_000
    assert browser().post("/api/import", content=backup).json()["added"] == 1
