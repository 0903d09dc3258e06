"""A seeded monkey that plays at speed, beside a model of what the table and the saved game must then be.

It waits for nothing that a person would not: cards are pressed while others fly, and keys run ahead of the server.
"""

import random
from contextlib import contextmanager

import httpx

from solitaire import catalog
from solitaire.core.records import write_record
from solitaire.spider.notation import parse_move
from tests.helpers import face_names

RESTING_PLACE = """card => {
  const table = document.getElementById('table').getBoundingClientRect(), at = new DOMMatrix(card.style.transform);
  return [table.x + at.e + card.offsetWidth / 2, table.y + at.f + 5];
}"""
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Monkey:
    """Each of the `TRICKS` does something to the page, and the same to the model. The subclasses know the cards."""

    TRICKS = (
        *["move"] * 24,
        *["undo"] * 4,
        *("redo", "redo", "fumble", "fumble", "refused", "menu", "study", "hint", "review"),
        *("restart", "stray_new", "tutorial", "watch", "outage", "lost_answer", "check", "check"),
    )

    def __init__(self, table, tree, seed):
        self.table, self.page, self.keys = table, table.page, table.page.keyboard
        self.tree, self.chance, self.log = tree, random.Random(seed), []
        self.api = f"{table.url}/api/games/{self.page.evaluate('history.state.id')}"

    def run(self, count, tricks=TRICKS):
        try:
            for _ in range(count):
                self.do(self.chance.choice(tricks))
            self.check()
        except Exception as error:
            error.add_note(f"The monkey's last tricks: {', '.join(self.log[-30:])}")
            raise

    def do(self, trick):
        self.log.append(trick)
        getattr(self, trick)()

    def check(self):
        self.answered()
        assert self.table.errors == [], "an error was thrown"
        assert self.saved().moves() == self.tree.moves(), "an input was dropped, or one was made up"
        assert self.shown() == self.expected(self.tree.position), "the table differs from the model"
        assert self.page.locator("#moves").inner_text() == str(self.tree.depth)
        assert self.table.button("Hint").is_enabled() == bool(self.legal())
        assert self.page.get_by_role("button", name="Stop", exact=True).count() == 0
        assert self.table.button("New").is_enabled(), "there is no way on"

    def move(self, by_key=False):
        if not self.legal():
            return self.undo()
        move = self.chance.choice(self.legal())
        move = self.type(move, self.tree.position) if by_key or self.flip(0.3) else self.point(move)
        self.log.append(move)
        return self.tree.play([move])

    def undo(self):
        self.command("Undo", "u", lit=self.tree.undo())

    def redo(self):
        self.command("Redo", "y", lit=self.tree.redo())

    def fumble(self):
        """Half a move, which Undo must not leave lying about."""
        if self.tree.depth and self.legal():
            self.keys.press(self.chance.choice(self.OPENERS))
            self.undo()
            self.move(by_key=True)

    def menu(self):
        self.table.menu(self.chance.choice(["Settings", "Keyboard shortcuts", "History and statistics"]))
        self.keys.press("u")
        self.keys.press("Escape")
        self.closed()

    def study(self):
        self.command("Study", "s")
        self.page.evaluate(TWO_FRAMES)

    def hint(self):
        self.command("Hint", "h", lit=bool(self.legal()))

    def review(self):
        """Whatever comes next must interrupt it."""
        if self.table.button("Review this game").is_visible():
            self.table.button("Review this game").click()

    def restart(self):
        self.table.menu("Restart")
        self.closed()
        self.tree.go_to(0)

    def stray_new(self):
        if len(self.tree.nodes) > 1:
            self.table.button("New").click(click_count=self.chance.choice([1, 2]))
            self.answered()
            back = self.table.button("Back to the last game")
            assert back.is_visible(), "there is no way back"
            back.click()
            self.answered()

    def watch(self):
        if not self.legal():
            return None
        self.check()
        self.keys.press("w")
        self.page.wait_for_timeout(self.chance.randrange(500))
        if self.flip(0.3):
            return self.tutorial(watching=True)
        self.keys.press("Escape")
        return self.catch_up()

    def tutorial(self, watching=False):
        steps = httpx.get(f"{self.table.url}/api/lessons/{self.tree.rules.id}", trust_env=False).json()
        self.table.menu("Tutorial")
        self.closed()
        self.table.status.get_by_text(steps[0]["ask"]).wait_for()
        self.catch_up() if watching else self.answered()
        definition = catalog.DEFINITIONS[self.tree.rules.id]
        revision, tasks = (
            self.fetch("/revision").json()["revision"],
            list(definition.presenter.tutorial().walk(definition.rules)),
        )
        for task, position, _ in tasks[: self.chance.randint(1, len(tasks))]:
            self.meddle()
            self.type(task.move, position)
            assert task.tell in self.table.status.inner_text()
            self.meddle()
            self.type(task.move, position)
            onward = self.table.button("Start playing" if task is tasks[-1][0] else "Next")
            assert onward.is_visible(), "the tutorial offers no way on"
            onward.click()
        if task is not tasks[-1][0]:
            self.command("Skip", "Escape")
        self.answered()
        assert self.fetch("/revision").json()["revision"] == revision, "the real game changed under a tutorial"
        self.check()

    def meddle(self):
        for key in self.chance.sample("uywnhgas", 3):
            self.keys.press(key)
        self.page.mouse.click(*self.table.spot(self.table.button("Undo"), 20))

    def outage(self):
        with self.offline():
            for _ in range(self.chance.randint(1, 4)):
                self.move(by_key=True) if self.flip(0.7) else self.undo()

    def lost_answer(self):
        """The server plays the move, and the page never hears of it."""
        self.answered()
        self.table.intercept("**/changes", lambda route: (route.fetch(), route.abort()), times=1)
        self.move()
        self.answered()
        self.page.unroute("**/changes")

    @contextmanager
    def offline(self):
        self.page.context.set_offline(True)
        yield
        self.page.wait_for_timeout(self.chance.randrange(300))
        self.page.context.set_offline(False)

    def command(self, name, key, lit=True):
        if lit and self.flip():
            self.page.mouse.click(*self.table.spot(self.table.button(name), 20))
        else:
            self.keys.press(key)

    def catch_up(self):
        """The advisor's moves are its own, but they must follow on from ours."""
        self.answered()
        moves = self.saved().moves()
        assert moves[: self.tree.depth] == self.tree.moves()
        for move in moves[self.tree.depth :]:
            self.tree.play([move])

    def flip(self, odds=0.5):
        return self.chance.random() < odds

    def legal(self):
        return self.tree.rules.legal(self.tree.position)

    def answered(self):
        self.page.wait_for_selector('#table[aria-busy="false"]', state="attached")

    def closed(self):
        self.page.wait_for_selector("dialog", state="detached")

    def fetch(self, path):
        return httpx.get(self.api + path, trust_env=False).raise_for_status()

    def saved(self):
        return catalog.read(self.fetch("/record").text)


