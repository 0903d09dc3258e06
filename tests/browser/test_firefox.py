import shutil
import socket
import subprocess
from contextlib import closing

import pytest
from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette

from tests.needs import need
from tests.servers import Server

OFFLINE = {"network.proxy.type": 1, "network.proxy.http": '"127.0.0.1"', "network.proxy.ssl": '"127.0.0.1"'}


@pytest.mark.soak
def test_a_card_is_dragged_in_firefox(tmp_path):
    firefox = need(shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox")
    with closing(socket.create_server(("127.0.0.1", 0))) as free:
        port = free.getsockname()[1]
    with Server(tmp_path / "data") as server:
        # Whatever Firefox would fetch for itself goes to our server instead, which refuses it.
        ports = {"marionette.port": port, "network.proxy.http_port": server.port, "network.proxy.ssl_port": server.port}
        (tmp_path / "user.js").write_text("".join(f'user_pref("{k}", {v});\n' for k, v in (OFFLINE | ports).items()))
        process = subprocess.Popen([firefox, "--headless", "--marionette", "--no-remote", "--profile", tmp_path])
        try:
            driver = Marionette("127.0.0.1", port=port)
            driver.raise_for_port(timeout=90)
            driver.start_session()
            driver.navigate(f"{server.url}/spider4?seed=1")
            landed = "return !!document.querySelector('.card') && !document.getAnimations().length"
            Wait(driver, 60).until(lambda d: d.execute_script(landed, sandbox=None))
            card, onto = (
                driver.find_element(By.CSS_SELECTOR, f'[aria-label^="Column {n},"] [role=img]') for n in (3, 6)
            )
            name, mouse = (
                card.get_attribute("aria-label"),
                driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"}),
            )
            mouse.pointer_move(0, 0, origin=card).pointer_down().pointer_move(
                0, 0, 200, origin=onto
            ).pointer_up().perform()
            said = "return document.querySelector('[role=status]').textContent"
            Wait(driver, 60).until(lambda d: "Moved" in d.execute_script(said))
            assert driver.execute_script(said).startswith(f"Moved {name} to column 6. Turned up")
            driver.delete_session()
        finally:
            process.terminate()
            process.wait()
