"""What a host's monitor sees."""

import mimetypes

import httpx
import pytest

from tests.servers import Server
from tests.service.hands import Hand


def test_health_tells_of_a_ruined_database_and_a_public_site_logs_setting_it_aside(tmp_path):
    folder = tmp_path / "data"
    with Server(folder, "--public") as server, httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        Hand(client, seed="1").play("L1")
        assert client.get("/health").json()["set_aside"] is False
        with (folder / "solitaire.sqlite3").open("r+b") as file:
            file.seek(4096)
            file.write(b"\xff" * 9000)
        ruined = client.get("/health")
        assert (ruined.status_code, "damaged" in ruined.text) == (507, True)
        assert client.get("/health").json()["set_aside"] is True
        assert Hand(client, seed="1").play("L1").state["moves"] == 1
    [aside] = folder.glob("damaged-*")
    assert f"set aside as {aside.name}" in server.log.read_text()


def test_head_is_answered_as_get_is_without_the_body(tmp_path):
    with Server(tmp_path / "data") as server, httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        for path in ("/", "/health", "/slide", "/static/css/base.css"):
            head, get = client.head(path), client.get(path)
            assert (head.status_code, head.content) == (get.status_code, b"")
            assert (head.status_code < 400, head.headers.get("content-type")) == (True, get.headers.get("content-type"))


@pytest.mark.parametrize(("file", "kind"), [("css/base.css", "text/css"), ("app/main.js", "text/javascript")])
def test_the_system_s_media_types_are_overruled(serve, file, kind):
    mimetypes.add_type("text/plain", file[file.index(".") :])
    assert serve()[1]().get(f"/static/{file}").headers["content-type"].startswith(kind)
