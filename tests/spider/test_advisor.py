import re

from solitaire import Game, catalog
from solitaire.core.cards import SUIT_NAMES
from solitaire.core.rules import Step, replay
from solitaire.spider.advisor.polish import polish
from solitaire.spider.notation import parse_move
from tests.helpers import case, face_names, spider_table

KIT = catalog.KITS["spider4"]
RANKS_DOWN = ["king", "queen", "jack", *map(str, range(10, 1, -1)), "ace"]
WALLS = ["AD"] * 10


def hint_at(position):
    return KIT.engine.hint([Step("", position, ())])


def test_with_nothing_useful_on_the_table_the_hint_is_to_deal():
    position = catalog.deal("spider4", "1").position
    stuck = next(p for s in range(3000) if KIT.rules.legal(p := catalog.deal("spider4", str(s)).position) == ["deal"])
    assert (hint_at(stuck).move, hint_at(position).move != "deal") == ("deal", True)


def test_empty_columns_are_filled_before_the_deal():
    tree = catalog.read(case("spider4-few-cards-dealt"))
    while tree.position.stock:
        tree.play([KIT.engine.hint(tree.steps()).move])
    assert tree.moves().count("deal") == 5


def test_with_too_few_cards_to_fill_the_columns_it_deals_anyway():
    game = Game.from_record(case("spider4-few-cards"))
    assert "deal" in [game.play(game.hint().move) for _ in range(3)]


def test_with_no_way_forward_it_says_so_without_calling_the_game_lost():
    hint = hint_at(spider_table("2C | 9H 8S", "2D | 9C", "KD", *WALLS[:7]))
    assert hint.move is None
    assert "no way" in hint.reason
    assert "lost" not in hint.reason


def test_plans_are_shortened():
    start = spider_table("2C | 9S 5H", "6C", "", "TH", "3S", "4S", *WALLS[:4])
    line = ["5-6", "1-3", "3-2", "2-3", "3-2", "1-3"]
    assert [step.move for step in polish(KIT.rules, start, map(parse_move, line))] == ["1-2", "1-3"]


def is_true(claim, before, step):
    after, column = step.position, re.search(r"column (\d+)", claim)
    at = int(column[1]) - 1 if column else 0
    if claim.startswith("Turns up"):
        return after.down[at] < before.down[at]
    if claim.startswith("Empties"):
        return bool(before.columns[at]) and not after.columns[at]
    if claim.startswith("Fills"):
        return bool(after.columns[at]) and not before.columns[at]
    if claim.startswith("Finishes"):
        return len(after.runs) > len(before.runs) and SUIT_NAMES[after.deck[after.runs[-1][0]].suit] in claim
    if claim.startswith("Joins"):
        suit, high, low = re.fullmatch(r"Joins the (\w+) from (\w+) to (\w+)", claim).groups()
        run = [f"{rank} of {suit}" for rank in RANKS_DOWN[RANKS_DOWN.index(high) : RANKS_DOWN.index(low) + 1]]
        target = parse_move(step.move).target
        return face_names(after)[target][-len(run) :] == run and len(run) > len(step.events[0].cards)
    return "deal" in claim


def test_every_reason_comes_true_and_plans_are_counted_off():
    words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
    tree, hints = catalog.deal("spider2", "3"), []
    while (hint := KIT.engine.hint(tree.steps())).move:
        hints.append(hint)
        tree.play([hint.move])
    steps = replay(KIT.rules, tree.steps()[0].position, tree.moves())
    befores = [step.position for step in tree.steps()]
    for at, hint in enumerate(hints):
        claim, count = re.fullmatch(r"(.*?)(?: in (\w+) moves)?\.", hint.reason).groups()
        then = at + (0 if count is None else (int(count) if count.isdigit() else words.index(count)) - 1)
        assert is_true(claim, befores[then], steps[then]), hint
        assert hint.step == hint.steps or hints[at + 1].step == hint.step + 1
    assert len({hint.reason.split()[0] for hint in hints}) >= 4