class SpiderMonkey(Monkey):
    OPENERS = "1234567890"
    expected = staticmethod(face_names)
    last_tap = None

    def shown(self):
        return self.table.faces()

    def type(self, move, position):
        """Returns the move made: into an empty column, two digits take the whole run."""
        shift = parse_move(move)
        if shift is None:
            for _ in range(self.chance.randint(1, 3)):
                self.keys.down("d")
            self.keys.up("d")
            return move
        self.keys.type(f"{(shift.source + 1) % 10}{(shift.target + 1) % 10}")
        return move if position.columns[shift.target] else str(shift._replace(cards=position.run_length(shift.source)))

    def point(self, move):
        shift, position = parse_move(move), self.tree.position
        if shift is None:
            self.page.mouse.click(*self.table.spot(self.table.named("Stock"), 20))
            return move
        if max(map(len, position.columns)) > 20:
            # A column this tall may spread out under the first click.
            return self.type(move, position)
        self.answered()
        card = self.page.locator(f'.card[data-id="{position.columns[shift.source][-(shift.cards or 1)]}"]')
        start, end = card.evaluate(RESTING_PLACE), self.table.spot(self.table.column(shift.target + 1), 60)
        # A second click on one spot would be a double click.
        if self.flip() or self.last_tap == shift.source:
            self.table.drag(start, end)
        else:
            self.table.tap(start), self.table.tap(end)
            self.last_tap = shift.target
        return move

    def refused(self):
        source, target = self.chance.sample(range(10), 2)
        fits = any(move.partition("x")[0] == f"{source + 1}-{target + 1}" for move in self.legal())
        if self.tree.position.columns[source] and not fits:
            self.keys.type(f"{(source + 1) % 10}{(target + 1) % 10}")


class SlideMonkey(Monkey):
    OPENERS = "lrtb1234"

    def shown(self):
        faces = "cells => cells.map(cell => cell.querySelector('[role=img]')?.ariaLabel ?? null)"
        return self.page.locator(".cell, .stock").evaluate_all(faces)

    def expected(self, position):
        cards = (*position.grid, position.stock[0] if position.stock else None)
        return [None if card is None else position.deck[card].name for card in cards]

    def type(self, move, _position):
        self.keys.type(move.lower().removeprefix("p"))
        return move

    def point(self, move):
        if self.page.locator(".arrow:disabled").count():
            self.answered()
        target = self.table.spot(self.page.locator(f'[data-move="{move}"]'), 20)
        if self.flip(0.8):
            self.table.tap(target)
        else:
            # The pile, not its top card, which an answer on its way may take off it.
            self.table.drag(self.table.spot(self.page.locator(".stock"), 20), target)
        return move

    def refused(self):
        move = f"P{self.chance.randint(1, 4)}{self.chance.randint(1, 4)}"
        if move not in self.legal():
            self.type(move, None)


def set_loose(sit, tree, seed, **settings):
    """A monkey at the last position of this game."""
    table = sit(record=write_record(tree), watch_speed=6, **settings)
    return (SlideMonkey if tree.rules.id.startswith("slide") else SpiderMonkey)(table, tree, seed)
