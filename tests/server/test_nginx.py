"""The proxy settings in docs/reference/hosting.md, run by a real nginx on loopback."""

import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest

from tests.needs import need
from tests.servers import Server
from tests.service.hands import Hand

PAGE = Path(__file__).parents[2] / "docs" / "reference" / "hosting.md"


@pytest.mark.soak
def test_a_public_site_plays_behind_the_documented_tls_proxy(tmp_path):
    nginx = need(shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin"), "nginx")
    openssl = need(shutil.which("openssl"), "OpenSSL")
    make = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost"
    subprocess.run([openssl, *make.split(), "-keyout", "key.pem", "-out", "cert.pem"], cwd=tmp_path, check=True)
    with closing(socket.create_server(("127.0.0.1", 0))) as free:
        port = free.getsockname()[1]
    with Server(tmp_path / "data", "--public", "--allow-host", "localhost") as server:
        block = re.search(r"```nginx\n(.*?)```", PAGE.read_text(), re.S)[1]
        for ours, theirs in {"443": f"127.0.0.1:{port}", "8819": server.port, "/etc/solitaire": tmp_path}.items():
            block = re.sub(rf"(?<![\w]){ours}\b", str(theirs), block, count=2)
        paths = "".join(
            f"{kind}_temp_path {tmp_path};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        config = f"daemon off; master_process off; error_log stderr; pid {tmp_path}/pid; events {{}}"
        config += f"http {{ {paths} {block} }}"
        (tmp_path / "nginx.conf").write_text(config)
        with (tmp_path / "nginx.log").open("w") as errors:
            proxy = subprocess.Popen([nginx, "-e", "stderr", "-c", tmp_path / "nginx.conf"], stderr=errors)
        url, trust = f"https://localhost:{port}", ssl.create_default_context(cafile=tmp_path / "cert.pem")
        try:
            with httpx.Client(
                base_url=url, verify=trust, headers={"Origin": url}, trust_env=False, timeout=120
            ) as client:
                for _ in range(200):
                    with suppress(httpx.ConnectError):
                        client.get("/health")
                        break
                    time.sleep(0.05)
                assert "; Secure" in client.get("/slide").headers["set-cookie"]
                hand = Hand(client, seed="a secret seed")
                assert hand.play(hand.search("hint")[-1]["move"]).state["moves"] == 1
                assert client.get("/", headers={"Host": "evil.test", "Origin": ""}).status_code == 400
                cookie = client.cookies["solitaire_player"]
                too_large = client.post("/api/records", content=b" " * 3_000_000)
                assert (too_large.status_code, "larger than" in too_large.json()["error"]) == (413, True)
                assert client.post("/api/import", content=b"?" * 3_000_000).status_code in (400, 429)
                server.kill()
                assert client.get("/slide?seed=secret").status_code == 502
        finally:
            proxy.terminate()
            proxy.wait()
    log = server.log.read_text()
    assert ("POST /api/open 200" in log, cookie[:32] in log, "secret" in log) == (True, False, False)
    assert (tmp_path / "nginx.log").read_text() == ""
