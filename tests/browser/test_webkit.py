"""WebKitGTK, the nearest thing to Safari that runs on Linux, through its own WebDriver."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest

from solitaire.core.records import write_record
from tests.apple import OLD_IPHONE, SAFARI_16
from tests.helpers import random_game
from tests.needs import need
from tests.servers import Server
from tests.static_site import STARTED_FROM_SNAPSHOT, WATCH_SNAPSHOT, FileServer, altered

PATIENCE = 90
WATCH = "window.errors = []; addEventListener('error', e => errors.push(e.message));"
WATCH += "addEventListener('unhandledrejection', e => errors.push(String(e.reason)))"
REPORT = "return JSON.stringify([location.href, window.errors, document.body.innerText])"


class WebKit:
    def __init__(self, client):
        self.client = client
        self.session = "/session"
        self.session += "/" + self.send("", capabilities={})["sessionId"]

    def send(self, command, **body):
        answer = self.client.post(self.session + command, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def run(self, script):
        return self.send("/execute/sync", script=script, args=[])

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not self.run(f"return Boolean({condition})"):
            assert time.monotonic() < deadline, f"never came true: {condition}, with {self.run(REPORT)}"
            time.sleep(0.1)

    def settle(self, family):
        table = f"document.querySelector('[data-family={family}] #table[aria-busy=false]')"
        self.until(f"{table} && !document.getAnimations().length")

    def open(self, url, family):
        self.send("/url", url=url)
        self.settle(family)
        self.run(WATCH)

    def drag(self, *selectors):
        boxes = (self.run(f"return document.querySelector({s!r}).getBoundingClientRect().toJSON()") for s in selectors)
        card, onto = ({"x": int(box["x"]) + 20, "y": int(box["y"]) + 20} for box in boxes)
        steps = [
            {"type": "pointerMove", **card},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerMove", "duration": 200, **onto},
            {"type": "pointerUp", "button": 0},
        ]
        self.send("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def hears(self, words):
        self.until(f"document.querySelector('[role=status]').textContent.includes({words!r})")


@pytest.fixture
def webkit(tmp_path):
    driver, xvfb = need(shutil.which("WebKitWebDriver"), "WebKitWebDriver"), need(shutil.which("xvfb-run"), "Xvfb")
    with closing(socket.create_server(("127.0.0.1", 0))) as free:
        port = free.getsockname()[1]
    homes = {f"XDG_{kind}_HOME": str(tmp_path / kind) for kind in ("CACHE", "CONFIG", "DATA")}
    command = [xvfb, "--auto-servernum", "--server-args=-screen 0 1280x900x24", driver, f"--port={port}"]
    with subprocess.Popen(command, env=os.environ | homes, start_new_session=True) as process:
        try:
            transport = httpx.HTTPTransport(retries=8)
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", transport=transport, timeout=PATIENCE) as client:
                yield WebKit(client)
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@pytest.mark.full
def test_cards_are_dragged_in_webkit_and_back_restores_a_live_table(tmp_path, webkit):
    with Server(tmp_path / "data") as server:
        webkit.open(f"{server.url}/spider4?seed=1", "spider")
        webkit.drag(*(f'[aria-label^="Column {n},"] [role=img]' for n in (3, 6)))
        webkit.hears("to column 6. Turned up")

        # Another game's record leads to that game's page, and this one is kept for Back.
        webkit.run(f"""
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([{write_record(random_game("slide", 1, 2))!r}], 'game.txt'));
            document.body.dispatchEvent(new DragEvent('drop', {{dataTransfer, bubbles: true}}));""")
        webkit.settle("slide")
        webkit.drag(".stock [role=img]", "[data-move=L1]")
        webkit.until("document.getElementById('moves').textContent === '3'")

        webkit.send("/back")
        webkit.settle("spider")
        webkit.drag(*(f'[aria-label^="Column {n},"] [role=img]' for n in (5, 10)))
        webkit.hears("to column 10. Turned up")
        # Only the page that was kept has this list, so a plain reload would not pass.
        assert webkit.run("return [window.errors, document.getElementById('moves').textContent]") == [[], "2"]


@pytest.mark.soak
@pytest.mark.full
def test_the_static_site_keeps_its_game_over_a_reload_with_no_network_in_webkit(files, webkit):
    webkit.open(f"{files.url}/spider4/?seed=1", "spider")
    webkit.drag(*(f'[aria-label^="Column {n},"] [role=img]' for n in (3, 6)))
    webkit.hears("to column 6. Turned up")
    webkit.until("document.documentElement.dataset.offline === 'ready'")
    webkit.run(WATCH_SNAPSHOT)
    webkit.until("snapshot.stored")
    files.stop()
    webkit.send("/refresh")
    webkit.settle("spider")
    webkit.run(WATCH)
    webkit.drag(*(f'[aria-label^="Column {n},"] [role=img]' for n in (5, 10)))
    webkit.hears("to column 10. Turned up")
    webkit.run("document.getElementById('hint').click()")
    webkit.until("document.getElementById('toast').textContent.includes('Explain')")
    webkit.run(WATCH_SNAPSHOT)
    webkit.until(STARTED_FROM_SNAPSHOT)
    assert webkit.run("return [window.errors, document.getElementById('moves').textContent]") == [[], "2"]


# WebDriver's session ends with the network process, so this page plays by itself and reports on its console.
SELF_PLAYING = """(async () => {
  const text = (id) => document.getElementById(id).textContent;
  const until = async (condition) => { while (!condition()) await new Promise((go) => setTimeout(go, 20)) };
  const type = (keys) => {
    for (const key of keys) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  };
  document.getElementById("loading-bar").hidden = true; // Drawing it in software slows the start.
  const settled = () => document.getElementById("table").ariaBusy === "false";
  await until(() => document.documentElement.dataset.offline === "ready" && settled());
  if (sessionStorage.played) return console.log(`TOLD stored ${text("moves")}`);
  document.getElementById("hint").click();
  await until(() => text("toast").includes("Explain"));
  for (const keys of ["l1l2l3", "t1t2t3"]) {
    const frame = document.body.appendChild(document.createElement("iframe"));
    const opened = await new Promise((go) => (frame.contentWindow.indexedDB.open("watched").onsuccess = go));
    // WebKit collects a connection that nothing holds, even if it has a listener for "close".
    window.watched = opened.target.result;
    console.log("TOLD kill");
    await new Promise((go) => (watched.onclose = go));
    type(keys);
    await until(settled);
    console.log(`TOLD played ${text("moves")}`);
  }
  sessionStorage.played = true;
  location.reload();
})();"""


def kill_network_process(session):
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if os.getsid(int(process.name)) == session and (process / "exe").resolve().name == "WebKitNetworkProcess":
                os.kill(int(process.name), signal.SIGKILL)


def test_an_old_iphones_webkit_plays_on_when_its_network_process_dies(built_site, tmp_path):
    program = need(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None), "WebKit's MiniBrowser")
    site = altered(built_site, tmp_path / "site", OLD_IPHONE | {"static/app/main.js": SAFARI_16 + SELF_PLAYING})
    homes = {f"XDG_{kind}_HOME": str(tmp_path / kind) for kind in ("CACHE", "CONFIG", "DATA")}
    command = ["timeout", str(5 * PATIENCE), need(shutil.which("xvfb-run"), "Xvfb"), "--auto-servernum"]
    told = []
    with FileServer(site) as files:
        command += [program, "--enable-write-console-messages-to-stdout=true", f"{files.url}/slide/?seed=1"]
        options = {"env": os.environ | homes, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with subprocess.Popen(command, start_new_session=True, **options) as browser:
            try:
                for line in (line for line in browser.stdout if "TOLD " in line):
                    told.append(line.split("TOLD ")[1].strip())
                    if told[-1] == "kill":
                        kill_network_process(browser.pid)
                    elif told[-1].startswith("stored"):
                        break
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(browser.pid, signal.SIGTERM)
    assert told == ["kill", "played 3", "kill", "played 6", "stored 6"]
