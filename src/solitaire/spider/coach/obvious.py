"""The lines that a person would play without looking ahead. A good find is measured against the best of them."""

from solitaire.search.coaching import Moves
from solitaire.spider.masked import MaskedPosition
from solitaire.spider.notation import DEAL
from solitaire.spider.rules import deal_refusal, is_progress, shifts
from solitaire.spider.telling.reasons import at_once
from solitaire.spider.telling.steps import order


def obvious_lines(masked: MaskedPosition) -> list[Moves]:
    """Each move that turns a card or finishes a run, and the same after every single move that tidies the table.

    Where the tidying leaves no such move, it ends with the deal. To deal and do nothing else is not among them.
    """
    rules, position, tidying = masked.rules, masked.position, list[str]()
    while steps := [
        step
        for shift in shifts(position)
        if not is_progress(step := rules.play(position, str(shift))) and order(step.position) > order(position)
    ]:
        move, position, _ = max(steps, key=lambda step: order(step.position))
        tidying.append(move)
    lines: list[Moves] = [(step.move,) for step in at_once(masked)]
    if tidying:
        ends = [step.move for step in at_once(masked._replace(position=position))[:1]]
        lines += [(*tidying, end) for end in ends or [DEAL] * (not deal_refusal(position))]
    return lines
