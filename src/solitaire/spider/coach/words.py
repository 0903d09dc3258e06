"""What the coach says of Spider: each mistake and each good find, in a sentence."""

from collections.abc import Callable

from solitaire.core.cards import SUIT_NAMES, Card, a_rank, rank_name
from solitaire.core.language import ngettext
from solitaire.search.coaching import Diagnosis
from solitaire.search.wording import clause, listed, spelled
from solitaire.spider.coach.mistakes import Kind, SpiderMistake, first_move, wanted_place
from solitaire.spider.telling.outcomes import LineOutcome
from solitaire.spider.telling.reasons import Shifted, more_in_suit


def _move(played: LineOutcome) -> Shifted:
    move = first_move(played)
    assert move
    return move


def _the(card: Card, move: Shifted) -> str:
    return f"the {'other ' * (card == move.head)}{card.symbol}"


def _missed(chance: str, played: LineOutcome, better: LineOutcome) -> str:
    """What could have been done, and how the move got in its way, where that is plain."""
    move, card = first_move(played), wanted_place(played, better)
    could = f"You could have {chance}, in {spelled(len(better.shifts), 'move')}"
    if not move:
        return f"{could}, before dealing."
    if card:
        place = f"went on the {move.onto.symbol}" if move.onto else "took the empty column"
        return f"{could}, but your {move.name} {place}, which that plan needs for {_the(card, move)}."
    if move.onto and any(move.before.columns[move.target][-1] in step.events[0].cards for step in better.shifts):
        return f"{could}, but your {move.name} covered the {move.onto.symbol}, which that plan moves."
    return f"{could}; the best plan found after your move does not."


def _missed_run(mistake: SpiderMistake, played: LineOutcome, better: LineOutcome) -> str:
    suit = next((suit for suit in better.runs if suit not in played.runs), better.runs[0])
    return _missed(f"finished {'another' if played.runs else 'a'} run of {SUIT_NAMES[suit]}", played, better)


def _early_deal(mistake: SpiderMistake, played: LineOutcome, better: LineOutcome) -> str:
    joins = better.joins.total()
    work = [] if better.turned is None else [f"column {better.turned + 1}'s card to turn"]
    work += [f"{spelled(joins, 'card')} to put on {'its' if joins == 1 else 'their'} own suit"] * (joins > 0)
    return f"You dealt with work left to do: {listed(work or ['cards to put in order'])}."


def _missed_turn(mistake: SpiderMistake, played: LineOutcome, better: LineOutcome) -> str:
    return _missed(f"turned column {mistake.column + 1}'s card", played, better)


def _early_turn(mistake: SpiderMistake, played: LineOutcome, better: LineOutcome) -> str:
    gain = more_in_suit(mistake.number)
    return f"You filled the empty column to turn a card, before tidying with it. Used first, it puts {gain}."


def _spent_column(mistake: SpiderMistake, played: LineOutcome, better: LineOutcome) -> str:
    turn = " and still turns a card" * (better.turned is not None)
    column = mistake.column + 1
    return f"Your {_move(played).name} used up empty column {column}; the better plan keeps a column free{turn}."


def _missed_column(mistake: SpiderMistake, played: LineOutcome, better: LineOutcome) -> str:
    if not better.start.columns[mistake.column]:
        return f"The best plan found after this move spends empty column {mistake.column + 1}; the better one keeps it."
    return _missed(
        f"emptied column {mistake.column + 1}" + " and turned a card" * (better.turned is not None), played, better
    )


def _off_suit(mistake: SpiderMistake, played: LineOutcome, better: LineOutcome) -> str:
    move = _move(played)
    assert move.onto and mistake.card
    built = f"You put the {move.head.symbol} on the {move.onto.symbol}"
    if mistake.card == move.head:
        return f"{built}, when it could have gone on the {Card(move.onto.rank, move.head.suit).symbol}, its own suit."
    return f"{built}, which could have taken the {mistake.card.symbol} of its own suit."


def _buried_rank(mistake: SpiderMistake, played: LineOutcome, better: LineOutcome) -> str:
    move = _move(played)
    assert move.onto
    covered = f"Your {move.name} covered the only free {rank_name(move.onto.rank)}"
    if mistake.card:
        return f"{covered}, which the better plan needs for {_the(mistake.card, move)}."
    return f"{covered}; the better plan keeps one free, in case {a_rank(move.head.rank)} turns up."


def _spread_junk(mistake: SpiderMistake, played: LineOutcome, better: LineOutcome) -> str:
    return f"Your {_move(played).name} mixed another suit into column {mistake.column + 1}, which was in good order."


def _missed_join(mistake: SpiderMistake, played: LineOutcome, better: LineOutcome) -> str:
    first = " before the card is turned" * (better.turned is not None and len(played.steps) == 1 < len(better.steps))
    return f"There was tidying left to do: the better plan puts {more_in_suit(mistake.number)}{first}."


def _other(mistake: SpiderMistake, played: LineOutcome, better: LineOutcome) -> str:
    mine, best = clause(played.goal()), clause(better.goal())
    if played.goal_facts == better.goal_facts:
        return f"Both lines {mine}, but they leave different tables."
    return f"Your line would {mine}; the better one would {best}."


_WORDS: dict[Kind, tuple[Callable[[SpiderMistake, LineOutcome, LineOutcome], str], str | None]] = {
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


def explain(mistake: SpiderMistake, played: LineOutcome, better: LineOutcome) -> Diagnosis:
    words, tip = _WORDS[mistake.kind]
    return Diagnosis(mistake.kind, words(mistake, played, better), tip)


def habit(kind: str, times: int) -> str | None:
    match kind:
        case "early-deal":
            return ngettext(
                "{count} time you dealt with work left to do.", "{count} times you dealt with work left to do.", times
            )
    return None


def praise(played: LineOutcome, obvious: LineOutcome, gain: float) -> str:
    points, moves = round(100 * gain), len(played.steps)
    plain = "dealing" if obvious.deals else "finishing the run" if obvious.runs else "turning a card"
    return f"You found {moves} moves to {clause(played.goal())}: {points} points better than {plain} at once."
