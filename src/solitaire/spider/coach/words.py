"""What the coach says of Spider: each fault and each good find, in a sentence."""

from collections.abc import Callable

from solitaire.core.cards import SUIT_NAMES, rank_name
from solitaire.search.coaching import Diagnosis
from solitaire.search.wording import clause, spelled
from solitaire.spider.advisor.outcomes import Outcome
from solitaire.spider.advisor.reasons import Shifted
from solitaire.spider.coach.faults import Fault, Kind, first_move


def _move(played: Outcome) -> Shifted:
    move = first_move(played)
    assert move
    return move


def _missed_run(fault: Fault, played: Outcome, better: Outcome) -> str:
    suit = next((suit for suit in better.runs if suit not in played.runs), better.runs[0])
    return f"A run of {SUIT_NAMES[suit]} could have been finished, in {spelled(len(better.shifts), 'move')}."


def _early_deal(fault: Fault, played: Outcome, better: Outcome) -> str:
    return f"You dealt with work left to do: you could still {clause(better.goal()).removesuffix(', then deal')}."


def _missed_turn(fault: Fault, played: Outcome, better: Outcome) -> str:
    then = "the best plan found turns no card before the deal" if played.deals else "no way to turn one was found"
    return f"Column {fault.column + 1}'s card could have been turned. After this move, {then}."


def _early_turn(fault: Fault, played: Outcome, better: Outcome) -> str:
    return (
        f"You filled the empty column to turn a card before tidying with it: used first, it puts {_more(fault.number)}."
    )


def _spent_column(fault: Fault, played: Outcome, better: Outcome) -> str:
    turn = " and still turns a card" * (better.turned is not None)
    return f"{_move(played).name} used up empty column {fault.column + 1}; the better plan keeps a column free{turn}."


def _missed_column(fault: Fault, played: Outcome, better: Outcome) -> str:
    if not better.start.columns[fault.column]:
        return f"The best plan found after this move spends empty column {fault.column + 1}; the better one keeps it."
    turn = ", and a card turned as well" * (better.turned is not None)
    return f"You missed an empty column: column {fault.column + 1} could have been cleared{turn}."


def _off_suit(fault: Fault, played: Outcome, better: Outcome) -> str:
    move = _move(played)
    assert move.onto and fault.card
    built = f"You put the {move.head.symbol} on the {move.onto.symbol}"
    if fault.card == move.head:
        return f"{built}, when it could have gone on its own suit."
    return f"{built}, which could have taken the {fault.card.symbol} of its own suit."


def _buried_rank(fault: Fault, played: Outcome, better: Outcome) -> str:
    move = _move(played)
    assert move.onto
    covered = f"{move.name} covered the only free {rank_name(move.onto.rank)}"
    if fault.card:
        return f"{covered}, which the better plan needs for the {fault.card.symbol}."
    return f"{covered}, leaving no place for the next {rank_name(move.head.rank)}; the better plan keeps one."


def _spread_junk(fault: Fault, played: Outcome, better: Outcome) -> str:
    return f"{_move(played).name} mixed another suit into column {fault.column + 1}, which was in good order."


def _missed_join(fault: Fault, played: Outcome, better: Outcome) -> str:
    first = " before the card is turned" * (better.turned is not None and len(played.steps) == 1 < len(better.steps))
    return f"There was tidying left to do: the better plan puts {_more(fault.number)}{first}."


def _other(fault: Fault, played: Outcome, better: Outcome) -> str:
    mine, best = clause(played.goal()), clause(better.goal())
    if mine == best:
        return f"Both lines {mine}, but the coach rates the table that the other one leaves higher."
    return f"Your move was a way to {mine}; the coach rates it higher to {best}."


def _more(cards: int) -> str:
    return f"{spelled(cards, 'more card')} on {'its' if cards == 1 else 'their'} own suit"


_WORDS: dict[Kind, tuple[Callable[[Fault, Outcome, Outcome], str], str | None]] = {
    "missed-run": (_missed_run, "run"),
    "early-deal": (_early_deal, "deal"),
    "missed-turn": (_missed_turn, "turn"),
    "early-turn": (_early_turn, "tidy"),
    "spent-column": (_spent_column, "empty"),
    "missed-column": (_missed_column, "empty"),
    "off-suit": (_off_suit, "suit"),
    "buried-rank": (_buried_rank, "count"),
    "spread-junk": (_spread_junk, "junk"),
    "missed-join": (_missed_join, "suit"),
    "other": (_other, None),
}


def explain(fault: Fault, played: Outcome, better: Outcome) -> Diagnosis:
    words, tip = _WORDS[fault.kind]
    return Diagnosis(fault.kind, words(fault, played, better), tip)


def praise(played: Outcome, obvious: Outcome, gain: float) -> str:
    plain = "dealing" if obvious.deals else "finishing the run" if obvious.runs else "turning a card"
    return f"You found a way to {clause(played.goal())}, {round(100 * gain)} points better than {plain} at once."
