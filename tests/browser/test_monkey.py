"""Random input at speed: nothing is dropped, nothing is made up, nothing is thrown, and there is always a way on."""

import pytest

from solitaire import catalog
from tests.browser.monkey import set_loose
from tests.browser.screens import in_full
from tests.helpers import case_tree, record_of

# The monkey watches and breaks HTTP requests.
pytestmark = [pytest.mark.only_on("server"), pytest.mark.soak]
# By the complaint that it must draw: the trick that meets the fault, and the edit to the page that makes it.
SABOTAGE = {
    "an input was dropped": ("undo", "app/actions.js", "state.moves ? {", "state.moves > 2 ? {"),
    "table differs": ("move", "app/modes/at-game.js", "show(session.view", "show(window.first ??= session.view"),
    "real game changed": ("tutorial", "play/tutorial.js", "table.point([]);", "this.parts.session.submit(intent);"),
    "no way on": ("tutorial", "play/tutorial.js", "this.#next.disabled = false", "this.#next.remove()"),
    "was thrown": ("move", "hindsight/verdict.js", "  clear() {", "  clear() { reportError(new Error());"),
}


def near_its_end(name):
    return catalog.read(record_of(case_tree(name), -3))


@pytest.mark.as_shipped
@pytest.mark.parametrize("game", ["spider2", *in_full("slide")])
def test_every_trick_once_and_a_short_random_run(sit, game):
    monkey = set_loose(sit, catalog.deal(game, "1"), 1, speed="normal")
    for trick in dict.fromkeys(monkey.TRICKS):
        monkey.run(1, [trick])
    monkey.run(25)


@pytest.mark.full
@pytest.mark.as_shipped
@pytest.mark.parametrize(
    ("start", "seed", "speed"),
    [("spider4", 2, "slow"), ("slide-gaps", 3, "normal"), ("spider4-won", 4, "instant"), ("slide-perfect", 5, "slow")],
)
def test_a_long_random_run(sit, start, seed, speed):
    tree = catalog.deal(start, str(seed)) if start in catalog.DEFINITIONS else near_its_end(start)
    set_loose(sit, tree, f"{start} {seed}", speed=speed).run(60)


@pytest.mark.parametrize("complaint", [*list(SABOTAGE)[:1], *in_full(*list(SABOTAGE)[1:])])
@pytest.mark.as_shipped
def test_the_monkey_catches_a_broken_page(sit, complaint):
    trick, file, sound, broken = SABOTAGE[complaint]
    monkey = set_loose(sit, catalog.deal("slide", "1"), 1)
    source = monkey.page.request.get(f"{monkey.table.url}/static/{file}").text()
    assert sound in source
    served = {"body": source.replace(sound, broken), "content_type": "text/javascript"}
    monkey.table.intercept(f"**/{file}*", lambda route: route.fulfill(**served))
    monkey.page.reload()
    monkey.answered()
    with pytest.raises(AssertionError, match=complaint):
        monkey.run(1, ["move"]), monkey.run(1, [trick])
    monkey.table.errors.clear()
