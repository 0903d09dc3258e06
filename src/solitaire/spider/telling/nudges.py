"""Nudges: what a step of a plan has to offer, without its moves."""

from solitaire.core.language import gettext, ngettext
from solitaire.spider.telling.outcomes import LineOutcome
from solitaire.spider.telling.steps import LONGEST_STEP, is_swap


def nudge(rest: LineOutcome, plan: LineOutcome) -> str:
    """The nudge for the moves that a step has left, given those that its plan has left."""
    moves = len(rest.steps)
    if rest.deals:
        if rest.filled:
            return gettext("Get ready to deal. Which cards are best moved to an empty column?")
        if rest.shifts:
            return gettext("It is nearly time to deal. Which card is worth uncovering first?")
        return gettext("Nothing more on the table is worth doing. What is left?")
    if rest.runs:
        return ngettext("A run can be finished in {count} move.", "A run can be finished in {count} moves.", moves)
    if rest.turned is not None:
        return ngettext("A card can be turned in {count} move.", "A card can be turned in {count} moves.", moves)
    if rest.emptied:
        return ngettext("A column can be emptied in {count} move.", "A column can be emptied in {count} moves.", moves)
    if is_swap(rest):
        return gettext("Two cards of one rank would be better in each other's places.")
    if rest.joins.total() > 0 and not rest.one_suit:
        return ngettext(
            "A card can reach its own suit in {count} move.", "A card can reach its own suit in {count} moves.", moves
        )
    if moves < len(plan.steps) <= LONGEST_STEP and not plan.deals:
        # Rank order alone is a poor reason to move, and the plan's own goal is near enough to be seen.
        return nudge(plan, plan)
    return ngettext(
        "A card can be put in rank order in {count} move.", "A card can be put in rank order in {count} moves.", moves
    )
