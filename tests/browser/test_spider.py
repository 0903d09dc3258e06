import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from solitaire import Game, Limit, catalog
from solitaire.core.records import write_record
from solitaire.spider.notation import parse_move
from tests.browser.actions import by_keyboard
from tests.browser.positions import WON, mixed_stack
from tests.browser.screens import in_full
from tests.chromium import DESKTOP, PHONE, SIDEWAYS
from tests.helpers import case, case_tree, face_names, outlook, random_game, record_of

KIT = catalog.DEFINITIONS["spider4"]
FINISHABLE = case_tree("spider4-auto-finish")
OPENING = "/spider4?seed=1"


def after(*moves):
    tree = catalog.deal("spider4", "1")
    tree.play(moves)
    return face_names(tree.position)


def to_play(table, tree, whole):
    """The numbers of a game's moves, from the table's start: all, or those up to the first deal and the last twenty."""
    if whole:
        yield from range(1, tree.depth + 1)
        return
    yield from range(1, tree.moves().index("deal") + 2)
    table.open(record=record_of(tree, -20))
    yield from range(tree.depth - 19, tree.depth + 1)


@pytest.mark.soak
@pytest.mark.parametrize(
    ("size", "whole"),
    [
        (PHONE, False),
        pytest.param(PHONE, True, marks=pytest.mark.full),
        pytest.param(DESKTOP, True, marks=pytest.mark.full),
    ],
    ids=["finger-ends", "finger-whole", "mouse-whole"],
)
@pytest.mark.only_on("server")
@pytest.mark.as_shipped
def test_a_game_by_drag_ending_with_auto_finish(sit, size, whole):
    table = sit(f"/spider4?seed={FINISHABLE.seed}", size=size)
    expect(table.button("Auto-finish")).to_be_disabled()
    for count in to_play(table, FINISHABLE, whole):
        if (move := FINISHABLE.moves()[count - 1]) == "deal":
            table.page.wait_for_timeout(400)
            table.tap(table.spot(table.named("Stock"), 20))
        else:
            table.drag(*table.ends(move))
        table.expect_moves(count)
    table.button("Auto-finish").click()
    expect(table.status).to_contain_text(re.compile(r"You won! Score \d{4}"))


@pytest.mark.only_on("server")
@pytest.mark.soak
@pytest.mark.parametrize("whole", [False, *in_full(True)], ids=["ends", "whole"])
def test_a_game_by_keyboard_with_everything_announced(sit, whole):
    table, steps = sit(f"/spider4?seed={WON.seed}"), WON.steps()
    for count in to_play(table, WON, whole):
        before, step = steps[count - 1 : count + 1]
        by_keyboard(table, step.move, before.position)
        expect(table.status).to_contain_text(KIT.presenter.narrate(step) if count < WON.depth else "You won")


@pytest.mark.parametrize(
    "way", ["drag", *(pytest.param(way, marks=pytest.mark.soak) for way in ("clicks", "double-click", "redo"))]
)
def test_every_way_of_making_the_last_move_gives_the_win(sit, way):
    table = sit(record=record_of(WON, None if way == "redo" else -1), speed="normal")
    if way == "redo":
        table.button("Undo").click()
        expect(table.page.locator("#ending")).to_be_hidden()
        table.button("Redo").click()
    else:
        start, end = table.ends(WON.moves()[-1])
        if way == "drag":
            table.drag(start, end)
        else:
            table.tap(start, 2) if way == "double-click" else (table.tap(start), table.tap(end))
    expect(table.status).to_contain_text(f"You won! Score {KIT.rules.score(WON.position)}")
    expect(table.page.locator(".celebration")).to_be_attached()


@pytest.mark.only_on("server")
def test_a_refused_move_glides_back_and_says_why(sit):
    table = sit(OPENING, speed="normal")
    start, end = table.ends("1-2")
    table.drag(start, end)
    expect(table.status).to_contain_text(re.compile(r"\w+. cannot go on \w+.\. (It needs|A king)"))
    assert (table.settle().ends("1-2")[0], table.faces()) == (start, after())
    table.expect_moves(0)


@pytest.mark.only_on("server")
def test_legal_targets_light_up_and_a_near_miss_counts(sit):
    table = sit(OPENING)
    start, (x, y) = table.ends("3-6")
    missed = (x + 85, y + 400)
    table.press("down", start), table.press("move", missed)
    expect(table.page.locator(".glow.legal:visible")).to_have_count(
        sum(m.startswith("3-") for m in Game.from_seed("spider4", 1).legal_moves())
    )
    table.press("up", missed)
    assert table.settle().faces() == after("3-6")


@pytest.mark.only_on("server")
def test_dropped_cards_never_wait_for_the_server(sit):
    table, held = sit(OPENING), []
    table.intercept("**/changes", lambda route: held.append(route))
    for move in ("3-6", "5-7"):
        table.drag(*table.ends(move))
    assert [len(cards) for cards in table.faces()] == [1, 1, 0, 1, 0, 2, 2, 1, 1, 1]
    table.page.unroute("**/changes")
    for route in held:
        route.continue_()
    table.page.wait_for_selector('#table[aria-busy="false"]')
    assert table.faces()[5] == after("3-6")[5]


