"""What the coach says of Super Slide: each mistake and each good find, in a sentence."""

from collections.abc import Sequence

from solitaire.core.cards import a_rank, rank_name
from solitaire.core.language import ngettext
from solitaire.search.coaching import Diagnosis
from solitaire.search.wording import spelled
from solitaire.slide.advisor.reasons import deed, ranks_named
from solitaire.slide.coach.mistakes import SlideMistake
from solitaire.slide.effects import Effect


def explain(mistake: SlideMistake, played: Effect, better: Effect, lost: Sequence[int]) -> Diagnosis:
    name = rank_name(mistake.rank)
    tip: str | None
    match mistake.kind:
        case "second-discard":
            why, tip = f"You discarded a second {name}, so the {name}s can never make a set.", "second"
        case "early-set":
            times, lower, rank = len(played.after.sets), played.overtaken, mistake.rank
            first = f"the {ranks_named(lower)}" if len(lower) < 3 else f"the {spelled(len(lower), 'lower rank')}"
            then = f"after {first} they would score {rank} × {times + len(lower)}"
            waits = " A waiting move was better." * (not (better.sets or better.recycled or better.paired))
            why, tip = f"You made the {name}s early, for {rank} × {times}; {then}.{waits}", "low"
        case "missed-set" if mistake.at_once:
            why, tip = f"You missed a set of {name}s, which one move would have made.", "pairs"
        case "missed-set":
            sets = f"the {ranks_named(lost)}" if len(lost) < 4 else f"{spelled(len(lost), 'rank')}"
            made = f"You made the {ranks_named(played.sets)}, but from there" if played.sets else "After this move,"
            why, tip = f"{made} the best line found ends without {sets}; the better plan scores them too.", "pairs"
        case "missed-recycle":
            left = len(played.after.stock)
            then = f"let the stock run down to {spelled(left, 'card')}" if left else "let the hand end"
            why, tip = f"You passed up recycling {a_rank(mistake.rank)}, and {then}.", "recycle"
        case "broken-pair":
            why, tip = f"You broke up a pair of {name}s that shared a line.", "pairs"
        case "exposed-card":
            why, tip = f"You left {a_rank(mistake.rank)} at the edge, with none to spare if it is pushed off.", "spares"
        case "other":
            why, tip = _difference(played, better), None
    return Diagnosis(mistake.kind, why, tip)


def _difference(played: Effect, better: Effect) -> str:
    mine, best = deed(played), deed(better)
    if mine.fact == best.fact:
        return f"Either move {mine.verb}s {mine.words}, but they leave different grids."
    return f"Your move {mine.verb}s {mine.words}; the better one {best.verb}s {best.words}."


def habit(kind: str, times: int) -> str | None:
    match kind:
        case "second-discard":
            return ngettext(
                "{count} time you discarded the second card of a rank.",
                "{count} times you discarded the second card of a rank.",
                times,
            )
        case "early-set":
            return ngettext(
                "{count} time you made a set ahead of lower ranks.",
                "{count} times you made a set ahead of lower ranks.",
                times,
            )
        case "missed-set":
            return ngettext("{count} time you missed a set.", "{count} times you missed a set.", times)
        case "missed-recycle":
            return ngettext("{count} time you passed up a recycle.", "{count} times you passed up a recycle.", times)
        case "broken-pair":
            return ngettext("{count} time you broke up a pair.", "{count} times you broke up a pair.", times)
        case "exposed-card":
            return ngettext(
                "{count} time you left a card at the edge with none to spare.",
                "{count} times you left a card at the edge with none to spare.",
                times,
            )
    return None


def praise(passed_up: Effect, gain: float) -> str:
    return f"You held back the {ranks_named(passed_up.sets)}: a set now would have cost {gain:.0f} points or more."
