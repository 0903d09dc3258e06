"""The tutorials show what they say."""

import pytest

from solitaire import catalog


def kinds(step):
    return {event.kind for event in step.events}


@pytest.mark.parametrize("game", ["spider1", "spider2", "spider4"])
def test_spider_says_to_deal_only_when_no_move_turns_a_card(game):
    definition = catalog.DEFINITIONS[game]
    (position,) = (
        position for task, position, _ in definition.presenter.tutorial().walk(definition.rules) if task.move == "deal"
    )
    assert [m for m in definition.rules.legal(position) if "turned" in kinds(definition.rules.play(position, m))] == []


@pytest.mark.parametrize("game", ["slide", "slide-gaps"])
def test_super_slide_shows_every_rule_and_the_end_of_the_stock(game):
    definition = catalog.DEFINITIONS[game]
    tasks, positions, steps = zip(*definition.presenter.tutorial().walk(definition.rules), strict=True)
    assert [kinds(step) - {"moved"} for step in steps[:4]] == [
        {"discarded"},
        {"recycled"},
        {"discarded", "scored"},
        set(),
    ]
    assert (tasks[3].move[0], steps[4].position.score - positions[4].score) == ("P", 14)
    assert (len(positions[-1].stock), steps[-1].position.stock, definition.rules.status(steps[-1].position)) == (
        1,
        (),
        "won",
    )


def test_the_gaps_tutorial_makes_a_set_that_the_plain_game_would_not():
    gaps, plain = catalog.RULES["slide-gaps"], catalog.RULES["slide"]
    ((task, position, step),) = (
        each for each in catalog.DEFINITIONS["slide-gaps"].presenter.tutorial().walk(gaps) if "gap" in each[0].ask
    )
    assert ("scored" in kinds(step), "scored" in kinds(plain.play(position, task.move))) == (True, False)


@pytest.mark.parametrize("game", ["spider1", "spider2", "spider4"])
def test_spider_says_that_a_run_leaves_the_table_and_then_shows_it(game):
    definition = catalog.DEFINITIONS[game]
    *earlier, (task, _, step) = definition.presenter.tutorial().walk(definition.rules)
    assert ("leaves the table" in task.ask, "lifted" in kinds(step)) == (True, True)
    parking, before, parked = earlier[-1]
    assert ("empty column" in parking.ask, before.columns[parked.events[0].value]) == (True, ())
    suits = {card.suit for _, position, _ in earlier for card in position.deck}
    assert len(suits) == (1 if game == "spider1" else 2)
