import json

import pytest


@pytest.mark.parametrize(
    "address", ["https://me.example.org/solitaire/", "HTTP://[::1]:8000", "https://kärt.example", ""]
)
def test_a_public_site_is_kept_and_exported(client, address):
    assert client.patch("/api/settings", json={"public_site": f" {address}\n"}).json()["public_site"] == address
    assert json.loads(client.get("/api/export").text.splitlines()[0])["settings"] == {"public_site": address}


@pytest.mark.parametrize(
    "address",
    ["example.org", "javascript:1", "https://", "https://a b", "https://a/?b", "https://me:pw@a", "https://a:70000"],
)
def test_a_public_site_must_be_a_plain_web_address(client, address):
    answer = client.patch("/api/settings", json={"public_site": address, "sound": True})
    assert (answer.status_code, "must be an address like" in answer.json()["error"]) == (400, True)
    assert client.patch("/api/settings", json={}).json()["sound"] is False
