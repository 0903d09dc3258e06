from solitaire import Limit, catalog
from solitaire.core.rules import position_after
from solitaire.study.findings import Findings
from solitaire.study.review import Reviewer
from solitaire.study.verdict import verdict
from tests.helpers import case_tree, spoiled_spider

SPIDER, SLIDE = catalog.KITS["spider4"], catalog.KITS["slide"]


def review(kit, tree):
    kit.warm_up()
    return list(Reviewer(kit, tree.steps(), Findings(), Limit(seconds=60)).run())


def test_the_turning_point_of_a_spider_game_is_found_and_proven():
    tree, point = spoiled_spider()
    *earlier, found = review(SPIDER, tree)
    assert (found.turning_point, found.proven) == (point, True)
    assert SPIDER.rules.is_win(position_after(SPIDER.rules, tree.steps()[point].position, found.moves))
    assert found.played["move"] == tree.moves()[point] != found.better["move"]
    assert earlier
    assert max(picture.progress for picture in earlier) < found.progress == 1


def test_a_won_game_was_never_spoiled():
    tree = case_tree("spider4-won")
    [found] = review(SPIDER, tree)
    assert (found.turning_point, found.proven, found.moves, found.blame) == (tree.depth, False, (), None)


def test_each_drop_in_super_slide_is_explained():
    tree = case_tree("slide-two-sets")
    found = review(SLIDE, tree)[-1]
    assert list(found.worths) == [step.position.ceiling() for step in tree.steps()]
    assert (found.score, found.proven, found.blame) == (819, True, "mistake")
    assert found.turning_point == found.worths.count(819) - 1
    assert "second king discarded: no set of kings" in [drop.why for drop in found.drops]


def test_following_the_advisor_into_a_loss_is_bad_luck(monkeypatch):
    tree = case_tree("slide-two-sets")
    advice = SLIDE.hint(tree.steps()[:1])
    monkeypatch.setattr(
        type(SLIDE), "hint", lambda _, steps: type(advice)(move=tree.moves()[len(steps) - 1], reason="")
    )
    assert review(SLIDE, tree)[-1].blame == "luck"


def test_a_known_line_answers_at_once_and_leaving_it_offers_the_way_back():
    tree, findings = catalog.deal("spider4", "1"), Findings()
    findings.search(SPIDER, (), tree.position, Limit())
    line = verdict(SPIDER, findings, (), tree.position).line
    tree.play(line[:5])
    here = verdict(SPIDER, findings, line[:5], tree.position)
    assert (here.worth, here.proven, here.line, here.rewind) == (1, True, line[5:], None)
    tree.play([next(move for move in tree.rules.legal(tree.position) if move != line[5])])
    astray = verdict(SPIDER, findings, tuple(tree.moves()), tree.position)
    assert (astray.worth, astray.proven, astray.rewind) == (0, False, 5)
