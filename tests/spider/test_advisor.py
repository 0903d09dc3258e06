from solitaire import Game, catalog
from solitaire.core.rules import Step
from solitaire.spider.advisor.polish import polish
from solitaire.spider.notation import parse_move
from tests.helpers import case, spider_table

KIT = catalog.DEFINITIONS["spider4"]
WALLS = ["AD"] * 10


def hint_at(position):
    return KIT.engine.hint([Step("", position, ())])


def test_with_nothing_useful_on_the_table_the_hint_is_to_deal():
    position = catalog.deal("spider4", "1").position
    stuck = next(p for s in range(3000) if KIT.rules.legal(p := catalog.deal("spider4", str(s)).position) == ["deal"])
    assert (hint_at(stuck).move, hint_at(position).move != "deal") == ("deal", True)


def test_empty_columns_are_filled_before_the_deal():
    """Nothing here is worth doing but the deal, and the only way to it is to break up runs."""
    game = Game.from_record(
        "game: spider4\n1: KS QS JS TS 9S 8S 7S\n2: KH QH JH TH 9H 8H 7H\n3: KD QD JD TD 9D 8D 7D\n"
        "4: KC QC JC TC 9C 8C 7C\n5: AS\n6: AH\n7: AD\n8: AC\n9:\n10:\ndeals: 2\nfinished: S H D C"
    )
    assert "deal" not in game.legal_moves()
    for _ in range(2):
        game.play(game.hint().move)
    assert game.hint().move == "deal"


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
