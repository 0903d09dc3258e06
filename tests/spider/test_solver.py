from solitaire import Game, Limit, catalog
from tests.helpers import case, case_tree, outlook, spider_table

KIT = catalog.DEFINITIONS["spider4"]
NODES = Limit(seconds=None, nodes=2_000_000)


def test_a_lost_position_is_proven_lost():
    solution = Game.from_record(case("spider4-tall-column")).solve(NODES)
    assert (solution.result, solution.moves) == ("lost", ())


def test_a_search_that_is_cut_short_says_unknown():
    assert Game.from_seed("spider4", "pysol:14934").solve(Limit(seconds=None, nodes=20_000)).result == "unknown"


def test_a_won_game_needs_no_moves():
    solution = Game.from_record(case("spider4-won")).solve()
    assert (solution.result, solution.moves) == ("won", ())


def test_too_few_cards_to_fill_the_columns_is_no_obstacle():
    assert Game.from_record(case("spider4-few-cards")).solve(NODES).result == "won"


def test_shortest_goes_on_to_a_shorter_line():
    game = Game.from_seed("spider4", 1)
    assert len(game.solve(Limit(seconds=None, nodes=900_000, shortest=True)).moves) < len(game.solve(NODES).moves)


def test_auto_finish_is_offered_only_when_nothing_is_hidden():
    tree = case_tree("spider4-auto-finish")
    tree.play(outlook(KIT.engine, tree.position, NODES).finish)
    assert KIT.rules.is_win(tree.position)
    hiding = [step.position for step in tree.steps() if any(step.position.down) or step.position.stock]
    assert outlook(KIT.engine, hiding[-1], NODES).finish == ()


def test_a_sideways_move_that_leads_on_is_no_dead_end():
    walls = ["AD"] * 7
    assert outlook(KIT.engine, spider_table("2C | 9H 8S", "2D | 9C", "KD", *walls), NODES).dead_end
    assert not outlook(KIT.engine, spider_table("2C | 9H 8S", "2D | 9C", "2H | 8D", *walls), NODES).dead_end
    assert not outlook(
        KIT.engine, spider_table("2C | 9H 8S", "KD 9C", "2H | 5D 9D", "KD TC", *walls[:6]), NODES
    ).dead_end