@pytest.mark.parametrize(
    ("size", "one_tap"),
    [
        (DESKTOP, False),
        (PHONE, True),
        pytest.param(DESKTOP, True, marks=pytest.mark.full),
        pytest.param(PHONE, False, marks=pytest.mark.full),
    ],
    ids=str,
)
@pytest.mark.only_on("server")
def test_a_double_tap_moves_once_and_deals_once(sit, size, one_tap):
    table, position = sit(OPENING, size=size, one_tap=one_tap), catalog.deal("spider4", "1").position
    best = KIT.presenter.view(position)["grabs"][position.columns[2][-1]]["best"]
    table.tap(table.spot(table.cards(3).last, 20), 2)
    assert table.settle().faces() == after(f"3-{best + 1}")
    table.tap(table.spot(table.named("Stock"), 20), 2)
    assert table.settle().faces() == after(f"3-{best + 1}", "deal")
    assert table.page.evaluate("visualViewport.scale") == 1


def test_the_stock_says_why_it_refuses_and_marks_the_column(sit):
    table = sit(record=case("spider4-deal-refused").rstrip().removesuffix("deal"))
    table.named("Stock").click()
    expect(table.status).to_contain_text("The stock cannot deal while column 3 is empty")
    expect(table.column(3)).to_have_class(re.compile("wanted"))
    table.expect_moves(29)


def test_with_too_few_cards_to_fill_the_columns_the_stock_deals(sit):
    table = sit(record=case("spider4-few-cards"))
    table.named("Stock").click()
    expect(table.named("Stock")).to_have_accessible_name("Stock, 4 deals left")


@pytest.mark.soak
def test_any_burst_of_input_during_animation_ends_in_the_right_table(sit):
    table = sit(record=record_of(WON, -20), speed="slow")
    for key in "uuuuuuuuyyuuuuuyyyuuuuuuuuuuyu":
        table.page.keyboard.press(key)
    table.settle()
    places = "cards => cards.map(c => [c.ariaLabel, JSON.stringify(c.getBoundingClientRect()), c.style.zIndex])"
    landed = table.page.locator(".column .card").evaluate_all(places)
    assert table.faces() == face_names(WON.steps()[WON.depth - 20 - 18].position)
    table.page.reload()
    assert table.settle().page.locator(".column .card").evaluate_all(places) == landed


def test_a_lost_game_has_an_ending(sit):
    table = sit(record=case("spider4-lost"))
    expect(table.status).to_contain_text(re.compile(rf"lost.*Score {Game.from_record(case('spider4-lost')).score}"))


def test_a_dead_end_is_announced_unasked_and_offers_a_new_game(sit):
    games = (random_game("spider4", seed, 300) for seed in range(99))
    stuck = next(tree for tree in games if outlook(KIT.engine, tree.position, Limit(nodes=9999)).dead_end)
    table = sit(record=write_record(stuck))
    expect(table.status).to_contain_text("dead end")
    offers = ["Find a way back", "Undo", "Restart", "New game", "Review", "Summary", "×"]
    assert table.page.locator("#offers button").all_inner_texts() == offers
    table.button("New game").click()
    table.expect_moves(0)


@pytest.mark.parametrize("size", [SIDEWAYS, *in_full((360, 640), PHONE)])
@pytest.mark.only_on("server")
def test_a_tall_column_is_readable_and_playable_on_a_phone(sit, size):
    table = sit(record=case("spider4-tall-column"), size=size)
    boxes = "cards => cards.map(card => card.getBoundingClientRect()).map(box => [box.x, box.y])"
    assert table.spot(table.cards(1).last, 25)[1] < size[1]
    if size == SIDEWAYS:
        table.tap(table.spot(table.cards(1).nth(8)))
    places = table.cards(1).evaluate_all(boxes)
    assert min(b[1] - a[1] for a, b in pairwise(places) if a[0] == b[0]) >= 15
    table.drag(*table.ends("1-9"))
    table.expect_moves(69)


@pytest.mark.soak
def test_a_mixed_stack_is_carried_only_with_the_setting_and_undone_at_once(sit):
    count, move = mixed_stack()
    table = sit(record=record_of(WON, count))
    table.drag(*table.ends(move))
    expect(table.status).to_contain_text("Only cards of one suit")
    table = sit(record=record_of(WON, count), carry_stacks=True)
    table.drag(*table.ends(move))
    table.expect_moves(count + 3)
    table.button("Undo").click()
    assert table.settle().faces() == face_names(WON.steps()[count].position)


def test_a_hint_marks_cards_and_target_and_offers_the_rest_of_its_plan(sit):
    game = Game.from_seed("spider4", 1)
    while game.hint().steps < 3:
        game.play(game.hint().move)
    hint, table = game.hint(), sit(record=game.record(), watch_speed=6)
    table.button("Hint").click()
    expect(table.status).to_contain_text(hint.stages[0].text if hint.stages else hint.point)
    expect(table.column(parse_move(hint.move).source + 1).locator(".hint").first).to_be_visible()
    expect(table.page.locator(".glow.hint")).to_be_visible()
    table.button("Explain").click()
    table.page.get_by_role("dialog").get_by_role("button", name="Play the rest").click()
    table.expect_moves(len(game.moves) + hint.steps)
    expect(table.button("Stop")).to_be_hidden()
