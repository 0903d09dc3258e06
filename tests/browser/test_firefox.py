import shutil
import socket
import subprocess
from contextlib import closing

import pytest
from marionette_driver import By, Wait
from marionette_driver.errors import JavascriptException
from marionette_driver.marionette import Marionette

from tests.needs import need
from tests.servers import Server
from tests.static_site import STARTED_FROM_SNAPSHOT, WATCH_SNAPSHOT, FileServer

OFFLINE = {"network.proxy.type": 1, "network.proxy.http": '"127.0.0.1"', "network.proxy.ssl": '"127.0.0.1"'}


@pytest.fixture
def firefox(tmp_path):
    program = need(shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox")
    with closing(socket.create_server(("127.0.0.1", 0))) as free:
        port = free.getsockname()[1]
    (tmp_path / "nothing").mkdir()
    with FileServer(tmp_path / "nothing") as sink:
        # Whatever Firefox would fetch for itself goes to this server instead, which has none of it.
        ports = {"marionette.port": port, "network.proxy.http_port": sink.port, "network.proxy.ssl_port": sink.port}
        (tmp_path / "user.js").write_text("".join(f'user_pref("{k}", {v});\n' for k, v in (OFFLINE | ports).items()))
        process = subprocess.Popen([program, "--headless", "--marionette", "--no-remote", "--profile", tmp_path])
        try:
            driver = Marionette("127.0.0.1", port=port)
            driver.raise_for_port(timeout=90)
            driver.start_session()
            yield driver
            driver.delete_session()
        finally:
            process.terminate()
            process.wait()


def until(firefox, condition):
    Wait(firefox, 120, ignored_exceptions=JavascriptException).until(
        lambda _: firefox.execute_script(f"return Boolean({condition})", sandbox=None), message=condition
    )


def reload(firefox):
    """Marionette's own refresh is a forced one, which goes round the service worker."""
    firefox.execute_script("window.stale = true; setTimeout(() => location.reload())", sandbox=None)
    until(firefox, "!window.stale")


def drag(firefox, source, target):
    until(firefox, "document.querySelector('#table[aria-busy=false] .card') && !document.getAnimations().length")
    card, onto = (
        firefox.find_element(By.CSS_SELECTOR, f'[aria-label^="Column {n},"] [role=img]') for n in (source, target)
    )
    name = card.get_attribute("aria-label")
    mouse = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
    mouse.pointer_move(0, 0, origin=card).pointer_down().pointer_move(0, 0, 200, origin=onto).pointer_up().perform()
    said = f"Moved {name} to column {target}. Turned up"
    until(firefox, f"document.querySelector('[role=status]').textContent.startsWith({said!r})")


@pytest.mark.soak
@pytest.mark.full
def test_a_card_is_dragged_in_firefox(tmp_path, firefox):
    with Server(tmp_path / "data") as server:
        firefox.navigate(f"{server.url}/spider4?seed=1")
        drag(firefox, 3, 6)


@pytest.mark.soak
def test_the_static_site_keeps_its_game_over_a_reload_with_no_network_in_firefox(files, firefox):
    firefox.navigate(f"{files.url}/spider4/?seed=1")
    drag(firefox, 3, 6)
    until(firefox, "document.documentElement.dataset.offline === 'ready'")
    # Python may have started before the site's files were stored, and then the next start makes the snapshot.
    reload(firefox)
    until(firefox, "document.querySelector('#table[aria-busy=false] .card')")
    firefox.execute_script(WATCH_SNAPSHOT, sandbox=None)
    until(firefox, "snapshot.stored")
    files.stop()
    reload(firefox)
    drag(firefox, 5, 10)
    assert firefox.execute_script("return document.getElementById('moves').textContent") == "2"
    firefox.find_element(By.ID, "hint").click()
    until(firefox, "document.getElementById('toast').textContent.includes('Explain')")
    firefox.execute_script(WATCH_SNAPSHOT, sandbox=None)
    until(firefox, STARTED_FROM_SNAPSHOT)
